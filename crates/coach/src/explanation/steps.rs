//! A line, move by move, with the cause marked as it happens.

use outflank_rules::{Color, Position, Square, SquareSet, Turn};
use outflank_text::Message;
use serde::Serialize;

use super::account::Moment;
use super::cue::{self, Cue};
use super::sentence::about;
use crate::Line;
use crate::features::{is_wedge, replies, small_regions};
use crate::names::{name, names};

/// One move of a line.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LineStep {
    /// The move.
    #[serde(serialize_with = "name")]
    pub square: Square,
    /// Who makes it.
    #[serde(serialize_with = "name")]
    pub color: Color,
    /// The position after it.
    #[serde(serialize_with = "name")]
    pub position: Position,
    /// The discs that it flips.
    #[serde(serialize_with = "names")]
    pub flipped: SquareSet,
    /// What to mark on `position`.
    pub marks: Vec<Cue>,
    /// What happens here, if anything of note does.
    pub note: Option<Message>,
}

/// `moment` names the point after so many moves of this line.
pub fn steps(
    line: &Line,
    marks: &[(Moment, Vec<Cue>)],
    moment: fn(usize) -> Moment,
) -> Vec<LineStep> {
    let step = |(number, turn): (usize, &Turn)| {
        let is_due = |when: Moment, cue: &Cue| match when {
            Moment::Throughout => turn.before.empty().contains(cue.square),
            Moment::Merit => moment(number) == Moment::Better(1),
            when => when == moment(number),
        };
        let due = marks
            .iter()
            .flat_map(|(when, cues)| cues.iter().filter(|cue| is_due(*when, cue)));
        LineStep {
            square: turn.square,
            color: turn.color,
            position: turn.after,
            flipped: turn.flipped,
            marks: due.cloned().chain([cue::step(number, turn)]).collect(),
            note: event(turn),
        }
    };
    (1..).zip(line.turns()).map(step).collect()
}

fn event(turn: &Turn) -> Option<Message> {
    let opened = (replies(turn) - turn.before.moves_of(!turn.color)) & SquareSet::CORNERS;
    let id = if SquareSet::CORNERS.contains(turn.square) {
        "coach-step-corner"
    } else if turn.opponent_skipped {
        "coach-step-skip"
    } else if is_wedge(turn) {
        "coach-step-wedge"
    } else if let Some(corner) = opened.first() {
        return Some(about("coach-step-opens-corner", turn).text("corner", corner));
    } else if small_regions(&turn.before).contains(&turn.square.into()) {
        "coach-step-last-in-region"
    } else {
        return None;
    };
    Some(about(id, turn))
}
