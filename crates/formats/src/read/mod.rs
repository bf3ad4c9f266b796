//! Text and bytes to games. Each format's reader fills in a `Draft`, which applies the rules.

mod annotations;
mod board;
mod boundary;
mod cells;
mod detect;
mod diagram;
mod draft;
mod facts;
mod ggf;
mod heading;
mod json;
mod labels;
mod leftover;
mod lines;
mod link;
mod mixed;
mod narrated;
mod obf;
mod pgn;
mod pgn_tree;
mod problems;
mod properties;
mod quest;
mod replay;
mod result;
mod row;
mod sgf;
mod sgf_tree;
mod sheet;
mod side;
mod spelled_date;
mod stream;
mod table;
mod tags;
mod transcript;
mod variant;
mod window;
mod words;
mod written_board;
mod wthor;

use crate::{BadGame, Cause, Error, Record};

pub(crate) use labels::is_label_alone;

pub use board::read_position;
pub use link::read_link;
pub use problems::{Problem, read_problems, read_problems_with_notes};
pub use stream::{Reader, is_text};
pub use wthor::Names;

/// Reads every game in some text, as [`Reader`] does.
pub fn read_games(text: &str) -> Vec<Result<Record, BadGame>> {
    Reader::of_utf8(text.as_bytes(), Default::default()).collect()
}

/// Reads text that holds exactly one game.
pub fn read_game(text: &str) -> Result<Record, Error> {
    let records: Result<Vec<_>, _> = Reader::of_utf8(text.as_bytes(), Default::default()).collect();
    let [record] = records
        .map_err(|bad| bad.error)?
        .try_into()
        .map_err(|all: Vec<_>| Cause::SeveralGames(all.len()))?;
    Ok(record)
}
