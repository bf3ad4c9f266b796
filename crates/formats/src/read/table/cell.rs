//! The moves in one cell of a table.

use crate::read::replay::Replay;
use crate::read::words::Line;
use crate::text::plain;
use outflank_rules::Position;

/// How many squares a cell names, if it starts with a move.
pub(super) fn squares_in(cell: &str) -> usize {
    let cell = plain(cell);
    let line = Line::read(&cell);
    if line.starts_with_prose && line.mentions.len() < 4 {
        0
    } else {
        line.squares().count()
    }
}

pub(super) fn legal_run(cell: &str) -> usize {
    Replay::new(Position::START).legal_run(&Line::read(&plain(cell)).steps)
}

/// Whether this is a game from the usual start, with no fault.
pub(super) fn is_legal(cell: &str) -> bool {
    let run = legal_run(cell);
    run > 0 && run == squares_in(cell)
}
