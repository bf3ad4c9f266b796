//! A reason in sentences and marks.

use outflank_rules::Square;
use outflank_text::Message;

use super::cue::Cue;
use crate::Line;

/// Where the marks of a cause are seen on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// After this many moves of the played line.
    Played(usize),
    /// After this many moves of the better line.
    Better(usize),
    /// After the best move, and never beside the cause.
    Merit,
    /// All along both lines, until the square is filled.
    Throughout,
}

#[derive(Default)]
pub struct Account {
    pub cause: Vec<Message>,
    pub better: Vec<Message>,
    pub marks: Vec<(Moment, Vec<Cue>)>,
    /// The moves that the cause speaks of.
    pub line: Option<Line>,
    /// Whether `better` already gives the best move's merit.
    pub has_merit: bool,
    /// The corner whose fate after the best move `better` already tells.
    pub settled: Option<Square>,
}

impl Account {
    pub fn new(cause: Message, better: Message) -> Self {
        Self {
            cause: vec![cause],
            better: vec![better],
            ..Self::default()
        }
    }

    /// Adds to the cause.
    pub fn and(mut self, more: impl IntoIterator<Item = Message>) -> Self {
        self.cause.extend(more);
        self
    }

    pub fn marking(mut self, moment: Moment, marks: Vec<Cue>) -> Self {
        self.marks.push((moment, marks));
        self
    }

    pub fn along(mut self, line: &Line) -> Self {
        self.line = Some(line.clone());
        self
    }

    pub fn settling(mut self, corner: Square) -> Self {
        self.settled = Some(corner);
        self
    }

    /// Whether a remark with these marks is about the settled corner.
    pub fn tells_of(&self, marks: &[Cue]) -> bool {
        marks
            .last()
            .is_some_and(|it| Some(it.square) == self.settled)
    }

    pub fn with_merit(mut self) -> Self {
        self.has_merit = true;
        self
    }
}
