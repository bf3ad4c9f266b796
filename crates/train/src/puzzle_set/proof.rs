//! What makes a position a puzzle of each kind.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use outflank_engine::{Control, Engine, Limits, Value};
use outflank_rules::{Position, Square};

/// A midgame's answer is this many discs better than any other move, at both of the depths.
pub const CLEAR_BY: f32 = 6.0;
pub const DEPTHS: [u8; 2] = [8, 16];
/// Wide enough to leave a choice, and narrow enough to be thrown away.
const WON_BY: RangeInclusive<i32> = 6..=18;

/// The best move and its score, if every other is more than `margin` discs worse.
pub fn clear_move(
    engine: &mut Engine,
    position: &Position,
    depth: u8,
    margin: f32,
) -> Option<(Square, f32)> {
    engine.clear();
    let (margin, limits) = (Value::from_discs(margin), Limits::depth(depth));
    let analysis = engine.score_moves_within(position, margin, &limits, &mut Control::default())?;
    match analysis.moves() {
        [only] => Some((only.square, only.value.discs())),
        _ => None,
    }
}

/// The best move, if the ending is won by a fair margin and by two moves or more, but at least a
/// third of the moves give the win away.
pub fn won_ending(engine: &mut Engine, position: &Position) -> Option<Square> {
    engine.clear();
    let mut control = Control::default();
    if engine.solve_outcome(position, &mut control)?.0 != Ordering::Greater {
        return None;
    }
    engine.clear();
    let analysis = engine.score_moves(position, &Limits::EXACT, &mut control)?;
    let moves = analysis.moves();
    let winning = moves.iter().filter(|it| it.value.rounded() > 0).count();
    let is_fair = WON_BY.contains(&analysis.best().value.rounded());
    (is_fair && winning >= 2 && 3 * winning <= 2 * moves.len()).then_some(analysis.best().square)
}
