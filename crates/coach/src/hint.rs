//! The best move, and why.

use outflank_engine::Engine;
use outflank_rules::{Position, Square};

use crate::lookahead::{best_line, continue_line, glance, lengthen};
use crate::{Effort, Line, Merit, MoveReview, Reason};

/// The coach's choice of move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move, and best play after it.
    pub line: Line,
    /// The final disc difference that it leads to, for the mover.
    pub score: f64,
    /// Whether the score is proved.
    pub exact: bool,
    /// What is good about it, if that can be put simply.
    pub merit: Option<Merit>,
    /// What is wrong with the most tempting other move, if a cause passed its experiment.
    pub(crate) against_rival: Option<Reason>,
}

impl Hint {
    /// The move.
    pub fn square(&self) -> Square {
        self.line.first().square
    }
}

/// The move that a review with the same effort calls best. `None` if the game is over.
pub fn hint(engine: &mut Engine, position: &Position, effort: Effort) -> Option<Hint> {
    engine.clear();
    let best = best_line(engine, &position.after_forced_pass(), effort)?;
    let line = lengthen(engine, best.line.clone(), effort);
    let first = *line.first();
    let mut rivals = glance(engine, &first.before).into_iter();
    let rival = rivals.find(|&(square, _)| square != first.square);
    let against_rival = rival.and_then(|(square, _)| {
        let rival = continue_line(engine, Line::new(first.before, square).ok()?, effort);
        let mut review = MoveReview::between(&rival, &best);
        if review.grade.is_error() {
            review.diagnose(engine, effort);
        }
        review.reason
    });
    Some(Hint {
        merit: Merit::of(&line),
        score: best.discs,
        exact: best.exact,
        against_rival,
        line,
    })
}
