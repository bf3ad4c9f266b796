//! The paper record, for a fixed-width font: each square holds the number of its move.

use super::facts::{facts, side_to_move};
use super::turns::moves;
use crate::Record;
use outflank_rules::{Color, Game, Position, Square, SquareSet};

const LETTERS: &str = "    a    b    c    d    e    f    g    h";
const RULE: &str = "  +----+----+----+----+----+----+----+----+";

pub(crate) fn write(record: &Record) -> String {
    let known = facts(record)
        .into_iter()
        .filter(|(_, value)| !value.is_empty());
    let mut lines = Vec::from_iter(known.map(|(label, value)| labelled(label, &value)));
    lines.extend((!lines.is_empty()).then(String::new));
    let game = &record.game;
    let (start, discs) = (game.start(), !game.start().empty());
    let shows_start = start == Position::START
        || ((start.empty() & SquareSet::CENTRE).is_empty() && discs != SquareSet::CENTRE);
    if game.moves().is_empty() || !shows_start {
        lines.push(format!("{start} {}", moves(game)).trim_end().into());
    } else {
        lines.extend((start != Position::START).then(|| side_to_move(game)));
        lines.extend([format!(" {LETTERS}"), RULE.into()]);
        lines.extend((0..8).flat_map(|index| [row(game, index), RULE.into()]));
    }
    lines.join("\n") + "\n\n"
}

/// Quotes keep a value from being read as anything else, such as a move.
fn labelled(label: &str, value: &str) -> String {
    let line = format!("{label}: {value}");
    match crate::read::is_label_alone(&line, value) {
        true => line,
        false => format!("{label}: \"{value}\""),
    }
}

fn row(game: &Game, index: u8) -> String {
    let cell = |square: Square| {
        let number = game.moves().iter().position(|&played| played == square);
        match (number, game.start().disc_at(square)) {
            (Some(before), _) => format!(" {:2} |", before + 1),
            (_, Some(Color::Black)) => " ## |".into(),
            (_, Some(Color::White)) => " () |".into(),
            _ => "    |".into(),
        }
    };
    let squares = Square::all().filter(|square| square.row() == index);
    format!("{} |{}", index + 1, String::from_iter(squares.map(cell)))
}
