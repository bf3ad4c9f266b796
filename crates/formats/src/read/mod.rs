//! Text and bytes to games. Each format's reader fills in a `Draft`, which applies the rules.

mod board;
mod boundary;
mod cells;
mod detect;
mod diagram;
mod draft;
mod ggf;
mod lines;
mod link;
mod mixed;
mod obf;
mod pgn;
mod properties;
mod quest;
mod replay;
mod result;
mod sgf;
mod stream;
mod tags;
mod transcript;
mod variant;
mod words;
mod wthor;

use crate::{BadGame, Cause, Error, Record};

pub use board::read_position;
pub use link::read_link;
pub use obf::{Problem, read_problems};
pub use stream::Reader;
pub use wthor::Names;

/// Reads every game in some text, as [`Reader`] does.
pub fn read_games(text: &str) -> Vec<Result<Record, BadGame>> {
    Reader::new(text.as_bytes()).collect()
}

/// Reads text that holds exactly one game.
pub fn read_game(text: &str) -> Result<Record, Error> {
    let records: Result<Vec<_>, _> = Reader::new(text.as_bytes()).collect();
    let [record] = records
        .map_err(|bad| bad.error)?
        .try_into()
        .map_err(|all: Vec<_>| Cause::SeveralGames(all.len()))?;
    Ok(record)
}
