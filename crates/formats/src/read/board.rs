//! Board strings: 64 cells from a1 to h8, then the side to move.

use super::cells::{PADDING, cell, count_cells, is_row, other_size, starts_with_board};
use super::draft::Draft;
use super::side::{color, side_named};
use super::variant::check_size;
use crate::notation::square;
use crate::text::{excerpt, plain};
use crate::{Cause, Error, MAX_BYTES, Note, read_color};
use outflank_rules::{Color, Position, Square, SquareSet};

/// A board as it was written.
#[derive(Default)]
pub(super) struct Board<'a> {
    black: SquareSet,
    white: SquareSet,
    pub side: Option<Color>,
    /// Whether a sentence in `rest` names that side.
    pub has_side_below: bool,
    /// The text that follows it.
    pub rest: &'a str,
}

impl Board<'_> {
    pub fn of(position: Position) -> Self {
        Self {
            black: position.discs(Color::Black),
            white: position.discs(Color::White),
            ..Self::default()
        }
    }

    pub fn place(&mut self, square: Square, disc: Option<Color>) {
        match disc {
            Some(Color::Black) => self.black = self.black | square.into(),
            Some(Color::White) => self.white = self.white | square.into(),
            None => {}
        }
    }

    /// The positions that it may mean, the likelier first. `named` is a side given elsewhere.
    pub fn starts(&self, named: Option<Color>) -> Vec<Position> {
        // With no pass so far, Black moves when the number of discs is even.
        let even = (self.black | self.white).len().is_multiple_of(2);
        let likely = if even { Color::Black } else { Color::White };
        let sides = self
            .side
            .or(named)
            .map_or(vec![likely, !likely], |side| vec![side]);
        let position = |side| Position::new(self.black, self.white, side).ok();
        sides.into_iter().filter_map(position).collect()
    }

    /// Starts a game from one of `starts`, and says so if its side to move is a guess.
    pub fn begin(&self, mut start: Position, named: Option<Color>, draft: &mut Draft) {
        if self.side.or(named).is_none() {
            start = start.after_forced_pass();
            draft.note(Note::SideAssumed(start.to_move()));
        }
        draft.start_from(Ok(start), None);
    }
}

/// Reads one board string. Whatever follows a `;` after it, such as OBF answers, is ignored.
pub fn read_position(text: &str) -> Result<Position, Error> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = plain(text);
    if text.trim().is_empty() {
        return Err(Cause::NoPosition.into());
    }
    let (position, rest) = take_position(text.trim())?;
    expect_end(rest)?;
    Ok(position)
}

/// Refuses what is neither padding nor a remark, since moves there would change the position.
pub(super) fn expect_end(rest: &str) -> Result<(), Cause> {
    let before_remark = rest.split([';', '%', '#']).next().unwrap_or_default();
    let mut words = before_remark.split(PADDING);
    match words.find(|word| !word.is_empty() && !word.contains(':')) {
        Some(word) => Err(Cause::Unexpected(excerpt(word))),
        None => Ok(()),
    }
}

/// Reads a board string with its side to move from the start of `text`, and returns what follows.
pub(super) fn take_position(text: &str) -> Result<(Position, &str), Cause> {
    let board = take_board(text)?;
    let side = board.side.ok_or(Cause::NoSideToMove)?;
    let position = board.starts(Some(side)).pop().ok_or(Cause::NoPosition)?;
    Ok((position, board.rest))
}

/// The same, where the side to move may be missing.
pub(super) fn take_board(text: &str) -> Result<Board<'_>, Cause> {
    take_board_under(text, false)
}

/// Under a title that names the side, a sentence below belongs to the next board.
pub(super) fn take_board_under(text: &str, is_titled: bool) -> Result<Board<'_>, Cause> {
    if let Some(size) = other_size(text) {
        check_size(&size.to_string())?;
    }
    let mut rest = text.trim_start_matches(PADDING);
    let mut board = Board::default();
    for square in Square::all() {
        // A line may end only between rows: elsewhere the board is short.
        let spaced = rest
            .trim_start_matches(|c| PADDING.contains(&c) && (c != '\n' || square.column() == 0));
        let mut characters = spaced.chars();
        let character = characters.next().unwrap_or('\n');
        match cell(character) {
            Some(disc) => board.place(square, disc),
            None if character == '0' => return Err(Cause::AmbiguousZero),
            None if PADDING.contains(&character) => {
                return Err(Cause::CellCount(count_cells(text)));
            }
            None => {
                return Err(Cause::NotACell {
                    square,
                    text: excerpt(&character.to_string()),
                });
            }
        }
        rest = characters.as_str();
    }
    (board.side, board.rest) = match (take_side(rest, is_titled), count_cells(text)) {
        (Ok((side, rest)), _) => (Some(side), rest),
        // A ninth row, or a rule of dashes that cannot be told from one.
        (Err(Cause::NoSideToMove), 64)
            if is_row(text) && is_row(rest) && !starts_with_board(rest.trim_start()) =>
        {
            return Err(Cause::CellCount(72));
        }
        (Err(Cause::NoSideToMove), 64) => (None, rest),
        (Err(cause), 64) => return Err(cause),
        (Err(_), count) => return Err(Cause::CellCount(count)),
    };
    Ok(board)
}

fn take_side(text: &str, is_titled: bool) -> Result<(Color, &str), Cause> {
    let next_line = text.trim_start_matches(|c| c != '\n' && PADDING.contains(&c));
    let text = text.trim_start_matches(PADDING);
    if next_line.starts_with('\n') && starts_with_board(text) {
        return Err(Cause::NoSideToMove);
    }
    let line = text.split('\n').next().unwrap_or_default();
    let named =
        || side_named(line).filter(|_| !line.contains(|c: char| c.is_ascii_digit() || c == ';'));
    if is_titled && next_line.starts_with('\n') && side_named(line).is_some() {
        return Err(Cause::NoSideToMove);
    }
    let word = text
        .split(|c| c == ']' || PADDING.contains(&c))
        .next()
        .unwrap_or_default();
    if word.len() > 1
        && let Some(side) = named()
    {
        return Ok((side, &text[line.len()..]));
    }
    // Moves may follow the side with no space between.
    let moves_follow = word.as_bytes().get(1..3).and_then(square).is_some();
    let board_follows = word.len() == 65 && word.is_ascii() && starts_with_board(&word[1..]);
    let (side, rest) = text.split_at(if moves_follow || board_follows {
        1
    } else {
        word.len()
    });
    let rest = rest.strip_prefix(']').unwrap_or(rest);
    // "Black won" on the next line does not name the side to move.
    let is_sentence = next_line.starts_with('\n') && rest.starts_with(' ') && side.len() > 1;
    if is_sentence && side_named(text.lines().next().unwrap_or_default()).is_none() {
        return Err(Cause::NoSideToMove);
    }
    let side = match color(side) {
        Some(side) => side,
        None if side == "0" => return Err(Cause::AmbiguousZero),
        None => return Err(Cause::NoSideToMove),
    };
    // A second lone colour means that the first was a 65th cell.
    let next = rest
        .trim_start_matches(' ')
        .split(PADDING)
        .next()
        .unwrap_or_default();
    match read_color(next) {
        Ok(_) if next.len() == 1 => Err(Cause::Unexpected(next.into())),
        _ => Ok((side, rest)),
    }
}
