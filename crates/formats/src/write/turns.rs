//! A game's moves, in the forms that the writers need.

use crate::clock::{Reading, from_millis, reading_of};
use crate::{Node, Record};
use outflank_rules::{Color, Game, Square, Turn};
use std::collections::BTreeMap;

pub(super) fn moves(game: &Game) -> String {
    game.moves().iter().map(Square::to_string).collect()
}

/// Each move with its number from 1, and whether the other side passed just before it.
pub(super) fn numbered_turns(game: &Game) -> impl Iterator<Item = (usize, bool, Turn)> {
    let mut next = game.start().to_move();
    (1..).zip(game.turns()).map(move |(number, turn)| {
        let follows_pass = std::mem::replace(&mut next, !turn.color) != turn.color;
        (number, follows_pass, turn)
    })
}

/// The mover's clock after each timed move and its increment, by the move's number.
/// There are none if one of them would be too long to be read back.
pub(super) fn readings(Record { game, details, .. }: &Record) -> BTreeMap<usize, Reading> {
    let Some(control) = details.time_control else {
        return BTreeMap::new();
    };
    let mut clocks = [reading_of(control.initial); 2];
    let after = |(number, turn): (usize, Turn)| {
        let clock = &mut clocks[usize::from(turn.color == Color::White)];
        *clock += reading_of(control.increment) - reading_of(*details.times.get(&number)?);
        Some((number, *clock))
    };
    let readings = (1..).zip(game.turns()).filter_map(after);
    let readable = readings.map(|(number, left)| from_millis(left.abs()).and(Some((number, left))));
    readable.collect::<Option<_>>().unwrap_or_default()
}

/// The variations that leave a node of the main line, whose own next move is `main`.
pub(super) fn alternatives(
    node: Option<&Node>,
    main: Option<Square>,
) -> impl Iterator<Item = &(Square, Node)> {
    let next = node.into_iter().flat_map(Node::next);
    next.filter(move |(square, _)| Some(*square) != main)
}
