//! The two players' clocks, kept here between the client's reports of them.

use std::time::Duration;

use outflank_engine::GameClock;
use outflank_rules::Color;

#[derive(Clone, Copy, Default)]
pub struct Clocks {
    /// The client said that there is no limit, so its reports of time left mean nothing.
    unlimited: bool,
    at_start: Option<GameClock>,
    running: [Option<GameClock>; 2],
}

impl Clocks {
    /// As `time_settings` gives them.
    pub fn new(main: Duration, period: Duration, moves: u32) -> Self {
        let at_start = match (period.is_zero(), moves) {
            (true, _) => (!main.is_zero()).then(|| GameClock::new(main)),
            (false, 0) => None,
            (false, _) => Some(GameClock::new(main).with_overtime(period, moves)),
        };
        Self {
            unlimited: !period.is_zero() && moves == 0,
            at_start,
            running: [at_start; 2],
        }
    }

    pub fn restart(&mut self) {
        self.running = [self.at_start; 2];
    }

    pub fn of(&mut self, color: Color) -> Option<&mut GameClock> {
        self.running[color as usize].as_mut()
    }

    /// As `time_left` gives it.
    pub fn report(&mut self, color: Color, left: Duration, moves: u32) {
        if !self.unlimited {
            self.running[color as usize]
                .get_or_insert(GameClock::new(left))
                .set(left, moves);
        }
    }
}
