use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::analysis::Analysis;

/// How much work a search may do. It ends at the first limit that it meets. With only nodes or time
/// to limit it, a search for the best move ends sooner when the choice is clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Moves to look ahead. A depth that reaches the end of the game solves it.
    pub depth: u8,
    /// With this many empty squares or fewer the position is solved, whatever the other limits say.
    pub exact_empties: u8,
    /// Positions to visit, roughly.
    pub nodes: Option<u64>,
    /// Time to take at most, by [`Control::clock`].
    pub time: Option<Duration>,
    /// Whether to skip lines that the model finds very unlikely to matter. An exact result never rests on this.
    pub selective: bool,
}

impl Limits {
    /// No limit: deepens until the position is solved or the search is stopped.
    pub const NONE: Self = Self::depth(64);

    /// Goes straight for the exact score.
    pub const EXACT: Self = Self {
        exact_empties: 64,
        ..Self::NONE
    };

    /// Looks this many moves ahead.
    pub const fn depth(depth: u8) -> Self {
        Self {
            depth,
            exact_empties: 0,
            nodes: None,
            time: None,
            selective: true,
        }
    }

    /// Deepens for at most this long.
    pub const fn time(time: Duration) -> Self {
        Self {
            time: Some(time),
            ..Self::NONE
        }
    }
}

/// The caller's hold on a running search. The callbacks run on the caller's thread.
#[derive(Default)]
pub struct Control<'a> {
    /// The time since any fixed moment. Without it, [`Limits::time`] has no effect.
    pub clock: Option<&'a dyn Fn() -> Duration>,
    /// Setting this ends the search promptly, with the best result so far.
    pub stop: Option<&'a AtomicBool>,
    /// Hears the result of each finished depth.
    pub progress: Option<&'a mut dyn FnMut(&Analysis)>,
}
