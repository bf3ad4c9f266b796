//! Games to text.

mod facts;
mod ggf;
mod link;
mod movetext;
mod pgn;
mod sgf;
pub(crate) mod sheet;
pub(crate) mod table;
mod turns;

use crate::Record;
use outflank_rules::{Game, Position};
use std::fmt::Write;
use turns::moves;

pub use link::write_link;

/// The formats that are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The moves alone, on one line.
    Transcript,
    /// The position that the game has reached, on one line.
    Obf,
    /// The game with its details, on one line.
    Ggf,
    /// The game with its details, and a line end so that a blank line follows it in a file.
    Pgn,
    /// The game with its details.
    Sgf,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Transcript, Self::Obf, Self::Ggf, Self::Pgn, Self::Sgf];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Transcript => "transcript",
            Self::Obf => "obf",
            Self::Ggf => "ggf",
            Self::Pgn => "pgn",
            Self::Sgf => "sgf",
        }
    }

    /// The format of this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|format| format.name().eq_ignore_ascii_case(name))
    }
}

/// Writes one game. For a file of several, use a [`Writer`](crate::Writer).
pub fn write_game(record: &Record, format: Format) -> String {
    match format {
        // A blank line would not read back as a game.
        Format::Transcript if record.game.moves().is_empty() => record.game.start().to_string(),
        Format::Transcript => write_transcript(&record.game),
        Format::Obf => obf(record),
        Format::Ggf => ggf::write(record),
        Format::Pgn => pgn::write(record),
        Format::Sgf => sgf::write(record),
    }
}

/// Writes `f5d6c3`, passes left out. A set-up position comes first, as a board string.
pub fn write_transcript(game: &Game) -> String {
    match game.start() {
        Position::START => moves(game),
        start => format!("{start} {}", moves(game)).trim_end().into(),
    }
}

fn obf(Record { game, answers, .. }: &Record) -> String {
    if !game.moves().is_empty() {
        return format!("{};", game.position());
    }
    let mut line = format!("{};", game.start());
    for (square, score) in answers {
        write!(line, " {}:{score};", square.to_string().to_uppercase()).ok();
    }
    line
}
