//! Lines to cells.

use super::cell::squares_in;
use crate::field::needs_guard;
use crate::text::Cursor;

/// Longer than any header.
const HEADER_BYTES: usize = 2048;
/// How far a quoted cell is followed, and how much shows what the columns hold.
const ROW_LINES: usize = 64;
const SAMPLE_ROWS: usize = 24;
const SAMPLE_BYTES: usize = 8 << 10;

/// What sets cells apart. A space stands for two or more.
#[derive(Clone, Copy)]
pub(super) struct Dialect(char);

impl Dialect {
    /// Those that a header may be in.
    pub fn of(line: &str) -> impl Iterator<Item = Self> {
        let line = if line.len() <= HEADER_BYTES {
            line.trim_matches(' ')
        } else {
            ""
        };
        let marks = ["\t", ";", ",", "|", "，", "、", "  "].into_iter();
        marks
            .filter(move |mark| line.contains(mark))
            .filter_map(|mark| mark.chars().next().map(Self))
    }

    pub fn is_aligned(self) -> bool {
        self.0 == ' '
    }

    /// `width` is the header's, and `None` for the header itself.
    pub fn take_row(self, cursor: &mut Cursor, width: Option<usize>) -> Vec<String> {
        let line = cursor.peek_line();
        let is_open = |text: &str| text.matches('"').count() % 2 == 1;
        if width.is_some() && is_open(line) {
            // A quote that is never closed must not take the next rows with it.
            let spans = (2..=ROW_LINES).map(|lines| (lines, cursor.peek_lines(lines)));
            let mut spans = spans.take_while(|(_, text)| text.len() <= SAMPLE_BYTES);
            if let Some((_, text)) = spans.find(|(_, text)| !is_open(text))
                && let Some(cells) = self.cells(text, true).filter(|it| Some(it.len()) == width)
            {
                cursor.take(text.len());
                return cells;
            }
        }
        cursor.take_line();
        let cells = self.cells(line, !is_open(line)).unwrap_or_default();
        let width = width.filter(|&width| cells.len() > width && !line.contains('"'));
        width
            .and_then(|width| self.tight_cells(line, width))
            .unwrap_or(cells)
    }

    /// Takes a mark with a space after it for text, as in `Lee, Ann,Bo`, if the row then fits.
    fn tight_cells(self, line: &str, width: usize) -> Option<Vec<String>> {
        let mut cells = Vec::<String>::new();
        for part in line.split(self.0) {
            match cells.last_mut().filter(|_| part.starts_with(' ')) {
                Some(_) if squares_in(part) > 0 => return None,
                Some(cell) => *cell += &format!("{}{part}", self.0),
                None => cells.push(part.into()),
            }
        }
        let fits = cells.len() == width && !self.is_aligned();
        fits.then(|| cells.iter().map(|it| value(it)).collect())
    }

    /// The first rows that are not blank.
    pub fn sample(self, mut cursor: Cursor, width: usize) -> Vec<Vec<String>> {
        let end = cursor.rest.len().saturating_sub(SAMPLE_BYTES);
        let rows = std::iter::from_fn(|| {
            (cursor.rest.len() > end).then(|| self.take_row(&mut cursor, Some(width)))
        });
        let has_text = |row: &Vec<String>| row.iter().any(|it| it.contains(char::is_alphanumeric));
        rows.filter(has_text).take(SAMPLE_ROWS).collect()
    }

    /// `None` if the text is more than one row.
    fn cells(self, text: &str, quoting: bool) -> Option<Vec<String>> {
        // Setting up the parser takes far longer than most rows do.
        if !self.is_aligned() && !text.contains('"') {
            return Some(text.split(self.0).map(value).collect());
        }
        let (text, delimiter) = match u8::try_from(self.0) {
            Ok(b' ') => {
                let cells = text.split("  ").filter(|cell| !cell.trim().is_empty());
                return Some(cells.map(value).collect());
            }
            // People set a space before the quotes, where the format allows none.
            Ok(mark) if !text.contains(&format!("{} \"\"", self.0)) => (
                text.replace(&format!("{} \"", self.0), &format!("{}\"", self.0)),
                mark,
            ),
            Ok(mark) => (text.into(), mark),
            Err(_) => (text.replace(self.0, "\x1f"), 0x1f),
        };
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter)
            .quoting(quoting)
            .buffer_capacity(text.len() + 1)
            .from_reader(text.trim_start_matches(' ').as_bytes());
        let mut records = reader.records();
        let cells = records.next()?.ok()?.iter().map(value).collect();
        records.next().is_none().then_some(cells)
    }
}

/// Without padding, and without the marks that keep a spreadsheet from calculating.
fn value(cell: &str) -> String {
    let cell = cell.trim();
    let as_formula = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
    let guarded = cell.strip_prefix('\'').filter(|it| needs_guard(it));
    guarded.or(as_formula).unwrap_or(cell).into()
}
