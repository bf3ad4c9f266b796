//! The names that players give to well-known openings.

use outflank_formats::read_square;
use outflank_rules::{Game, Position, Square, Symmetry};
use std::sync::LazyLock;

/// Each line's moves from f5, and its name.
fn openings() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("openings.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
}

static NAMED: LazyLock<Vec<(Position, &str)>> = LazyLock::new(|| {
    let named = |(moves, name)| Some((reached_by(moves)?, name));
    openings().filter_map(named).collect()
});

// Not `read_game`, which would bring every format's reader into the page's engine.
fn reached_by(moves: &str) -> Option<Position> {
    let play = |position: Position, at| position.play(read_square(&moves[at..][..2]).ok()?).ok();
    (0..moves.len()).step_by(2).try_fold(Position::START, play)
}

/// The name of the opening that reaches exactly this position, in any orientation.
pub fn position_name(position: Position) -> Option<&'static str> {
    let images = Symmetry::KEEPING_START.map(|symmetry| position.transformed(symmetry));
    NAMED
        .iter()
        .find(|(named, _)| images.contains(named))
        .map(|&(_, name)| name)
}

/// The name of the last named position of a game, in any orientation and by any order of moves.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    std::iter::once(game.start())
        .chain(game.turns().map(|turn| turn.after))
        .filter_map(position_name)
        .last()
}

/// The name of the opening that a move makes, if it makes one.
pub fn move_name(position: Position, square: Square) -> Option<&'static str> {
    position_name(position.after_forced_pass().play(square).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use outflank_formats::read_game;

    fn name(moves: &str) -> Option<&'static str> {
        opening_name(&read_game(moves).unwrap().game)
    }

    #[test]
    fn every_opening_is_legal_and_is_found_in_all_four_orientations() {
        assert!(openings().count() >= 150);
        for (moves, expected) in openings() {
            let game = read_game(moves).unwrap().game;
            for symmetry in Symmetry::KEEPING_START {
                let turned: String = game
                    .moves()
                    .iter()
                    .map(|&square| symmetry.square(square).to_string())
                    .collect();
                assert_eq!(name(&turned), Some(expected), "{turned}");
            }
        }
    }

    #[test]
    fn no_name_is_given_twice() {
        let names = std::collections::BTreeSet::from_iter(openings().map(|(_, name)| name));
        assert_eq!(names.len(), openings().count());
    }

    #[test]
    fn a_name_follows_transpositions_and_stays_after_the_line_ends() {
        assert_eq!(name("f5"), None);
        assert_eq!(name("c4e3f4c5d6"), Some("Rabbit"));
        assert_eq!(name("f5d6c4d3c3"), Some("Tiger"));
        assert_eq!(name("f5d6c3d3c4f4c5"), Some("Tiger"));
    }
}
