//! Cuts loose text into lines that can each be read alone.

use super::cells::cell;
use super::detect::opens_record;
use super::replay::Replay;
use super::words::moves_in;
use super::{link, properties};
use crate::notation::square;
use crate::text::{Cursor, fold, plain};
use outflank_rules::Position;
use std::borrow::Cow;

/// The longest comment in braces that is followed over a line end.
const COMMENT_CHARACTERS: usize = 4096;

/// The length of the next line, and its plain text.
///
/// It stops early where another game starts, and runs on where a comment, a square or a link does.
pub(super) fn peek(text: &str) -> (usize, Cow<'_, str>) {
    let mut length = first_line(text).len();
    length += rest_of_comment(&text[..length], &text[length..]);
    if let Some((length, line)) = with_linked_board(text, length) {
        return (length, line.into());
    }
    let mut line = plain(&text[..length]);
    while breaks_square(&line, &text[length..]) {
        let next = first_line(&text[length + 1..]);
        line.to_mut().push_str(&plain(next));
        length += 1 + next.len();
    }
    (length, line)
}

/// Viewers take a board in their address with spaces and line ends in it. This makes it one word.
fn with_linked_board(text: &str, length: usize) -> Option<(usize, String)> {
    let line = &text[..length];
    let address = line.find('?').filter(|_| link::is_link(line))?;
    let marks = line[address..]
        .match_indices('=')
        .map(|(at, _)| address + at);
    let (start, end, board) = marks.take(64).find_map(|at| {
        let value = &text[at + 1..];
        let mut marks = value
            .char_indices()
            .take(256)
            .filter(|(_, c)| !c.is_whitespace());
        let cells = marks.by_ref().take(64).map(|(_, c)| cell(c).map(|_| c));
        let mut board = Option::<String>::from_iter(cells).filter(|it| it.chars().count() == 64)?;
        let ends_word = |at: usize| {
            !value[at..].starts_with(|c: char| c.is_alphanumeric() || cell(c).is_some())
        };
        let is_side =
            |&(at, c): &(usize, char)| cell(c).flatten().is_some() && ends_word(at + c.len_utf8());
        let mut places = value.char_indices().filter(|(_, c)| !c.is_whitespace());
        let mut last = places.nth(63)?;
        if let Some(side) = places.next().filter(is_side) {
            board.extend(['+', side.1]);
            last = side;
        }
        let end = last.0 + last.1.len_utf8();
        let closing = value[end..].trim_start();
        let end = if closing.starts_with(['&', '"', '\'']) {
            value.len() - closing.len()
        } else {
            end
        };
        Some((at + 1, at + 1 + end, board))
    })?;
    // Only to the end of the word, since another such address may follow.
    let rest = first_line(&text[end..]).split(' ').next()?;
    Some((
        end + rest.len(),
        plain(&[&text[..start], &board, rest].concat()).into(),
    ))
}

/// Takes a line, and the rows below it if it is one.
pub(super) fn skip_bad_board(cursor: &mut Cursor) {
    let is_row =
        |line: &str| (4..=10).contains(&line.chars().filter(|c| !c.is_whitespace()).count());
    if is_row(cursor.take_line()) {
        while is_row(cursor.peek_line()) && !opens_record(cursor.rest) {
            cursor.take_line();
        }
    }
}

fn first_line(text: &str) -> &str {
    let (mut previous, mut has_game, mut has_remark) = (' ', false, false);
    for (at, character) in text.char_indices() {
        let (rest, folded) = (&text[at..], fold(character));
        let starts_game = !has_remark && " ,;\"'".contains(previous) && opens_game(rest);
        if folded == '\n' || (folded == '(' && properties::opens(rest)) || (starts_game && has_game)
        {
            return &text[..at];
        }
        has_game |= starts_game;
        has_remark |= matches!(folded, '{' | '(');
        previous = folded;
    }
    text
}

/// Whether three unspaced moves start here that are legal from the usual start.
fn opens_game(text: &str) -> bool {
    let word = text
        .get(..6)
        .filter(|word| square(&word.as_bytes()[4..]).is_some());
    word.is_some_and(|word| Replay::new(Position::START).legal_run(&moves_in(word)) == 3)
}

/// How much more of `after` belongs to a line that leaves a brace open.
fn rest_of_comment(line: &str, after: &str) -> usize {
    if line.rfind('{') <= line.rfind('}') {
        return 0;
    }
    let mut characters = after.char_indices().take(COMMENT_CHARACTERS);
    match characters.find(|&(_, c)| matches!(c, '{' | '}' | '[')) {
        Some((at, '}')) => at + first_line(&after[at..]).len(),
        _ => 0,
    }
}

/// Whether the line was wrapped between a square's letter and its digit, as in `f5d`, `6c3`.
fn breaks_square(line: &str, after: &str) -> bool {
    match (line.as_bytes(), after.as_bytes()) {
        ([.., b'1'..=b'8', column], [b'\n', row, next @ ..]) => {
            let is_number = next.first().is_some_and(|c| b"0123456789.):".contains(c));
            square(&[*column, *row]).is_some() && !is_number
        }
        _ => false,
    }
}
