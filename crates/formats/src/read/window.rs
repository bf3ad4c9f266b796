//! Reads text of any length through a window of a few games.

use super::draft::Draft;
use super::mixed::{Context, Taken};
use crate::decode::{Decode, Text};
use crate::limits::MAX_GAME_BYTES;
use crate::text::Cursor;
use crate::{BadGame, Cause, Error, Note, Record};
use std::collections::VecDeque;
use std::io::Read;

const PIECE_BYTES: usize = 64 << 10;
/// A game counts as whole when this much follows it: more than any reader looks ahead.
const MARGIN_BYTES: usize = 16 << 10;
/// How many notes on the text around it one game takes, so that memory stays flat.
const MOST_NOTES: usize = 1000;

pub(super) struct Window<R> {
    /// `None` once all of it is in `text`.
    source: Option<R>,
    decoder: Box<dyn Decode>,
    undecoded: Vec<u8>,
    text: Text,
    pub context: Context,
    /// Where the next game starts in `text`, and on which line.
    start: usize,
    line: usize,
    /// The last waits for the next, since notes on the text between them go to it.
    ready: VecDeque<Draft>,
    /// On the text before the first game.
    early_notes: Vec<Note>,
    has_given: bool,
    /// What stopped the reading, to be said after the games before it.
    failure: Option<Cause>,
    /// What to say at the end, for as long as no game has been found.
    if_empty: Option<Cause>,
}

impl<R: Read> Window<R> {
    pub fn new(source: R, decoder: Box<dyn Decode>) -> Self {
        Self {
            source: Some(source),
            decoder,
            undecoded: Vec::new(),
            text: Text::default(),
            context: Context::default(),
            early_notes: Vec::new(),
            has_given: false,
            start: 0,
            line: 1,
            ready: VecDeque::new(),
            failure: None,
            if_empty: Some(Cause::NoGame),
        }
    }

    /// Nothing is said about the encoding of a file without games, which may be no text at all.
    pub fn take_notes(&mut self) -> Vec<Note> {
        if self.has_given {
            std::mem::take(&mut self.text.notes)
        } else {
            Vec::new()
        }
    }

    pub fn next(&mut self) -> Option<Result<Record, BadGame>> {
        while self.ready.len() < 2 && (self.source.is_some() || self.start < self.text.string.len())
        {
            self.advance();
        }
        if let Some(draft) = self.ready.pop_front() {
            self.has_given = true;
            return Some(draft.finish());
        }
        let if_empty = self.if_empty.take();
        Some(Err(match self.failure.take() {
            Some(cause) if if_empty.is_some() && cause != Cause::GameTooLarge => cause.into(),
            Some(cause) => cause.at(self.line).into(),
            None => match (if_empty?, self.early_notes.iter().find_map(fragment)) {
                (Cause::NoGame, Some(error)) => error.into(),
                (cause, _) => cause.into(),
            },
        }))
    }

    /// Takes one record if the window surely holds all of it, and else widens the window.
    fn advance(&mut self) {
        let unread = &self.text.string[self.start..];
        let mut cursor = Cursor {
            rest: unread,
            line: self.line,
        };
        let mut context = self.context.clone();
        let Taken { games, notes } = context.take(&mut cursor);
        let used = unread.len() - cursor.rest.len();
        let is_whole = self.source.is_none() || cursor.rest.len() >= MARGIN_BYTES;
        let is_binary = self.failure == Some(Cause::NotText) && self.line == 1;
        if used > MAX_GAME_BYTES {
            self.stop(Cause::GameTooLarge);
        } else if is_binary && cursor.rest.is_empty() && !games.iter().any(Draft::has_begun) {
            // What a picture or a program happens to spell is not worth a message.
            self.stop(Cause::NotText);
        } else if is_whole {
            if self.if_empty.is_some() && unread[..used].contains("://") {
                self.if_empty = Some(Cause::LinkWithoutGame);
            }
            (self.line, self.context) = (cursor.line, context);
            self.add(games, notes);
            self.start += used;
        } else if let Err(cause) = self.widen() {
            (self.source, self.failure) = (None, Some(cause));
        }
    }

    fn add(&mut self, games: Vec<Draft>, notes: Vec<Note>) {
        self.ready.extend(games);
        let waiting = match self.ready.back_mut() {
            Some(game) => {
                self.if_empty = None;
                game.notes.append(&mut self.early_notes);
                &mut game.notes
            }
            None => &mut self.early_notes,
        };
        let room = MOST_NOTES.saturating_sub(waiting.len());
        waiting.extend(notes.into_iter().take(room));
    }

    fn stop(&mut self, cause: Cause) {
        (self.source, self.failure) = (None, Some(cause));
        self.start = self.text.string.len();
    }

    fn widen(&mut self) -> Result<(), Cause> {
        self.text.string.drain(..std::mem::take(&mut self.start));
        let Some(source) = &mut self.source else {
            return Ok(());
        };
        let wanted = PIECE_BYTES.max(self.text.string.len());
        let count = (source.take(wanted as u64).read_to_end(&mut self.undecoded))
            .map_err(|error| Cause::Unreadable(error.to_string()))?;
        let last = count < wanted;
        let used = self.decoder.decode(&self.undecoded, last, &mut self.text)?;
        self.undecoded.drain(..used);
        self.source.take_if(|_| last);
        Ok(())
    }
}

/// In a file with no game, what looks like part of one says more than that none was found.
fn fragment(note: &Note) -> Option<Error> {
    match note {
        Note::PassedOver { line, text } => Some(Cause::Fragment(text.clone()).at(*line)),
        _ => None,
    }
}
