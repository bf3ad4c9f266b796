//! WTHOR: a header, then games of 68 bytes that refer to two files of names.

use super::draft::Draft;
use super::result::{Claim, Stated};
use super::variant::check_size;
use crate::record::known;
use crate::unsupported;
use crate::{BadGame, Cause, Date, Move, Note, Record};
use outflank_rules::Square;
use std::io::Read;
use std::sync::Arc;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

#[derive(Clone, Copy, Default)]
struct Header {
    games: u32,
    names: u16,
    year: u16,
    size: u8,
    is_puzzles: bool,
}

impl Header {
    /// There is no signature, but no text starts with such small numbers.
    fn read(bytes: &[u8]) -> Option<Self> {
        let bytes: &[u8; HEADER_BYTES] = bytes.first_chunk()?;
        let [century, _, month, day, .., size, kind, _, _] = *bytes;
        let header = Self {
            games: u32::from_le_bytes(*bytes[4..].first_chunk()?),
            names: u16::from_le_bytes([bytes[8], bytes[9]]),
            year: u16::from_le_bytes([bytes[10], bytes[11]]),
            size,
            is_puzzles: kind == 1,
        };
        let is_dated = matches!(century, 19..=21);
        let holds_one_kind = (header.games == 0) != (header.names == 0);
        let is_plausible = (is_dated || (century == 0 && holds_one_kind))
            && month <= 12
            && day <= 31
            && header.games < 1 << 24
            && matches!(size, 0 | 8 | 10)
            && kind <= 1;
        is_plausible.then_some(header)
    }

    fn holds_names(self) -> bool {
        self.games == 0 && self.names > 0 && !self.is_puzzles
    }
}

pub(super) fn opens(bytes: &[u8]) -> bool {
    Header::read(bytes).is_some()
}

/// The players and tournaments that WTHOR games refer to by number.
#[derive(Clone, Debug, Default)]
pub struct Names {
    players: Vec<Option<String>>,
    tournaments: Vec<Option<String>>,
}

impl Names {
    /// No file of names is longer.
    pub const MAX_BYTES: usize = HEADER_BYTES + TOURNAMENT_BYTES * u16::MAX as usize;

    /// Takes in a whole file of players or of tournaments, and returns whether it was one.
    pub fn add(&mut self, file: &[u8]) -> bool {
        let Some(header) = Header::read(file).filter(|header| header.holds_names()) else {
            return false;
        };
        let records = &file[HEADER_BYTES..];
        let (list, width) = match records.len() / usize::from(header.names) {
            PLAYER_BYTES => (&mut self.players, PLAYER_BYTES),
            TOURNAMENT_BYTES => (&mut self.tournaments, TOURNAMENT_BYTES),
            _ => return false,
        };
        let name = |record: &[u8]| {
            let letters = record.iter().take_while(|&&byte| byte != 0);
            known(&letters.map(windows_1252).collect::<String>())
        };
        // The lists only ever grow, so of two the longer is the newer.
        if usize::from(header.names) >= list.len() {
            *list = records.chunks_exact(width).map(name).collect();
        }
        true
    }
}

pub(super) struct Games<R> {
    /// `None` after the last game, or a fault of the file.
    source: Option<R>,
    names: Arc<Names>,
    header: Option<Header>,
    /// How many games of the present header, and of the whole input, have been read.
    count: u32,
    any_read: bool,
    said_names_are_missing: bool,
}

impl<R: Read> Games<R> {
    pub fn new(source: R, names: Arc<Names>) -> Self {
        Self {
            source: Some(source),
            names,
            header: None,
            count: 0,
            any_read: false,
            said_names_are_missing: false,
        }
    }

    pub fn next(&mut self) -> Option<Result<Record, BadGame>> {
        let mut source = self.source.take()?;
        match self.take_game(&mut source).transpose()? {
            Ok(draft) => {
                self.source = Some(source);
                Some(draft.finish())
            }
            Err(cause) => Some(Err(cause.into())),
        }
    }

    fn take_game(&mut self, source: &mut R) -> Result<Option<Draft>, Cause> {
        let mut take = |count: usize| {
            let mut bytes = Vec::with_capacity(count);
            let read = source.by_ref().take(count as u64).read_to_end(&mut bytes);
            read.map(|_| bytes)
                .map_err(|error| Cause::Unreadable(error.to_string()))
        };
        // Several years may have been joined end to end.
        let header = loop {
            if let Some(header) = self.header.filter(|header| self.count < header.games) {
                break header;
            }
            let bytes = take(HEADER_BYTES)?;
            if bytes.is_empty() {
                return if self.any_read {
                    Ok(None)
                } else {
                    Err(Cause::NoGame)
                };
            }
            let header = Header::read(&bytes).ok_or(Cause::PastLastGame(self.count))?;
            if header.is_puzzles {
                return Err(Cause::Unsupported(unsupported::WTHOR_PUZZLES.into()));
            } else if header.holds_names() {
                return Err(Cause::OnlyNames);
            } else if header.size != 0 {
                check_size(&header.size.to_string())?;
            }
            (self.header, self.count) = (Some(header), 0);
        };
        let cut_off = Cause::FileCutOff {
            promised: header.games,
            whole: self.count,
        };
        let bytes = take(GAME_BYTES)?.try_into().or(Err(cut_off))?;
        self.count += 1;
        self.any_read = true;
        Ok(Some(self.draft(&bytes, header.year)))
    }

    fn draft(&mut self, bytes: &[u8; GAME_BYTES], year: u16) -> Draft {
        let mut draft = Draft::new();
        let number = |at: usize| usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]));
        let Names {
            players,
            tournaments,
        } = &*self.names;
        let names = [
            tournaments.get(number(0)),
            players.get(number(2)),
            players.get(number(4)),
        ];
        if names.contains(&None) && !std::mem::replace(&mut self.said_names_are_missing, true) {
            draft.note(Note::NamesMissing);
        }
        let details = &mut draft.details;
        [details.event, details.black, details.white] = names.map(|name| name.cloned().flatten());
        details.date = Date::new(year, None, None);
        let (black, white) = (u32::from(bytes[6]), 64u32.saturating_sub(bytes[6].into()));
        draft.stated = Some(Stated::new(
            &format!("{black}-{white}"),
            Claim::Discs(black, white),
        ));
        // Zeros pad the end. One among the moves can only stand for a pass, which may be left out.
        for &byte in bytes[8..].iter().filter(|&&byte| byte != 0) {
            match Square::at((byte % 10).wrapping_sub(1), (byte / 10).wrapping_sub(1)) {
                Some(square) => draft.play(None, Ok(Move::Play(square)), None),
                None => draft.fail(
                    Cause::BadMoveByte {
                        number: draft.replay.number(),
                        byte,
                    },
                    None,
                ),
            }
        }
        draft
    }
}

/// Not by `encoding_rs`, whose tables the page would then need for every file.
fn windows_1252(&byte: &u8) -> char {
    const ABOVE_ASCII: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    let index = byte.checked_sub(0x80);
    let special = index.and_then(|index| ABOVE_ASCII.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}
