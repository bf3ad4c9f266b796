//! The last four empty squares: no move generation, just a try at each square.

use outflank_rules::bits::{self, RAYS};
use outflank_rules::{Square, SquareSet};

use super::state::{NO_MOVE, Solver, prefer};
use crate::board::Board;
use crate::kernel::Kernel;

/// For the last empty square of a line, and the mover's discs in it: how many discs a move flips.
static LAST_FLIPS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, own) = (entry / 256, entry as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 {
            0
        } else {
            above.trailing_zeros()
        };
        let down = if below == 0 {
            0
        } else {
            place as u32 - 1 - below.ilog2()
        };
        counts[place][own as usize] = (up + down) as u8;
        entry += 1;
    }
    counts
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut index = 0;
    while index < 64 {
        let rays = &RAYS[index];
        diagonals[index] = [
            rays.rising[2] | rays.falling[2],
            rays.rising[3] | rays.falling[3],
        ];
        index += 1;
    }
    diagonals
};

static NEIGHBOURS: [u64; 64] = {
    let mut neighbours = [0; 64];
    let mut index = 0;
    while index < 64 {
        neighbours[index] = bits::neighbours(1 << index);
        index += 1;
    }
    neighbours
};

/// How many discs `own` flips by filling the board's last square.
#[inline(always)]
fn last_flips(own: u64, square: Square) -> i32 {
    let along_row = &LAST_FLIPS[square.index() % 8];
    let by_column = |line: u64| ((own & line).wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize;
    let [falling, rising] = DIAGONALS[square.index()];
    i32::from(along_row[(own >> (square.index() & 56)) as usize % 256])
        + i32::from(along_row[by_column(falling)])
        + i32::from(along_row[by_column(rising)])
        + i32::from(LAST_FLIPS[square.index() / 8][usize::from(bits::column(own, square.column()))])
}

/// Takes the first of `squares`, from among `liked` if it can.
#[inline(always)]
fn take(squares: &mut u64, liked: u64) -> Square {
    let first = prefer(*squares, liked).trailing_zeros() as u8 % 64;
    *squares ^= 1 << first;
    const A1: Square = Square::new(0).unwrap();
    Square::new(first).unwrap_or(A1)
}

impl<K: Kernel> Solver<'_, K> {
    /// For a search that starts with four empty squares or fewer.
    pub(super) fn solve_few(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let mut empty = board.empty();
                let mut next = || take(&mut empty, odd);
                match SquareSet(board.empty()).len() {
                    0 => board.final_score(),
                    1 => self.one(board, alpha, [next()]),
                    2 => self.two(board, alpha, [next(), next()]),
                    3 => self.three(board, alpha, [next(), next(), next()]),
                    _ => self.solve_four(board, alpha, odd),
                }
            },
        )
    }

    #[inline(always)]
    pub(super) fn solve_four(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        let mut empty = board.empty();
        let [a, b] = [take(&mut empty, odd), take(&mut empty, odd)];
        let [c, d] = [take(&mut empty, !0), take(&mut empty, !0)];
        self.with_passes(
            board,
            alpha,
            #[inline(always)]
            |solver, board, alpha| {
                let mut best = NO_MOVE;
                for (square, rest) in [
                    (a, [b, c, d]),
                    (b, [a, c, d]),
                    (c, [d, a, b]),
                    (d, [c, a, b]),
                ] {
                    if let Some(child) = solver.try_move(board, square) {
                        best = best.max(-solver.three(child, -alpha - 1, rest));
                        if best > alpha {
                            break;
                        }
                    }
                }
                best
            },
        )
    }

    /// Out of line, or the copies of what it inlines would overflow the instruction cache.
    #[inline(always)]
    fn three(&mut self, board: Board, alpha: i32, [a, b, c]: [Square; 3]) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.with_passes(
                    board,
                    alpha,
                    #[inline(always)]
                    |solver, board, alpha| {
                        let mut best = NO_MOVE;
                        if let Some(child) = solver.try_move(board, a) {
                            best = -solver.two(child, -alpha - 1, [b, c]);
                        }
                        if best <= alpha
                            && let Some(child) = solver.try_move(board, b)
                        {
                            best = best.max(-solver.two(child, -alpha - 1, [a, c]));
                        }
                        if best <= alpha
                            && let Some(child) = solver.try_move(board, c)
                        {
                            best = best.max(-solver.two(child, -alpha - 1, [a, b]));
                        }
                        best
                    },
                )
            },
        )
    }

    #[inline(always)]
    fn two(&mut self, board: Board, alpha: i32, [a, b]: [Square; 2]) -> i32 {
        self.with_passes(
            board,
            alpha,
            #[inline(always)]
            |solver, board, alpha| {
                let mut best = NO_MOVE;
                if let Some(child) = solver.try_move(board, a) {
                    best = -solver.one(child, -alpha - 1, [b]);
                }
                if best <= alpha
                    && let Some(child) = solver.try_move(board, b)
                {
                    best = best.max(-solver.one(child, -alpha - 1, [a]));
                }
                best
            },
        )
    }

    /// The result of `best_move`, for the other side if the mover has none, or else the final score.
    #[inline(always)]
    fn with_passes(
        &mut self,
        mut board: Board,
        mut alpha: i32,
        best_move: impl Fn(&mut Self, Board, i32) -> i32,
    ) -> i32 {
        let mut sign = 1;
        loop {
            self.nodes += 1;
            let best = best_move(self, board, alpha);
            if best != NO_MOVE {
                return sign * best;
            }
            if sign < 0 {
                return -board.final_score();
            }
            (board, alpha, sign) = (board.pass(), -alpha - 1, -1);
        }
    }

    #[inline(always)]
    fn one(&mut self, board: Board, alpha: i32, [square]: [Square; 1]) -> i32 {
        self.nodes += 1;
        // The score if the mover gets the square and flips nothing.
        let level = 2 * board.mover.count_ones() as i32 - 62;
        let flips = last_flips(board.mover, square);
        if flips > 0 {
            return level + 2 * flips;
        }
        let unplayed = if level > 0 { level } else { level - 2 };
        if unplayed <= alpha {
            return unplayed;
        }
        match last_flips(board.opponent, square) {
            0 => unplayed,
            flips => level - 2 - 2 * flips,
        }
    }

    #[inline(always)]
    fn try_move(&self, board: Board, square: Square) -> Option<Board> {
        if NEIGHBOURS[square.index()] & board.opponent == 0 {
            return None;
        }
        let flipped = self.kernel.flips(board, square);
        (flipped != 0).then(|| board.play_unchecked(square, flipped))
    }
}
