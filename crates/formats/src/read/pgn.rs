//! PGN, for which Reversi has no standard: tags, then numbered moves with Black's first.

use super::boundary::starts_another;
use super::cells::start_of;
use super::detect::opens_record;
use super::draft::Draft;
use super::words::{Line, moves_in, names_a_square};
use super::{lines, link, pgn_tree, sheet, tags};
use crate::clock::{duration, reading};
use crate::escape::unescape;
use crate::limits::MAX_NESTING;
use crate::text::{Cursor, is_blank, plain};
use crate::unsupported;
use crate::{Cause, Move, Note};

/// Takes one game, which `opens` has found.
pub(super) fn take(cursor: &mut Cursor, keeps_variations: bool) -> Draft {
    let mut draft = Draft::new();
    draft.events = keeps_variations.then(Vec::new);
    let first_line = Some(cursor.line);
    let termination = tags::take(cursor, &mut draft);
    let has_result = take_moves(cursor, &mut draft);
    if !has_result && draft.squares.is_empty() && !draft.has_begun() {
        draft.fail(Cause::NoMoves, first_line);
    }
    if let Some(stated) = &mut draft.stated {
        stated.claim = tags::terminated(stated.claim, &termination);
    }
    draft
}

/// Returns whether a result closed the moves.
fn take_moves(cursor: &mut Cursor, draft: &mut Draft) -> bool {
    let mut starts_line = true;
    loop {
        starts_line |= cursor.take_while(is_blank).contains('\n');
        let line = Some(cursor.line);
        let Some(next) = cursor
            .peek()
            .filter(|_| !ends_game(cursor, starts_line, draft))
        else {
            return false;
        };
        match next {
            '%' if starts_line => drop(cursor.take_while(|c| c != '\n')),
            ';' => {
                cursor.take_char();
                let comment = cursor.take_while(|c| c != '\n');
                // Spreadsheets put semicolons between moves.
                if plain(comment).split(';').skip(1).any(names_a_square) {
                    draft.note(Note::LineSkipped(cursor.line));
                }
                draft.comment(comment);
            }
            '{' => match take_comment(cursor) {
                Ok(comment) => annotate(comment, draft),
                Err(cause) => draft.fail(cause, line),
            },
            '(' => take_variation(cursor, draft),
            '$' | '!' | '?' if draft.events.is_some() => {
                let judgement = pgn_tree::take_judgement(cursor);
                draft.annotate(|events| events.extend(judgement));
            }
            '0'..='9' | '½' | '*' => {
                if take_number_or_result(cursor, draft) {
                    return true;
                }
            }
            '-' => {
                if plain(cursor.take_while(|c| c == '-')) == "--" {
                    draft.play(None, Ok(Move::Pass), line);
                }
            }
            _ if next.is_alphabetic() => take_word(cursor, starts_line, draft),
            _ => drop(cursor.take_char()),
        }
        starts_line = false;
    }
}

/// Some writers close a game with nothing, so the next one must be recognised.
fn ends_game(cursor: &Cursor, starts_line: bool, draft: &Draft) -> bool {
    let may_be_first_move = || {
        let number = cursor.rest.split(|c: char| !c.is_ascii_digit()).next();
        !draft.squares.is_empty() && matches!(number, Some("" | "1"))
    };
    match cursor.peek() {
        Some('[') => tags::opens(cursor.rest),
        // Within the moves these open a variation or a comment.
        Some('(' | '{') => starts_line && opens_record(cursor.rest),
        _ => starts_line && may_be_first_move() && starts_loose_game(cursor, draft),
    }
}

fn starts_loose_game(cursor: &Cursor, present: &Draft) -> bool {
    let (_, line) = lines::peek(cursor.rest);
    let text = line.split(['{', ';', '(']).next().unwrap_or_default();
    let is_numbered_onward =
        text.contains('.') && (!text.starts_with("1.") || text.starts_with("1..."));
    let has_game = |word| link::is_link(word) && link::read(word, None).is_some();
    start_of(text).is_some()
        || sheet::opens(cursor)
        || text.split(' ').any(has_game)
        || (!is_numbered_onward && starts_another(&Line::read(text), present, false))
}

/// A comment that is never closed ends at the next game's tags.
fn take_comment<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str, Cause> {
    let close = if cursor.take_char() == "{" {
        '}'
    } else {
        '｝'
    };
    let text = cursor.rest;
    let is_next_game = |at: usize| text[at..].starts_with("\n[") && tags::opens(&text[at + 1..]);
    let mut characters = text.char_indices();
    let end = characters.find(|&(at, c)| c == close || is_next_game(at));
    let comment = cursor.take(end.map_or(text.len(), |(at, _)| at));
    cursor
        .eat('}')
        .then_some(comment)
        .ok_or(Cause::CutOff("brace"))
}

/// Takes the move's time from `[%emt 0:00:03]` or `[%clk 0:04:57]`. The rest is a comment.
fn annotate(comment: &str, draft: &mut Draft) {
    let text = pgn_tree::without_commands(comment, |command| match pgn_tree::marks(command) {
        Some(marks) => draft.annotate(|events| events.extend(marks)),
        None => take_command(command, draft),
    });
    draft.comment(&text);
}

fn take_command(command: &str, draft: &mut Draft) -> bool {
    match command.split_once(is_blank) {
        Some(("clk", left)) => reading(left).is_some_and(|left| draft.clock_showed(left)),
        Some(("emt", time))
            if !draft.squares.is_empty()
                && let Some(time) = duration(time) =>
        {
            draft.took(Some(time));
            true
        }
        _ => false,
    }
}

fn take_variation(cursor: &mut Cursor, draft: &mut Draft) {
    let mut variation = *cursor;
    match skip_variation(cursor) {
        Ok(()) => {
            variation.rest = &variation.rest[..variation.rest.len() - cursor.rest.len()];
            draft.note(Note::VariationsLeftOut);
            draft.annotate(|events| pgn_tree::variation(variation, events));
        }
        Err(cause) => draft.fail(cause, Some(variation.line)),
    }
}

fn skip_variation(cursor: &mut Cursor) -> Result<(), Cause> {
    let (mut depth, mut deepest) = (0, 0);
    loop {
        match cursor.peek() {
            Some('(') => depth += 1,
            Some(')') => depth -= 1,
            Some('{') => {
                take_comment(cursor)?;
                continue;
            }
            Some(next) if next != '[' || !tags::opens(cursor.rest) => {}
            _ if deepest > MAX_NESTING => return Err(Cause::TooDeep),
            _ => return Err(Cause::CutOff("bracket")),
        }
        cursor.take_char();
        deepest = deepest.max(depth);
        if depth == 0 {
            return (deepest <= MAX_NESTING).then_some(()).ok_or(Cause::TooDeep);
        }
    }
}

/// Returns whether it was the result, which is the last thing on its line.
fn take_number_or_result(cursor: &mut Cursor, draft: &mut Draft) -> bool {
    let word = plain(cursor.take_while(|c| c.is_ascii_digit() || "½*/-–".contains(c)));
    let stated = tags::result(&word);
    if stated.is_none() && word != "*" {
        return false;
    }
    let mut after = *cursor;
    after.skip_spaces();
    if after.peek().is_some_and(|c| c.is_ascii_alphanumeric()) {
        if draft.squares.is_empty() && stated.is_some() {
            draft.refuse(
                Cause::Unsupported(unsupported::DRAUGHTS.into()),
                Some(cursor.line),
            );
        }
        return false;
    }
    draft.stated = draft.stated.take().or(stated);
    // A last comment may follow the result.
    if after.peek() == Some('{')
        && let Ok(comment) = take_comment(&mut after)
    {
        draft.comment(&unescape(comment));
        *cursor = after;
    }
    true
}

/// One move or several unspaced; or prose, if no move follows it on its line.
fn take_word(cursor: &mut Cursor, starts_line: bool, draft: &mut Draft) {
    let (line, start) = (Some(cursor.line), *cursor);
    let word =
        plain(cursor.take_while(|c| c.is_alphanumeric() || (c != ' ' && c != '\n' && is_blank(c))));
    let steps = moves_in(&word);
    let is_prose = matches!(steps[..], [Err(_)])
        && word.len() > 1
        && !word.contains(|c: char| c.is_ascii_digit());
    if is_prose && draft.is_sound() && !names_a_square(&plain(start.peek_line())) {
        *cursor = start;
        let prose = cursor.take_while(|c| !"\n{[".contains(c));
        if !starts_line {
            draft.comment(prose);
        }
        return;
    }
    for step in steps {
        draft.play(None, step, line);
    }
}
