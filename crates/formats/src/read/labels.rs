//! Details in loose text: `Black: Ann`, `黒：黒一　白：白一`.

use super::cells::may_start;
use super::draft::Draft;
use super::facts;
use super::leftover::looks_like_record;
use super::side::{color, side_named};
use super::words::Line;
use crate::field::Field;
use crate::text::{fold, plain};

/// Longer than any label, and than any line of them.
const LABEL_BYTES: usize = 32;
const LINE_BYTES: usize = 4096;

#[derive(Clone, Default)]
pub(super) struct Labels(Vec<(Field, String)>);

fn detail(label: &str) -> Option<Field> {
    use Field::*;
    let is_word = label.len() <= LABEL_BYTES && !label.contains(|c: char| c.is_ascii_digit());
    Field::named(is_word.then_some(label)?).filter(|field| {
        matches!(
            field,
            Name(_) | Rating(_) | Discs(_) | Event | Round | Site | Date | Result | Given
        )
    })
}

fn is_gap(character: char) -> bool {
    " ,;|\"".contains(fold(character))
}

fn is_colon(character: char) -> bool {
    fold(character) == ':'
}

/// The value before the next label in a line, that label, and what follows it.
fn next_label(text: &str) -> Option<(&str, Field, &str)> {
    text.match_indices(is_colon).find_map(|(at, colon)| {
        let (value, label) = text[..at].trim_end().rsplit_once(is_gap)?;
        Some((value, detail(label)?, &text[at + colon.len()..]))
    })
}

impl Labels {
    /// A line of one label and its value in quotes, which is then never taken for a game.
    pub fn quoted(line: &str) -> Option<Self> {
        let (label, value) = line.split_once(": \"")?;
        let value = value.trim_end().strip_suffix('"')?;
        let field = detail(label)?;
        Some(Self(vec![(field, value.into())]))
    }

    /// The labels in a line of prose that starts with one. A spreadsheet has no colon after it.
    pub fn read(line: &str) -> Option<Self> {
        let line = Some(line.trim_matches(is_gap)).filter(|it| it.len() <= LINE_BYTES)?;
        let (label, mut rest) = line.split_once(|c| is_colon(c) || ",;\t".contains(c))?;
        let mut field = detail(label)?;
        let mut labels = Vec::new();
        while let Some((value, next, after)) = next_label(rest) {
            labels.push((field, value));
            (field, rest) = (next, after);
        }
        labels.push((field, rest));
        let trimmed = labels
            .into_iter()
            .map(|(field, it)| (field, it.trim_matches(is_gap)));
        // Not `Black: 13`, `White: O` or the header `Black,White`.
        let is_meant = |&(field, value): &(Field, &str)| match field {
            Field::Name(_) => {
                let first = value
                    .split(|c| ",;\t".contains(c))
                    .next()
                    .unwrap_or_default();
                value.starts_with(char::is_alphabetic) && color(first).is_none()
            }
            _ => !value.is_empty(),
        };
        let labels = trimmed
            .filter(is_meant)
            .map(|(it, value)| (it, value.into()));
        Some(Self(labels.collect())).filter(|labels| !labels.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether this could start the heading of a game, as a result cannot.
    pub fn heads_game(&self) -> bool {
        self.0
            .iter()
            .any(|label| !matches!(label.0, Field::Result | Field::Discs(_)))
    }

    pub fn has_any_of(&self, other: &Self) -> bool {
        let has = |label: &(Field, _)| self.0.iter().any(|own| own.0 == label.0);
        other.0.iter().any(has)
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn apply(&self, draft: &mut Draft) {
        let facts = Vec::from_iter(self.0.iter().map(|(field, value)| (*field, &**value)));
        facts::apply(&facts, None, draft);
    }
}

/// Whether a line would be read as a label with this value, and as nothing more.
pub(crate) fn is_label_alone(line: &str, value: &str) -> bool {
    let is_simple = value
        .chars()
        .all(|c| c.is_alphanumeric() || " -.'’".contains(c));
    let is_read =
        Labels::read(line).is_some_and(|it| matches!(&it.0[..], [(_, read)] if read == value));
    let words = Line::read(line);
    is_simple
        && is_read
        && plain(line) == line
        && words.steps.is_empty()
        && words.mentions.is_empty()
        && side_named(line).is_none()
        && !looks_like_record(line)
        && !may_start(line)
}
