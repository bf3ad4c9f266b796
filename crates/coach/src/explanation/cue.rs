//! Marks for the board, named by what they mean. Whoever draws them chooses shapes and colours.

use outflank_rules::{Color, Square, SquareSet, Turn};
use outflank_text::Message;
use serde::Serialize;

use super::sentence::side;
use crate::Line;
use crate::names::{name, optional_name};

/// Something to mark on a square. A square may carry several.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cue {
    /// Where.
    #[serde(serialize_with = "name")]
    pub square: Square,
    /// What kind of thing it is.
    pub meaning: Meaning,
    /// What exactly it is, for a key or a screen reader.
    pub label: Message,
    /// Whose move it is, if it is one.
    #[serde(
        serialize_with = "optional_name",
        skip_serializing_if = "Option::is_none"
    )]
    pub color: Option<Color>,
    /// Its number in a line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
}

/// What a [`Cue`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Meaning {
    /// The move played, if it was good but not the best.
    Played,
    /// The move played, if it was an inaccuracy or worse.
    Error,
    /// The best move.
    Best,
    /// A move in a line.
    Step,
    /// The corner or the square at stake.
    Target,
    /// A region, an edge or a diagonal.
    Area,
    /// A disc that is spoken of.
    Disc,
    /// A move that is counted.
    Move,
}

pub fn cues(squares: impl Into<SquareSet>, meaning: Meaning, label: &'static str) -> Vec<Cue> {
    let cue = |square| Cue {
        square,
        meaning,
        label: Message::new(label),
        color: None,
        step: None,
    };
    squares.into().iter().map(cue).collect()
}

pub fn corner(square: Square) -> Vec<Cue> {
    cues(square, Meaning::Target, "coach-mark-corner")
}

pub fn target(square: Square) -> Vec<Cue> {
    cues(square, Meaning::Target, "coach-mark-square")
}

pub fn flips(discs: SquareSet) -> Vec<Cue> {
    cues(discs, Meaning::Disc, "coach-mark-flip")
}

pub fn moves(squares: SquareSet, color: Color, label: &'static str) -> Vec<Cue> {
    let own = |cue: Cue| Cue {
        label: cue.label.with("us", side(color)),
        color: Some(color),
        ..cue
    };
    cues(squares, Meaning::Move, label)
        .into_iter()
        .map(own)
        .collect()
}

pub fn step(number: usize, turn: &Turn) -> Cue {
    Cue {
        square: turn.square,
        meaning: Meaning::Step,
        label: Message::new("coach-mark-step")
            .with("number", number)
            .with("us", side(turn.color)),
        color: Some(turn.color),
        step: Some(number),
    }
}

impl Line {
    /// The line's moves, numbered.
    pub fn cues(&self) -> Vec<Cue> {
        let numbered = (1..).zip(self.turns());
        numbered.map(|(number, turn)| step(number, turn)).collect()
    }
}
