//! Finds a board in loose text, however it is written, and what follows it.

use super::board::{Board, take_board_under};
use super::cells::{self, cell, start_of};
use super::side::side_named;
use super::{diagram, tags};
use crate::Cause;
use crate::text::{Cursor, is_invisible, plain};
use outflank_rules::Color;

/// A board with a blank line after each row, and its side to move.
const BOARD_LINES: usize = 21;

/// The plain text from where a board starts.
pub(super) struct Ahead {
    text: String,
    /// By a label before the board.
    pub side_named: Option<Color>,
}

/// `line` is the plain text of the cursor's line.
pub(super) fn peek(cursor: &Cursor, line: &str) -> Option<Ahead> {
    let fen = fen_in(line);
    if fen.is_none() && !cells::may_start(line) && !diagram::may_start(line) {
        return None;
    }
    let text = plain(cursor.peek_lines(if fen.is_some() { 1 } else { BOARD_LINES }));
    let start = (fen.and_then(|_| fen_in(&text)))
        .or_else(|| diagram::take(&text, true).map(|_| 0))
        .or_else(|| start_of(&text))?;
    Some(Ahead {
        text: text[start..].into(),
        side_named: side_named(&text[..start]),
    })
}

impl Ahead {
    /// Under a title that names the side, a sentence below belongs to the next board.
    pub fn board(&self, is_titled: bool) -> Result<Board<'_>, Cause> {
        take(&self.text, is_titled)
    }

    /// Moves past the board's last line, and returns that line's number and the rest of it.
    /// Where files were joined without a line end, it stops before the next board.
    pub fn pass<'a>(&self, board: &Board<'a>, cursor: &mut Cursor) -> (usize, &'a str) {
        for _ in self.text[..self.text.len() - board.rest.len()].matches('\n') {
            cursor.take_line();
        }
        let number = cursor.line;
        let tail = board.rest.split('\n').next().unwrap_or_default();
        let Some(next) = next_board(tail) else {
            cursor.take_line();
            return (number, tail);
        };
        let visible = cursor.peek_line().char_indices().rev();
        let mut visible = visible.filter(|&(_, c)| !is_invisible(c));
        let (at, _) = visible
            .nth(tail[next..].chars().count() - 1)
            .unwrap_or_default();
        cursor.take(at);
        (number, &tail[..next])
    }
}

fn take(text: &str, is_titled: bool) -> Result<Board<'_>, Cause> {
    if fen_in(text) == Some(0) {
        return take_fen(text);
    }
    diagram::take(text, is_titled).map_or_else(|| take_board_under(text, is_titled), Ok)
}

/// The board in a cell or a value.
pub(super) fn in_line(text: &str) -> Result<Board<'_>, Cause> {
    take(&text[fen_in(text).or(start_of(text)).unwrap_or(0)..], false)
}

/// Where 64 cells stand unspaced, before a remark has begun.
fn next_board(tail: &str) -> Option<usize> {
    let tail = tail.split(['%', '#', '{']).next()?;
    let mut run = (0, 0, false);
    tail.char_indices().find_map(|(at, character)| {
        run = match cell(character) {
            Some(disc) if run.1 == 0 => (at, 1, disc.is_some()),
            Some(disc) => (run.0, run.1 + 1, run.2 || disc.is_some()),
            None => (0, 0, false),
        };
        (run.1 == 64 && run.2).then_some(run.0)
    })
}

fn is_fen_mark(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '/'
}

/// Where the first line has eight rows of discs and gaps between slashes.
pub(super) fn fen_in(text: &str) -> Option<usize> {
    let line = text.split('\n').next().filter(|line| line.contains('/'))?;
    let is_fen = |word: &&str| {
        let is_mark = |c| matches!(c, '1'..='8' | '/') || "pPkKqQrRnNbB".contains(c);
        word.matches('/').count() == 7 && word.chars().all(is_mark) && word.contains(['p', 'P'])
    };
    line.find(line.split(|c| !is_fen_mark(c)).find(is_fen)?)
}

fn take_fen(text: &str) -> Result<Board<'_>, Cause> {
    let (rows, rest) = text.split_at(text.find(|c| !is_fen_mark(c)).unwrap_or(text.len()));
    let mut board = Board::of(tags::fen(&format!("{rows} b"))?);
    let after = rest.trim_start_matches(' ');
    let word = after
        .split(|c: char| !c.is_ascii_alphanumeric())
        .next()
        .unwrap_or_default();
    board.side = super::side::color(word);
    board.rest = if board.side.is_some() {
        &after[word.len()..]
    } else {
        rest
    };
    // What chess has there: castling, en passant and two counts.
    let fields = board.rest.strip_prefix(" - -");
    let counts = |it: &'_ str| {
        it.len()
            - it.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit())
                .len()
    };
    board.rest = fields.map_or(board.rest, |it| &it[counts(it)..]);
    Ok(board)
}
