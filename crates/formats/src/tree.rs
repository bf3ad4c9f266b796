//! Variations and marks, as a tree of moves beside a record's main line.

use crate::text::push_comment;
use outflank_rules::Square;
use std::collections::BTreeMap;

/// A position in a record's tree, with what is said about it and the moves that follow it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// What is drawn on it, and how the move that led to it is judged.
    pub marks: Marks,
    comment: String,
    next: Vec<(Square, Node)>,
}

/// What an annotator marks without words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// Of the move just made.
    pub judgement: Option<Judgement>,
    /// At most one for a square.
    pub shapes: BTreeMap<Square, Shape>,
    /// A few characters on a square.
    pub labels: BTreeMap<Square, String>,
}

/// An annotator's opinion of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Judgement {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

/// What is drawn on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Shape {
    Circle,
    Cross,
    Square,
    Triangle,
}

impl Judgement {
    /// Every one, in the order of PGN's `$1` to `$6`.
    pub const ALL: &[Self] = &[
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Dubious,
    ];

    /// `!`, `?`, `!!`, `??`, `!?` or `?!`.
    pub fn sign(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    /// The one with this sign.
    pub fn signed(sign: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.sign() == sign)
    }

    /// SGF's property and its value.
    pub(crate) fn property(self) -> (&'static str, &'static str) {
        [
            ("TE", "1"),
            ("BM", "1"),
            ("TE", "2"),
            ("BM", "2"),
            ("IT", ""),
            ("DO", ""),
        ][self as usize]
    }
}

impl Shape {
    /// Every one.
    pub const ALL: &[Self] = &[Self::Circle, Self::Cross, Self::Square, Self::Triangle];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        ["circle", "cross", "square", "triangle"][self as usize]
    }

    pub(crate) fn property(self) -> &'static str {
        ["CR", "MA", "SQ", "TR"][self as usize]
    }

    /// PGN marks a square with a colour: green, red, blue or yellow.
    pub(crate) fn color(self) -> char {
        ['G', 'R', 'B', 'Y'][self as usize]
    }
}

impl Node {
    /// Empty on the main line, whose comments are in [`Details`](crate::Details).
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The moves from here, the main one first. Passes are left out.
    pub fn next(&self) -> &[(Square, Node)] {
        &self.next
    }

    /// The node after one of those moves.
    pub fn after(&self, square: Square) -> Option<&Self> {
        let found = self.next.iter().find(|(played, _)| *played == square);
        found.map(|(_, node)| node)
    }

    pub(crate) fn add_comment(&mut self, text: &str) {
        push_comment(&mut self.comment, text);
    }

    pub(crate) fn grow(&mut self, path: &[Square]) -> &mut Self {
        path.iter().fold(self, |node, &square| {
            let at = node.next.iter().position(|(played, _)| *played == square);
            let at = at.unwrap_or_else(|| {
                node.next.push((square, Self::default()));
                node.next.len() - 1
            });
            &mut node.next[at].1
        })
    }

    /// Ends every line after so many moves.
    pub(crate) fn truncate(&mut self, moves: usize) {
        match moves.checked_sub(1) {
            Some(fewer) => self
                .next
                .iter_mut()
                .for_each(|(_, node)| node.truncate(fewer)),
            None => self.next.clear(),
        }
    }
}
