//! How the rules' types look from JavaScript.

use outflank_formats::{read_color, read_exact_position, read_square};
use outflank_rules::{Color, Game, Outcome, Position, Square, SquareSet};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Js<T> = T;
export type Color = 'black' | 'white';
export type Square = `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;
export type SquareSet = Square[];
/** 64 cells of `X`, `O` or `-` from a1 to h8, a space, and the side to move. */
export type Position = string;
/** A sentence of the catalogue, before it is worded. */
export interface Message {
  id: string;
  args?: Record<string, string | number | string[] | Message>;
}
"#;

/// A square, colour or position that crosses the boundary as its text, or a set as a list.
#[derive(Clone, Copy)]
pub struct Js<T>(pub T);

macro_rules! crosses_as_text {
    ($type:ty, $parse:ident) => {
        impl Serialize for Js<$type> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&self.0)
            }
        }

        impl<'de> Deserialize<'de> for Js<$type> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                $parse(&text).map(Js).map_err(de::Error::custom)
            }
        }
    };
}

crosses_as_text!(Square, read_square);
crosses_as_text!(Color, read_color);
crosses_as_text!(Position, read_exact_position);

impl Serialize for Js<SquareSet> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Js))
    }
}

/// Reads a function's `Square` argument.
pub fn square(text: &str) -> Result<Square, JsError> {
    Ok(read_square(text)?)
}

/// Reads a function's `Position` argument.
pub fn position(text: &str) -> Result<Position, JsError> {
    Ok(read_exact_position(text)?)
}

/// A game as it is stored. Everything else about it is derived.
#[derive(Deserialize, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameRecord {
    start: Js<Position>,
    /// Passes are left out.
    moves: Vec<Js<Square>>,
    /// How many of the first moves the players did not choose.
    given: u8,
    resigned: Option<Js<Color>>,
}

impl From<&Game> for GameRecord {
    fn from(game: &Game) -> Self {
        Self {
            start: Js(game.start()),
            moves: game.moves().iter().copied().map(Js).collect(),
            given: game.given() as u8,
            resigned: game.resigned().map(Js),
        }
    }
}

impl GameRecord {
    /// Replays the record, and names the first move that the rules forbid.
    pub fn to_game(&self) -> Result<Game, JsError> {
        let mut game = Game::from_position(self.start.0);
        for (number, &Js(square)) in (1..).zip(&self.moves) {
            game.play(square)
                .map_err(|cause| JsError::new(&format!("move {number}, {square}: {cause}")))?;
            if number == self.given {
                game.mark_given();
            }
        }
        if game.given() != usize::from(self.given) {
            return Err(JsError::new("the opening is longer than the game"));
        }
        if let Some(Js(color)) = self.resigned {
            game.resign(color)?;
        }
        Ok(game)
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameResult {
    winner: Option<Js<Color>>,
    /// Black's margin with the empty squares going to the winner; null after a resignation.
    margin: Option<i32>,
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        Self {
            winner: outcome.winner().map(Js),
            margin: match outcome {
                Outcome::Counted { score, .. } => Some(score.discs()),
                Outcome::Resigned(_) => None,
            },
        }
    }
}
