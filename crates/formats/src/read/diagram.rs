//! Boards as programs print them, with a number before each row.

use super::board::Board;
use super::cells::cell;
use super::side::{color, side_named};
use outflank_rules::Square;

/// The column's letters, a blank line and a sentence.
const LINES_BELOW: usize = 4;

fn is_gap(character: char) -> bool {
    " |│,;:\"".contains(character)
}

/// The cells of a line that starts with its row's number. More may follow, such as a disc count.
fn row(line: &str, number: char) -> Option<String> {
    let line = line.trim_start_matches(is_gap).strip_prefix(number)?;
    let is_cells = |cells: &String| cells.chars().filter(|&c| cell(c).is_some()).count() == 8;
    let unspaced = line.chars().filter(|&c| !is_gap(c)).take(8).collect();
    // Between bars, or in a spreadsheet, an empty square may be blank.
    let boxed = |bar| {
        let boxes = line
            .trim_end_matches('\n')
            .split(bar)
            .skip(1)
            .take(8)
            .map(str::trim);
        let mark = |text: &str| {
            text.parse()
                .unwrap_or(if text.is_empty() { '-' } else { '?' })
        };
        boxes.map(mark).collect()
    };
    ['|', '│', ',', ';']
        .into_iter()
        .map(boxed)
        .chain([unspaced])
        .find(is_cells)
}

pub(super) fn may_start(line: &str) -> bool {
    row(line, '1').is_some()
}

/// `None` if no diagram starts here. Under a title that names the side, none is sought below.
pub(super) fn take(text: &str, is_titled: bool) -> Option<Board<'_>> {
    let is_rule = |line: &str| {
        line.chars()
            .all(|c| "+-|,; \n".contains(c) || ('─'..='╿').contains(&c))
    };
    let mut lines = text.split_inclusive('\n');
    let (mut cells, mut used) = (String::new(), 0);
    for number in '1'..='8' {
        let line = lines
            .by_ref()
            .inspect(|line| used += line.len())
            .find(|line| number == '1' || !is_rule(line))?;
        cells += &row(line, number)?;
    }
    cells.chars().find_map(|mark| cell(mark)?)?;
    let mut board = Board::default();
    for (square, mark) in Square::all().zip(cells.chars()) {
        board.place(square, cell(mark)?);
    }
    let below = lines
        .take(LINES_BELOW)
        .take_while(|line| !is_titled && !may_start(line));
    let below = { below }.find_map(|line| side_named(line).or_else(|| color(line)));
    board.side = side_named(&text[..used]);
    board.has_side_below = board.side.is_none() && below.is_some();
    board.side = board.side.or(below);
    // What stands beside the last row is no more moves than what stands beside the others.
    board.rest = &text[text[..used].trim_end().len()..];
    Some(board)
}
