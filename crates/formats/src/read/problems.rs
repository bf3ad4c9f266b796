//! Positions to solve: OBF, and every other way of writing a board with its side to move.

use super::board::{expect_end, take_position};
use super::cells::{PADDING, starts_with_board};
use super::draft::Draft;
use super::mixed::Context;
use super::side::{color, side_named};
use super::written_board::{self, Ahead};
use super::{leftover, lines, link, obf, sheet};
use crate::decode::tidy;
use crate::text::{Cursor, plain};
use crate::{Cause, Error, Note};
use outflank_rules::{Color, Position, Score, Square};

/// A position from an OBF file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// The position, whose side to move may have to pass.
    pub position: Position,
    /// The scores that the file gives to moves, for the side to move.
    pub answers: Vec<(Square, Score)>,
}

/// Reads every position. A bad line is an error in its place and does not cost the others.
///
/// Blank lines, comments (`%` or `#`), a title above the first position and the words around a
/// diagram are skipped. The list is never empty: text without a position gives one error.
pub fn read_problems(text: &str) -> Vec<Result<Problem, Error>> {
    read_problems_with_notes(text).0
}

/// The same, and what was skipped although it looks like moves or a board.
pub fn read_problems_with_notes(text: &str) -> (Vec<Result<Problem, Error>>, Vec<Note>) {
    let text = match tidy(text) {
        Ok(text) => text,
        Err(cause) => return (vec![Err(cause.into())], Vec::new()),
    };
    let (mut cursor, mut list) = (Cursor::new(&text), List::default());
    while !cursor.rest.is_empty() {
        list.take(&mut cursor);
    }
    if list.problems.is_empty() {
        return (vec![Err(Cause::NoPosition.into())], Vec::new());
    }
    list.problems.extend(list.strays.into_iter().map(Err));
    (list.problems, list.notes)
}

#[derive(Default)]
struct List {
    problems: Vec<Result<Problem, Error>>,
    notes: Vec<Note>,
    context: Context,
    sheet_tries: sheet::Tries,
    /// By a title since the last board.
    side_named: Option<Color>,
    /// Whether the last board's side is still to come, so that it is no title.
    awaits_side: bool,
    /// Among boards of one line each, any other line is a damaged one.
    is_obf: bool,
    strays: Vec<Error>,
}

impl List {
    fn take(&mut self, cursor: &mut Cursor) {
        let line = cursor.line;
        if let Some(games) = self.context.take_record(cursor, &mut self.notes) {
            return self.add_games(games, line);
        }
        let (length, text) = lines::peek(cursor.rest);
        let content = text.trim_matches(PADDING);
        let is_skipped = content.is_empty() || content.starts_with(['%', '#']);
        let links = text
            .split(' ')
            .filter(|word| link::is_link(word) && !is_skipped);
        let linked = Vec::from_iter(links.filter_map(|word| link::read(word, Some(line))));
        if is_skipped {
            cursor.take_line();
        } else if !linked.is_empty() {
            cursor.take(length);
            self.add_games(linked, line);
        } else if let Some(sheet) = sheet::peek(cursor, None, &mut self.sheet_tries) {
            *cursor = sheet.after;
            self.add_games(vec![sheet.game], line);
        } else if let Some(ahead) = written_board::peek(cursor, &text) {
            let problem = self.take_board(cursor, &ahead);
            self.add(
                problem.map_err(|cause| cause.at(line)),
                cursor.line <= line + 1,
            );
        } else {
            self.skip(&plain(cursor.take_line()), line);
        }
    }

    fn take_board(&mut self, cursor: &mut Cursor, ahead: &Ahead) -> Result<Problem, Cause> {
        let line = cursor.line;
        let named = ahead.side_named.or(self.side_named.take());
        let board = ahead
            .board(named.is_some())
            .inspect_err(|_| lines::skip_bad_board(cursor))?;
        let (_, tail) = ahead.pass(&board, cursor);
        // A solver would give the wrong side's score, so the side is never guessed.
        board.side.or(named).ok_or(Cause::NoSideToMove)?;
        let position = board.starts(named).pop().ok_or(Cause::NoPosition)?;
        if side_named(tail).is_none() {
            expect_end(tail)?;
        }
        let answers = obf::answers(tail);
        self.notes.extend(leftover::note(&obf::remarks(tail), line));
        self.awaits_side = board.has_side_below;
        let answers = answers.unwrap_or_default();
        Ok(Problem {
            line,
            position,
            answers,
        })
    }

    fn add_games(&mut self, games: Vec<Draft>, line: usize) {
        for game in games {
            let problem = game.finish().map_err(|bad| bad.error).and_then(|record| {
                let is_guess = |note: &Note| matches!(note, Note::SideAssumed(_));
                if !record.game.moves().is_empty() {
                    return Err(Cause::GameForPosition.at(line));
                } else if record.notes.iter().any(is_guess) {
                    return Err(Cause::NoSideToMove.at(line));
                }
                self.notes.extend(record.notes);
                let (position, answers) = (record.game.start(), record.answers);
                Ok(Problem {
                    line,
                    position,
                    answers,
                })
            });
            self.add(problem, false);
        }
    }

    fn add(&mut self, problem: Result<Problem, Error>, is_one_line: bool) {
        let strays = std::mem::take(&mut self.strays);
        self.problems
            .extend(strays.into_iter().filter(|_| is_one_line).map(Err));
        self.problems.push(problem);
        (self.is_obf, self.sheet_tries) = (is_one_line, Default::default());
    }

    fn skip(&mut self, text: &str, line: usize) {
        let side = side_named(text);
        if self.awaits_side && side.or(color(text)).is_some() {
            self.awaits_side = false;
            return;
        }
        self.side_named = side.or(self.side_named);
        // A line with a board anywhere in it is no title: it is read, or reported.
        let has_board = text.split(PADDING).any(starts_with_board);
        match take_position(text).err().map(|cause| cause.at(line)) {
            Some(error) if has_board => self.add(Err(error), true),
            Some(error) if self.is_obf && side.is_none() => self.strays.push(error),
            _ => self.notes.extend(leftover::note(text, line)),
        }
    }
}
