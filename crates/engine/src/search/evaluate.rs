//! The static value of a node.

use super::node::Node;
use super::searcher::Searcher;
use crate::board::Board;
use crate::eval::{Knowledge, Terms};
use crate::kernel::Kernel;
use crate::value::MAX;

impl<K: Kernel> Searcher<'_, K> {
    /// The static value of a node. A side that must pass is judged after the pass.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        match node.estimate {
            Some(value) => value,
            None => self.evaluate_with(node, self.kernel.moves(node.board)),
        }
    }

    #[inline(always)]
    pub(super) fn evaluate_with(&mut self, node: &Node, moves: u64) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.solver.nodes += 1;
                let replies = self.kernel.moves(node.board.pass());
                if moves == 0 {
                    return if replies == 0 {
                        node.final_value()
                    } else {
                        -self.evaluate_with(&node.pass(), replies)
                    };
                }
                let value = match self.judge.model {
                    Some(model) => model.network.evaluate(
                        self.kernel,
                        &node.indexes,
                        node.empties,
                        moves,
                        replies,
                    ),
                    None => self.sum_of_terms(node.board, moves, replies),
                };
                // A real wipe-out must outrank any guess.
                value.clamp(1 - MAX, MAX - 1)
            },
        )
    }

    #[cold]
    fn sum_of_terms(&self, board: Board, moves: u64, replies: u64) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            || {
                let terms = Terms::with_moves(board, moves, replies);
                if self.judge.knowledge == Knowledge::Basics {
                    terms.basics().0
                } else {
                    terms.total().0
                }
            },
        )
    }
}
