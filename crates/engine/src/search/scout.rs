//! Null-window search: does the value exceed `alpha`? The answer is a bound on that side of it.

use outflank_rules::{Square, SquareSet, bits};

use super::node::{Best, Move, Moves, Node};
use super::searcher::{Searched, Searcher};
use crate::draft::Draft;
use crate::kernel::Kernel;
use crate::solver::{self, prefer, stability_bound};
use crate::table::Entry;
use crate::value::{DISC, INFINITY, MAX};

/// From this depth, looking every move up in the table costs less than it saves.
const TRANSPOSITION_DEPTH: u8 = 5;

#[inline(always)]
fn fits_solver(empties: u32, draft: Draft) -> bool {
    u32::from(draft.depth) == empties && empties <= solver::MAX_EMPTIES
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn scout(&mut self, node: &Node, alpha: i32, draft: Draft) -> Searched {
        if fits_solver(node.empties, draft) {
            return Ok(self.solver.solve(node.board, alpha.div_euclid(DISC)) * DISC);
        }
        match draft.depth {
            0 => Ok(self.evaluate(node)),
            1 => Ok(match self.static_cut(node, alpha, draft) {
                Some(bound) => bound,
                None => self.best_of_leaves(node, alpha + 1),
            }),
            _ => self.scout_inner(node, alpha, draft),
        }
    }

    /// The value of playing `played`, as a bound on one side of `alpha`.
    #[inline(always)]
    pub(super) fn scout_move(
        &mut self,
        node: &Node,
        played: Move,
        alpha: i32,
        draft: Draft,
    ) -> Searched {
        self.kernel.enter(
            #[inline(always)]
            move || {
                Ok(-self.scout(
                    &played.play(self.kernel, node),
                    -alpha - 1,
                    draft.shallower(),
                )?)
            },
        )
    }

    /// A search of one move: the best static value, or the first to reach `beta`.
    #[inline(always)]
    pub(super) fn best_of_leaves(&mut self, node: &Node, beta: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.solver.nodes += 1;
                let mut left = self.kernel.moves(node.board);
                if left == 0 {
                    return match self.kernel.moves(node.board.pass()) {
                        0 => node.final_value(),
                        _ => -self.best_of_leaves(&node.pass(), INFINITY),
                    };
                }
                let killer = self.killers[node.empties as usize % 64];
                let safe = !bits::neighbours(SquareSet::CORNERS.0 & node.board.empty());
                let mut best = -INFINITY;
                while let Some(square) = SquareSet(prefer(
                    prefer(prefer(left, SquareSet::CORNERS.0), killer),
                    safe,
                ))
                .first()
                {
                    left ^= square.bit();
                    let child =
                        node.child(self.kernel, square, self.kernel.flips(node.board, square));
                    best = best.max(-self.evaluate(&child));
                    if best >= beta {
                        self.killers[node.empties as usize % 64] = square.bit();
                        break;
                    }
                }
                best
            },
        )
    }

    #[inline(always)]
    fn scout_inner(&mut self, node: &Node, alpha: i32, draft: Draft) -> Searched {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.visit()?;
                // Once a wipe-out is found, there is nothing to prove about the other moves.
                if !(-MAX..MAX).contains(&alpha) {
                    return Ok(alpha.signum() * MAX);
                }
                let legal = self.kernel.moves(node.board);
                if legal == 0 {
                    return match self.kernel.moves(node.board.pass()) {
                        0 => Ok(node.final_value()),
                        _ => Ok(-self.scout_inner(&node.pass(), -alpha - 1, draft)?),
                    };
                }
                if node.is_solved_by(draft)
                    && let Some(bound) =
                        stability_bound(node.board, alpha.div_euclid(DISC), node.empties)
                {
                    return Ok(bound * DISC);
                }
                let known = self.table.probe(node.board);
                if let Some(bound) = known.and_then(|entry| entry.settles(alpha, draft)) {
                    return Ok(bound);
                }
                if let Some(bound) = self.probcut(node, alpha, draft)? {
                    return Ok(bound);
                }
                let favourite = known.and_then(|entry| entry.best);
                let best = self.scout_moves(node, legal, favourite, alpha, draft)?;
                self.table.store(
                    node.board,
                    Entry::new(best.value, alpha, alpha + 1, draft, best.square),
                );
                Ok(best.value)
            },
        )
    }

    #[inline(always)]
    fn scout_moves(
        &mut self,
        node: &Node,
        legal: u64,
        favourite: Option<Square>,
        alpha: i32,
        draft: Draft,
    ) -> Searched<Best> {
        let mut moves = Moves::new();
        self.list(node.board, legal, &mut moves);
        if draft.depth > 2 && !fits_solver(node.empties - 1, draft.shallower()) {
            for next in &moves {
                self.kernel.prefetch(
                    self.table
                        .bucket(node.board.play_unchecked(next.square, next.flipped)),
                );
            }
            if draft.depth >= TRANSPOSITION_DEPTH
                && let Some(best) = self.known_refutation(node, &moves, alpha, draft)
            {
                return Ok(best);
            }
        }

        // The table's move usually cuts off, so it is tried before any work goes into ranking.
        let mut best = Best::NONE;
        if let Some(place) = moves.iter().position(|next| Some(next.square) == favourite) {
            let first = moves.swap_remove(place);
            best.offer(self.scout_move(node, first, alpha, draft)?, first.square);
            if best.value > alpha {
                return Ok(best);
            }
        }
        self.rank(node, &mut moves, alpha, draft)?;
        for (index, &next) in moves.iter().enumerate() {
            if best.square.is_some() && self.worth_sharing(node, draft, moves.len() - index) {
                return self.share(node, &moves[index..], best, alpha, draft);
            }
            best.offer(self.scout_move(node, next, alpha, draft)?, next.square);
            if best.value > alpha {
                break;
            }
        }
        Ok(best)
    }

    /// A move that the table already knows to beat `alpha`, through a transposition.
    #[inline(always)]
    fn known_refutation(
        &self,
        node: &Node,
        moves: &[Move],
        alpha: i32,
        draft: Draft,
    ) -> Option<Best> {
        for next in moves {
            if let Some(entry) = self
                .table
                .probe(node.board.play_unchecked(next.square, next.flipped))
                && entry.draft.covers(draft.shallower())
                && -entry.upper > alpha
            {
                return Some(Best {
                    value: -entry.upper,
                    square: Some(next.square),
                });
            }
        }
        None
    }
}
