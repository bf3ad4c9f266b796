//! The table of levels. It is in the rules module, so that the page has it before the engine.

use outflank_engine::Level;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Failure;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct LevelRow {
    number: u8,
    /// A selector's key, for the levels that have a name.
    #[tsify(type = "'easy' | 'medium' | 'hard' | null")]
    name: Option<String>,
    /// Null for a level that goes as deep as a budget of positions allows.
    depth: Option<u8>,
    exact_empties: u8,
    needs_model: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LevelTable(Vec<LevelRow>);

/// Every level, weakest first.
#[wasm_bindgen(js_name = levelTable)]
pub fn level_table() -> Result<Ts<LevelTable>, Failure> {
    let rows = Level::all().map(|level| LevelRow {
        number: level.number(),
        name: level.name().map(str::to_ascii_lowercase),
        depth: level.depth(),
        exact_empties: level.exact_empties(),
        needs_model: level.needs_model(),
    });
    Ok(LevelTable(rows.collect()).into_ts()?)
}
