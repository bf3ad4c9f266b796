//! The exact solver for the last eleven empty squares, where evaluating costs more than it saves.
//!
//! Scores here are whole discs. Every search has a null window and fails soft: it returns a
//! lower bound above `alpha` or an upper bound at or below it.

mod cache;
mod last_squares;
mod state;

use arrayvec::ArrayVec;
use outflank_rules::{Square, SquareSet, bits};

pub(crate) use self::cache::Cache;
use self::state::NO_MOVE;
pub(crate) use self::state::{Solver, prefer};
use crate::board::Board;
use crate::kernel::Kernel;

/// The most empty squares that the solver is given.
pub(crate) const MAX_EMPTIES: u32 = 11;
/// From here down, sorting and caching cost more than they save.
const UNSORTED_EMPTIES: u32 = 6;
/// From here up, looking every move up in the cache costs less than it saves.
const TRANSPOSITION_EMPTIES: u32 = 9;
const CORNERS: u64 = SquareSet::CORNERS.0;
const EDGES: u64 = 0xff81_8181_8181_81ff;

/// The quarter of the board that a square lies in.
#[inline(always)]
fn quadrant(square: Square) -> u64 {
    0x0f0f_0f0f << (square.index() & 0b100_100)
}

/// The quadrants with an odd number of empty squares. Moving there first tends to win their last move.
#[inline(always)]
fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for shift in [0, 4, 32, 36] {
        let quadrant = 0x0f0f_0f0f_u64 << shift;
        odd |= quadrant * u64::from((empty & quadrant).count_ones() % 2);
    }
    odd
}

/// The empty squares with no empty neighbour. Whoever moves there has that region's last move.
#[inline(always)]
fn holes(empty: u64) -> u64 {
    empty & !bits::neighbours(empty)
}

/// An upper bound at or below `alpha`, if the opponent's stable discs give one.
#[inline(always)]
pub(crate) fn stability_bound(board: Board, alpha: i32, empties: u32) -> Option<i32> {
    // Counting stable discs is slow, so first ask whether it is likely that enough of them are.
    let hopeful = 64 - 2 * board.opponent.count_ones() as i32 + 3 * empties as i32;
    if hopeful > alpha {
        return None;
    }
    let bound = 64 - 2 * bits::stable(board.opponent, board.mover).count_ones() as i32;
    (bound <= alpha).then_some(bound)
}

/// Replies, with corners counted twice.
#[inline(always)]
pub(crate) fn weighted_count(moves: u64) -> i32 {
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub fn solve(&mut self, board: Board, alpha: i32) -> i32 {
        let empty = board.empty();
        let (empties, odd) = (empty.count_ones(), odd_quadrants(empty));
        if empties <= 4 {
            return self.solve_few(board, alpha, odd);
        }
        self.descend(board, self.kernel.moves(board), alpha, empties, odd)
    }

    #[inline(always)]
    fn descend(&mut self, board: Board, moves: u64, alpha: i32, empties: u32, odd: u64) -> i32 {
        match empties {
            5 => self.by_parity::<5>(board, moves, alpha, odd),
            UNSORTED_EMPTIES => self.by_parity::<UNSORTED_EMPTIES>(board, moves, alpha, odd),
            _ => self.fastest_first(board, moves, alpha, empties, odd),
        }
    }

    /// Rarely reached, so kept out of line.
    fn pass(&mut self, board: Board, alpha: i32, empties: u32, odd: u64) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || match self.kernel.moves(board.pass()) {
                0 => board.final_score(),
                replies => -self.descend(board.pass(), replies, -alpha - 1, empties, odd),
            },
        )
    }

    /// Tries first the moves that leave the fewest replies.
    #[inline(always)]
    fn fastest_first(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        empties: u32,
        odd: u64,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return self.pass(board, alpha, empties, odd);
                }
                if let Some(bound) = stability_bound(board, alpha, empties) {
                    return bound;
                }
                let slot = Cache::slot(board);
                let favourite = match self.cache.probe(slot, board, alpha) {
                    Ok(bound) => return bound,
                    Err(favourite) => favourite,
                };

                // A key is a cost with the move's place in the list as its low bits.
                let mut keys = [i32::MAX; 16];
                let mut children =
                    ArrayVec::<(Board, u64, Square), { MAX_EMPTIES as usize }>::new();
                for (place, square) in SquareSet(moves).iter().enumerate() {
                    let child = board.play_unchecked(square, self.kernel.flips(board, square));
                    if empties >= TRANSPOSITION_EMPTIES
                        && let Ok(bound) = self.cache.probe(Cache::slot(child), child, -alpha - 1)
                        && -bound > alpha
                    {
                        return -bound;
                    }
                    let replies = self.kernel.moves(child);
                    let cost = move_cost(child, replies, square, odd)
                        - 2000 * i32::from(favourite == Some(square));
                    keys[place % 16] = cost << 4 | place as i32;
                    children.push((child, replies, square));
                }

                let mut best = (NO_MOVE, None);
                for _ in 0..children.len() {
                    let mut least = i32::MAX;
                    for &key in &keys[..children.len()] {
                        least = least.min(key);
                    }
                    let place = least as usize % 16;
                    keys[place] = i32::MAX;
                    let (child, replies, square) = children[place];
                    let score = -self.descend(
                        child,
                        replies,
                        -alpha - 1,
                        empties - 1,
                        odd ^ quadrant(square),
                    );
                    if score > best.0 {
                        best = (score, Some(square));
                        if score > alpha {
                            break;
                        }
                    }
                }
                self.cache.store(slot, board, alpha, best.0, best.1);
                best.0
            },
        )
    }

    /// Tries holes first, then the odd quadrants; within each kind, corners and then edges.
    #[inline(always)]
    fn by_parity<const EMPTIES: u32>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        odd: u64,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return self.pass(board, alpha, EMPTIES, odd);
                }
                if let Some(bound) = stability_bound(board, alpha, EMPTIES) {
                    return bound;
                }
                let (mut best, mut left) = (NO_MOVE, moves);
                let liked = [holes(board.empty()), odd, CORNERS, EDGES];
                while let Some(square) = SquareSet(liked.into_iter().fold(left, prefer)).first() {
                    left ^= square.bit();
                    let child = board.play_unchecked(square, self.kernel.flips(board, square));
                    let odd = odd ^ quadrant(square);
                    let score = if EMPTIES == 5 {
                        -self.solve_four(child, -alpha - 1, odd)
                    } else {
                        -self.by_parity::<5>(child, self.kernel.moves(child), -alpha - 1, odd)
                    };
                    if score > alpha {
                        return score;
                    }
                    best = best.max(score);
                }
                best
            },
        )
    }
}

/// Lower for a move that is likelier to cut off cheaply. The weights were set by node counts.
#[inline(always)]
fn move_cost(child: Board, replies: u64, square: Square, odd: u64) -> i32 {
    let is = |squares: u64| (squares >> square.index() & 1) as i32;
    let exposed = (bits::neighbours(child.opponent) & child.empty()).count_ones() as i32;
    let holes_offered = (replies & holes(child.empty())).count_ones() as i32;
    let place = 8 * is(SquareSet::X_SQUARES.0) - 16 * is(CORNERS) - 6 * is(EDGES) - 10 * is(odd);
    32 * weighted_count(replies) + 16 * holes_offered + 5 * exposed + place
}
