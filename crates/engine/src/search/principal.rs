//! Principal-variation search: the first move with the full window, the rest only if a scout says so.

use super::node::{Best, Line, Move, Moves, Node};
use super::searcher::{Searched, Searcher};
use crate::draft::Draft;
use crate::kernel::Kernel;
use crate::table::Entry;
use crate::value::INFINITY;

impl<K: Kernel> Searcher<'_, K> {
    /// The value if it lies strictly within `alpha..beta`, with its line; else a bound.
    /// It takes no cut-off from the table, so that the line is whole.
    pub(super) fn principal(
        &mut self,
        node: &Node,
        alpha: i32,
        beta: i32,
        draft: Draft,
        line: &mut Line,
    ) -> Searched {
        self.kernel.enter(
            #[inline(always)]
            move || {
                line.clear();
                if draft.depth == 0 {
                    return Ok(self.evaluate(node));
                }
                self.visit()?;
                let legal = self.kernel.moves(node.board);
                if legal == 0 {
                    return match self.kernel.moves(node.board.pass()) {
                        0 => Ok(node.final_value()),
                        _ => Ok(-self.principal(&node.pass(), -beta, -alpha, draft, line)?),
                    };
                }

                let mut moves = Moves::new();
                self.list(node.board, legal, &mut moves);
                let favourite = self.table.probe(node.board).and_then(|entry| entry.best);
                let ranked_from = match moves.iter().position(|next| Some(next.square) == favourite)
                {
                    Some(place) => {
                        moves.swap(0, place);
                        1
                    }
                    None => 0,
                };

                let mut best = Best::NONE;
                for index in 0..moves.len() {
                    let floor = alpha.max(best.value);
                    if index == ranked_from {
                        self.rank(node, &mut moves[index..], floor, draft)?;
                    }
                    let mut value = floor + 1;
                    if index > 0 && self.worth_sharing(node, draft, moves.len() - index) {
                        let (place, bound) = self.challenge(node, &moves[index..], floor, draft)?;
                        if bound <= floor {
                            best.offer(bound, moves[index + place].square);
                            break;
                        }
                        moves[index..=index + place].rotate_right(1);
                        value = bound;
                    } else if index > 0 {
                        value = self.scout_move(node, moves[index], floor, draft)?;
                    }
                    let next = moves[index];
                    if index == 0 || (floor < value && value < beta) {
                        let mut rest = Line::new();
                        value = self.principal_move(node, next, floor, beta, draft, &mut rest)?;
                        if value > best.value {
                            *line = rest;
                        }
                    }
                    best.offer(value, next.square);
                    if value >= beta {
                        break;
                    }
                }
                self.table.store(
                    node.board,
                    Entry::new(best.value, alpha, beta, draft, best.square),
                );
                Ok(best.value)
            },
        )
    }

    /// The value of playing `played`, and the line that starts with it.
    #[inline(always)]
    pub(super) fn principal_move(
        &mut self,
        node: &Node,
        played: Move,
        alpha: i32,
        beta: i32,
        draft: Draft,
        line: &mut Line,
    ) -> Searched {
        let value = -self.principal(
            &played.play(self.kernel, node),
            -beta,
            -alpha,
            draft.shallower(),
            line,
        )?;
        line.insert(0, played.square);
        Ok(value)
    }

    /// A quick value for ranking moves, or a bound at or above `beta`.
    #[inline(always)]
    pub(super) fn look_ahead(&mut self, node: &Node, beta: i32, draft: Draft) -> Searched {
        if draft.depth == 1 {
            return Ok(self.best_of_leaves(node, beta));
        }
        self.principal(node, -INFINITY, beta, draft, &mut Line::new())
    }
}
