//! Reads a file of any length through a window of a few games.

use super::draft::Draft;
use super::mixed::take_games;
use super::wthor::{self, Names};
use crate::decode::Decoder;
use crate::limits::MAX_GAME_BYTES;
use crate::text::Cursor;
use crate::{BadGame, Cause, Record};
use std::collections::VecDeque;
use std::io::{self, Chain, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const PIECE_BYTES: usize = 64 << 10;
/// A game counts as whole when this much follows it: more than any reader looks ahead.
const MARGIN_BYTES: usize = 16 << 10;

/// How files start that hold games, but not in a form that is read here.
const OTHER_FILES: [(&[u8], Cause); 5] = [
    (b"PK\x03\x04", Cause::Packed("zip")),
    (b"\x1f\x8b", Cause::Packed("gzip")),
    (b"BZh91AY", Cause::Packed("bzip2")),
    (b"7z\xbc\xaf", Cause::Packed("7z")),
    (br#"{"format":"outflank-backup""#, Cause::Backup),
];

/// The games in a file, in any format that is read, found from the content.
///
/// A bad game is an error in its place and does not cost the others.
/// There is always an item: input without a game gives one error.
pub struct Reader<R> {
    games: Games<R>,
    bytes_read: Arc<AtomicUsize>,
}

type Source<R> = Chain<io::Cursor<Vec<u8>>, Counted<R>>;

/// Adds up the bytes that are read through it.
struct Counted<R>(R, Arc<AtomicUsize>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.fetch_add(count, Relaxed);
        Ok(count)
    }
}

enum Games<R> {
    Text(Window<Source<R>>),
    Wthor(wthor::Games<Source<R>>),
    Refused(Option<Cause>),
}

impl<R: Read> Reader<R> {
    /// Looks at the start of `source`, which needs no buffer of its own unless it is WTHOR.
    pub fn new(source: R) -> Self {
        Self::with_names(source, Arc::default())
    }

    /// The same, with the names that a WTHOR file refers to.
    pub fn with_names(source: R, names: Arc<Names>) -> Self {
        let bytes_read = Arc::default();
        let games = Games::new(Counted(source, Arc::clone(&bytes_read)), names);
        Self { games, bytes_read }
    }

    /// How much of the source has been taken, which is a little ahead of the games given.
    pub fn bytes_read(&self) -> usize {
        self.bytes_read.load(Relaxed)
    }
}

impl<R: Read> Games<R> {
    fn new(mut source: Counted<R>, names: Arc<Names>) -> Self {
        let mut start = Vec::new();
        if let Err(error) = source.by_ref().take(512).read_to_end(&mut start) {
            return Self::Refused(Some(Cause::Unreadable(error.to_string())));
        }
        if let Some((_, cause)) = OTHER_FILES
            .into_iter()
            .find(|(mark, _)| start.starts_with(mark))
        {
            return Self::Refused(Some(cause));
        }
        let (is_wthor, decoder) = (wthor::opens(&start), Decoder::for_start(&start));
        let source = io::Cursor::new(start).chain(source);
        match is_wthor {
            true => Self::Wthor(wthor::Games::new(source, names)),
            false => Self::Text(Window::new(source, decoder)),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, BadGame>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.games {
            Games::Text(window) => window.next(),
            Games::Wthor(games) => games.next(),
            Games::Refused(cause) => Some(Err(cause.take()?.into())),
        }
    }
}

struct Window<R> {
    /// `None` once all of it is in `text`.
    source: Option<R>,
    decoder: Decoder,
    undecoded: Vec<u8>,
    text: String,
    /// Where the next game starts in `text`, and on which line.
    start: usize,
    line: usize,
    ready: VecDeque<Draft>,
    /// What stopped the reading, to be said after the games before it.
    failure: Option<Cause>,
    /// What to say at the end, for as long as no game has been found.
    if_empty: Option<Cause>,
}

impl<R: Read> Window<R> {
    fn new(source: R, decoder: Decoder) -> Self {
        Self {
            source: Some(source),
            decoder,
            undecoded: Vec::new(),
            text: String::new(),
            start: 0,
            line: 1,
            ready: VecDeque::new(),
            failure: None,
            if_empty: Some(Cause::NoGame),
        }
    }

    fn next(&mut self) -> Option<Result<Record, BadGame>> {
        while self.ready.is_empty() && (self.source.is_some() || self.start < self.text.len()) {
            self.advance();
        }
        if let Some(draft) = self.ready.pop_front() {
            self.if_empty = None;
            return Some(draft.finish());
        }
        let if_empty = self.if_empty.take();
        Some(Err(match self.failure.take() {
            Some(cause) if if_empty.is_some() && cause != Cause::GameTooLarge => cause.into(),
            Some(cause) => cause.at(self.line).into(),
            None => if_empty?.into(),
        }))
    }

    /// Takes one record if the window surely holds all of it, and else widens the window.
    fn advance(&mut self) {
        let unread = &self.text[self.start..];
        let mut cursor = Cursor {
            rest: unread,
            line: self.line,
        };
        let games = take_games(&mut cursor);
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
            self.ready.extend(games);
            self.line = cursor.line;
            self.start += used;
        } else if let Err(cause) = self.widen() {
            (self.source, self.failure) = (None, Some(cause));
        }
    }

    fn stop(&mut self, cause: Cause) {
        (self.source, self.failure) = (None, Some(cause));
        self.start = self.text.len();
    }

    fn widen(&mut self) -> Result<(), Cause> {
        self.text.drain(..std::mem::take(&mut self.start));
        let Some(source) = &mut self.source else {
            return Ok(());
        };
        let wanted = PIECE_BYTES.max(self.text.len());
        let count = (source.take(wanted as u64).read_to_end(&mut self.undecoded))
            .map_err(|error| Cause::Unreadable(error.to_string()))?;
        let last = count < wanted;
        let used = self.decoder.decode(&self.undecoded, last, &mut self.text)?;
        self.undecoded.drain(..used);
        self.source.take_if(|_| last);
        Ok(())
    }
}
