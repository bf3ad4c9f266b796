//! Loose text: moves, boards and links, however they are spaced, numbered or wrapped in prose.

use super::board::{Board, side_named, take_board};
use super::boundary::{is_remark, starts_another};
use super::cells::{self, start_of};
use super::detect::opens_record;
use super::draft::Draft;
use super::words::Line;
use super::{diagram, lines, link, obf};
use crate::text::{Cursor, plain};
use crate::{Cause, Note};
use outflank_rules::{Color, Position};
use std::borrow::Cow;

/// A board with a blank line after each row, and its side to move.
const BOARD_LINES: usize = 19;

/// Takes one game, with any link to it, and the prose around them.
pub(super) fn take(cursor: &mut Cursor) -> Vec<Draft> {
    let mut text = LooseText::default();
    text.read(cursor);
    text.finish()
}

#[derive(Default)]
struct LooseText {
    game: Option<Draft>,
    /// The games in links, and how many of them came before `game`.
    linked: Vec<Draft>,
    linked_before: usize,
    skipped: Vec<Note>,
    /// Whether a line without moves has come since the last with some.
    after_gap: bool,
    /// As in a title like "White to move".
    side_named: Option<Color>,
}

impl LooseText {
    fn read(&mut self, cursor: &mut Cursor) {
        while !cursor.rest.is_empty() && !opens_record(cursor.rest) {
            let (length, text) = lines::peek(cursor.rest);
            if text.trim_start().starts_with('%') {
                cursor.take_line();
                continue;
            }
            let (text, links) = without_links(text, cursor.line);
            if let Some(board) = peek_board(cursor, &text).filter(|_| links.is_empty()) {
                if self.game.is_none() {
                    self.read_from_board(cursor, board);
                }
                return;
            }
            let is_next_link = !links.is_empty() && !self.linked.is_empty();
            if is_next_link || !self.add_line(&text, cursor.line) {
                return;
            }
            self.linked.extend(links);
            cursor.take(length);
            cursor.eat('\n');
        }
    }

    /// Without a side to move, the one that makes most sense of the moves is taken.
    fn read_from_board(&mut self, cursor: &mut Cursor, ahead: Ahead) {
        let line = Some(cursor.line);
        self.linked_before = self.linked.len();
        let board = match diagram::take(&ahead.text).map_or_else(|| take_board(&ahead.text), Ok) {
            Ok(board) => board,
            Err(cause) => return self.skip_bad_board(cursor, cause),
        };
        let used = &ahead.text[..ahead.text.len() - board.rest.len()];
        for _ in used.matches('\n') {
            cursor.take_line();
        }
        let number = cursor.line;
        cursor.take_line();
        let side = self.side_named.or(ahead.side_named);
        let readings = board.starts(side).into_iter().map(|start| {
            let (mut text, mut cursor) = (Self::after(&board, start, side, number), *cursor);
            text.read(&mut cursor);
            (text, cursor)
        });
        let sense =
            |(text, _): &(Self, Cursor)| text.game.as_ref().map(|game| game.replay.number());
        // Reversed, so that the likelier side wins a tie.
        if let Some((text, end)) = readings.rev().max_by_key(sense) {
            self.game = text.game;
            self.linked.extend(text.linked);
            self.skipped.extend(text.skipped);
            *cursor = end;
        } else {
            self.game
                .insert(Draft::new())
                .refuse(Cause::NoPosition, line);
        }
    }

    /// The text as it stands after a board and the rest of its last line.
    fn after(board: &Board, start: Position, side: Option<Color>, number: usize) -> Self {
        let mut game = Draft::new();
        board.begin(start, side, &mut game);
        let tail = board.rest.split('\n').next().unwrap_or_default();
        match obf::answers(tail) {
            Some(answers) => game.answers = answers,
            None => {
                // After a semicolon OBF has a remark, unless it is moves alone.
                let line = Line::read(tail.split(['%', '#']).next().unwrap_or_default());
                if !(tail.trim_start().starts_with(';') && line.has_prose) {
                    play(&line, &mut game, number);
                }
            }
        }
        Self {
            game: Some(game),
            ..Self::default()
        }
    }

    fn skip_bad_board(&mut self, cursor: &mut Cursor, cause: Cause) {
        self.game
            .insert(Draft::new())
            .refuse(cause, Some(cursor.line));
        let is_row =
            |line: &str| (4..=10).contains(&line.split_whitespace().map(str::len).sum::<usize>());
        if is_row(cursor.take_line()) {
            while is_row(cursor.peek_line()) && !opens_record(cursor.rest) {
                cursor.take_line();
            }
        }
    }

    /// Returns false, and leaves the line, if it starts the next game.
    fn add_line(&mut self, text: &str, number: usize) -> bool {
        let line = Line::read(text);
        if text.trim() == "--" || is_remark(&line, self.game.as_ref()) {
            self.skip(&line, number);
            self.side_named = side_named(text).or(self.side_named);
            return true;
        }
        if self.game.is_none() {
            self.linked_before = self.linked.len();
        } else if self
            .game
            .as_ref()
            .is_some_and(|game| starts_another(&line, game, self.after_gap))
        {
            return false;
        }
        play(&line, self.game.get_or_insert_with(Draft::new), number);
        self.after_gap = false;
        true
    }

    fn skip(&mut self, line: &Line, number: usize) {
        self.after_gap = true;
        let position = self
            .game
            .as_ref()
            .map_or(Position::START, |game| game.replay.game.position());
        let could_be_move = line
            .mentions
            .iter()
            .any(|&square| position.legal_moves().contains(square))
            || (self.game.is_some() && !line.steps.is_empty() && line.squares().next().is_some());
        self.skipped
            .extend(could_be_move.then_some(Note::LineSkipped(number)));
        if let Some(game) = self.game.as_mut().filter(|_| line.steps.is_empty()) {
            line.remarks
                .iter()
                .for_each(|(_, remark)| game.comment(remark));
        }
    }

    /// A share message gives its game twice, as moves and as a link.
    fn finish(self) -> Vec<Draft> {
        let mut games = self.linked;
        if let Some(game) = self.game {
            let same = |other: &&mut Draft| {
                other.replay.game.start() == game.replay.game.start()
                    && (other.squares.starts_with(&game.squares)
                        || game.squares.starts_with(&other.squares))
                    && game.is_sound()
            };
            match games.iter_mut().find(same) {
                Some(twin) if twin.is_sound() && twin.squares.len() >= game.squares.len() => {}
                Some(twin) if twin.squares.len() <= game.squares.len() => *twin = game,
                _ => games.insert(self.linked_before, game),
            }
        }
        if let Some(first) = games.first_mut() {
            first.notes.extend(self.skipped);
        }
        games
    }
}

fn without_links(text: Cow<'_, str>, line: usize) -> (Cow<'_, str>, Vec<Draft>) {
    if !text.split(' ').any(link::is_link) {
        return (text, Vec::new());
    }
    let (links, words): (Vec<&str>, _) = text.split(' ').partition(|word| link::is_link(word));
    let games = links.iter().filter_map(|word| link::read(word, Some(line)));
    (words.join(" ").into(), games.collect())
}

/// The plain text from where a board starts.
struct Ahead {
    text: String,
    side_named: Option<Color>,
}

fn peek_board(cursor: &Cursor, line: &str) -> Option<Ahead> {
    if !cells::may_start(line) && !diagram::may_start(line) {
        return None;
    }
    let text = plain(cursor.peek_lines(BOARD_LINES));
    let start = diagram::take(&text)
        .map(|_| 0)
        .or_else(|| start_of(&text))?;
    Some(Ahead {
        text: text[start..].into(),
        side_named: side_named(&text[..start]),
    })
}

fn play(line: &Line, game: &mut Draft, number: usize) {
    let mut remarks = line.remarks.iter().peekable();
    for at in 0..=line.steps.len() {
        while let Some((_, remark)) = remarks.next_if(|&&(after, _)| after == at) {
            game.comment(remark);
        }
        if let Some(&step) = line.steps.get(at) {
            game.play(None, step, Some(number));
        }
    }
}
