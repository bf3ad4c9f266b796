//! A position in the tree, and its moves.

use arrayvec::ArrayVec;
use outflank_rules::Square;

use crate::board::Board;
use crate::draft::Draft;
use crate::kernel::Kernel;
use crate::patterns::Indexes;
use crate::value::{DISC, INFINITY};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub indexes: Indexes,
    pub board: Board,
    pub empties: u32,
    /// The static value, if move ordering has already worked it out.
    pub estimate: Option<i32>,
}

impl Node {
    pub fn new(board: Board) -> Self {
        Self {
            indexes: Indexes::of(board),
            board,
            empties: board.empty().count_ones(),
            estimate: None,
        }
    }

    #[inline(always)]
    pub fn child<K: Kernel>(&self, kernel: K, square: Square, flipped: u64) -> Self {
        Self {
            indexes: kernel.advance(&self.indexes, square, flipped),
            board: self.board.play_unchecked(square, flipped),
            empties: self.empties - 1,
            estimate: None,
        }
    }

    #[inline(always)]
    pub fn pass(&self) -> Self {
        Self {
            indexes: self.indexes.negated(),
            board: self.board.pass(),
            empties: self.empties,
            estimate: self.estimate.map(|value| -value),
        }
    }

    /// Whether a search of this draft reaches the end of the game.
    #[inline(always)]
    pub fn is_solved_by(&self, draft: Draft) -> bool {
        u32::from(draft.depth) == self.empties
    }

    #[inline(always)]
    pub fn final_value(&self) -> i32 {
        self.board.final_score() * DISC
    }
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub flipped: u64,
    pub square: Square,
    /// The static value of the position after the move, once it is ranked.
    pub estimate: Option<i16>,
    pub cost: i32,
}

/// A set-up position can have more moves than any game, but never more than its empty squares.
pub(super) type Moves = ArrayVec<Move, 62>;

impl Move {
    #[inline(always)]
    pub fn new<K: Kernel>(kernel: K, board: Board, square: Square) -> Self {
        Self {
            flipped: kernel.flips(board, square),
            square,
            estimate: None,
            cost: 0,
        }
    }

    #[inline(always)]
    pub fn play<K: Kernel>(self, kernel: K, node: &Node) -> Node {
        let mut child = node.child(kernel, self.square, self.flipped);
        child.estimate = self.estimate.map(i32::from);
        child
    }
}

/// Expected moves, passes left out.
pub(super) type Line = ArrayVec<Square, 64>;

/// A move's value.
#[derive(Clone, Default)]
pub(super) struct Scored {
    pub value: i32,
    /// Empty when the value is only an upper bound.
    pub line: Line,
}

/// The best move so far at a node.
#[derive(Clone, Copy)]
pub(super) struct Best {
    pub value: i32,
    pub square: Option<Square>,
}

impl Best {
    pub const NONE: Self = Self {
        value: -INFINITY,
        square: None,
    };

    #[inline(always)]
    pub fn offer(&mut self, value: i32, square: Square) {
        if value > self.value {
            *self = Self {
                value,
                square: Some(square),
            };
        }
    }
}
