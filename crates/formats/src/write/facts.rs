//! A game's details under the labels that score sheets and spreadsheets share.

use crate::Record;
use crate::text::one_line;
use outflank_rules::{Color, Game, Stop};

fn name(color: Color) -> &'static str {
    match color {
        Color::Black => "Black",
        Color::White => "White",
    }
}

/// In words, since a spreadsheet would take `10-54` for a date.
fn result(game: &Game) -> Option<String> {
    Some(match (game.stop(), game.outcome().map(|it| it.winner())) {
        (Some(Stop::Resigned(loser)), _) => format!("{} resigned", name(loser)),
        (Some(Stop::OutOfTime(loser)), _) => format!("{} lost on time", name(loser)),
        (Some(Stop::AgreedDraw), _) => "Draw agreed".into(),
        (_, winner) => winner?.map_or("Draw".into(), |it| format!("{} won", name(it))),
    })
}

pub(super) fn side_to_move(game: &Game) -> String {
    format!("{} to move", name(game.start().to_move()))
}

/// Each label with its value, which is empty if it is not known.
pub(super) fn facts(Record { game, details, .. }: &Record) -> [(&'static str, String); 12] {
    let text = |value: &Option<String>| value.as_deref().map(one_line);
    let end = game.position();
    let discs = |color| end.is_over().then(|| end.discs(color).len().to_string());
    let facts = [
        ("Black", text(&details.black)),
        ("White", text(&details.white)),
        (
            "Black rating",
            details.black_rating.map(|it| it.to_string()),
        ),
        (
            "White rating",
            details.white_rating.map(|it| it.to_string()),
        ),
        ("Event", text(&details.event)),
        ("Round", text(&details.round)),
        ("Site", text(&details.site)),
        ("Date", details.date.map(|date| date.to_string())),
        ("Result", result(game)),
        ("Black discs", discs(Color::Black)),
        ("White discs", discs(Color::White)),
        (
            "Given moves",
            (game.given() > 0).then(|| game.given().to_string()),
        ),
    ];
    facts.map(|(label, value)| (label, value.unwrap_or_default()))
}
