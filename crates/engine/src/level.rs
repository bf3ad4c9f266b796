use std::fmt;

use crate::eval::Knowledge::{self, Basics, Learned, Terms};
use crate::limits::Limits;
use crate::value::DISC;

/// A strength of play, 1 to 10. Limits are in depth and nodes, so it is the same on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level plays.
pub(crate) struct Style {
    depth: u8,
    exact_empties: u8,
    nodes: Option<u64>,
    pub knowledge: Knowledge,
    /// How far it may misjudge a move, in search units. This is also what varies its games.
    pub blur: i32,
    /// How much it overrates each disc that a move flips, in search units.
    pub greed: i32,
}

/// Blur and greed are given in tenths of a disc.
const fn style(knowledge: Knowledge, depth: u8, exact_empties: u8, blur: i32, greed: i32) -> Style {
    Style {
        depth,
        exact_empties,
        nodes: None,
        knowledge,
        blur: blur * DISC / 10,
        greed: greed * DISC / 10,
    }
}

/// Set by matches between neighbours: see `docs/levels.md`.
const STYLES: [Style; 10] = [
    style(Basics, 1, 0, 80, 30),
    style(Basics, 2, 0, 22, 2),
    style(Terms, 2, 0, 30, 17),
    style(Terms, 3, 12, 30, 14),
    style(Terms, 3, 14, 18, 1),
    style(Terms, 5, 16, 22, 1),
    style(Learned, 5, 18, 92, 0),
    style(Learned, 6, 18, 45, 0),
    style(Learned, 10, 20, 22, 0),
    Style {
        nodes: Some(5_000_000),
        ..style(Learned, 64, 20, 1, 0)
    },
];

impl Level {
    /// Level 2, the default.
    pub const EASY: Self = Self(2);
    /// Level 4.
    pub const MEDIUM: Self = Self(4);
    /// Level 7.
    pub const HARD: Self = Self(7);
    /// Level 10.
    pub const MAX: Self = Self(STYLES.len() as u8);

    /// The level with this number, if it is 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if 1 <= number && number <= Self::MAX.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    /// 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// "Easy", "Medium" or "Hard", for the three levels that have a name.
    pub const fn name(self) -> Option<&'static str> {
        match self {
            Self::EASY => Some("Easy"),
            Self::MEDIUM => Some("Medium"),
            Self::HARD => Some("Hard"),
            _ => None,
        }
    }

    /// How many moves ahead it looks; `None` if it goes as deep as a budget of positions allows.
    pub const fn depth(self) -> Option<u8> {
        if self.style().nodes.is_some() {
            None
        } else {
            Some(self.style().depth)
        }
    }

    /// From this many empty squares on, it plays perfectly.
    pub const fn exact_empties(self) -> u8 {
        let style = self.style();
        if style.nodes.is_none() && style.depth > style.exact_empties {
            style.depth
        } else {
            style.exact_empties
        }
    }

    /// Whether it plays by the learned evaluation and the book, rather than the hand-written terms.
    pub const fn needs_model(self) -> bool {
        matches!(self.style().knowledge, Learned)
    }

    pub(crate) const fn style(self) -> &'static Style {
        &STYLES[self.0 as usize - 1]
    }

    pub(crate) const fn limits(self) -> Limits {
        let style = self.style();
        Limits {
            exact_empties: style.exact_empties,
            nodes: style.nodes,
            ..Limits::depth(style.depth)
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::EASY
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
