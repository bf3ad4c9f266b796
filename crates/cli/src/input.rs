//! Reading the user's files, and reporting their bad parts without losing the good ones.

use anyhow::{Context, Result, ensure};
use outflank_formats::{MAX_BYTES, Problem, decode, read_problems_with_notes};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

/// A file or standard input, opened.
pub struct Source {
    /// What to call it in messages.
    pub name: String,
    pub bytes: Box<dyn Read>,
}

impl Source {
    /// `-` or no path means standard input.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            if io::stdin().is_terminal() {
                note!("Reading standard input. End it with Ctrl-D (Ctrl-Z on Windows).");
            }
            return Ok(Self {
                name: "standard input".into(),
                bytes: Box::new(io::stdin()),
            });
        };
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self {
            name,
            bytes: Box::new(file),
        })
    }
}

/// The whole text of a file or of standard input.
pub struct Input {
    /// What to call it in messages.
    pub name: String,
    pub text: String,
}

impl Input {
    pub fn read(path: Option<&Path>) -> Result<Self> {
        let Source {
            name,
            bytes: source,
        } = Source::open(path)?;
        let mut bytes = Vec::new();
        let read = source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.with_context(|| format!("cannot read {name}"))?;
        let text = decode(&bytes).context(name.clone())?;
        Ok(Self { name, text })
    }

    /// Calls `each` on every position. Bad lines are reported first, and fail the command last.
    pub fn for_each_problem(&self, each: impl FnMut(&Problem) -> Result<()>) -> Result<()> {
        let (problems, notes) = read_problems_with_notes(&self.text);
        for note in notes {
            note!("note: {}: {note}", self.name);
        }
        if let [Err(error)] = &problems[..] {
            return Err(error.clone()).context(self.name.clone());
        }
        let mut bad = 0;
        for error in problems.iter().filter_map(|problem| problem.as_ref().err()) {
            note!("error: {}: {error}", self.name);
            bad += 1;
        }
        problems.iter().flatten().try_for_each(each)?;
        ensure!(
            bad == 0,
            "{}: {bad} of {} positions could not be read",
            self.name,
            problems.len()
        );
        Ok(())
    }
}

/// Far longer than any protocol line, a whole game included.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// The lines of a protocol. Stray bytes are replaced, and an endless line is an error.
pub fn lines(mut source: impl io::BufRead) -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        match io::BufRead::read_until(&mut source.by_ref().take(MAX_LINE_BYTES), b'\n', &mut line) {
            Ok(0) => None,
            Ok(length) if length as u64 == MAX_LINE_BYTES => Some(Err(io::Error::other(
                "a line is longer than the limit of 1 MiB",
            ))),
            Ok(_) => Some(Ok(String::from_utf8_lossy(&line)
                .trim_start_matches('\u{feff}')
                .trim()
                .into())),
            Err(error) => Some(Err(error)),
        }
    })
}
