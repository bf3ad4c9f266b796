//! The file of puzzles. A puzzle's number is its place there, so puzzles are only ever added.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use outflank_formats::read_position;
use serde::Deserialize;

use super::entry::{Entry, Kind, legal_move};
use super::rating;
use crate::files;

const VERSION: u32 = 1;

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
    /// By number.
    #[serde(default)]
    withdrawn: Vec<usize>,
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
        let entries = (1..).zip(file.puzzles).map(|(number, row)| {
            let entry = read(row).with_context(|| format!("{name}, puzzle {number}"))?;
            Ok(Entry {
                is_withdrawn: file.withdrawn.contains(&number),
                ..entry
            })
        });
        Ok(Self {
            games: file.games,
            entries: entries.collect::<Result<_>>()?,
        })
    }

    /// The numbers of the puzzles that are no longer set.
    pub fn withdrawn(&self) -> Vec<usize> {
        let numbered = (1..).zip(&self.entries);
        numbered
            .filter_map(|(number, entry)| entry.is_withdrawn.then_some(number))
            .collect()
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
        let withdrawn = serde_json::to_string(&self.withdrawn())?;
        let text = format!(
            "{{\"version\":{VERSION},\"games\":{games},\"withdrawn\":{withdrawn},\"puzzles\":[\n{rows}\n]}}\n"
        );
        files::write(path, text.as_bytes())
    }
}
