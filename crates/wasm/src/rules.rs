//! Positions and games, described for drawing.

use outflank_formats::stored;
use outflank_rules::{Color, Position, Score, Square, SquareSet};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Failure;
use crate::js::{self, GameRecord, GameResult, Js};

#[derive(Serialize, Tsify)]
pub struct LegalMove {
    square: Js<Square>,
    flips: Js<SquareSet>,
}

#[derive(Serialize, Tsify)]
pub struct Side {
    discs: u32,
    /// The moves that it would have on its turn.
    moves: Js<SquareSet>,
    stable: Js<SquareSet>,
    frontier: Js<SquareSet>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PositionView {
    position: Js<Position>,
    /// Null when neither side can move.
    turn: Option<Js<Color>>,
    legal: Vec<LegalMove>,
    black: Side,
    white: Side,
}

#[derive(Serialize, Tsify)]
pub struct Turn {
    color: Js<Color>,
    square: Js<Square>,
    flips: Js<SquareSet>,
    before: Js<Position>,
    /// The position after the move and any forced pass.
    after: Js<Position>,
    /// Whether the other side then had no move, so that `color` plays again.
    skips: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameView {
    turns: Vec<Turn>,
    now: PositionView,
    result: Option<GameResult>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Stopped")]
    stopped: Option<&'static str>,
}

impl From<Position> for PositionView {
    fn from(position: Position) -> Self {
        let side = |color| Side {
            discs: position.discs(color).len(),
            moves: Js(position.moves_of(color)),
            stable: Js(position.stable(color)),
            frontier: Js(position.frontier(color)),
        };
        let legal = position.legal_moves().iter().map(|square| LegalMove {
            square: Js(square),
            flips: Js(position.flips(square)),
        });
        Self {
            position: Js(position),
            turn: (!position.is_over()).then_some(Js(position.to_move())),
            legal: legal.collect(),
            black: side(Color::Black),
            white: side(Color::White),
        }
    }
}

impl From<outflank_rules::Turn> for Turn {
    fn from(turn: outflank_rules::Turn) -> Self {
        Self {
            color: Js(turn.color),
            square: Js(turn.square),
            flips: Js(turn.flipped),
            before: Js(turn.before),
            after: Js(turn.after),
            skips: turn.opponent_skipped,
        }
    }
}

/// The usual start.
#[wasm_bindgen(js_name = startPosition)]
pub fn start_position() -> String {
    Position::START.to_string()
}

/// The facts of a position, after the pass if one is forced.
#[wasm_bindgen]
pub fn describe(position: &str) -> Result<Ts<PositionView>, Failure> {
    Ok(PositionView::from(js::position(position)?.after_forced_pass()).into_ts()?)
}

/// Plays one move. Throws if it is illegal.
#[wasm_bindgen]
pub fn play(position: &str, square: &str) -> Result<Ts<Turn>, Failure> {
    let mut game = outflank_rules::Game::from_position(js::position(position)?);
    Ok(Turn::from(game.play(js::square(square)?)?).into_ts()?)
}

/// Every move of a game and where it stands. Throws, naming the move, if one is illegal.
#[wasm_bindgen]
pub fn replay(record: Ts<GameRecord>) -> Result<Ts<GameView>, Failure> {
    let game = js::game(&record)?;
    let view = GameView {
        turns: game.turns().map(Turn::from).collect(),
        now: game.position().into(),
        result: GameResult::of(&game),
        stopped: stored::stopped(&game),
    };
    Ok(view.into_ts()?)
}

/// The usual start, with up to four corners given to one side.
#[wasm_bindgen(js_name = handicapStart)]
pub fn handicap_start(
    corners: usize,
    #[wasm_bindgen(unchecked_param_type = "Color")] to: &str,
) -> Result<String, Failure> {
    Ok(Position::handicap(corners, stored::color(to)?).to_string())
}

/// One side's discs in a position, or in its 64 cells alone.
#[wasm_bindgen(js_name = discCount)]
pub fn disc_count(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "Color")] color: &str,
) -> Result<usize, Failure> {
    Ok(stored::disc_count(board, stored::color(color)?))
}

/// A side's half of a tournament score: 34 for a margin of 4, and 30 for -4.
#[wasm_bindgen(js_name = tournamentDiscs)]
pub fn tournament_discs(margin: i32) -> Result<u32, Failure> {
    Ok(Score::new(margin)
        .ok_or_else(Failure::bad_value)?
        .tournament_discs())
}

#[derive(Serialize, Tsify)]
pub struct Moves(Vec<Js<Square>>);

fn moves(squares: Vec<Square>) -> Result<Ts<Moves>, Failure> {
    Ok(Moves(squares.into_iter().map(Js).collect()).into_ts()?)
}

/// The squares in `f5d6`, in either case. Throws, naming the move, if one is not a square.
#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(text: &str) -> Result<Ts<Moves>, Failure> {
    moves(stored::moves(text)?)
}

/// One opening from the text of `openings.txt`. Any index will do, since it wraps around.
#[wasm_bindgen(js_name = pickOpening)]
pub fn pick_opening(list: &str, index: usize) -> Result<Ts<Moves>, Failure> {
    moves(stored::opening(list, index)?)
}
