//! Time keeping, by a clock that moves on a millisecond whenever it is read.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use outflank_engine::{Engine, Model, Options};
use outflank_gtp::{Session, Strength};

/// The milliseconds that each `genmove` among `commands` takes, with at most 300 a move.
fn move_times(commands: &str) -> Vec<u64> {
    let model = Model::from_bytes(include_bytes!("../../../data/model.bin")).unwrap();
    let mut engine = Engine::new(Options::default());
    engine.set_model(Arc::new(model));
    let mut session = Session::new(Strength::MoveTime(Duration::from_millis(300)), 1);
    let ticks = Cell::new(0);
    let clock = || Duration::from_millis(ticks.replace(ticks.get() + 1));
    let timed = |line: &str| {
        let before = ticks.get();
        let reply = session.reply(line, &mut engine, &clock).unwrap();
        assert!(reply.starts_with('='), "{line}: {reply}");
        line.starts_with("genmove").then(|| ticks.get() - before)
    };
    commands.lines().filter_map(timed).collect()
}

#[test]
fn overtime_is_kept_to_with_no_word_of_time_left() {
    let times = move_times("time_settings 0 0.1 1\nclear_board\ngenmove b\ngenmove w\ngenmove b");
    assert!(
        times.iter().all(|time| (25..100).contains(time)),
        "{times:?}"
    );
}

#[test]
fn main_time_lasts_each_game() {
    let game = "clear_board\n".to_owned() + &"genmove b\ngenmove w\n".repeat(30);
    let times = move_times(&format!("time_settings 1 0 0\n{game}{game}"));
    for (game, side) in times.chunks(60).flat_map(|game| [(game, 0), (game, 1)]) {
        let total: u64 = game[side..].iter().step_by(2).sum();
        assert!((400..1000).contains(&total), "{game:?}");
    }
}

#[test]
fn the_clients_word_counts_in_fractions_and_below_zero() {
    for (commands, expected) in [
        ("time_left b 0.125 1", 60..125),
        ("time_left b -3 0", 0..10),
        ("time_left w -3 0", 45..310),
        ("time_left b 1e300 0", 45..310),
        ("time_settings 60 0.1 1\ntime_left b -0.5 0", 25..100),
        ("time_settings 0 1 0\ntime_left b 0 0", 45..310),
    ] {
        let time = move_times(&format!("{commands}\ngenmove b"))[0];
        assert!(expected.contains(&time), "{commands}: {time}");
    }
}
