use std::time::Duration;

use crate::value::INFINITY;

/// What a search must find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The best move and its value.
    Best,
    /// The same, with this time as its budget. A close choice may overrun it, up to the limits.
    BestIn(Duration),
    /// The value of each move that is less than this much worse than the best.
    Within(i32),
    /// Only whether the game is won, drawn or lost. The value has the right sign and no more.
    Outcome,
}

impl Goal {
    pub const ALL_MOVES: Self = Self::Within(2 * INFINITY);
}
