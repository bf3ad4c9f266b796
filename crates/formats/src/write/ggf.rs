//! GGF, with only the tags that NBoard knows: it refuses a record with any other.

use super::turns::numbered_turns;
use crate::clock::{dial, seconds};
use crate::escape::escape;
use crate::{Record, TimeControl};
use outflank_rules::{Color, Game, Outcome, Position, Stop};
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
    tags.add_known("TI", details.time_control.map(clock));
    tags.add("TY", 8);
    tags.add("RE", result(game));
    // What GGF has no tag for goes in labelled comments, before the board.
    let given = (game.given() > 0).then(|| game.given().to_string());
    let agreed = (game.stop() == Some(Stop::AgreedDraw)).then(|| "agreed draw".into());
    for (label, value) in [
        ("Event", &details.event),
        ("Round", &details.round),
        ("Given moves", &given),
        ("Ending", &agreed),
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
        let mut text = turn.square.to_string().to_uppercase();
        if let Some(&time) = details.times.get(&number) {
            text.extend(["//", &seconds(time)]);
        }
        tags.add(tag_of(turn.color), text);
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

fn clock(TimeControl { initial, increment }: TimeControl) -> String {
    match increment.is_zero() {
        true => dial(initial, false),
        false => format!("{}/{}", dial(initial, false), dial(increment, false)),
    }
}

fn result(game: &Game) -> String {
    let how = match game.stop() {
        Some(Stop::OutOfTime(_)) => ":t",
        Some(Stop::Resigned(_)) => ":r",
        // NBoard refuses GGF's own `:s` for an agreement, which a comment tells instead.
        _ => "",
    };
    match game.outcome() {
        Some(Outcome::Counted { score, .. }) => format!("{score}.00{how}"),
        Some(Outcome::Resigned(Color::Black)) => format!("-64.00{how}"),
        Some(Outcome::Resigned(Color::White)) => format!("+64.00{how}"),
        None => "?".into(),
    }
}

fn board(position: Position) -> String {
    let text = position.to_string().replace('X', "*");
    let rows: Vec<&str> = (0..8).map(|row| &text[row * 8..][..8]).collect();
    format!("8 {}{}", rows.join(" "), &text[64..])
}
