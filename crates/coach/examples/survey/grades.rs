//! Whether the grades flatter or scold.

use std::fmt;

use outflank_coach::{Effort, Grade, MoveReview, grade_move};
use outflank_engine::{Control, Engine, Limits};
use outflank_rules::{Color, Position};

use crate::share::Share;

#[derive(Default)]
pub struct Grades {
    /// Good moves in a close game that lose 4 discs or more.
    pub costly: Share,
    /// The same by a search that is one move deeper than the review's.
    costly_deeper: Share,
    /// Moves that change the proved result, and are called best or good.
    pub result_missed: Share,
    /// Perfect moves that are called errors.
    pub scolded: Share,
}

impl Grades {
    pub fn of(engine: &mut Engine, games: &[Vec<MoveReview>], effort: Effort) -> Self {
        let mut grades = Self::default();
        for moves in games {
            let close = |it: &&MoveReview| it.grade == Grade::Good && it.best_score.abs() <= 12.0;
            for review in moves.iter().filter(close) {
                grades.costly.note(review.loss() >= 4.0);
                grades
                    .costly_deeper
                    .note(deeper(engine, review, effort).loss() >= 4.0);
            }
            grades.referee(engine, moves, effort);
        }
        grades
    }

    /// Solves the ending again, from its last move back and with no help from the coach.
    fn referee(&mut self, engine: &mut Engine, moves: &[MoveReview], effort: Effort) {
        engine.clear();
        for review in moves.iter().rev() {
            let turn = review.line.first();
            if turn.before.empty().len() > effort.exact_empties.into() {
                break;
            }
            let [after, before] =
                [turn.after, turn.before].map(|it| solve(engine, &it, turn.color));
            if after == before {
                self.scolded.note(review.grade.is_error());
            } else if after.signum() != before.signum() {
                self.result_missed.note(!review.grade.is_error());
            }
        }
    }
}

/// The same move graded one move deeper, which changes nothing if it was solved.
pub fn deeper(engine: &mut Engine, review: &MoveReview, effort: Effort) -> MoveReview {
    let position = review.line.first().before;
    if position.empty().len() <= effort.exact_empties.into() {
        return review.clone();
    }
    grade_move(engine, &position, review.played(), one_deeper(effort)).expect("it was played")
}

pub fn one_deeper(effort: Effort) -> Effort {
    Effort {
        depth: effort.depth + 1,
        ..effort
    }
}

fn solve(engine: &mut Engine, position: &Position, color: Color) -> i32 {
    match engine.search(position, &Limits::EXACT, &mut Control::default()) {
        Some(found) if position.to_move() == color => found.best().value.rounded(),
        Some(found) => -found.best().value.rounded(),
        None => position.score_for(color).discs(),
    }
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "{} good moves in a close game that lose 4 discs or more",
            self.costly
        )?;
        writeln!(
            f,
            "{} the same, by a search one move deeper",
            self.costly_deeper
        )?;
        writeln!(
            f,
            "{} result-changing moves in the ending called best or good",
            self.result_missed
        )?;
        write!(f, "{} perfect moves scolded there", self.scolded)
    }
}
