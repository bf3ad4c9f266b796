//! The moves of the root position, and one stage of searching them.

use outflank_rules::{Position, Square, Symmetry};

use super::doubt::Doubt;
use super::goal::Goal;
use super::node::{Move, Node};
use super::principal::Line;
use super::searcher::{Searched, Searcher};
use super::stages;
use crate::analysis::{Analysis, MoveScore, Precision};
use crate::draft::Draft;
use crate::kernel::Kernel;
use crate::value::{DISC, INFINITY, Value};

#[derive(Clone)]
struct RootMove {
    square: Square,
    value: i32,
    precision: Precision,
    /// Empty when the value is only an upper bound.
    line: Line,
}

pub(super) struct Root {
    node: Node,
    orientation: Symmetry,
    goal: Goal,
    /// Best first.
    moves: Vec<RootMove>,
    pub doubt: Doubt,
}

impl Root {
    pub(super) fn new(position: &Position, orientation: Symmetry, goal: Goal) -> Self {
        let position = position.transformed(orientation);
        let unscored = |square| RootMove {
            square,
            value: 0,
            precision: Precision::Depth(0),
            line: Line::new(),
        };
        Self {
            node: Node::new((&position).into()),
            orientation,
            goal,
            moves: position.legal_moves().iter().map(unscored).collect(),
            doubt: Doubt::default(),
        }
    }

    pub(super) fn analysis(&self, nodes: u64) -> Analysis {
        let back = self.orientation.inverse();
        let wanted = |&(index, next): &(usize, &RootMove)| match self.goal {
            Goal::Within(margin) => {
                !next.line.is_empty() && next.value > self.moves[0].value - margin
            }
            Goal::Best | Goal::BestIn(_) | Goal::Outcome => index == 0,
        };
        let moves = self
            .moves
            .iter()
            .enumerate()
            .filter(wanted)
            .map(|(_, next)| MoveScore {
                square: back.square(next.square),
                value: Value(next.value),
                precision: next.precision,
                line: next
                    .line
                    .iter()
                    .map(|&square| back.square(square))
                    .collect(),
            });
        Analysis {
            moves: moves.collect(),
            nodes,
        }
    }

    pub(super) fn run_stage<K: Kernel>(
        &mut self,
        searcher: &mut Searcher<K>,
        draft: Draft,
    ) -> Searched<()> {
        let precision = stages::precision(draft, self.node.empties as u8);
        match self.goal {
            Goal::Outcome if !matches!(precision, Precision::Depth(_)) => {
                self.find_outcome(searcher, draft, precision)
            }
            // The first stage scores every move, to put them in order.
            Goal::Best | Goal::BestIn(_) | Goal::Outcome if draft.depth > 1 => {
                self.find_best(searcher, draft, precision)
            }
            Goal::Within(margin) if draft.depth > 1 => {
                self.score_within(searcher, margin, draft, precision)
            }
            _ => self.score_within(searcher, 2 * INFINITY, draft, precision),
        }
    }

    /// A better move takes the lead as soon as it is found, so a stage that is cut short still counts.
    fn find_best<K: Kernel>(
        &mut self,
        searcher: &mut Searcher<K>,
        draft: Draft,
        precision: Precision,
    ) -> Searched<()> {
        let RootMove {
            square,
            value,
            precision: proved_so_far,
            ..
        } = self.moves[0];
        // Its value is exact only once no other move can beat it.
        let interim = if precision == Precision::Exact {
            proved_so_far
        } else {
            precision
        };
        let at_start = searcher.solver.nodes;
        self.moves[0] = searcher.aspire(&self.node, square, value, -INFINITY, draft, interim)?;
        let after_favourite = searcher.solver.nodes;
        for index in 1..self.moves.len() {
            let (square, floor) = (self.moves[index].square, self.moves[0].value);
            let bound = searcher.scout_square(&self.node, square, floor, draft)?;
            if bound <= floor {
                continue;
            }
            let scored = searcher.aspire(&self.node, square, bound, floor, draft, interim);
            let challenger = match &scored {
                Ok(scored) => scored.clone(),
                Err(_) => RootMove {
                    square,
                    value: bound,
                    precision: interim,
                    line: [square].into_iter().collect(),
                },
            };
            if challenger.value > floor {
                self.moves[index] = challenger;
                self.moves[..=index].rotate_right(1);
            }
            scored?;
        }
        self.moves[0].precision = precision;
        self.doubt.note_stage(
            after_favourite - at_start,
            searcher.solver.nodes - after_favourite,
            self.moves[0].square != square,
        );
        Ok(())
    }

    /// Takes effect only when whole, so that all values come from one stage.
    fn score_within<K: Kernel>(
        &mut self,
        searcher: &mut Searcher<K>,
        margin: i32,
        draft: Draft,
        precision: Precision,
    ) -> Searched<()> {
        let mut scored = Vec::with_capacity(self.moves.len());
        let mut best = -INFINITY;
        for &RootMove {
            square,
            value: guess,
            ..
        } in &self.moves
        {
            let floor = (best - margin).max(-INFINITY);
            let bound = if floor > -INFINITY {
                searcher.scout_square(&self.node, square, floor, draft)?
            } else {
                guess
            };
            let next = if bound > floor {
                searcher.aspire(
                    &self.node,
                    square,
                    guess.max(bound),
                    floor,
                    draft,
                    precision,
                )?
            } else {
                RootMove {
                    square,
                    value: bound,
                    precision,
                    line: Line::new(),
                }
            };
            best = best.max(next.value);
            scored.push(next);
        }
        scored.sort_by_key(|next| -next.value);
        self.moves = scored;
        Ok(())
    }

    /// Looks for a win, then for a draw.
    fn find_outcome<K: Kernel>(
        &mut self,
        searcher: &mut Searcher<K>,
        draft: Draft,
        precision: Precision,
    ) -> Searched<()> {
        let mut found = (0, -DISC);
        'search: for (alpha, value) in [(0, DISC), (-1, 0)] {
            for (index, next) in self.moves.iter().enumerate() {
                if searcher.scout_square(&self.node, next.square, alpha, draft)? > alpha {
                    found = (index, value);
                    break 'search;
                }
            }
        }
        self.moves[..=found.0].rotate_right(1);
        (self.moves[0].value, self.moves[0].precision) = (found.1, precision);
        Ok(())
    }
}

impl<K: Kernel> Searcher<'_, K> {
    fn scout_square(&mut self, node: &Node, square: Square, alpha: i32, draft: Draft) -> Searched {
        self.scout_move(
            node,
            Move::new(self.kernel, node.board, square),
            alpha,
            draft,
        )
    }

    /// Finds a move's value through a narrow window around `guess`, moving it until the value
    /// lies inside. A value at or below `floor` is only a bound, and has no line.
    fn aspire(
        &mut self,
        node: &Node,
        square: Square,
        guess: i32,
        floor: i32,
        draft: Draft,
        precision: Precision,
    ) -> Searched<RootMove> {
        let played = Move::new(self.kernel, node.board, square);
        let to_the_end = node.is_solved_by(draft);
        // Final scores are even, so one disc either side of an even guess holds just that score.
        let (guess, mut width) = match draft.depth {
            ..=3 => (guess, 2 * INFINITY),
            _ if to_the_end => ((guess + DISC).div_euclid(2 * DISC) * 2 * DISC, DISC),
            _ => (guess, 2 * DISC),
        };
        let (mut alpha, mut beta) = (guess - width, guess + width);
        let (mut has_risen, mut has_fallen) = (false, false);
        let mut line = Line::new();
        loop {
            alpha = alpha.max(floor);
            beta = beta.clamp(alpha + 1, INFINITY);
            let value = self.principal_move(node, played, alpha, beta, draft, &mut line)?;
            if value <= floor {
                line.clear();
            }
            if value <= floor || (alpha < value && value < beta) {
                return Ok(RootMove {
                    square,
                    value,
                    precision,
                    line,
                });
            }
            let rose = value >= beta;
            (has_risen, has_fallen) = (has_risen || rose, has_fallen || !rose);
            // Selective bounds can contradict each other. From then on the window only grows.
            let slides = to_the_end && !(has_risen && has_fallen);
            if !slides {
                width = (2 * width).min(INFINITY);
            }
            (alpha, beta) = match (rose, slides) {
                (true, true) => (value - 1, value + width),
                (false, true) => (value - width, value + 1),
                (true, false) => (alpha, value + width),
                (false, false) => (value - width, beta),
            };
        }
    }
}
