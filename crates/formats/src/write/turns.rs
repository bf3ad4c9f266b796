//! A game's moves, in the forms that the writers need.

use outflank_rules::{Game, Square, Turn};

pub(super) fn moves(game: &Game) -> String {
    game.moves().iter().map(Square::to_string).collect()
}

/// Each move with its number from 1, and whether the other side passed just before it.
pub(super) fn numbered_turns(game: &Game) -> impl Iterator<Item = (usize, bool, Turn)> {
    let mut next = game.start().to_move();
    (1..).zip(game.turns()).map(move |(number, turn)| {
        let follows_pass = std::mem::replace(&mut next, !turn.color) != turn.color;
        (number, follows_pass, turn)
    })
}
