//! The names that players give to well-known openings.

use outflank_formats::read_square;
use outflank_rules::{Game, Position, Square, Symmetry};
use std::sync::LazyLock;

/// Each from f5, grouped by White's first reply.
const OPENINGS: [(&str, &str); 43] = [
    ("Parallel", "f5f4"),
    ("Perpendicular", "f5d6"),
    ("Tiger", "f5d6c3d3c4"),
    ("Aubrey", "f5d6c3d3c4b3"),
    ("Brightwell", "f5d6c3d3c4f4e3"),
    ("Leader’s Tiger", "f5d6c3d3c4f4e6"),
    ("Stephenson", "f5d6c3d3c4f4f6"),
    ("Comp’Oth", "f5d6c3d3c4f4f6f3"),
    ("No-Kung", "f5d6c3d3c4f4f6g5"),
    ("Rose-Bill", "f5d6c3d3c4f4c5b3c2"),
    ("Bent Ganglion", "f5d6c3g5"),
    ("Cat", "f5d6c4d3c5"),
    ("Italian", "f5d6c4d3e6"),
    ("Ganglion", "f5d6c4g5"),
    ("Swallow", "f5d6c4g5c6"),
    ("Horse", "f5d6c5f4d3"),
    ("Shaman", "f5d6c5f4e3c6f3"),
    ("Bhagat", "f5d6c5f4e3c6d7"),
    ("Inoue", "f5d6c5f4e3c6e6"),
    ("Iago", "f5d6c5f4e3c6e6f6"),
    ("Ralle", "f5d6c5f4e3c6d3f3"),
    ("Rose", "f5d6c5f4e3c6d3f6e6d7"),
    ("Flat", "f5d6c5f4e3c6d3f6e6d7g4"),
    ("Rotating Flat", "f5d6c5f4e3c6d3f6e6d7g4c4"),
    ("Diagonal", "f5f6"),
    ("Semi-Wing", "f5f6c4f4"),
    ("Wing", "f5f6d3f4"),
    ("Buffalo", "f5f6e6f4c3"),
    ("Hokuriku Buffalo", "f5f6e6f4c3c4"),
    ("Maruoka Buffalo", "f5f6e6f4c3d7f3"),
    ("Cow", "f5f6e6f4e3"),
    ("Chimney", "f5f6e6f4e3d6"),
    ("Cow Bat", "f5f6e6f4e3c5g5"),
    ("Rose-v-Toth", "f5f6e6f4e3c5c4"),
    ("Tanida", "f5f6e6f4e3c5c4e7"),
    ("Aircraft", "f5f6e6f4e3c5c4e7g4"),
    ("Raccoon Dog", "f5f6e6f4g4"),
    ("Heath", "f5f6e6f4g5"),
    ("Heath-Chimney", "f5f6e6f4g5d6"),
    ("Heath-Bat", "f5f6e6f4g5e7e3"),
    ("Iwasaki", "f5f6e6f4g5e7d7"),
    ("Snake", "f5f6e6f4g6"),
    ("X-square", "f5f6e6f4g7"),
];

static NAMED: LazyLock<Vec<(Position, &str)>> = LazyLock::new(|| {
    let named = |(name, moves)| Some((reached_by(moves)?, name));
    OPENINGS.into_iter().filter_map(named).collect()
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
        for (expected, moves) in OPENINGS {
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
    fn a_name_follows_transpositions_and_stays_after_the_line_ends() {
        assert_eq!(name("f5"), None);
        assert_eq!(name("f5d6c4d3c3"), Some("Tiger"));
        assert_eq!(name("f5d6c3d3c4f4c5"), Some("Tiger"));
    }
}
