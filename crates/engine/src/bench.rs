//! Fixed work, for comparing builds and machines.

use std::sync::Arc;

use crate::engine::{Engine, Options};
use crate::limits::{Control, Limits};
use crate::model::Model;
use crate::sample::random_position;

const RACE: Limits = Limits {
    nodes: Some(200_000),
    ..Limits::NONE
};

/// Positions of each kind, their empty squares, and the search that they get.
const WORK: [(u64, u32, Limits); 4] = [
    (16, 44, Limits::depth(15)),
    (16, 32, Limits::depth(15)),
    (16, 17, Limits::EXACT),
    (16, 28, RACE),
];

/// What [`bench`] did. The caller times it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BenchReport {
    /// Positions searched.
    pub positions: u32,
    /// Nodes visited. This is the signature: it changes only when the search or the model does.
    pub nodes: u64,
}

/// Searches a fixed set of midgames and solves a fixed set of endgames, with the default [`Options`].
pub fn bench(model: Arc<Model>) -> BenchReport {
    let mut engine = Engine::new(Options::default());
    engine.set_model(model);
    let mut report = BenchReport {
        positions: 0,
        nodes: 0,
    };
    for (count, empties, limits) in WORK {
        for seed in 0..count {
            engine.clear();
            let analysis = engine.search(
                &random_position(seed, empties),
                &limits,
                &mut Control::default(),
            );
            report.positions += 1;
            report.nodes += analysis.map_or(0, |analysis| analysis.nodes());
        }
    }
    report
}
