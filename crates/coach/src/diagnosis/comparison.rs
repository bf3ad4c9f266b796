//! The two lines, and what a suspected cause looks like.

use outflank_rules::{Color, SquareSet, Turn};

use super::experiment::Experiment;
use crate::{Line, Reason};

/// Best play after the move that was made, and after the best move.
pub struct Comparison<'a> {
    pub played: &'a Line,
    pub best: &'a Line,
    /// Whether both lines are perfect play to the end.
    pub exact: bool,
}

/// A difference that a player can see, and the ways to take it away. One of them must work.
pub struct Suspect {
    pub reason: Reason,
    pub experiments: Vec<Experiment>,
}

impl Reason {
    pub(super) fn tested_by(self, experiments: impl IntoIterator<Item = Experiment>) -> Suspect {
        Suspect {
            reason: self,
            experiments: experiments.into_iter().collect(),
        }
    }
}

impl Comparison<'_> {
    pub fn player(&self) -> Color {
        self.played.first().color
    }

    /// The same with the best move as the one to blame.
    pub fn swapped(&self) -> Self {
        Self {
            played: self.best,
            best: self.played,
            ..*self
        }
    }

    /// The played move and the best one.
    pub fn moves(&self) -> (&Turn, &Turn) {
        (self.played.first(), self.best.first())
    }

    /// Forbids the reply that starts the punishment.
    pub fn deny_reply(&self) -> Experiment {
        Experiment::Deny(
            self.played
                .reply()
                .map(|it| it.square)
                .into_iter()
                .collect(),
        )
    }

    /// Takes away the last move of a line of the played move's: by a ban if it is the reply, and
    /// otherwise by filling its square.
    pub fn prevent(&self, line: &Line) -> Experiment {
        let square = SquareSet::from(line.last().square);
        match line.turns().len() {
            2 => Experiment::Deny(square),
            _ => Experiment::Give(square, self.player()),
        }
    }

    /// Both lines cut to `length` moves, if `color` is then to move in both.
    pub fn both_to(&self, length: usize, color: Color) -> Option<(Line, Line)> {
        let cut = |line: &Line| {
            Some(line.prefix(length))
                .filter(|it| it.turns().len() == length && it.end().to_move() == color)
        };
        cut(self.played).zip(cut(self.best))
    }
}
