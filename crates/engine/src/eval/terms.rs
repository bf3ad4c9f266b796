//! The hand-written evaluation. It plays the lower levels, whose judgement should be a person's.

use outflank_rules::{Position, SquareSet, bits};

use crate::board::Board;
use crate::value::Value;

// Weights in 64ths of a disc, set by hand from the usual advice to beginners.
const CORNER: i32 = 400;
const EDGE: i32 = 16;
const X_SQUARE: i32 = -330;
const C_SQUARE: i32 = -110;
/// For having every move on the board. The first few moves count most.
const MOBILITY: i32 = 1100;
const FRONTIER: i32 = -36;
const STABLE: i32 = 48;

/// What each feature of a position is worth to the side to move, the opponent's share taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// Corners held.
    pub corners: Value,
    /// Other edge squares held.
    pub edges: Value,
    /// X- and C-squares held beside an empty corner.
    pub beside_empty_corner: Value,
    /// Legal moves.
    pub mobility: Value,
    /// Discs next to an empty square.
    pub frontier: Value,
    /// Discs that can never be flipped.
    pub stable: Value,
    /// Discs on the board: nothing at first, everything at the end.
    pub discs: Value,
}

impl Terms {
    /// The terms of a position.
    pub fn of(position: &Position) -> Self {
        let replies = position.moves_of(!position.to_move());
        Self::with_moves(position.into(), position.legal_moves().0, replies.0)
    }

    /// The sum of the terms.
    pub fn total(&self) -> Value {
        let Self {
            corners,
            edges,
            beside_empty_corner,
            mobility,
            frontier,
            stable,
            discs,
        } = self;
        Value(
            corners.0
                + edges.0
                + beside_empty_corner.0
                + mobility.0
                + frontier.0
                + stable.0
                + discs.0,
        )
    }

    /// The sum of the terms that do not rest on corners.
    pub(crate) fn basics(&self) -> Value {
        Value(self.edges.0 + self.mobility.0 + self.frontier.0 + self.discs.0)
    }

    #[inline(always)]
    pub(crate) fn with_moves(board: Board, moves: u64, replies: u64) -> Self {
        let Board { mover, opponent } = board;
        let count = |squares: u64| squares.count_ones() as i32;
        let lead = |squares: u64| count(mover & squares) - count(opponent & squares);

        let corners = SquareSet::CORNERS.0;
        let risky = bits::neighbours(corners & board.empty());
        let stable = if corners & !board.empty() == 0 {
            0
        } else {
            bits::stable(mover, opponent) | bits::stable(opponent, mover)
        };
        let empties = count(board.empty());
        // Position fades over the last moves, as the count takes over.
        let fading = |weight: i32| Value(weight * (empties + 4).min(24) / 24);
        let late = (28 - empties).max(0);

        Self {
            corners: fading(CORNER * lead(corners)),
            edges: fading(EDGE * lead(SquareSet::EDGES.0 & !corners & !risky)),
            beside_empty_corner: fading(
                X_SQUARE * lead(risky & SquareSet::X_SQUARES.0)
                    + C_SQUARE * lead(risky & SquareSet::C_SQUARES.0),
            ),
            mobility: fading(
                MOBILITY * (count(moves) - count(replies)) / (count(moves) + count(replies) + 4),
            ),
            frontier: fading(FRONTIER * lead(bits::neighbours(board.empty()))),
            stable: Value(STABLE * lead(stable)),
            discs: Value(late * late * lead(u64::MAX) / 24),
        }
    }
}
