use outflank_rules::Square;

use crate::board::Board;
use crate::patterns::Indexes;
use crate::weights::{Head, Row};

/// Holding a kernel proves that this processor can run it.
pub(crate) trait Kernel: Copy + Send + Sync {
    /// One network row, in registers.
    type Lanes: Copy;

    /// Runs `body` as a function compiled for this instruction set. Every function of
    /// the search is either `#[inline(always)]` or wraps its body in this.
    fn enter<R>(self, body: impl FnOnce() -> R) -> R;

    fn moves(self, board: Board) -> u64;

    /// The discs flipped by a move on the empty `square`; 0 if it is illegal.
    fn flips(self, board: Board, square: Square) -> u64;

    /// The pattern indexes after a move, seen by the other side.
    #[inline(always)]
    fn advance(self, indexes: &Indexes, square: Square, flipped: u64) -> Indexes {
        indexes.after_move(square, flipped)
    }

    fn load(self, row: &Row) -> Self::Lanes;

    fn saturating_add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes;

    /// Asks that `lanes` be worked out before anything more is loaded.
    #[inline(always)]
    fn finish(self, _lanes: Self::Lanes) {}

    /// The rest of the network, from the four corners' pattern sums.
    fn output(self, corners: [Self::Lanes; 4], head: &Head) -> i32;

    #[inline(always)]
    fn prefetch<T>(self, _item: &T) {}
}
