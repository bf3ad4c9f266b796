//! One puzzle, and its row in the file.

use anyhow::{Context, Result, bail};
use outflank_coach::Theme;
use outflank_formats::read_position;
use outflank_rules::{Position, Square, SquareSet};
use serde::{Deserialize, Serialize};

/// Levels 9 and 10 look further ahead than the shallower proof, so they would solve every midgame.
pub const LEVELS: usize = 8;
pub const TRIES: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// One move is clearly best.
    Midgame,
    /// One move wins, and the win is played out.
    Endgame,
    /// A longer ending that is won, by more than one move.
    Won,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub position: Position,
    pub answer: Square,
    pub kind: Kind,
    pub rating: i32,
    pub themes: Vec<Theme>,
    /// Kinds of the coach's reasons: against the tempting move, and for the answer.
    pub causes: Vec<String>,
    /// The wrong first move that the levels like best.
    pub tempting: Square,
    /// How often each level solved it.
    pub solved: [u8; LEVELS],
    /// A later engine could not confirm the answer. The puzzle stays, to keep its number.
    pub is_withdrawn: bool,
}

pub type Row = (
    String,
    String,
    Kind,
    i32,
    Vec<Theme>,
    Vec<String>,
    String,
    String,
);

impl Entry {
    /// Not yet tried or tagged.
    pub fn new(position: Position, answer: Square, kind: Kind) -> Self {
        Self {
            position,
            answer,
            kind,
            rating: 0,
            themes: Vec::new(),
            causes: Vec::new(),
            tempting: answer,
            solved: [0; LEVELS],
            is_withdrawn: false,
        }
    }

    pub fn empties(&self) -> u32 {
        self.position.empty().len()
    }

    /// By the level at this index.
    pub fn share_solved(&self, level: usize) -> f64 {
        f64::from(self.solved[level]) / f64::from(TRIES)
    }

    /// The same for a position turned, mirrored or with its colours swapped.
    pub fn shape(&self) -> (SquareSet, SquareSet) {
        let (position, _) = self.position.canonical();
        (position.mover(), position.opponent())
    }

    pub fn from_row(row: Row) -> Result<Self> {
        let (position, answer, kind, rating, themes, causes, tempting, counts) = row;
        let digits = counts.bytes().map(|digit| digit.wrapping_sub(b'0'));
        let solved = match <[u8; LEVELS]>::try_from(digits.collect::<Vec<_>>()) {
            Ok(solved) if solved.iter().all(|&count| count <= TRIES) => solved,
            _ => bail!("`{counts}` is not {LEVELS} digits from 0 to {TRIES}"),
        };
        let position = read_position(&position)?;
        Ok(Self {
            answer: legal_move(&position, &answer)?,
            tempting: legal_move(&position, &tempting)?,
            position,
            kind,
            rating,
            themes,
            causes,
            solved,
            is_withdrawn: false,
        })
    }

    pub fn to_row(&self) -> Row {
        (
            self.position.to_string(),
            self.answer.to_string(),
            self.kind,
            self.rating,
            self.themes.clone(),
            self.causes.clone(),
            self.tempting.to_string(),
            self.solved.map(|count| count.to_string()).concat(),
        )
    }
}

pub fn legal_move(position: &Position, name: &str) -> Result<Square> {
    let mut moves = position.legal_moves().into_iter();
    (moves.find(|square| square.to_string() == name))
        .with_context(|| format!("`{name}` is not a legal move"))
}
