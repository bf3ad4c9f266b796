//! In a process of its own, since the pulse is set for good.

use outflank_engine::{Control, Engine, Limits, Options, set_pulse};
use outflank_rules::{Game, Position};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

static BEATS: AtomicU64 = AtomicU64::new(0);

fn with_empties(count: u32) -> Position {
    let mut game = Game::new();
    while game.position().empty().len() > count {
        let moves = game.position().legal_moves();
        let middle = moves.iter().nth(moves.len() as usize / 2);
        game.play(middle.unwrap()).unwrap();
    }
    game.position()
}

#[test]
fn searches_and_solves_beat_regularly_and_are_unchanged() {
    let cases = [(40, Limits::depth(13)), (20, Limits::EXACT)];
    let search = |(empties, limits)| {
        let mut engine = Engine::new(Options::default());
        let analysis = engine.search(&with_empties(empties), &limits, &mut Control::default());
        analysis.unwrap()
    };
    let quiet = cases.map(search);
    set_pulse(|| _ = BEATS.fetch_add(1, Relaxed));
    for (case, quiet) in cases.into_iter().zip(quiet) {
        assert_eq!(search(case), quiet);
        let (nodes, beats) = (quiet.nodes(), BEATS.swap(0, Relaxed));
        // Enough nodes that the beats between stages cannot make up the count.
        assert!(
            nodes > 500_000 && beats > nodes / 10_000,
            "{nodes}, {beats}"
        );
    }
}
