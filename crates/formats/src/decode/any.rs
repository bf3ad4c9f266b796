//! Text in any encoding, decided line by line, since collections are pasted together from files.
//!
//! A byte-order mark counts first, then the user's choice, UTF-8, a declaration and the guess.

use super::text::{Decode, Text, whole};
use super::{declared, encoding, utf16};
use crate::{Cause, Note};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::mem::{Discriminant, discriminant};

/// The guess's hint of origin. Without it Hélène, Loïc and Tromsø are taken for Baltic or Polish.
const WESTERN: Option<&[u8]> = Some(b"fr");
/// How much waits at the end of a piece, so that a line or a game is judged whole.
const WAITING_BYTES: usize = 16 << 10;

type Making = fn(usize, &'static str) -> Note;
const GUESSED: Making = |line, name| Note::EncodingGuessed { line, name };
const CHANGES: Making = |line, name| Note::EncodingChanges { line, name };
const MISFITS: Making = |line, name| Note::EncodingMisfits { line, name };

pub(crate) struct AnyEncoding {
    utf16: Option<&'static Encoding>,
    chosen: Option<&'static Encoding>,
    declared: Option<&'static Encoding>,
    /// Has been fed every line so far that was not UTF-8.
    detector: Option<Box<EncodingDetector>>,
    said: Vec<(Discriminant<Note>, &'static Encoding)>,
}

fn is_utf16(encoding: &&'static Encoding) -> bool {
    [UTF_16LE, UTF_16BE].contains(encoding)
}

fn utf16_at(bytes: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_label(utf16::encoding_of(bytes).as_bytes()).filter(is_utf16)
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(is_line_end)
}

/// Where UTF-16's byte-order mark is.
fn mark_in(bytes: &[u8]) -> Option<usize> {
    bytes
        .windows(2)
        .position(|it| it == b"\xff\xfe" || it == b"\xfe\xff")
}

fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok()
}

impl AnyEncoding {
    pub fn new(start: &[u8], chosen: Option<encoding::Encoding>) -> Self {
        let chosen = chosen.map(|it| it.0);
        let chosen = chosen.filter(|_| Encoding::for_bom(start).is_none());
        // UTF-16 further on must not be taken for the start.
        let first = lines(start).next().unwrap_or_default();
        let is_before_utf16 = first.len() > 4
            && start.get(..=first.len()).is_some_and(|it| !it.contains(&0))
            && mark_in(start).map_or(is_utf8(first), |at| at > 0);
        Self {
            utf16: (chosen.filter(is_utf16)).or(utf16_at(start).filter(|_| !is_before_utf16)),
            chosen: chosen.filter(|it| !is_utf16(it)),
            declared: None,
            detector: None,
            said: Vec::new(),
        }
    }

    /// Says a thing once for each encoding.
    fn say(&mut self, making: Making, encoding: &'static Encoding, text: &mut Text) {
        let note = making(text.line(), encoding.name());
        if !self.said.contains(&(discriminant(&note), encoding)) {
            self.said.push((discriminant(&note), encoding));
            text.notes.push(note);
        }
    }

    fn push(&mut self, bytes: &[u8], of: &'static Encoding, text: &mut Text) -> Result<(), Cause> {
        let (decoded, has_errors) = of.decode_without_bom_handling(bytes);
        let damage = decoded.find('\u{fffd}').filter(|_| has_errors);
        let (sound, rest) = decoded.split_at(damage.unwrap_or(decoded.len()));
        text.push(sound)?;
        if has_errors {
            self.say(MISFITS, of, text);
        }
        text.push(rest)
    }

    fn take_utf16(
        &mut self,
        bytes: &[u8],
        encoding: &'static Encoding,
        last: bool,
        text: &mut Text,
    ) -> Result<usize, Cause> {
        let units = bytes.as_chunks().0;
        let other = if encoding == UTF_16LE {
            UTF_16BE
        } else {
            UTF_16LE
        };
        let is_other_mark =
            |unit: &[u8; 2]| Encoding::for_bom(unit).is_some_and(|it| it.0 == other);
        let turn = units.iter().position(is_other_mark);
        if let Some(end) = utf16::end(&units[..turn.unwrap_or(units.len())]) {
            self.push(&bytes[..end], encoding, text)?;
            self.utf16 = None;
            self.say(CHANGES, UTF_8, text);
            // Its first line is taken here, or it might be taken for UTF-16 again.
            let line = lines(&bytes[end..]).next().unwrap_or_default();
            return Ok(end + self.take_lines(line, text).map(|()| line.len())?);
        }
        if let Some(turn) = turn {
            self.push(&bytes[..2 * turn], encoding, text)?;
            self.utf16 = Some(other);
            self.say(CHANGES, other, text);
            return Ok(2 * turn);
        }
        let high = usize::from(encoding == UTF_16LE);
        let mut ending = units.iter().enumerate().rev().take(WAITING_BYTES);
        let after_ascii = ending.clone().find(|(_, unit)| unit[high] == 0);
        let after_whole = after_ascii.or_else(|| ending.find(|(_, unit)| unit[high] >> 2 != 0x36));
        let used = match after_whole {
            Some((at, _)) if !last => 2 * at + 2,
            _ if !last => 2 * units.len(),
            _ => bytes.len(),
        };
        self.push(&bytes[..used], encoding, text)?;
        Ok(used)
    }

    fn take_bytes(&mut self, bytes: &[u8], last: bool, text: &mut Text) -> Result<usize, Cause> {
        let used = if last { bytes.len() } else { settled(bytes) };
        let mut at = 0;
        for line in lines(&bytes[..used]) {
            let may_be_utf16 = line.contains(&0) || line.starts_with(b"\xff\xfe");
            if may_be_utf16 {
                let start = at + mark_in(line).unwrap_or(0);
                if let Some(encoding) = utf16_at(&bytes[start..]) {
                    self.take_lines(&bytes[..start], text)?;
                    self.say(CHANGES, encoding, text);
                    self.utf16 = Some(encoding);
                    return Ok(start);
                }
                break;
            }
            at += line.len();
        }
        self.take_lines(&bytes[..used], text)?;
        Ok(used)
    }

    fn take_lines(&mut self, bytes: &[u8], text: &mut Text) -> Result<(), Cause> {
        if let Some(chosen) = self.chosen {
            return self.push(bytes, chosen, text);
        }
        self.declared = declared::in_page(bytes).or(self.declared);
        let games = games(bytes);
        let declaration = |game| declared::in_game(game).filter(|_| !is_utf8(game));
        let parts = Vec::from_iter(games.map(|game| {
            let page = self.declared.filter(|_| !is_utf8(game));
            (game, declaration(game).or(page))
        }));
        let undeclared = parts.iter().filter(|(_, declared)| declared.is_none());
        for line in undeclared.flat_map(|&(game, _)| lines(game)) {
            if !is_utf8(line) {
                let new = || Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
                self.detector.get_or_insert_with(new).feed(line, false);
            }
        }
        let guess = (self.detector.as_ref()).map(|it| it.guess(WESTERN, Utf8Detection::Deny));
        for (part, declared) in parts {
            match (declared, guess) {
                (Some(declared), _) => self.push(part, declared, text)?,
                (None, None) => self.push(part, UTF_8, text)?,
                (None, Some(guess)) => {
                    lines(part).try_for_each(|line| self.take_line(line, guess, text))?;
                }
            }
        }
        Ok(())
    }

    fn take_line(
        &mut self,
        line: &[u8],
        guess: &'static Encoding,
        text: &mut Text,
    ) -> Result<(), Cause> {
        if let Ok(line) = str::from_utf8(line) {
            if !line.is_ascii() && self.said.iter().any(|&(_, said)| said == guess) {
                self.say(CHANGES, UTF_8, text);
            }
            return text.push(line);
        }
        self.say(GUESSED, guess, text);
        if guess != WINDOWS_1252 {
            return self.push(line, guess, text);
        }
        // Its letters all but never spell UTF-8, so the two can be told apart within a line.
        line.utf8_chunks().try_for_each(|chunk| {
            text.push(chunk.valid())?;
            self.push(chunk.invalid(), guess, text)
        })
    }
}

impl Decode for AnyEncoding {
    fn decode(&mut self, bytes: &[u8], last: bool, text: &mut Text) -> Result<usize, Cause> {
        let mut used = 0;
        loop {
            let before = self.utf16;
            used += match before {
                Some(encoding) => self.take_utf16(&bytes[used..], encoding, last, text)?,
                None => self.take_bytes(&bytes[used..], last, text)?,
            };
            if self.utf16 == before {
                return Ok(used);
            }
        }
    }
}

/// Cuts before each SGF game, since each may declare its own encoding.
fn games(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let end = (1..rest.len()).find(|&at| declared::opens_game(&rest[at..]));
        let game;
        (game, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!game.is_empty()).then_some(game)
    })
}

/// How much of a piece can be decoded now: up to its last game, line or character.
fn settled(bytes: &[u8]) -> usize {
    let ending = || (bytes.len().saturating_sub(WAITING_BYTES)..bytes.len()).rev();
    let after = |test: fn(&u8) -> bool| Some(ending().find(|&at| test(&bytes[at]))? + 1);
    ending()
        .find(|&at| declared::opens_game(&bytes[at..]))
        .or_else(|| after(is_line_end))
        // No encoding has these within a character.
        .or_else(|| after(|&byte| byte < b'0'))
        .unwrap_or_else(|| whole(bytes))
}
