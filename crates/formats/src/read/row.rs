//! The board and the moves among named values, as a table's row or a JSON object gives them.

use super::cells::start_of;
use super::draft::Draft;
use super::side::color;
use super::words::Line;
use super::{leftover, link, written_board};
use crate::field::Field;
use crate::text::plain;

pub(super) fn is_board(cell: &str) -> bool {
    let cell = plain(cell);
    start_of(&cell).is_some() || written_board::fen_in(&cell).is_some()
}

/// Whether a player is named, and not just a colour or a number.
pub(super) fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && color(&plain(cell)).is_none()
}

pub(super) fn play(values: &[(Field, &str)], game: &mut Draft, line: usize) {
    let of = |wanted| {
        values
            .iter()
            .filter(move |it| it.0 == wanted && !it.1.is_empty())
    };
    let moves = Vec::from_iter(of(Field::Moves).map(|it| plain(it.1))).join(" ");
    if let Some(linked) = link::is_link(&moves)
        .then(|| link::read(&moves, Some(line)))
        .flatten()
    {
        *game = linked;
        return;
    }
    let start = of(Field::Start).next().map(|it| plain(it.1));
    let side = of(Field::Side).next().and_then(|it| color(&plain(it.1)));
    // A transcript has its set-up position before its moves.
    let (start, moves) = match start {
        Some(start) => (Some(start), &moves[..]),
        None if is_board(&moves) => (Some(moves.as_str().into()), ""),
        None => (None, &moves[..]),
    };
    let Some(start) = start else {
        return play_moves(moves, game, line);
    };
    match written_board::in_line(&start) {
        Ok(board) => {
            let moves = format!("{} {moves}", board.rest);
            let readings = board.starts(side).into_iter().map(|start| {
                let mut game = Draft::new();
                board.begin(start, side, &mut game);
                play_moves(&moves, &mut game, line);
                game
            });
            if let Some(best) = readings.rev().max_by_key(|game| game.replay.number()) {
                *game = best;
            }
        }
        Err(cause) => game.refuse(cause, Some(line)),
    }
}

/// All of it should be moves, so words alone are a fault.
fn play_moves(text: &str, game: &mut Draft, number: usize) {
    let line = Line::read(text);
    if line.steps.is_empty() && line.has_prose {
        game.play(None, Err(text.trim()), Some(number));
    }
    line.play(game, number);
    if line.mentions.len() > line.squares().count() {
        game.note(leftover::passed_over(text, number));
    }
}
