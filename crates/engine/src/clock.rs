//! A player's game clock, and how much of it a move may take.

use std::time::Duration;

/// About where a search starts to solve the game at once, so that later moves need no time.
const SOLVED_EMPTIES: u32 = 16;
/// Kept back for the answer to reach the client.
const LAG: Duration = Duration::from_millis(50);
/// Kept back for each move to come, however quick.
const LEAST_MOVE: Duration = Duration::from_millis(10);
/// A hard choice may take this many times a move's share.
const MOST_SHARES: u32 = 4;

/// One player's time: main time, then any overtime, with any increment after each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    left: Duration,
    /// The moves to make in the time left; 0 in main time.
    moves: u32,
    increment: Duration,
    overtime: Option<(Duration, u32)>,
}

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    /// For a choice that is neither clear nor close.
    pub usual: Duration,
    pub most: Duration,
}

impl GameClock {
    /// This much time for the whole game.
    pub const fn new(main: Duration) -> Self {
        Self {
            left: main,
            moves: 0,
            increment: Duration::ZERO,
            overtime: None,
        }
    }

    /// Adds this much after each move.
    #[must_use]
    pub const fn with_increment(self, increment: Duration) -> Self {
        Self { increment, ..self }
    }

    /// After the main time, gives one `period` after another, each for so many `moves`.
    #[must_use]
    pub fn with_overtime(mut self, period: Duration, moves: u32) -> Self {
        self.overtime = (moves > 0).then_some((period, moves));
        self.set(self.left, self.moves);
        self
    }

    /// Takes the client's word for the time left, and the moves to make in it: 0 in main time.
    pub fn set(&mut self, left: Duration, moves: u32) {
        let overtime = self.overtime.filter(|_| left.is_zero() && moves == 0);
        (self.left, self.moves) = overtime.unwrap_or((left, moves));
    }

    /// Counts a move that took this long.
    pub fn spend(&mut self, mut time: Duration) {
        if self.moves == 0 && time > self.left {
            time -= self.left;
            self.set(Duration::ZERO, 0);
        }
        let left = self.left.saturating_sub(time);
        match self.moves {
            1 if self.overtime.is_some() => self.set(Duration::ZERO, 0),
            // With no word of the next period, what is left of this one is all that is certain.
            1 => self.left = left,
            moves => self.set(left.saturating_add(self.increment), moves.saturating_sub(1)),
        }
    }

    pub(crate) fn allowance(&self, empties: u32) -> Allowance {
        let safe = |time: Duration, moves: u32| {
            let to_come = if moves == 0 { 32 } else { moves }.min(empties / 2);
            let kept = time / 20 + LAG + LEAST_MOVE * to_come;
            time.saturating_sub(kept).max(time / 2)
        };
        let to_think = empties.saturating_sub(SOLVED_EMPTIES) / 2 + 2;
        let (moves, from_overtime) = match (self.moves, self.overtime) {
            (0, Some((period, moves))) => (to_think, safe(period, moves) / moves),
            (0, None) => (to_think, Duration::ZERO),
            (moves, _) => (moves.min(to_think), Duration::ZERO),
        };
        let left = safe(self.left, self.moves);
        let usual = (left / moves).saturating_add(self.increment.max(from_overtime));
        // An increment comes only after the move, and later moves need their part.
        let spare = (left / moves.min(2)).saturating_add(from_overtime);
        let most = usual.saturating_mul(MOST_SHARES).min(spare);
        Allowance {
            usual: usual.min(most),
            most,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// The time of each move of a player who always takes the most.
    fn slowest_game(mut clock: GameClock) -> Vec<Duration> {
        let take = |own_moves_left: u32| {
            let time = clock.allowance(2 * own_moves_left).most;
            clock.spend(time);
            time
        };
        (1..=30).rev().map(take).collect()
    }

    #[test]
    fn main_time_lasts_the_game_and_is_used() {
        let total: Duration = slowest_game(GameClock::new(60 * SECOND)).iter().sum();
        assert!(55 * SECOND < total && total < 60 * SECOND, "{total:?}");
    }

    #[test]
    fn an_increment_is_used_but_never_before_it_is_given() {
        let mut left = SECOND;
        for time in slowest_game(GameClock::new(left).with_increment(5 * SECOND)) {
            assert!(time < left);
            left = left - time + 5 * SECOND;
        }
        assert!(left < 15 * SECOND, "{left:?}");
    }

    #[test]
    fn each_period_of_overtime_is_kept_to_and_used() {
        for moves in [1, 2, 5] {
            let times = slowest_game(GameClock::new(Duration::ZERO).with_overtime(SECOND, moves));
            for period in times.chunks(moves as usize) {
                let total: Duration = period.iter().sum();
                assert!(SECOND / 2 < total && total < SECOND, "{period:?}");
            }
        }
    }

    #[test]
    fn a_move_that_outlasts_main_time_is_the_first_of_overtime() {
        let mut clock = GameClock::new(SECOND).with_overtime(10 * SECOND, 3);
        clock.spend(3 * SECOND);
        assert_eq!((clock.left, clock.moves), (8 * SECOND, 2));
    }

    #[test]
    fn extreme_clocks_do_not_overflow() {
        let endless = GameClock::new(Duration::MAX).with_increment(Duration::MAX);
        slowest_game(endless.with_overtime(Duration::MAX, 1));
        assert_eq!(
            slowest_game(GameClock::new(Duration::ZERO)),
            [Duration::ZERO; 30]
        );
    }
}
