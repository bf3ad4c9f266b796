//! The coach in English, for programs that do not word its messages themselves.

use outflank_rules::{Color, Square};
use outflank_text::{Catalogue, Language, Message};

use crate::{Cue, Hint, Line, Meaning, MoveReview};

/// Words the coach's messages.
pub static ENGLISH: Catalogue = Catalogue::new(
    Language::ENGLISH,
    include_str!("../../../locales/en/coach.ftl"),
);

/// Something to draw on a square. A square may carry several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Where.
    pub square: Square,
    /// What.
    pub kind: MarkKind,
    /// The same in words, for a screen reader.
    pub description: String,
}

/// What a mark stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// The move played, and by whom, if it was good but not the best.
    Played(Color),
    /// The move played, if it was an inaccuracy or worse.
    Error,
    /// The best move.
    Best,
    /// A move in a line, counted from 1, and who makes it.
    Step(usize, Color),
    /// A corner or a region that is at stake.
    Area,
    /// A disc that the explanation counts.
    Disc,
    /// A move that the explanation counts.
    Move,
}

fn paragraph<'a>(sentences: impl IntoIterator<Item = &'a Message>) -> String {
    let sentences: Vec<String> = sentences.into_iter().map(|it| ENGLISH.word(it)).collect();
    sentences.join(" ")
}

fn marks(cues: &[Cue]) -> Vec<Mark> {
    let mark = |cue: &Cue| Mark {
        square: cue.square,
        kind: match (cue.meaning, cue.color, cue.step) {
            (Meaning::Step, Some(color), Some(number)) => MarkKind::Step(number, color),
            (Meaning::Played, Some(color), _) => MarkKind::Played(color),
            (Meaning::Error, ..) => MarkKind::Error,
            (Meaning::Best, ..) => MarkKind::Best,
            (Meaning::Disc, ..) => MarkKind::Disc,
            (Meaning::Move, ..) => MarkKind::Move,
            _ => MarkKind::Area,
        },
        description: ENGLISH.word(&cue.label),
    };
    cues.iter().map(mark).collect()
}

impl Line {
    /// The line's moves, numbered.
    pub fn marks(&self) -> Vec<Mark> {
        marks(&self.cues())
    }
}

impl MoveReview {
    /// What the coach makes of the move, and of the better one.
    pub fn text(&self) -> String {
        let explanation = self.explanation();
        paragraph(explanation.cause.iter().chain(&explanation.better))
    }

    /// What the move did to the result, if that is proved and the move lost something.
    pub fn verdict(&self) -> Option<String> {
        Some(ENGLISH.word(&self.verdict_message()?))
    }

    /// The move, the best move, and the squares and the line that [`text`](Self::text) speaks of.
    pub fn marks(&self) -> Vec<Mark> {
        marks(&self.explanation().marks)
    }
}

impl Hint {
    /// Why the move is best, and what it costs.
    pub fn text(&self) -> String {
        paragraph(&self.advice().text)
    }

    /// The move, and the squares and the line that [`text`](Self::text) speaks of.
    pub fn marks(&self) -> Vec<Mark> {
        marks(&self.advice().marks)
    }
}
