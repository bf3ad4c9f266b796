//! A game as a reader gathers it. After a fault the reader goes on to the record's end.

use super::annotations::{self, Event};
use super::replay::{PROOF_OF_BOARD, Replay, Step};
use super::result::Stated;
use super::variant::{is_chess, other_size};
use crate::clock::{Reading, from_millis, reading_of};
use crate::unsupported;
use crate::{BadGame, Cause, Details, Error, Move, Note, Record};
use outflank_rules::{Color, Position, Score, Square};
use std::time::Duration;

#[derive(Clone)]
pub(super) struct Draft {
    pub replay: Replay,
    pub details: Details,
    pub answers: Vec<(Square, Score)>,
    pub notes: Vec<Note>,
    /// Variations and marks, if they are wanted.
    pub events: Option<Vec<Event>>,
    pub given: usize,
    pub stated: Option<Stated>,
    /// The squares as written, before and after a fault.
    pub squares: Vec<Square>,
    /// Who made the last step, and its number unless it was a pass.
    last_step: Option<(Color, Option<usize>)>,
    /// Black's clock and White's, as the record last gave them.
    readings: [Option<Reading>; 2],
    first_line: Option<usize>,
    last_line: Option<usize>,
    fault: Option<Error>,
    /// Whether the fault leaves nothing worth offering.
    refused: bool,
}

impl Draft {
    pub fn new() -> Self {
        Self {
            replay: Replay::from_usual_start(),
            details: Details::default(),
            answers: Vec::new(),
            notes: Vec::new(),
            events: None,
            given: 0,
            stated: None,
            squares: Vec::new(),
            last_step: None,
            readings: [None; 2],
            first_line: None,
            last_line: None,
            fault: None,
            refused: false,
        }
    }

    pub fn is_sound(&self) -> bool {
        self.fault.is_none()
    }

    pub fn has_begun(&self) -> bool {
        self.replay.number() > 1 || self.replay.game.start() != Position::START
    }

    pub fn has_moves_on_one_line(&self) -> bool {
        self.first_line.is_some() && self.first_line == self.last_line
    }

    pub fn start_from(&mut self, start: Result<Position, Cause>, line: Option<usize>) {
        match start {
            Ok(start) => self.replay = Replay::new(start),
            Err(cause) => self.refuse(cause, line),
        }
    }

    pub fn play(&mut self, color: Option<Color>, step: Step, line: Option<usize>) {
        (self.first_line, self.last_line) = (self.first_line.or(line), line);
        match step {
            Ok(Move::Play(square)) => self.squares.push(square),
            Err(text) if is_chess(text) && self.replay.number() <= PROOF_OF_BOARD => {
                self.refuse(
                    Cause::Unsupported(unsupported::CHESS.into()),
                    self.first_line,
                );
            }
            _ => {}
        }
        let (mover, number) = (self.replay.game.position().to_move(), self.replay.number());
        if self.is_sound()
            && let Err(cause) = self.replay.play(color, step)
        {
            self.fail(cause, line);
        }
        self.last_step = self.is_sound().then(|| match step {
            Ok(Move::Play(_)) => (mover, Some(number)),
            _ => (!mover, None),
        });
    }

    /// Notes what the last move took.
    pub fn took(&mut self, time: Option<Duration>) {
        if let (Some((_, Some(number))), Some(time)) = (self.last_step, time) {
            self.details.times.insert(number, time);
        }
    }

    /// Notes the mover's clock after the last step and its increment, which tells what the move
    /// took unless that is known. Returns whether the reading could be used.
    pub fn clock_showed(&mut self, reading: Reading) -> bool {
        let (Some((color, number)), Some(control)) = (self.last_step, self.details.time_control)
        else {
            return false;
        };
        let before = self.readings[usize::from(color == Color::White)].replace(reading);
        let before = before.unwrap_or(reading_of(control.initial));
        let time = from_millis(before + reading_of(control.increment) - reading);
        if let Some((number, time)) = number.zip(time) {
            self.details.times.entry(number).or_insert(time);
        }
        true
    }

    pub fn comment(&mut self, text: &str) {
        if self.is_sound() {
            self.details.add_comment(self.replay.number() - 1, text);
        }
    }

    /// Adds variations or marks after the last move. Returns false if they are not wanted.
    pub fn annotate(&mut self, more: impl FnOnce(&mut Vec<Event>)) -> bool {
        let Some(events) = &mut self.events else {
            return false;
        };
        events.push(Event::MainLine(self.replay.number() - 1));
        more(events);
        true
    }

    pub fn note(&mut self, note: Note) {
        if self.notes.last() != Some(&note) {
            self.notes.push(note);
        }
    }

    /// Ends the legal part. The first fault is the one reported.
    pub fn fail(&mut self, cause: Cause, line: Option<usize>) {
        self.fault.get_or_insert(Error { line, cause });
    }

    /// Gives the record up, for a cause that explains any fault in its moves.
    pub fn refuse(&mut self, cause: Cause, line: Option<usize>) {
        if !std::mem::replace(&mut self.refused, true) {
            self.fault = Some(Error { line, cause });
        }
    }

    pub fn finish(mut self) -> Result<Record, BadGame> {
        if self.replay.start_is_assumed {
            self.check_board();
        }
        let offers_part = !self.refused && self.has_begun();
        let mut record = Record {
            game: self.replay.game,
            details: self.details,
            answers: self.answers,
            notes: self.notes,
            pass_due: self.replay.pass_due,
            ..Record::default()
        };
        record.notes.extend(self.replay.mirror.map(Note::Mirrored));
        if self.given > 0 {
            record.set_given(self.given);
        }
        if let Some(error) = self.fault {
            let legal_part = offers_part.then(|| record.into());
            return Err(BadGame { error, legal_part });
        }
        if let Some(events) = self.events {
            record.notes.retain(|note| *note != Note::VariationsLeftOut);
            annotations::apply(events, self.replay.mirror.unwrap_or_default(), &mut record);
        }
        let note = self
            .stated
            .and_then(|stated| stated.apply(&mut record.game));
        record.notes.extend(note);
        Ok(record)
    }

    /// Where the record names no board, its first moves must.
    fn check_board(&mut self) {
        let legal = self.replay.number() - 1;
        let needed = if self.is_sound() { 2 } else { PROOF_OF_BOARD };
        let unproved = self.replay.mirror.is_some() && legal < needed;
        if let Some(&square) = self.squares.first().filter(|_| unproved)
            && let Err(why) = Position::START.play(square)
        {
            self.refuse(
                Cause::IllegalMove {
                    number: 1,
                    square,
                    why,
                },
                self.first_line,
            );
        } else if legal == 0
            && let Some(cause) = other_size(&self.squares)
        {
            self.refuse(cause, self.first_line);
        }
    }
}
