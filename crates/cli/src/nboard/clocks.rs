//! The clocks of a GGF game: `TI[15:00/0:05/2:00]` is main time, increment and extension,
//! `TB` and `TW` are one player's, and a move's third part is the time that it took.

use outflank_engine::GameClock;
use outflank_rules::Color;
use std::time::Duration;

/// Black's and White's. An untimed player has none.
#[derive(Default)]
pub struct Clocks([Option<GameClock>; 2]);

impl Clocks {
    /// As they stand after the game's moves.
    pub fn of_game(ggf: &str) -> Self {
        let mut clocks = Self::default();
        let properties = ggf.split(']').filter_map(|text| text.split_once('['));
        for (name, value) in properties {
            match name.rsplit(';').next().unwrap_or(name).trim() {
                "TI" => clocks.0 = clocks.0.map(|own| own.or(clock(value))),
                "TB" => clocks.0[Color::Black as usize] = clock(value),
                "TW" => clocks.0[Color::White as usize] = clock(value),
                "B" => clocks.count(Color::Black, value),
                "W" => clocks.count(Color::White, value),
                _ => {}
            }
        }
        clocks
    }

    pub fn of(&self, color: Color) -> Option<GameClock> {
        self.0[color as usize]
    }

    /// Counts a move such as `F5/0.0/1.2`.
    pub fn count(&mut self, color: Color, step: &str) {
        if let Some(clock) = &mut self.0[color as usize] {
            clock.spend(step.split('/').nth(2).and_then(time).unwrap_or_default());
        }
    }
}

/// The extension is left alone, since a player who needs it can no longer win.
fn clock(text: &str) -> Option<GameClock> {
    let mut parts = text.split('/').map(time);
    let main = parts.next()??;
    let increment = parts.next().flatten().unwrap_or_default();
    // NBoard writes an untimed game's clock as zero.
    (!main.max(increment).is_zero()).then(|| GameClock::new(main).with_increment(increment))
}

/// `1.5`, `15:00` or `1:00:00`. A count of moves after a comma is passed over.
fn time(text: &str) -> Option<Duration> {
    let mut parts = text.split(',').next()?.split(':');
    let seconds = parts.try_fold(0.0, |sum, part| {
        Some(60.0 * sum + part.trim().parse::<f64>().ok()?)
    })?;
    Duration::try_from_secs_f64(seconds).ok()
}

#[test]
fn clocks_are_read_and_run_through_the_moves() {
    let seconds = Duration::from_secs_f64;
    let left = |time| Some(GameClock::new(seconds(time)));
    let gaining = |time| left(time).map(|clock| clock.with_increment(seconds(2.0)));
    for (tags, clocks) in [
        (
            "TI[15:00//2:00]B[F5//1.5]W[d6/-2.00/1:00]B[c3]",
            [left(898.5), left(840.0)],
        ),
        ("TW[1:00:00] TI[30]", [left(30.0), left(3600.0)]),
        ("TI[0:10/0:02]B[F5//5]", [gaining(7.0), gaining(10.0)]),
        ("TB[5]B[F5//9]", [left(0.0), None]),
        ("TI[0]", [None; 2]),
        ("TI[soon]", [None; 2]),
    ] {
        assert_eq!(Clocks::of_game(&format!("(;{tags};)")).0, clocks, "{tags}");
    }
}
