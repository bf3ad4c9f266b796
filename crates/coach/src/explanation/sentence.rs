//! Starts the coach's messages.

use outflank_rules::{Color, Square, Turn};
use outflank_text::Message;

use crate::{Line, MoveReview};

pub fn side(color: Color) -> Message {
    Message::new(match color {
        Color::Black => "coach-black",
        Color::White => "coach-white",
    })
}

/// A sentence about one side.
pub fn about_side(id: &'static str, color: Color) -> Message {
    Message::new(id)
        .with("us", side(color))
        .with("them", side(!color))
}

/// A sentence about one move.
pub fn about(id: &'static str, turn: &Turn) -> Message {
    about_side(id, turn.color).text("square", turn.square)
}

/// A move with its side's name, for a sentence that could be taken to be about the other side's.
pub fn move_of(turn: &Turn) -> Message {
    about("coach-move-of", turn)
}

/// The moves between a line's first and last.
pub fn between(line: &Line) -> impl Iterator<Item = Square> {
    line.squares().take(line.turns().len() - 1).skip(1)
}

impl MoveReview {
    /// A sentence about the played move and the best one.
    pub(super) fn say(&self, id: &'static str) -> Message {
        about_side(id, self.color())
            .text("played", self.played())
            .text("best", self.best())
    }
}
