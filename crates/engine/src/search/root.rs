//! The moves of the root position, and one stage of searching them.

use outflank_rules::{Position, SquareSet, Symmetry};

use super::doubt::Doubt;
use super::goal::Goal;
use super::node::{Line, Move, Node, Scored};
use super::searcher::{Searched, Searcher};
use super::stages;
use crate::analysis::{Analysis, MoveScore, Precision};
use crate::draft::Draft;
use crate::kernel::{Kernel, Portable};
use crate::value::{DISC, INFINITY, Value};

#[derive(Clone)]
struct RootMove {
    played: Move,
    value: i32,
    precision: Precision,
    /// Empty when the value is only an upper bound.
    line: Line,
}

impl RootMove {
    fn new(played: Move, Scored { value, line }: Scored, precision: Precision) -> Self {
        Self {
            played,
            value,
            precision,
            line,
        }
    }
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
    pub(super) fn new(
        position: &Position,
        moves: SquareSet,
        orientation: Symmetry,
        goal: Goal,
    ) -> Self {
        let position = position.transformed(orientation);
        let node = Node::new((&position).into());
        let unscored = |square| {
            let played = Move::new(Portable, node.board, square);
            RootMove::new(played, Scored::default(), Precision::Depth(0))
        };
        Self {
            node,
            orientation,
            goal,
            moves: orientation.squares(moves).iter().map(unscored).collect(),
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
                square: back.square(next.played.square),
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
            played: favourite,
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
        let scored = searcher.aspire(&self.node, favourite, value, -INFINITY, draft)?;
        self.moves[0] = RootMove::new(favourite, scored, interim);
        let after_favourite = searcher.solver.nodes;
        for index in 1..self.moves.len() {
            let floor = self.moves[0].value;
            let rivals = &mut self.moves[index..];
            let bound = if searcher.worth_sharing(&self.node, draft, rivals.len()) {
                let moves: Vec<_> = rivals.iter().map(|rival| rival.played).collect();
                let (place, bound) = searcher.challenge(&self.node, &moves, floor, draft)?;
                if bound <= floor {
                    break;
                }
                rivals[..=place].rotate_right(1);
                bound
            } else {
                searcher.scout_move(&self.node, rivals[0].played, floor, draft)?
            };
            if bound <= floor {
                continue;
            }
            let played = rivals[0].played;
            let scored = searcher.aspire(&self.node, played, bound, floor, draft);
            let challenger = scored.as_ref().cloned().unwrap_or_else(|_| Scored {
                value: bound,
                line: [played.square].into_iter().collect(),
            });
            if challenger.value > floor {
                self.moves[index] = RootMove::new(played, challenger, interim);
                self.moves[..=index].rotate_right(1);
            }
            scored?;
        }
        self.moves[0].precision = precision;
        self.doubt.note_stage(
            after_favourite - at_start,
            searcher.solver.nodes - after_favourite,
            self.moves[0].played.square != favourite.square,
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
        let (node, count) = (&self.node, self.moves.len());
        let mut scores = Vec::with_capacity(count);
        let mut best = -INFINITY;
        for (index, next) in self.moves.iter().enumerate() {
            // The first move's value spares work on the others, unless all are wanted.
            if (index > 0 || self.goal == Goal::ALL_MOVES)
                && searcher.worth_sharing(node, draft, count - index)
            {
                let rest = self.moves[index..].iter();
                let (moves, guesses) = rest.map(|next| (next.played, next.value)).unzip();
                scores.extend(searcher.share_scoring(node, moves, guesses, best, margin, draft)?);
                break;
            }
            let scored = searcher.score_near(node, next.played, next.value, best, margin, draft)?;
            best = best.max(scored.value);
            scores.push(scored);
        }
        for (next, scored) in self.moves.iter_mut().zip(scores) {
            *next = RootMove::new(next.played, scored, precision);
        }
        self.moves.sort_by_key(|next| -next.value);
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
                if searcher.scout_move(&self.node, next.played, alpha, draft)? > alpha {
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
