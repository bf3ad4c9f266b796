//! The ways to cut eight lines into cells: at marks, at spaces, or in columns of one width.

use super::grid::{Cell, Grid};
use crate::read::leftover::has_moves;
use crate::text::{fold, is_invisible};

const SEPARATORS: [char; 6] = ['|', ',', ';', '\t', ']', ' '];
/// How far right a grid may start, in cells of text and in characters.
const MOST_FIELDS: usize = 24;
const MOST_COLUMNS: usize = 12;
/// A row of two digits a cell with nothing between them, and its labels.
const UNSPACED: usize = 20;

/// Folded, but with its tabs, and with one kind of bar.
fn simple(character: char) -> char {
    match character {
        '\t' => character,
        '│' | '┃' | '║' | '¦' => '|',
        '、' => ',',
        _ => fold(character),
    }
}

fn visible(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_invisible(c))
}

/// A quick test that rules out most lines: a row does not start with a word, or with a move.
pub(super) fn may_be_row(line: &str) -> bool {
    let mut characters = visible(line)
        .map(simple)
        .skip_while(|c| " \t\",;|".contains(*c));
    let (first, second) = (characters.next(), characters.next().unwrap_or(' '));
    let is_numbered_move = || {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit() || " .:,;\t".contains(c));
        rest.as_bytes()
            .get(..2)
            .and_then(crate::notation::square)
            .is_some()
    };
    let is_empty_row = || {
        visible(line)
            .take(8)
            .all(|c| SEPARATORS.contains(&simple(c)))
    };
    let starts_well = match first {
        Some(first) if first.is_alphabetic() && !is_empty_row() => {
            "XOBWxobw黒白".contains(first) && (second == first || !second.is_alphabetic())
        }
        _ => !is_numbered_move(),
    };
    let mut words = line
        .split(|c| SEPARATORS.contains(&simple(c)))
        .filter(|it| !it.is_empty());
    starts_well
        && words.next().is_none_or(|word| {
            word.chars().count() <= UNSPACED
                && (is_empty_row() || word.matches(|c: char| c.is_ascii_lowercase()).count() < 3)
        })
        && !has_moves(line)
}

/// The words after a row's cells, as they were written.
pub(super) fn words_after(row: &str) -> Option<&str> {
    let is_word = |&(at, first): &(usize, char)| {
        let second = row[at..].chars().nth(1).unwrap_or(' ');
        first.is_alphabetic() && second.is_alphabetic() && (first != second || !first.is_ascii())
    };
    let (at, _) = row.char_indices().find(is_word)?;
    let words = row[at..].trim_end_matches(|c| " \t,;|\"".contains(simple(c)));
    // Text to the left of the grid is a program's status.
    (words.matches('|').count() < 4).then_some(words)
}

fn grid(cell: impl Fn(usize, usize) -> Cell) -> Grid {
    Grid(std::array::from_fn(|at| cell(at / 8, at % 8)))
}

pub(super) fn grids(rows: [&str; 8]) -> impl Iterator<Item = Grid> {
    let separated = SEPARATORS
        .into_iter()
        .flat_map(move |it| separated(rows, it));
    separated.chain(
        [false, true]
            .into_iter()
            .flat_map(move |it| in_columns(rows, it)),
    )
}

fn separated(rows: [&str; 8], separator: char) -> Vec<Grid> {
    let rows = rows.map(|row| String::from_iter(visible(row).map(simple)));
    let rows = rows.each_ref().map(|row| match separator {
        ' ' => Vec::from_iter(
            row.split(|c| " \t|:".contains(c))
                .filter(|it| !it.is_empty()),
        ),
        _ => row.split(separator).collect(),
    });
    // Only a spreadsheet may leave out the empty cells at the end of a row.
    let widths = rows.iter().map(Vec::len);
    let width = if separator == ' ' {
        widths.min()
    } else {
        widths.max()
    };
    let rows = rows.map(|row| Vec::from_iter(row.into_iter().map(Cell::read)));
    let starts = 0..width
        .unwrap_or(0)
        .saturating_sub(if separator == ' ' { 7 } else { 4 });
    let cell = |row: usize, at: usize| rows[row].get(at).copied().unwrap_or(Cell::Empty);
    let from_left = (starts.clone().take(MOST_FIELDS))
        .map(|start| grid(|row, column| cell(row, start + column)));
    let from_right = starts
        .take(3)
        .filter(|_| separator == ' ')
        .map(|end| grid(|row, column| cell(row, rows[row].len() - 8 - end + column)));
    from_left.chain(from_right).collect()
}

/// Here an unplayed square may be blank. Full-width characters take two columns in some fonts.
fn in_columns(rows: [&str; 8], is_wide: bool) -> Vec<Grid> {
    if is_wide && rows.iter().all(|row| row.is_ascii()) {
        return Vec::new();
    }
    const SECOND_HALF: char = '\0';
    let rows = rows.map(|row| {
        let columns = visible(row).flat_map(|c| {
            let is_double = is_wide && c > '\u{2000}';
            let c = if simple(c) == '|' { ' ' } else { simple(c) };
            [Some(c), is_double.then_some(SECOND_HALF)]
        });
        Vec::from_iter(columns.flatten())
    });
    let mut grids = Vec::new();
    for (width, start) in (2..=6).flat_map(|it| (0..MOST_COLUMNS).map(move |start| (it, start))) {
        // The first cell may lack the space before it.
        let edge = |column: usize| (start + column * width).saturating_sub(1);
        let is_digit = |row: &[char], at: usize| row.get(at).is_some_and(char::is_ascii_digit);
        let cuts =
            |row: &Vec<char>, at: usize| at > 0 && is_digit(row, at - 1) && is_digit(row, at);
        let cuts_number = |column| rows.iter().any(|row| cuts(row, edge(column)));
        if width > 2 && (0..=8).any(cuts_number) {
            continue;
        }
        grids.push(grid(|row, column| {
            let text = rows[row].iter().take(edge(column + 1)).skip(edge(column));
            Cell::read(&String::from_iter(text.filter(|&&c| c != SECOND_HALF)))
        }));
    }
    grids
}
