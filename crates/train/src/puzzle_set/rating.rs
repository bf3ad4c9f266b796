//! Rates the levels and the puzzles together, as if each try were a game between the two.

use std::f64::consts::LN_10;

use super::entry::{Entry, LEVELS, TRIES};

/// Elo's scale, which the page's Glicko-2 shares.
const POINTS_PER_LOGIT: f64 = 400.0 / LN_10;
/// The rating of level 2, Easy. It fixes the scale's origin.
const EASY: (usize, f64) = (1, 800.0);
/// The spread, in logits, that is expected before any try. It keeps a puzzle that every level
/// solves, or none does, at a finite rating.
const PRIOR_SPREAD: f64 = 2.5;
const ROUNDS: usize = 60;

pub struct Ratings {
    pub levels: [f64; LEVELS],
    pub puzzles: Vec<f64>,
}

pub fn fit(entries: &[Entry]) -> Ratings {
    let mut levels = [0.0; LEVELS];
    let mut puzzles = vec![0.0; entries.len()];
    for _ in 0..ROUNDS {
        for (puzzle, entry) in puzzles.iter_mut().zip(entries) {
            let failures = (0..LEVELS).map(|at| (levels[at], 1.0 - entry.share_solved(at)));
            *puzzle = improved(*puzzle, failures);
        }
        for (at, level) in levels.iter_mut().enumerate() {
            let shares = entries.iter().map(|entry| entry.share_solved(at));
            *level = improved(*level, puzzles.iter().copied().zip(shares));
        }
    }
    let points = |logits: f64| EASY.1 + (logits - levels[EASY.0]) * POINTS_PER_LOGIT;
    Ratings {
        puzzles: puzzles.into_iter().map(points).collect(),
        levels: levels.map(points),
    }
}

/// One bounded Newton step towards the likeliest strength, given each rival's and the share won.
fn improved(strength: f64, results: impl Iterator<Item = (f64, f64)>) -> f64 {
    let mut curvature = PRIOR_SPREAD.powi(-2);
    let mut slope = -strength * curvature;
    for (rival, share) in results {
        let expected = 1.0 / (1.0 + (rival - strength).exp());
        slope += f64::from(TRIES) * (share - expected);
        curvature += f64::from(TRIES) * expected * (1.0 - expected);
    }
    strength + (slope / curvature).clamp(-1.0, 1.0)
}
