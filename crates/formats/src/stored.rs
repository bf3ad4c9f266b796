//! Games as the page stores and passes them: a board string, and moves such as `f5d6`.
//!
//! The page downloads this before the first move, so it takes exact notation only, and its errors
//! are messages: [`Cause`](crate::Cause) would bring in every one that the readers have.

use crate::cause::{
    illegal_move, no_game, no_position, not_a_color, not_a_square, unreadable_move,
};
use crate::notation::{exact_position, square};
use outflank_rules::{Color, Game, Position, Square, Stop};
use outflank_text::Message;

pub use crate::cause::refusal;

/// Reads a position as it is shown.
pub fn position(text: &str) -> Result<Position, Message> {
    exact_position(text.as_bytes()).ok_or_else(no_position)
}

/// Reads `f5`.
pub fn one_square(text: &str) -> Result<Square, Message> {
    square(text.as_bytes()).ok_or_else(|| not_a_square(text))
}

/// Reads `black` or `white`.
pub fn color(text: &str) -> Result<Color, Message> {
    match text {
        "black" => Ok(Color::Black),
        "white" => Ok(Color::White),
        _ => Err(not_a_color(text)),
    }
}

/// Splits `f5d6` into squares, without asking whether they are legal.
pub fn moves(mut text: &str) -> Result<Vec<Square>, Message> {
    let mut squares = Vec::new();
    while !text.is_empty() {
        let second = text.char_indices().nth(2);
        let name;
        (name, text) = (second.and_then(|(at, _)| text.split_at_checked(at))).unwrap_or((text, ""));
        let unreadable = || unreadable_move(squares.len() + 1, name);
        squares.push(square(name.as_bytes()).ok_or_else(unreadable)?);
    }
    Ok(squares)
}

/// Reads the colour that resigned, or `black-time`, `white-time` or `agreed`.
fn stop(text: &str) -> Result<Stop, Message> {
    match text {
        "black-time" => Ok(Stop::OutOfTime(Color::Black)),
        "white-time" => Ok(Stop::OutOfTime(Color::White)),
        "agreed" => Ok(Stop::AgreedDraw),
        _ => color(text).map(Stop::Resigned),
    }
}

/// What stopped a game, unless it was a resignation.
pub fn stopped(game: &Game) -> Option<&'static str> {
    match game.stop()? {
        Stop::OutOfTime(Color::Black) => Some("black-time"),
        Stop::OutOfTime(Color::White) => Some("white-time"),
        Stop::AgreedDraw => Some("agreed"),
        _ => None,
    }
}

/// Replays a game, and names the first move that the rules forbid.
pub fn game(
    start: &str,
    played: &str,
    given: usize,
    stopped_by: Option<&str>,
) -> Result<Game, Message> {
    let mut game = Game::from_position(position(start)?);
    for (number, square) in (1..).zip(moves(played)?) {
        game.play(square)
            .map_err(|why| illegal_move(number, square, why))?;
        if number == given {
            game.mark_given();
        }
    }
    if game.given() != given {
        return Err(Message::new("formats-opening-too-long"));
    }
    if let Some(text) = stopped_by {
        game.stop_by(stop(text)?).map_err(refusal)?;
    }
    Ok(game)
}

/// The moves on one line of a list of openings. `index` wraps around.
pub fn opening(list: &str, index: usize) -> Result<Vec<Square>, Message> {
    let lines = || list.split_ascii_whitespace();
    let line = index.checked_rem(lines().count());
    let line = line.and_then(|line| lines().nth(line));
    moves(line.ok_or_else(no_game)?)
}

/// One side's discs among a board string's cells.
pub fn disc_count(board: &str, color: Color) -> usize {
    let mark = match color {
        Color::Black => b'X',
        Color::White => b'O',
    };
    board.bytes().take(64).filter(|&cell| cell == mark).count()
}
