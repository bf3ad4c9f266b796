//! JSON other than Othello Quest's: Egaroucid's saved game, and objects with named moves.

use super::draft::Draft;
use super::{facts, row};
use crate::field::Field;
use crate::text::Cursor;
use crate::{Cause, Move, unsupported};
use outflank_rules::{Color, Position, Square, SquareSet};
use serde_json::{Deserializer, Map, Value};
use std::collections::BTreeMap;

type Object = Map<String, Value>;

/// Takes the next object, if there are games in it.
pub(super) fn take(cursor: &mut Cursor) -> Option<Vec<Draft>> {
    let mut after = *cursor;
    after.take_while(|c| c != '{');
    let mut values = Deserializer::from_str(after.rest).into_iter::<Value>();
    let mut games = Vec::new();
    gather(&values.next()?.ok()?, after.line, &mut games);
    after.take(values.byte_offset());
    (!games.is_empty()).then(|| {
        *cursor = after;
        games
    })
}

/// Games may come wrapped, as in `{"games":[…]}`.
fn gather(value: &Value, line: usize, games: &mut Vec<Draft>) {
    match value {
        Value::Array(values) => values.iter().for_each(|it| gather(it, line, games)),
        Value::Object(object) => match read(object, line) {
            Some(game) => games.push(game),
            None => object.values().for_each(|it| gather(it, line, games)),
        },
        _ => {}
    }
}

/// A string, a number, or a list of strings.
fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(words) => {
            Some(Option::<Vec<_>>::from_iter(words.iter().map(Value::as_str))?.join(" "))
        }
        _ => None,
    }
}

fn read(object: &Object, line: usize) -> Option<Draft> {
    let named = |(key, value): (&String, _)| Some((Field::named(key)?, text(value)?));
    let values = Vec::from_iter(object.iter().filter_map(named));
    let is_meant = |&(field, value): &(Field, &str)| match field {
        Field::Moves => value.len() > 2 && super::words::names_a_square(value),
        Field::Start => row::is_board(value),
        _ => true,
    };
    let values = Vec::from_iter(
        values
            .iter()
            .map(|(it, value)| (*it, &**value))
            .filter(is_meant),
    );
    let mut game = Draft::new();
    if egaroucid(object, Some(line), &mut game).is_none() {
        values
            .iter()
            .find(|it| matches!(it.0, Field::Moves | Field::Start))?;
        row::play(&values, &mut game, line);
    }
    facts::apply(&values, None, &mut game);
    Some(game)
}

/// Each position stands under its number of discs, with the move that led to it.
fn egaroucid(object: &Object, line: Option<usize>, game: &mut Draft) -> Option<()> {
    let numbered = |(key, node): (&String, _)| Some((key.parse::<u8>().ok()?, node));
    let nodes = BTreeMap::from_iter(object.iter().filter_map(numbered));
    let mut nodes = nodes.into_values();
    game.start_from(Ok(position(nodes.next()?)?), line);
    for node in nodes {
        let before = game.replay.game.position();
        let policy = node["policy"].as_u64().and_then(|it| u8::try_from(it).ok());
        let shown = position(node);
        let new_disc = || (before.empty() - shown?.empty()).first();
        match policy
            .and_then(|it| Square::new(63u8.checked_sub(it)?))
            .or_else(new_disc)
        {
            Some(square) => game.play(None, Ok(Move::Play(square)), line),
            None => game.play(None, Err(&node["policy"].to_string()), line),
        }
        let discs = |it: Position| [Color::Black, Color::White].map(|color| it.discs(color));
        if shown.is_some_and(|it| discs(it) != discs(game.replay.game.position())) {
            game.fail(Cause::Unsupported(unsupported::BOARD_CHANGE.into()), line);
        }
    }
    Some(())
}

/// Its masks have a1 in the highest bit, and player 0 is Black.
fn position(node: &Value) -> Option<Position> {
    let number = |key| text(&node[key])?.parse::<u64>().ok();
    let discs = |key| {
        let mask = number(key)?.reverse_bits();
        Some(SquareSet::from_iter(
            Square::all().filter(|it| mask & it.bit() != 0),
        ))
    };
    let (mover, opponent) = (discs("board_player")?, discs("board_opponent")?);
    match number("player")? {
        0 => Position::new(mover, opponent, Color::Black).ok(),
        _ => Position::new(opponent, mover, Color::White).ok(),
    }
}
