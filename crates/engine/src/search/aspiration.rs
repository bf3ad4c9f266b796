//! The value of one of the root's moves.

use super::node::{Line, Move, Node, Scored};
use super::searcher::{Searched, Searcher};
use crate::draft::Draft;
use crate::kernel::Kernel;
use crate::value::{DISC, INFINITY};

impl<K: Kernel> Searcher<'_, K> {
    /// A move's value if it is less than `margin` behind `best`, and else a bound.
    pub(super) fn score_near(
        &mut self,
        node: &Node,
        played: Move,
        mut guess: i32,
        best: i32,
        margin: i32,
        draft: Draft,
    ) -> Searched<Scored> {
        let floor = (best - margin).max(-INFINITY);
        if floor > -INFINITY {
            let value = self.scout_move(node, played, floor, draft)?;
            if value <= floor {
                let line = Line::new();
                return Ok(Scored { value, line });
            }
            guess = guess.max(value);
        }
        self.aspire(node, played, guess, floor, draft)
    }

    /// Finds a move's value through a narrow window around `guess`, moving it until the value
    /// lies inside. A value at or below `floor` is only a bound, and has no line.
    pub(super) fn aspire(
        &mut self,
        node: &Node,
        played: Move,
        guess: i32,
        floor: i32,
        draft: Draft,
    ) -> Searched<Scored> {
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
                return Ok(Scored { value, line });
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
