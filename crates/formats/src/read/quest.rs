//! Othello Quest's JSON: `{"players":[{"name":"Ann"},…],"position":{"moves":[{"m":"f5"}]}}`.

use super::draft::Draft;
use super::result::{Claim, Stated};
use super::variant::{check_game, check_size};
use super::words::moves_in;
use crate::clock::from_millis;
use crate::record::{known, rating};
use crate::text::{Cursor, is_blank};
use crate::unsupported;
use crate::{Cause, Date, Move, TimeControl, read_move};
use serde::Deserialize;
use serde_json::{Deserializer, Value};
use std::time::Duration;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    /// Games may come wrapped in this.
    args: Vec<Message>,
    gtype: Option<String>,
    created: Option<String>,
    /// Each side's time.
    tcb: Value,
    players: Vec<Player>,
    position: Option<Moves>,
}

#[derive(Deserialize)]
struct Player {
    name: Option<String>,
    #[serde(rename = "oldR")]
    rating: Option<Value>,
}

#[derive(Deserialize)]
struct Moves {
    moves: Vec<Entry>,
    /// The given opening.
    #[serde(rename = "startPos")]
    opening: Option<String>,
    size: Option<u32>,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(rename = "m")]
    square: Option<String>,
    #[serde(rename = "s")]
    ending: Option<String>,
    #[serde(default, rename = "t")]
    time: Value,
}

/// What stands between the games of a list.
fn skip_list_marks(cursor: &mut Cursor) {
    cursor.take_while(|c| matches!(c, '[' | ',' | ' '));
}

/// Whether `{"key":` starts here, and not a comment in braces.
pub(super) fn opens(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    skip_list_marks(&mut cursor);
    cursor.rest.starts_with('{') && {
        cursor.take_char();
        cursor.take_while(|c| c == ' ' || c == '\n');
        let opened = cursor.take_char() == "\"";
        cursor.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
        let closed = cursor.eat('"');
        cursor.take_while(is_blank);
        opened && closed && cursor.eat(':')
    }
}

/// Takes one object, which `opens` has found.
pub(super) fn take(cursor: &mut Cursor) -> Vec<Draft> {
    skip_list_marks(cursor);
    let line = cursor.line;
    let mut values = Deserializer::from_str(cursor.rest).into_iter::<Message>();
    let (cause, line) = match values.next() {
        Some(Ok(mut message)) => {
            cursor.take(values.byte_offset());
            let wrapped = std::mem::take(&mut message.args);
            let games = [message].into_iter().chain(wrapped);
            let drafts: Vec<Draft> = games.filter_map(|game| read(game, Some(line))).collect();
            if !drafts.is_empty() {
                return drafts;
            }
            (Cause::Unsupported(unsupported::JSON.into()), line)
        }
        error => {
            let next = cursor.rest.find("\n{");
            cursor.take(next.unwrap_or(cursor.rest.len()));
            let error = error.and_then(Result::err);
            let text = error.as_ref().map(ToString::to_string).unwrap_or_default();
            let cause = text.split(" at line ").next().unwrap_or_default();
            let lines_down = error.map_or(0, |error| error.line().saturating_sub(1));
            (
                Cause::BadJson(cause.chars().take(80).collect()),
                line + lines_down,
            )
        }
    };
    let mut draft = Draft::new();
    draft.refuse(cause, Some(line));
    vec![draft]
}

fn read(game: Message, line: Option<usize>) -> Option<Draft> {
    let position = game.position?;
    let mut draft = Draft::new();
    // The digit after the name is the time control.
    let kind = game
        .gtype
        .as_deref()
        .map(|kind| kind.trim_end_matches(char::is_numeric));
    let size = position.size.map(|size| size.to_string());
    let is_reversi = |kind: &str| {
        if kind.starts_with("reversi") {
            Ok(())
        } else {
            check_game(kind)
        }
    };
    if let Err(cause) = kind
        .map_or(Ok(()), is_reversi)
        .and(size.as_deref().map_or(Ok(()), check_size))
    {
        draft.refuse(cause, line);
    }
    let mut players = game.players.iter().map(|player| {
        let points = player
            .rating
            .as_ref()
            .and_then(|it| rating(it.to_string().trim_matches('"')));
        (player.name.as_deref().and_then(known), points)
    });
    let details = &mut draft.details;
    (details.black, details.black_rating) = players.next().unwrap_or_default();
    (details.white, details.white_rating) = players.next().unwrap_or_default();
    details.date = game.created.as_deref().and_then(Date::read);
    let initial = milliseconds(&game.tcb).filter(|time| !time.is_zero());
    details.time_control = initial.map(|initial| TimeControl::new(initial, Duration::ZERO));
    for step in moves_in(position.opening.as_deref().unwrap_or_default()) {
        draft.play(None, step, line);
    }
    draft.given = draft.squares.len();
    for entry in &position.moves {
        match entry.square.as_deref() {
            Some("-") => draft.play(None, Ok(Move::Pass), line),
            Some(square) => draft.play(None, read_move(square).or(Err(square)), line),
            None => {}
        }
        if entry.square.is_some() {
            draft.took(milliseconds(&entry.time));
        }
        if let Some(ending) = &entry.ending {
            draft.stated = Some(Stated::new(ending, claim(ending, &draft)));
        }
    }
    Some(draft)
}

fn milliseconds(value: &Value) -> Option<Duration> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    from_millis(number.is_finite().then_some(number.round() as i128)?)
}

/// The loser is the side to move. Passes are written, so that may be one which has to pass.
fn claim(ending: &str, draft: &Draft) -> Claim {
    let position = draft.replay.game.position();
    let loser = match draft.replay.pass_due {
        true => !position.to_move(),
        false => position.to_move(),
    };
    match ending {
        _ if position.is_over() => Claim::Other,
        "LOSE:RESIGN" => Claim::Resigned(loser),
        "LOSE:TIMEUP" => Claim::OutOfTime(loser),
        _ => Claim::Other,
    }
}
