//! Reading and writing games in other programs' formats, and as links.

use outflank_formats::{self as formats, BadGame, Date, Output, Reader, Record};
use outflank_rules::Position;
use outflank_text::Message;
use serde::{Deserialize, Serialize};
use std::io;
use std::sync::Arc;
use std::time::Duration;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Failure;
use crate::js::{self, GameRecord, GameResult, Js};
use crate::tree::Tree;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    "export type Format = 'transcript' | 'obf' | 'ggf' | 'pgn' | 'sgf' | 'sheet' | 'csv';";

#[derive(Deserialize, Serialize, Tsify)]
pub struct Comment {
    /// How many moves come before it; 0 is about the whole game.
    after: usize,
    text: String,
}

/// In milliseconds.
#[derive(Deserialize, Serialize, Tsify)]
pub struct TimeControl {
    initial: u32,
    increment: u32,
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

fn duration(millis: u32) -> Duration {
    Duration::from_millis(millis.into())
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    black: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    white: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    black_rating: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    white_rating: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    event: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    site: Option<String>,
    /// `1997`, `1997-08` or `1997-08-04`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    comments: Vec<Comment>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<TimeControl>,
    /// The milliseconds that each move took, by its index.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(type = "(number | null)[]")]
    times: Option<Vec<Option<u32>>>,
}

#[derive(Serialize, Tsify)]
pub struct FullGame {
    game: GameRecord,
    details: Details,
    /// Variations and marks, which only SGF and PGN hold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tree: Option<Tree>,
}

// The outermost type decides how `None` crosses, and games and results promise null.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Found {
    /// Its place in the file, from 1.
    number: usize,
    /// With a fault, this is the legal part, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    full: Option<FullGame>,
    /// The first fault, with its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    problem: Option<Message>,
    /// Whether the fault is the whole file's, not one game's.
    #[serde(rename = "aboutFile")]
    about_file: bool,
    /// What was assumed or left out.
    remarks: Vec<Message>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last: Option<Js<Position>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<GameResult>,
}

impl From<Record> for FullGame {
    fn from(record: Record) -> Self {
        let tree = Tree::of(&record);
        let Record { game, details, .. } = record;
        let time = |number| details.times.get(&number).copied().map(millis);
        let times = (1..=game.moves().len()).map(time);
        let times = (!details.times.is_empty()).then(|| times.collect());
        let comments = details.comments.into_iter();
        Self {
            game: GameRecord::from(&game),
            tree,
            details: Details {
                black: details.black,
                white: details.white,
                black_rating: details.black_rating,
                white_rating: details.white_rating,
                event: details.event,
                round: details.round,
                site: details.site,
                date: details.date.map(|date| date.to_string()),
                comments: comments
                    .map(|(after, text)| Comment { after, text })
                    .collect(),
                clock: details.time_control.map(|control| TimeControl {
                    initial: millis(control.initial),
                    increment: millis(control.increment),
                }),
                times,
            },
        }
    }
}

#[wasm_bindgen]
extern "C" {
    type FullGameFields;

    #[wasm_bindgen(method, getter)]
    fn game(this: &FullGameFields) -> Ts<GameRecord>;

    #[wasm_bindgen(method, getter)]
    fn details(this: &FullGameFields) -> Ts<Details>;

    #[wasm_bindgen(method, getter)]
    fn tree(this: &FullGameFields) -> Option<Ts<Tree>>;
}

fn record_of(full: Ts<FullGame>) -> Result<Record, Failure> {
    let full: FullGameFields = full.js_value().unchecked_into();
    let mut record = Record::from(js::game(&full.game())?);
    let from = full.details().to_rust()?;
    let to = &mut record.details;
    (to.black, to.black_rating) = (from.black, from.black_rating);
    (to.white, to.white_rating) = (from.white, from.white_rating);
    (to.event, to.round, to.site) = (from.event, from.round, from.site);
    to.date = from.date.as_deref().and_then(Date::read);
    to.time_control = (from.clock)
        .map(|it| formats::TimeControl::new(duration(it.initial), duration(it.increment)));
    to.times = (1..=record.game.moves().len())
        .zip(from.times.unwrap_or_default())
        .filter_map(|(number, time)| Some((number, duration(time?))))
        .collect();
    for Comment { after, text } in from.comments {
        to.add_comment(after, &text);
    }
    if let Some(tree) = full.tree() {
        tree.to_rust()?.plant(&mut record)?;
    }
    Ok(record)
}

impl Found {
    fn new(number: usize, read: Result<Record, BadGame>) -> Self {
        let (record, error) = match read {
            Ok(record) => (Some(record), None),
            Err(bad) => (bad.legal_part.map(|part| *part), Some(bad.error)),
        };
        let game = record.as_ref().map(|record| &record.game);
        let notes = record.iter().flat_map(|record| &record.notes);
        Self {
            number,
            problem: error.as_ref().map(formats::Error::message),
            remarks: notes.map(formats::Note::message).collect(),
            about_file: error.is_some_and(|error| error.cause.is_about_file()),
            last: game.map(|game| Js(game.position())),
            result: game.and_then(GameResult::of),
            full: record.map(FullGame::from),
        }
    }
}

/// The players and tournaments that WTHOR games refer to.
#[wasm_bindgen]
#[derive(Default)]
pub struct Names(Arc<formats::Names>);

#[wasm_bindgen]
impl Names {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns whether the file was one of players or of tournaments.
    pub fn add(&mut self, file: &[u8]) -> bool {
        Arc::make_mut(&mut self.0).add(file)
    }
}

/// The games in a file of any format, a few at a time. Text must be UTF-8.
#[wasm_bindgen]
pub struct GameFile {
    games: Reader<io::Cursor<Vec<u8>>>,
    length: usize,
    taken: usize,
}

#[wasm_bindgen]
impl GameFile {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, names: &Names) -> Self {
        Self {
            length: bytes.len(),
            games: Reader::of_utf8(io::Cursor::new(bytes), names.0.clone()),
            taken: 0,
        }
    }

    /// The same file, read with the variations and marks of its games.
    #[wasm_bindgen(js_name = withVariations)]
    pub fn with_variations(self) -> Self {
        Self {
            games: self.games.with_variations(),
            ..self
        }
    }

    /// Up to `count` more games, and none at the end. The first call always finds something.
    #[wasm_bindgen(js_name = next)]
    pub fn take(&mut self, count: usize) -> Result<Vec<Ts<Found>>, Failure> {
        let games = self.games.by_ref().take(count);
        let found = games.map(|read| {
            self.taken += 1;
            Ok(Found::new(self.taken, read).into_ts()?)
        });
        found.collect()
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.games.bytes_read() as f64 / self.length.max(1) as f64
    }
}

/// One game as text. A file of several has a line end after each.
#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(
    full: Ts<FullGame>,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &str,
) -> Result<String, Failure> {
    let record = record_of(full)?;
    Ok(match output_of(format)? {
        Output::Format(format) => formats::write_game(&record, format),
        output => formats::Writer::of(output).write(&record),
    })
}

fn output_of(name: &str) -> Result<Output, Failure> {
    Output::named(name).ok_or_else(Failure::bad_value)
}

/// Writes the games of one file.
#[wasm_bindgen]
pub struct GameWriter(formats::Writer);

#[wasm_bindgen]
impl GameWriter {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Format")] format: &str,
    ) -> Result<Self, Failure> {
        Ok(Self(formats::Writer::of(output_of(format)?)))
    }

    /// The next game, with its line end.
    pub fn write(&mut self, full: Ts<FullGame>) -> Result<String, Failure> {
        Ok(self.0.write(&record_of(full)?))
    }
}

/// What follows `#/game?` in a link to the game.
#[wasm_bindgen(js_name = linkQuery)]
pub fn link_query(full: Ts<FullGame>) -> Result<String, Failure> {
    Ok(formats::write_link(&record_of(full)?))
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(query: &str) -> Result<Ts<Found>, Failure> {
    Ok(Found::new(1, formats::read_link(query)).into_ts()?)
}

/// Whether a file with these first bytes is text, and so has an encoding.
#[wasm_bindgen(js_name = isText)]
pub fn is_text(start: &[u8]) -> bool {
    formats::is_text(start)
}

/// The label for a `TextDecoder`, from a file's first bytes.
#[wasm_bindgen(js_name = encodingOf)]
pub fn encoding_of(start: &[u8]) -> String {
    formats::encoding_of(start).into()
}
