//! Tells text from WTHOR and from files that are not read, and streams either.

use super::window::Window;
use super::wthor::{self, Names};
use crate::decode::{AnyEncoding, Decode, Utf8};
use crate::{BadGame, Cause, Encoding, Note, Record};
use std::io::{self, Chain, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How files start that hold games, but not in a form that is read here.
const OTHER_FILES: [(&[u8], Cause); 5] = [
    (b"PK\x03\x04", Cause::Packed("zip")),
    (b"\x1f\x8b", Cause::Packed("gzip")),
    (b"BZh91AY", Cause::Packed("bzip2")),
    (b"7z\xbc\xaf", Cause::Packed("7z")),
    (br#"{"format":"outflank-backup""#, Cause::Backup),
];

/// Whether a file that starts so is read as text, so that it has an encoding.
#[doc(hidden)]
pub fn is_text(start: &[u8]) -> bool {
    !wthor::opens(start) && !OTHER_FILES.iter().any(|(mark, _)| start.starts_with(mark))
}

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
    Text(Box<Window<Source<R>>>),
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
        Self::with_encoding(source, names, None)
    }

    /// The same, where a `chosen` encoding wins over all but a byte-order mark.
    pub fn with_encoding(source: R, names: Arc<Names>, chosen: Option<Encoding>) -> Self {
        Self::with_decoder(source, names, |start| {
            Box::new(AnyEncoding::new(start, chosen))
        })
    }

    /// The same for text that is UTF-8, which needs none of the other encodings' tables.
    #[doc(hidden)]
    pub fn of_utf8(source: R, names: Arc<Names>) -> Self {
        Self::with_decoder(source, names, |_| Box::new(Utf8))
    }

    fn with_decoder(
        source: R,
        names: Arc<Names>,
        decoder: impl FnOnce(&[u8]) -> Box<dyn Decode>,
    ) -> Self {
        let bytes_read = Arc::default();
        let games = Games::new(Counted(source, Arc::clone(&bytes_read)), names, decoder);
        Self { games, bytes_read }
    }

    /// Keeps the variations and marks of SGF and PGN, in each record's [tree](Record::tree).
    pub fn with_variations(mut self) -> Self {
        if let Games::Text(window) = &mut self.games {
            window.context.keeps_variations = true;
        }
        self
    }

    /// What has been assumed about the file's encoding since this was last called.
    pub fn take_notes(&mut self) -> Vec<Note> {
        match &mut self.games {
            Games::Text(window) => window.take_notes(),
            _ => Vec::new(),
        }
    }

    /// How much of the source has been taken, which is a little ahead of the games given.
    pub fn bytes_read(&self) -> usize {
        self.bytes_read.load(Relaxed)
    }
}

impl<R: Read> Games<R> {
    fn new(
        mut source: Counted<R>,
        names: Arc<Names>,
        decoder: impl FnOnce(&[u8]) -> Box<dyn Decode>,
    ) -> Self {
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
        let (is_wthor, decoder) = (wthor::opens(&start), decoder(&start));
        let source = io::Cursor::new(start).chain(source);
        match is_wthor {
            true => Self::Wthor(wthor::Games::new(source, names)),
            false => Self::Text(Window::new(source, decoder).into()),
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
