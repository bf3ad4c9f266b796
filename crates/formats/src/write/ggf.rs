//! GGF, with only the tags that NBoard knows: it refuses a record with any other.

use super::turns::numbered_turns;
use crate::Record;
use crate::escape::escape;
use outflank_rules::{Color, Outcome, Position};
use std::fmt::Display;

struct Tags(String);

impl Tags {
    fn add(&mut self, tag: &str, value: impl Display) {
        let value = escape(&value.to_string(), &['[', ']', '\\', ';', '\n']);
        self.0.extend([tag, "[", &value, "]"]);
    }

    fn add_known(&mut self, tag: &str, value: Option<impl Display>) {
        value.into_iter().for_each(|value| self.add(tag, value));
    }
}

pub(super) fn write(Record { game, details, .. }: &Record) -> String {
    let mut tags = Tags("(;GM[Othello]".into());
    tags.add_known("PC", details.site.as_ref());
    let date = details.date.map(|date| date.to_string().replace('-', "."));
    tags.add_known("DT", date);
    tags.add("PB", details.black.as_deref().unwrap_or("?"));
    tags.add("PW", details.white.as_deref().unwrap_or("?"));
    tags.add_known("RB", details.black_rating);
    tags.add_known("RW", details.white_rating);
    tags.add("TY", 8);
    tags.add("RE", result(game.outcome()));
    // What GGF has no tag for goes in labelled comments, before the board.
    let given = (game.given() > 0).then(|| game.given().to_string());
    for (label, value) in [
        ("Event", &details.event),
        ("Round", &details.round),
        ("Given moves", &given),
    ] {
        tags.add_known(
            "CO",
            value.as_ref().map(|value| format!("{label}: {value}")),
        );
    }
    tags.add("BO", board(game.start()));
    tags.add_known("CO", details.comments.get(&0));
    for (number, follows_pass, turn) in numbered_turns(game) {
        if follows_pass {
            tags.add(tag_of(!turn.color), "PA");
        }
        tags.add(tag_of(turn.color), turn.square.to_string().to_uppercase());
        tags.add_known("CO", details.comments.get(&number));
    }
    tags.0 + ";)"
}

pub(super) fn tag_of(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn result(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(Outcome::Counted { score, .. }) => format!("{score}.00"),
        Some(Outcome::Resigned(Color::Black)) => "-64.00:r".into(),
        Some(Outcome::Resigned(Color::White)) => "+64.00:r".into(),
        None => "?".into(),
    }
}

fn board(position: Position) -> String {
    let text = position.to_string().replace('X', "*");
    let rows: Vec<&str> = (0..8).map(|row| &text[row * 8..][..8]).collect();
    format!("8 {}{}", rows.join(" "), &text[64..])
}
