//! A spreadsheet with a header: one game a row, or one move a row.

mod cell;
mod columns;
mod gather;
mod rows;

use super::detect::opens_record;
use super::draft::Draft;
use super::words::Line;
use super::{facts, leftover, row, sheet};
use crate::Note;
use crate::field::Field;
use crate::text::{Cursor, excerpt, plain};
use cell::{legal_run, squares_in};
use columns::{Columns, Shape};
use outflank_rules::Color;
use rows::Dialect;
use std::sync::Arc;

/// A table that is being read.
#[derive(Clone)]
pub(super) struct Table {
    dialect: Dialect,
    columns: Arc<Columns>,
    /// Whether the columns that look like moves, and are not the game's, have been mentioned.
    has_told: bool,
}

pub(super) fn opens(cursor: &Cursor) -> bool {
    Table::open(&mut cursor.clone()).is_some()
}

impl Table {
    /// Takes the header, if one is here.
    pub fn open(cursor: &mut Cursor) -> Option<Self> {
        let line = cursor.peek_line();
        let mut dialects = Dialect::of(line).filter(|_| !leftover::looks_like_record(line));
        dialects.find_map(|dialect| {
            let mut after = *cursor;
            let header = dialect.take_row(&mut after, None);
            let columns = Columns::new(header, |width| dialect.sample(after, width))?;
            *cursor = after;
            Some(Self {
                dialect,
                columns: columns.into(),
                has_told: false,
            })
        })
    }

    /// Takes one game, or a line that holds none. `None` where the table has ended.
    pub fn take(&mut self, cursor: &mut Cursor, notes: &mut Vec<Note>) -> Option<Vec<Draft>> {
        let line = cursor.line;
        let cells = self.columns.gathered(self.take_row(cursor)?);
        if !self.columns.has_game(&cells) {
            let text = cells.join(" ");
            let is_filled = self.columns.values(&cells).any(|(field, value)| {
                matches!(field, Field::Name(_) | Field::Moves)
                    && !value.is_empty()
                    && !value.starts_with(['-', ':'])
            });
            let unplayed = is_filled.then_some(Note::RowWithoutMoves(line));
            notes.extend(leftover::note(&text, line).or(unplayed.filter(|_| cells.len() > 1)));
            return Some(Vec::new());
        }
        let values = Vec::from_iter(self.columns.values(&cells));
        let mut game = Draft::new();
        match self.columns.shape {
            Shape::GameInRow => {
                row::play(&values, &mut game, line);
                while self.play_wrapped(cursor, &mut game) {}
            }
            Shape::MoveInRow => self.play_rows(cells.clone(), line, cursor, &mut game),
        }
        let is_of_game = |field| self.columns.shape == Shape::GameInRow || field != Field::Comment;
        let values = Vec::from_iter(values.into_iter().filter(|it| is_of_game(it.0)));
        facts::apply(&values, self.columns.date_order, &mut game);
        if !std::mem::replace(&mut self.has_told, true) {
            let asides = self.columns.asides.iter();
            game.notes
                .extend(asides.map(|name| Note::ColumnPassedOver(excerpt(name))));
        }
        Some(vec![game])
    }

    fn take_row(&self, cursor: &mut Cursor) -> Option<Vec<String>> {
        let mut after = *cursor;
        let cells = self
            .dialect
            .take_row(&mut after, Some(self.columns.width()));
        let is_loose_game = || match &cells[..] {
            [] => false,
            [text] => leftover::looks_like_record(text),
            // The last row of pairs may have one move.
            [_, last] if self.columns.shape == Shape::MoveInRow && squares_in(last) == 1 => false,
            _ => self.dialect.is_aligned() && cells.len() != self.columns.width(),
        };
        let is_other = || match self.columns.has_squares(&cells) {
            true => self.columns.is_list_of_moves(&cells),
            false => opens(cursor) || sheet::opens(cursor),
        };
        if cursor.rest.is_empty() || opens_record(cursor.rest) || is_loose_game() || is_other() {
            return None;
        }
        *cursor = after;
        Some(cells)
    }

    /// Takes the next row, if it has nothing but more of this game.
    fn play_wrapped(&self, cursor: &mut Cursor, game: &mut Draft) -> bool {
        if !game.is_sound() || game.replay.game.position().is_over() || opens_record(cursor.rest) {
            return false;
        }
        let mut after = *cursor;
        let cells = self
            .dialect
            .take_row(&mut after, Some(self.columns.width()));
        if !cells.iter().all(|it| it.is_empty() || squares_in(it) > 0) {
            return false;
        }
        let text = plain(&cells.join(" ")).into_owned();
        let moves = Line::read(&text);
        let goes_on = game.replay.legal_run(&moves.steps) > legal_run(&text).max(1);
        if goes_on {
            moves.play(game, cursor.line);
            *cursor = after;
        }
        goes_on
    }

    fn play_rows(&self, first: Vec<String>, line: usize, cursor: &mut Cursor, game: &mut Draft) {
        self.play_row(&first, line, game);
        let mut previous = first;
        let (mut ahead, mut after_gap) = (*cursor, false);
        loop {
            let line = ahead.line;
            let Some(cells) = self.take_row(&mut ahead) else {
                return;
            };
            if !self.columns.has_game(&cells) {
                game.notes.extend(leftover::note(&cells.join(" "), line));
                after_gap = true;
            } else if self.starts_game(&previous, &cells, game, after_gap) {
                return;
            } else {
                self.play_row(&cells, line, game);
                (previous, after_gap) = (cells, false);
            }
            *cursor = ahead;
        }
    }

    fn play_row(&self, cells: &[String], line: usize, game: &mut Draft) {
        let values = Vec::from_iter(self.columns.values(cells));
        let mover = game.replay.game.position().to_move();
        let moves = Vec::from_iter(values.iter().copied().filter(|it| it.0 == Field::Moves));
        let before = game.replay.number();
        row::play(&moves, game, line);
        for (field, value) in values {
            match field {
                Field::Comment => game.comment(value),
                Field::Player if game.replay.number() > before && row::is_name(value) => {
                    facts::apply(&[(Field::Name(mover), value)], None, game);
                }
                _ => {}
            }
        }
    }

    /// A row starts a game if it names another, or if its move is a first move and no next one.
    fn starts_game(
        &self,
        previous: &[String],
        cells: &[String],
        game: &Draft,
        after_gap: bool,
    ) -> bool {
        let changed = |wanted: Field| {
            let value = |cells| {
                self.columns
                    .values(cells)
                    .find(|it| it.0 == wanted && !it.1.is_empty())
            };
            value(previous)
                .zip(value(cells))
                .map(|(old, new)| old != new)
        };
        let identity = [
            Field::Game,
            Field::Name(Color::Black),
            Field::Name(Color::White),
        ];
        let values = || self.columns.values(cells);
        let moves = Vec::from_iter(values().filter(|it| it.0 == Field::Moves).map(|it| it.1));
        let moves = plain(&moves.join(" ")).into_owned();
        let steps = Line::read(&moves).steps;
        let opens_game = Draft::new().replay.legal_run(&steps) > 0;
        let is_first =
            values().any(|it| it.0 == Field::Number && plain(it.1).trim_matches('.') == "1");
        let restarts = is_first && changed(Field::Number) == Some(true);
        let is_stuck = game.replay.legal_run(&steps) == 0;
        let is_over = game.replay.game.position().is_over();
        let is_numbered = changed(Field::Number).is_some();
        opens_game
            && (identity.into_iter().any(|it| changed(it) == Some(true))
                || restarts
                || is_over
                || (after_gap && is_stuck && !is_numbered))
    }
}
