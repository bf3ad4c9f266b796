//! The review of one move.

use outflank_engine::Engine;
use outflank_rules::{Color, IllegalMove, Position, Square};

use crate::diagnosis::Comparison;
use crate::lookahead::{Scored, best_line, continue_line, glance, lengthen};
use crate::{Effort, Grade, Graded, Line, Reason, WinCurve};

/// What the coach found out about a move. Scores are final disc differences for the mover.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveReview {
    /// The move, and best play after it.
    pub line: Line,
    /// The same for the best move. It equals `line` if nothing was better.
    pub best_line: Line,
    /// What the move leads to.
    pub score: f64,
    /// What the best move leads to; never less than `score`.
    pub best_score: f64,
    /// Whether both scores are proved.
    pub exact: bool,
    /// How good the move was.
    pub grade: Grade,
    /// Why it was an inaccuracy or worse, if a cause passed its experiment.
    pub reason: Option<Reason>,
    /// What a move picked at random would have lost, on average. The first release's stored
    /// reviews do not have it.
    pub mean_loss: Option<f64>,
}

/// Reviews a move. It clears the engine first, so the same move always gets the same review.
pub fn review_move(
    engine: &mut Engine,
    position: &Position,
    square: Square,
    effort: Effort,
) -> Result<MoveReview, IllegalMove> {
    let mut review = grade_move(engine, position, square, effort)?;
    if review.grade.is_error() {
        review.diagnose(engine, effort);
    }
    Ok(review)
}

/// A review without the search for a reason, for measuring the coach.
#[doc(hidden)]
pub fn grade_move(
    engine: &mut Engine,
    position: &Position,
    square: Square,
    effort: Effort,
) -> Result<MoveReview, IllegalMove> {
    let position = position.after_forced_pass();
    let first = Line::new(position, square)?;
    engine.clear();
    let best = best_line(engine, &position, effort).expect("there is a legal move");
    let other = (best.line.first().square != square).then(|| continue_line(engine, first, effort));
    let mut review = match other {
        None => MoveReview::between(&best, &best),
        Some(played) if played.discs < best.discs => MoveReview::between(&played, &best),
        Some(mut played) => {
            // A proved score for one move says nothing certain about the others.
            played.exact &= best.exact;
            MoveReview::between(&played, &played)
        }
    };
    review.mean_loss = Some(review.mean_loss(engine));
    Ok(review)
}

impl MoveReview {
    pub(crate) fn between(played: &Scored, best: &Scored) -> Self {
        let position = played.line.first().before;
        let exact = played.exact && best.exact;
        Self {
            line: played.line.clone(),
            best_line: best.line.clone(),
            score: played.discs,
            best_score: best.discs,
            exact,
            grade: match position.legal_moves().len() {
                1 => Grade::Forced,
                _ => Grade::of(played.discs, best.discs, position.empty().len(), exact),
            },
            reason: None,
            mean_loss: None,
        }
    }

    /// The played move counts with its real loss, and the others with a rough one.
    fn mean_loss(&self, engine: &mut Engine) -> f64 {
        let moves = glance(engine, &self.line.first().before);
        let loss = |&(square, score): &(Square, f64)| match square {
            _ if square == self.played() => self.loss(),
            _ if square == self.best() => 0.0,
            _ => moves[0].1 - score,
        };
        moves.iter().map(loss).sum::<f64>() / moves.len() as f64
    }

    /// Looks for the reason.
    #[doc(hidden)]
    pub fn diagnose(&mut self, engine: &mut Engine, effort: Effort) {
        self.line = lengthen(engine, self.line.clone(), effort);
        self.best_line = lengthen(engine, self.best_line.clone(), effort);
        self.reason = self.reason_against(engine, false, effort);
    }

    /// The reason against the played move. With `swapped` it is the control that the coach is
    /// measured by: the same search for a reason against the best move, held to the same loss.
    #[doc(hidden)]
    pub fn reason_against(
        &self,
        engine: &mut Engine,
        swapped: bool,
        effort: Effort,
    ) -> Option<Reason> {
        let comparison = Comparison {
            played: &self.line,
            best: &self.best_line,
            exact: self.exact,
        };
        let comparison = if swapped {
            comparison.swapped()
        } else {
            comparison
        };
        comparison.reason(engine, self.loss(), effort)
    }

    /// Who moved.
    pub fn color(&self) -> Color {
        self.line.first().color
    }

    /// The move that was played.
    pub fn played(&self) -> Square {
        self.line.first().square
    }

    /// The best move: the one played, if nothing was better.
    pub fn best(&self) -> Square {
        self.best_line.first().square
    }

    /// The discs that the move gave away.
    pub fn loss(&self) -> f64 {
        self.best_score - self.score
    }

    /// The grade and the winning chances, for [`accuracy`](crate::accuracy) and
    /// [`turning_point`](crate::turning_point).
    pub fn graded(&self) -> Graded {
        let empties = self.line.first().before.empty().len();
        Graded {
            color: self.color(),
            grade: self.grade,
            chance: WinCurve::FITTED.chance(self.score, empties),
            best_chance: WinCurve::FITTED.chance(self.best_score, empties),
        }
    }
}
