//! The file of puzzles. A puzzle's number is its place there, so puzzles are only ever added.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use outflank_coach::Theme;
use outflank_formats::read_position;
use outflank_rules::{Position, Square, SquareSet};
use serde::{Deserialize, Serialize};

use super::rating;
use crate::files;

const VERSION: u32 = 1;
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
}

type Row = (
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

    fn from_row(row: Row) -> Result<Self> {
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
        })
    }

    fn to_row(&self) -> Row {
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

fn legal_move(position: &Position, name: &str) -> Result<Square> {
    let mut moves = position.legal_moves().into_iter();
    (moves.find(|square| square.to_string() == name))
        .with_context(|| format!("`{name}` is not a legal move"))
}

#[derive(Debug, Default, PartialEq)]
pub struct Set {
    /// How many games have been searched, so that a search can go on from there.
    pub games: u64,
    pub entries: Vec<Entry>,
}

#[derive(Deserialize)]
struct File<T> {
    version: u32,
    #[serde(default)]
    games: u64,
    puzzles: Vec<T>,
}

impl Set {
    pub fn read(path: &Path) -> Result<Self> {
        Self::read_rows(path, Entry::from_row)
    }

    /// The endgames that `train puzzles` writes, not yet tried or tagged.
    pub fn read_endgames(path: &Path) -> Result<Self> {
        Self::read_rows(path, |(position, answer, themes): (String, String, _)| {
            let position = read_position(&position)?;
            let entry = Entry::new(position, legal_move(&position, &answer)?, Kind::Endgame);
            Ok(Entry { themes, ..entry })
        })
    }

    fn read_rows<T: for<'a> Deserialize<'a>>(
        path: &Path,
        read: impl Fn(T) -> Result<Entry>,
    ) -> Result<Self> {
        let name = path.display();
        let file: File<T> =
            serde_json::from_slice(&files::read(path)?).with_context(|| name.to_string())?;
        let version = file.version;
        ensure!(
            version == VERSION,
            "{name} has version {version}, not {VERSION}"
        );
        let entries = (1..)
            .zip(file.puzzles)
            .map(|(number, row)| read(row).with_context(|| format!("{name}, puzzle {number}")));
        Ok(Self {
            games: file.games,
            entries: entries.collect::<Result<_>>()?,
        })
    }

    /// Fits the ratings afresh, since each depends a little on all the others.
    pub fn write(&mut self, path: &Path) -> Result<()> {
        let ratings = rating::fit(&self.entries).puzzles;
        let mut lines = Vec::new();
        for (entry, rating) in self.entries.iter_mut().zip(ratings) {
            entry.rating = rating.round() as i32;
            lines.push(serde_json::to_string(&entry.to_row())?);
        }
        let (games, rows) = (self.games, lines.join(",\n"));
        let text =
            format!("{{\"version\":{VERSION},\"games\":{games},\"puzzles\":[\n{rows}\n]}}\n");
        files::write(path, text.as_bytes())
    }
}
