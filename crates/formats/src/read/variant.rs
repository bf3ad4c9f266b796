//! Names the games and boards that are not 8x8 Reversi.

use super::replay::PROOF_OF_BOARD;
use crate::Cause;
use crate::notation::square;
use crate::text::excerpt;
use crate::unsupported;
use outflank_rules::{Game, Square};

/// The best known of SGF's numbers for games.
const SGF_GAMES: [(&str, &str); 10] = [
    ("1", unsupported::GO),
    ("3", unsupported::CHESS),
    ("4", unsupported::GOMOKU),
    ("5", unsupported::MORRIS),
    ("6", unsupported::BACKGAMMON),
    ("7", unsupported::CHINESE_CHESS),
    ("8", unsupported::SHOGI),
    ("9", unsupported::LINES_OF_ACTION),
    ("10", unsupported::ATAXX),
    ("11", unsupported::HEX),
];

pub(super) fn check_game(name: &str) -> Result<(), Cause> {
    if ["2", "othello", "reversi"].contains(&name.to_ascii_lowercase().as_str()) {
        return Ok(());
    }
    let numbered = SGF_GAMES.iter().find(|(number, _)| *number == name);
    Err(Cause::Unsupported(match numbered {
        Some(&(_, game)) => game.into(),
        None => unsupported::GAME.named(name),
    }))
}

/// Takes `8`, `8x8` or `8:8`.
pub(super) fn check_size(size: &str) -> Result<(), Cause> {
    let (width, height) = size.split_once([':', 'x']).unwrap_or((size, size));
    match (excerpt(width).as_str(), excerpt(height).as_str()) {
        ("8", "8") => Ok(()),
        ("88", _) => Err(Cause::Unsupported(unsupported::OCTAGON.into())),
        (width, height) => Err(Cause::Unsupported(unsupported::size(width, height))),
    }
}

/// Moves on a 6x6 or 10x10 board are legal on this one when shifted to its centre.
pub(super) fn other_size(squares: &[Square]) -> Option<Cause> {
    let opening = squares.get(..PROOF_OF_BOARD)?;
    let fits = |shift: i8| {
        let mut game = Game::new();
        let mut shifted = opening.iter().map(|square| square.offset(shift, shift));
        shifted.all(|square| square.is_some_and(|square| game.play(square).is_ok()))
    };
    let (_, size) = [(1, "6"), (-1, "10")]
        .into_iter()
        .find(|&(shift, _)| fits(shift))?;
    check_size(size).err()
}

/// Whether a word is a piece's move or a capture, as `Nf3` and `exd5` are.
pub(super) fn is_chess(word: &str) -> bool {
    match word.as_bytes() {
        [b'K' | b'Q' | b'R' | b'N', target @ ..] | [b'B' | b'a'..=b'h', target @ ..]
            if target.starts_with(b"x") =>
        {
            square(&target[1..]).is_some()
        }
        [b'K' | b'Q' | b'R' | b'N', target @ ..] => square(target).is_some(),
        _ => false,
    }
}
