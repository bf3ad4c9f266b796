use outflank_rules::Square;

use crate::value::Value;

/// How far a score can be trusted. Later variants are surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precision {
    /// From looking this many moves ahead.
    Depth(u8),
    /// Searched to the end of the game, skipping lines that were irrelevant with this
    /// confidence, in percent.
    Selective(u8),
    /// Proved: the final score with perfect play.
    Exact,
}

/// What one move is worth to the side that plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveScore {
    /// The move.
    pub square: Square,
    /// The final disc difference that it leads to.
    pub value: Value,
    /// How far the value can be trusted.
    pub precision: Precision,
    /// The expected play, starting with the move itself, passes left out.
    /// An exact line runs to the end of the game.
    pub line: Vec<Square>,
}

impl MoveScore {
    /// Whether the value is proved.
    pub fn is_exact(&self) -> bool {
        self.precision == Precision::Exact
    }
}

/// The result of a search, finished or so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub(crate) moves: Vec<MoveScore>,
    pub(crate) nodes: u64,
}

impl Analysis {
    /// The best move.
    pub fn best(&self) -> &MoveScore {
        &self.moves[0]
    }

    /// The moves that were asked for, best first; never empty.
    pub fn moves(&self) -> &[MoveScore] {
        &self.moves
    }

    /// Positions visited, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
