//! Whether the reasons are causes.

use std::collections::BTreeMap;
use std::fmt;

use outflank_coach::{Effort, Grade, MoveReview, Reason};
use outflank_engine::Engine;

use crate::grades::{deeper, one_deeper};
use crate::share::Share;

#[derive(Default)]
pub struct Causes {
    pub specific: Share,
    pub swapped: Share,
    /// Of the specific reasons. To lose the reason counts as a change.
    pub same_kind: Share,
    /// The same where the position was not solved.
    same_kind_unsolved: Share,
    pub corner_lost_anyway: Share,
    kinds: BTreeMap<String, u32>,
}

/// The mistakes and blunders, with their reasons.
pub fn mistakes(engine: &mut Engine, games: &[Vec<MoveReview>], effort: Effort) -> Vec<MoveReview> {
    let graded = games.iter().flatten();
    let mut mistakes: Vec<_> = (graded.filter(|it| it.grade >= Grade::Mistake).cloned()).collect();
    for review in &mut mistakes {
        review.diagnose(engine, effort);
    }
    mistakes
}

fn kind(review: &MoveReview) -> String {
    let reason = serde_json::json!(review.reason);
    reason["kind"].as_str().unwrap_or("(none)").into()
}

impl Causes {
    pub fn of(engine: &mut Engine, mistakes: &[MoveReview], effort: Effort) -> Self {
        let is_specific = |reason: &Option<Reason>| reason.iter().any(Reason::is_specific);
        let mut causes = Self::default();
        for review in mistakes {
            *causes.kinds.entry(kind(review)).or_default() += 1;
            causes.specific.note(is_specific(&review.reason));
            (causes.swapped).note(is_specific(&review.reason_against(engine, true, effort)));
            if let Some(Reason::GivesCorner { corner, .. }) = review.reason {
                let mut turns = review.best_line.turns().iter();
                let lost = turns.any(|it| it.square == corner && it.color != review.color());
                causes.corner_lost_anyway.note(lost);
            }
            if is_specific(&review.reason) {
                let mut again = deeper(engine, review, effort);
                again.reason = None;
                if again.grade.is_error() {
                    again.diagnose(engine, one_deeper(effort));
                }
                causes.same_kind.note(kind(&again) == kind(review));
                if !review.exact {
                    causes.same_kind_unsolved.note(kind(&again) == kind(review));
                }
            }
        }
        causes
    }

    pub fn add(&mut self, more: Self) {
        self.specific += more.specific;
        self.swapped += more.swapped;
        self.same_kind += more.same_kind;
        self.same_kind_unsolved += more.same_kind_unsolved;
        self.corner_lost_anyway += more.corner_lost_anyway;
        for (kind, count) in more.kinds {
            *self.kinds.entry(kind).or_default() += count;
        }
    }

    /// A line for each kind of reason.
    pub fn kinds(&self) -> String {
        let of = self.specific.of;
        let line = |(kind, &count): (&String, &u32)| format!("{} {kind}\n", Share { count, of });
        self.kinds.iter().map(line).collect()
    }
}

impl fmt::Display for Causes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "{} mistakes and blunders with a specific reason",
            self.specific
        )?;
        writeln!(
            f,
            "{} with a reason against the best move, when swapped",
            self.swapped
        )?;
        writeln!(
            f,
            "{} reasons of the same kind one move deeper",
            self.same_kind
        )?;
        writeln!(
            f,
            "{} the same, before the game is solved",
            self.same_kind_unsolved
        )?;
        write!(
            f,
            "{} gives_corner where the best line loses that corner too",
            self.corner_lost_anyway
        )
    }
}
