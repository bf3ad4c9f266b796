//! Hints, reviews and perfect endgame play.

use outflank_coach::{self as coach, Effort, GameReport};
use outflank_rules::{IllegalMove, Square};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::engine::Engine;
use crate::failure::Failure;
use crate::js::{self, Js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("coach.d.ts");

#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pass {
    Quick,
    Deep,
}

#[derive(Serialize)]
struct PerfectPlay {
    line: Vec<Js<Square>>,
    margin: i32,
    marks: Vec<coach::Cue>,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ game: GameRecord; moves: (MoveFacts | null)[] }")]
    pub type ReviewedGame;

    #[wasm_bindgen(method, getter)]
    fn game(this: &ReviewedGame) -> tsify::Ts<js::GameRecord>;

    #[wasm_bindgen(method, getter)]
    fn moves(this: &ReviewedGame) -> JsValue;
}

fn send(value: &impl Serialize) -> Result<JsValue, Failure> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value
        .serialize(&serializer)
        .map_err(|_| Failure::bad_value())
}

fn receive<T: DeserializeOwned>(value: JsValue) -> Result<T, Failure> {
    serde_wasm_bindgen::from_value(value).map_err(|_| Failure::bad_value())
}

#[wasm_bindgen]
impl Engine {
    /// The best move and why. Throws if the game is over.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&mut self, position: &str) -> Result<JsValue, Failure> {
        let hint = coach::hint(&mut self.0, &js::position(position)?, Effort::FULL);
        send(&hint.ok_or(IllegalMove::GameOver)?.advice())
    }

    /// Grades any legal move, and finds its fault. The answer does not depend on earlier calls.
    #[wasm_bindgen(js_name = reviewMove, unchecked_return_type = "MoveFacts")]
    pub fn review_move(
        &mut self,
        position: &str,
        square: &str,
        #[wasm_bindgen(unchecked_param_type = "'quick' | 'deep'")] pass: JsValue,
    ) -> Result<JsValue, Failure> {
        let (position, square) = (js::position(position)?, js::square(square)?);
        let effort = match receive(pass)? {
            Pass::Quick => Effort::FULL,
            Pass::Deep => Effort::DEEP,
        };
        send(&coach::review_move(&mut self.0, &position, square, effort)?)
    }

    /// Solves the game after a move. For the last squares only; it needs no model.
    #[wasm_bindgen(js_name = perfectPlay, unchecked_return_type = "PerfectPlay")]
    pub fn perfect_play(&mut self, position: &str, square: &str) -> Result<JsValue, Failure> {
        let line = coach::perfect_play(&mut self.0, &js::position(position)?, js::square(square)?)?;
        send(&PerfectPlay {
            line: line.squares().map(Js).collect(),
            margin: line.end().score_for(line.first().color).discs(),
            marks: line.cues(),
        })
    }
}

/// A move's facts as messages and marks, with no search. Throws if they do not fit the position.
#[wasm_bindgen(js_name = explainMove, unchecked_return_type = "Explanation")]
pub fn explain_move(
    position: &str,
    #[wasm_bindgen(unchecked_param_type = "MoveFacts")] facts: JsValue,
) -> Result<JsValue, Failure> {
    let facts: coach::MoveFacts = receive(facts)?;
    send(&facts.review(&js::position(position)?)?.explanation())
}

/// What a game's facts add up to, with no search. `moves` has a place for each move of the game.
#[wasm_bindgen(unchecked_return_type = "ReviewSummary")]
pub fn summarize(reviewed: &ReviewedGame) -> Result<JsValue, Failure> {
    let moves: Vec<Option<coach::MoveFacts>> = receive(reviewed.moves())?;
    send(&GameReport::from_facts(
        &js::game(&reviewed.game())?,
        &moves,
    )?)
}
