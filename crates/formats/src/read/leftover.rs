//! Notices moves, boards and score sheets in text that is being passed over.

use super::cells::cell;
use crate::Note;
use crate::notation::square;
use crate::text::{excerpt, plain};

/// So many squares in a row are no accident.
const MOVES: usize = 3;
/// So many cells in a row are no word.
const CELLS: usize = 8;
/// So many numbers in a row are no date and no score.
const NUMBERS: usize = 7;

pub(super) fn has_moves(text: &str) -> bool {
    let (mut rest, mut run) = (text.as_bytes(), 0);
    while run < MOVES && !rest.is_empty() {
        let is_square = rest.get(..2).and_then(square).is_some()
            && !rest.get(2).is_some_and(u8::is_ascii_digit);
        if is_square {
            run += 1;
        } else if rest[0].is_ascii_alphabetic() {
            run = 0;
        }
        rest = &rest[1 + usize::from(is_square)..];
    }
    run == MOVES
}

/// Discs of both colours, since a rule may be drawn with one mark.
fn has_cells(text: &str) -> bool {
    let runs = text.split(|c| cell(c).is_none() && !" |,;/".contains(c));
    runs.into_iter().any(|run| {
        let cells = || run.chars().filter_map(cell);
        let mut discs = cells().flatten();
        let first = discs.next();
        cells().count() >= CELLS && discs.any(|disc| Some(disc) != first)
    })
}

/// Numbers of moves, in no order: a row of a score sheet, not a ruler or a list of times.
fn has_numbers(text: &str) -> bool {
    let runs = text.split(|c: char| c.is_alphabetic() || ".:/+-".contains(c));
    runs.into_iter().any(|run| {
        let words = run.split(|c: char| !c.is_ascii_digit());
        let numbers = words.filter_map(|word| word.parse::<u8>().ok());
        let numbers = Vec::from_iter(numbers.filter(|number| (1..=60).contains(number)));
        numbers.len() >= NUMBERS && !numbers.is_sorted()
    })
}

pub(super) fn looks_like_record(text: &str) -> bool {
    let text = plain(text);
    has_moves(&text) || has_cells(&text) || has_numbers(&text)
}

pub(super) fn passed_over(text: &str, line: usize) -> Note {
    let text = excerpt(text);
    Note::PassedOver { line, text }
}

/// What to say about text that is not used, if anything.
pub(super) fn note(text: &str, line: usize) -> Option<Note> {
    looks_like_record(text).then(|| passed_over(text, line))
}
