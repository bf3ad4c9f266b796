//! Squares, moves, colours and positions, each on its own.

use crate::text::{excerpt, plain};
use crate::{Cause, Error};
use outflank_rules::{Color, Position, Square, SquareSet};
use std::fmt;

/// The words for a pass, each before any that it starts with.
const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

/// A move as records and protocols write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A disc is placed.
    Play(Square),
    /// The side to move has no move.
    Pass,
}

impl Move {
    /// The position after this move, if it is legal. A pass is legal where there is no move.
    pub fn played_in(self, position: Position) -> Option<Position> {
        match self {
            Self::Play(square) => position.play(square).ok(),
            Self::Pass => position
                .legal_moves()
                .is_empty()
                .then(|| position.after_forced_pass()),
        }
    }
}

/// `f5` or `pass`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(square) => square.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

/// Reads `f5`, in either case.
pub fn read_square(text: &str) -> Result<Square, Error> {
    square(plain(text).trim().as_bytes()).ok_or_else(|| Cause::NotASquare(excerpt(text)).into())
}

/// Reads a square, or a pass written `pass`, `pa`, `ps` or `--`.
pub fn read_move(text: &str) -> Result<Move, Error> {
    match take_move(plain(text).trim()) {
        Some((step, "")) => Ok(step),
        _ => Err(Cause::NotASquare(excerpt(text)).into()),
    }
}

/// Reads `black`, `b`, `x` or `*`, and `white`, `w` or `o`, in either case.
pub fn read_color(text: &str) -> Result<Color, Error> {
    match plain(text).trim().to_ascii_lowercase().as_str() {
        "black" | "b" | "x" | "*" => Ok(Color::Black),
        "white" | "w" | "o" => Ok(Color::White),
        _ => Err(Cause::NotAColor(excerpt(text)).into()),
    }
}

/// Reads a position exactly as it is shown, as programs pass it. People's text needs
/// [`read_position`](crate::read_position), which is several times the code.
pub fn read_exact_position(text: &str) -> Result<Position, Error> {
    Ok(exact_position(text.as_bytes()).ok_or(Cause::NoPosition)?)
}

pub(crate) fn exact_position(text: &[u8]) -> Option<Position> {
    let (cells, side) = match text.split_first_chunk::<64>() {
        Some((cells, b" X")) => (cells, Color::Black),
        Some((cells, b" O")) => (cells, Color::White),
        _ => return None,
    };
    let [black, white, empty] = b"XO-".map(|mark| {
        let squares = Square::all().filter(|square| cells[square.index()] == mark);
        squares.collect::<SquareSet>()
    });
    let is_whole = (black | white | empty).len() == 64;
    Position::new(black, white, side).ok().filter(|_| is_whole)
}

pub(crate) fn square(text: &[u8]) -> Option<Square> {
    let &[column, row] = text else { return None };
    Square::at(
        column.to_ascii_lowercase().checked_sub(b'a')?,
        row.checked_sub(b'1')?,
    )
}

/// The move that `text` starts with, and what follows it.
pub(crate) fn take_move(text: &str) -> Option<(Move, &str)> {
    if let Some(square) = text.as_bytes().get(..2).and_then(square) {
        return Some((Move::Play(square), &text[2..]));
    }
    PASSES.iter().find_map(|pass| {
        let (word, rest) = text.split_at_checked(pass.len())?;
        word.eq_ignore_ascii_case(pass)
            .then_some((Move::Pass, rest))
    })
}
