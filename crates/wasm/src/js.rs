//! How the rules' types look from JavaScript.

use crate::failure::Failure;
use outflank_formats::stored;
use outflank_rules::{Color, Game, Outcome, Position, Square, SquareSet};
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Js<T> = T;
export type Color = 'black' | 'white';
export type Square = `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;
/** A loss on time, by its loser, or an agreed draw. */
export type Stopped = 'black-time' | 'white-time' | 'agreed';
export type SquareSet = Square[];
/** 64 cells of `X`, `O` or `-` from a1 to h8, a space, and the side to move. */
export type Position = string;
/** A sentence of the catalogue, before it is worded. */
export interface Message {
  id: string;
  args?: Readonly<Record<string, string | number | readonly string[] | Message>>;
}
"#;

/// A square, colour or position that crosses the boundary as its text, or a set as a list.
#[derive(Clone, Copy)]
pub struct Js<T>(pub T);

macro_rules! crosses_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for Js<$type> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&self.0)
            }
        }
    )*};
}

crosses_as_text!(Square, Color, Position);

impl Serialize for Js<SquareSet> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Js))
    }
}

/// Reads a function's `Square` argument.
pub fn square(text: &str) -> Result<Square, Failure> {
    Ok(stored::one_square(text)?)
}

/// Reads a function's `Position` argument.
pub fn position(text: &str) -> Result<Position, Failure> {
    Ok(stored::position(text)?)
}

/// A game as it is stored. Everything else about it is derived.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameRecord {
    start: Js<Position>,
    /// Passes are left out.
    moves: Vec<Js<Square>>,
    /// How many of the first moves the players did not choose.
    given: u8,
    resigned: Option<Js<Color>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Stopped")]
    stopped: Option<&'static str>,
}

impl From<&Game> for GameRecord {
    fn from(game: &Game) -> Self {
        Self {
            start: Js(game.start()),
            moves: game.moves().iter().copied().map(Js).collect(),
            given: game.given() as u8,
            resigned: game.resigned().map(Js),
            stopped: stored::stopped(game),
        }
    }
}

// A record is read field by field. Serde would double the rules module, mostly with its errors.
#[wasm_bindgen]
extern "C" {
    type Fields;

    #[wasm_bindgen(method, getter)]
    fn start(this: &Fields) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn moves(this: &Fields) -> Squares;

    #[wasm_bindgen(method, getter)]
    fn given(this: &Fields) -> usize;

    #[wasm_bindgen(method, getter)]
    fn resigned(this: &Fields) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn stopped(this: &Fields) -> JsValue;

    type Squares;

    #[wasm_bindgen(method, getter)]
    fn length(this: &Squares) -> usize;

    #[wasm_bindgen(method)]
    fn join(this: &Squares, separator: &str) -> String;
}

impl Squares {
    /// The list as one text, which crosses quicker, unless an item is not two characters long.
    fn text(&self) -> Option<String> {
        let (text, apart) = (self.join(""), self.join(","));
        let mut gaps = apart.bytes().skip(2).step_by(3);
        (text.len() == 2 * self.length() && gaps.all(|gap| gap == b',')).then_some(text)
    }
}

/// Reads a function's `GameRecord` argument, and names the first move that the rules forbid.
pub fn game(record: &Ts<GameRecord>) -> Result<Game, Failure> {
    let record: Fields = record.js_value().unchecked_into();
    let stop = (record.resigned().as_string()).or_else(|| record.stopped().as_string());
    Ok(stored::game(
        &record.start().as_string().unwrap_or_default(),
        &record.moves().text().ok_or_else(Failure::bad_value)?,
        record.given(),
        stop.as_deref(),
    )?)
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameResult {
    winner: Option<Js<Color>>,
    /// Black's margin with the empty squares going to the winner; null unless it was played out.
    margin: Option<i32>,
}

impl GameResult {
    pub fn of(game: &Game) -> Option<Self> {
        let outcome = game.outcome()?;
        Some(Self {
            winner: outcome.winner().map(Js),
            margin: match outcome {
                Outcome::Counted { score, .. } if game.stop().is_none() => Some(score.discs()),
                _ => None,
            },
        })
    }
}
