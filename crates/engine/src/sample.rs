use fastrand::Rng;
use outflank_rules::Position;

/// The position after random moves, with this many empty squares unless the game ends first.
pub(crate) fn random_position(seed: u64, empties: u32) -> Position {
    let mut rng = Rng::with_seed(seed);
    let mut position = Position::START;
    while position.empty().len() > empties
        && let count @ 1.. = position.legal_moves().len()
        && let Some((_, next)) = position.successors().nth(rng.u32(0..count) as usize)
    {
        position = next.after_forced_pass();
    }
    position
}
