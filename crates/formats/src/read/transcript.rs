//! Loose text: moves, boards, score sheets and links, however they are spaced or wrapped in prose.

use super::board::Board;
use super::boundary::{is_remark, joined_game, starts_another};
use super::detect::opens_record;
use super::draft::Draft;
use super::heading::Heading;
use super::labels::Labels;
use super::narrated::{self, Style};
use super::side::side_named;
use super::words::Line;
use super::written_board::{self, Ahead};
use super::{leftover, lines, link, obf, sheet, table};
use crate::text::Cursor;
use crate::{Cause, Note};
use outflank_rules::{Color, Position};
use std::borrow::Cow;

/// Takes one game, with any link to it or sheet of it, and the prose around them.
pub(super) fn take(cursor: &mut Cursor, notes: &mut Vec<Note>) -> Vec<Draft> {
    let mut text = LooseText::default();
    text.read(cursor);
    text.finish(notes)
}

#[derive(Clone, Default)]
struct LooseText<'a> {
    game: Option<Draft>,
    /// The games in links and sheets, and how many of them came before `game`.
    linked: Vec<Draft>,
    linked_before: usize,
    has_sheet: bool,
    /// Whether `linked` also has whole games that stood before `game` on its line.
    has_joined: bool,
    sheet_tries: sheet::Tries,
    skipped: Vec<Note>,
    /// Whether a line without moves has come since the last with some.
    after_gap: bool,
    heading: Heading<'a>,
    style: Style,
}

impl<'a> LooseText<'a> {
    fn read(&mut self, cursor: &mut Cursor<'a>) {
        let start = cursor.rest.len();
        while !cursor.rest.is_empty() && !opens_record(cursor.rest) {
            if cursor.eat('\n') {
                self.after_gap = true;
                self.heading.blank_line();
                continue;
            }
            if cursor.rest.len() < start && table::opens(cursor) {
                return;
            }
            if !self.take_next(cursor) {
                return self.heading.leave_to_next(cursor, &mut self.skipped);
            }
        }
    }

    fn has_game(&self) -> bool {
        self.game.is_some() || !self.linked.is_empty()
    }

    /// Returns false, and leaves the text, if the next game starts here.
    fn take_next(&mut self, cursor: &mut Cursor<'a>) -> bool {
        if let Some(labels) = Labels::quoted(cursor.peek_line()) {
            self.head(cursor, Some(labels), None);
            cursor.take_line();
            return true;
        }
        let (length, text) = lines::peek(cursor.rest);
        if text.trim_start().starts_with('%') {
            cursor.take_line();
            return true;
        }
        if let Some(sheet) = sheet::peek(cursor, self.heading.side, &mut self.sheet_tries) {
            let is_ours = self.linked.is_empty()
                && (self.game.as_ref())
                    .is_none_or(|game| !game.squares.is_empty() && are_twins(game, &sheet.game));
            if is_ours {
                self.linked.push(sheet.game);
                self.heading.keep();
                self.heading.is_whole = true;
                (*cursor, self.has_sheet) = (sheet.after, true);
            }
            return is_ours;
        }
        let (text, links) = without_links(text, cursor.line);
        if let Some(board) = written_board::peek(cursor, &text).filter(|_| links.is_empty()) {
            if self.game.is_none() && !self.has_sheet {
                self.read_from_board(cursor, board);
            }
            return false;
        }
        if (!links.is_empty() && !self.linked.is_empty()) || !self.add_line(&text, cursor) {
            return false;
        }
        if !links.is_empty() {
            self.heading.keep();
        }
        self.linked.extend(links);
        cursor.take(length);
        cursor.eat('\n');
        true
    }

    /// Without a side to move, the one that makes most sense of the moves is taken.
    fn read_from_board(&mut self, cursor: &mut Cursor<'a>, ahead: Ahead) {
        let line = Some(cursor.line);
        self.linked_before = self.linked.len();
        self.heading.keep();
        let side = ahead.side_named.or(self.heading.side);
        let board = match ahead.board(side.is_some()) {
            Ok(board) => board,
            Err(cause) => {
                self.game.insert(Draft::new()).refuse(cause, line);
                return lines::skip_bad_board(cursor);
            }
        };
        self.heading.is_whole = board.side.is_some() && !board.has_side_below;
        let (number, tail) = ahead.pass(&board, cursor);
        let readings = board.starts(side).into_iter().map(|start| {
            let (mut text, mut cursor) = (self.clone(), *cursor);
            text.game = Some(game_from(&board, start, side, tail, number));
            text.read(&mut cursor);
            (text, cursor)
        });
        let sense = |(text, _): &(Self, _)| text.game.as_ref().map(|game| game.replay.number());
        // Reversed, so that the likelier side wins a tie.
        match readings.rev().max_by_key(sense) {
            Some(reading) => (*self, *cursor) = reading,
            None => (self.game.insert(Draft::new())).refuse(Cause::NoPosition, line),
        }
        self.heading.keep();
    }

    /// Returns false, and leaves the line, if it starts the next game.
    fn add_line(&mut self, text: &str, cursor: &Cursor<'a>) -> bool {
        let narrated = narrated::moves(text, self.game.as_ref(), self.style);
        let line = Line::read(narrated.as_ref().map_or(text, |(moves, _)| moves));
        if text.trim() == "--" || is_remark(&line, self.game.as_ref()) {
            self.skip(text, &line, cursor);
            return true;
        }
        let is_another = match (&self.game, self.linked.first()) {
            (Some(game), _) => starts_another(&line, game, self.after_gap),
            (None, Some(sheet)) if self.has_sheet => {
                !sheet.squares.starts_with(&Vec::from_iter(line.squares()))
            }
            (None, _) => false,
        };
        if is_another {
            return false;
        }
        if self.game.is_none() {
            self.linked_before = self.linked.len();
        }
        if line.mentions.len() >= line.squares().count() + 2 {
            self.skipped.push(Note::LineSkipped(cursor.line));
        }
        let game = self.game.get_or_insert_with(Draft::new);
        let mut start = 0;
        while let Some(length) = joined_game(&line.steps[start..], game) {
            line.play_part(start..start + length, game, cursor.line);
            self.linked.push(std::mem::replace(game, Draft::new()));
            (start, self.has_joined) = (start + length, true);
            self.linked_before = self.linked.len();
        }
        line.play_part(start..line.steps.len(), game, cursor.line);
        self.style = narrated.as_ref().map_or(self.style, |&(_, style)| style);
        self.after_gap = false;
        self.heading.keep();
        true
    }

    fn head(&mut self, cursor: &Cursor<'a>, labels: Option<Labels>, side: Option<Color>) {
        let after_game = self.has_game().then_some((*cursor, self.skipped.len()));
        self.heading.add(labels, side, after_game);
    }

    fn skip(&mut self, text: &str, line: &Line, cursor: &Cursor<'a>) {
        self.after_gap = true;
        let number = cursor.line;
        let position = self
            .game
            .as_ref()
            .map_or(Position::START, |game| game.replay.game.position());
        let could_be_move = line
            .mentions
            .iter()
            .any(|&square| position.legal_moves().contains(square))
            || (self.game.is_some() && !line.steps.is_empty() && line.squares().next().is_some());
        if text.trim().is_empty() {
            self.heading.blank_line();
        } else if narrated::heads_analysis(text) {
            self.style = Style::Analysed;
        } else {
            self.head(cursor, Labels::read(cursor.peek_line()), side_named(text));
        }
        let is_kept = self.game.is_some() && line.steps.is_empty() && !line.remarks.is_empty();
        let follows_note =
            |note: &Note| matches!(note, Note::PassedOver { line, .. } if number < line + 8);
        if could_be_move {
            self.skipped.push(Note::LineSkipped(number));
        } else if !is_kept && !self.skipped.last().is_some_and(follows_note) {
            self.skipped.extend(leftover::note(text, number));
        }
        if let Some(game) = self.game.as_mut().filter(|_| is_kept) {
            line.remarks
                .iter()
                .for_each(|(_, remark)| game.comment(remark));
        }
    }

    /// A share message gives its game twice, as moves and as a link; a program, as a sheet too.
    fn finish(self, notes: &mut Vec<Note>) -> Vec<Draft> {
        let mut games = self.linked;
        if let Some(game) = self.game {
            match games
                .iter_mut()
                .find(|other| !self.has_joined && are_twins(&game, other))
            {
                Some(twin)
                    if twin.is_sound()
                        && twin.squares.len() >= game.squares.len()
                        && !self.has_sheet => {}
                Some(twin) if twin.squares.len() <= game.squares.len() => *twin = game,
                Some(twin) if twin.is_sound() => {}
                _ => games.insert(self.linked_before, game),
            }
        }
        match games.first_mut() {
            Some(first) => {
                self.heading.apply(first);
                first.notes.extend(self.skipped);
            }
            None => notes.extend(self.skipped),
        }
        games
    }
}

fn are_twins(game: &Draft, other: &Draft) -> bool {
    other.replay.game.start() == game.replay.game.start()
        && (other.squares.starts_with(&game.squares) || game.squares.starts_with(&other.squares))
        && game.is_sound()
}

/// The game as it stands after a board and `tail`, the rest of its last line.
fn game_from(
    board: &Board,
    start: Position,
    side: Option<Color>,
    tail: &str,
    number: usize,
) -> Draft {
    let mut game = Draft::new();
    board.begin(start, side, &mut game);
    if let Some(answers) = obf::answers(tail) {
        game.answers = answers;
        game.notes
            .extend(leftover::note(&obf::remarks(tail), number));
        return game;
    }
    // After a semicolon OBF has a remark, unless it is moves alone.
    let tail = tail.split(['%', '#']).next().unwrap_or_default();
    let line = Line::read(tail);
    if line.steps.is_empty() || (tail.trim_start().starts_with(';') && line.has_prose) {
        game.notes
            .extend(leftover::note(tail, number).filter(|_| line.remarks.is_empty()));
    }
    if !(tail.trim_start().starts_with(';') && line.has_prose) {
        line.play(&mut game, number);
    }
    game
}

fn without_links(text: Cow<'_, str>, line: usize) -> (Cow<'_, str>, Vec<Draft>) {
    if !text.split(' ').any(link::is_link) {
        return (text, Vec::new());
    }
    let (links, words): (Vec<&str>, _) = text.split(' ').partition(|word| link::is_link(word));
    let games = links.iter().filter_map(|word| link::read(word, Some(line)));
    (words.join(" ").into(), games.collect())
}
