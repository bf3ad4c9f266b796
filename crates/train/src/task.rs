//! The commands that do one thing each, of which the recipe is made.

use anyhow::Result;

use crate::{
    book, calibrate, curve, duel, generation, openings, puzzle_set, puzzles, selfplay, sparring,
};

#[derive(clap::Parser)]
pub enum Task {
    /// Train one generation: play, fit, measure margins, and keep it if it passes a match
    Generation(generation::Args),
    /// Play self-play games into shard files; finished shards are skipped
    Selfplay(selfplay::Args),
    /// Measure a model's search errors, for selective search
    Calibrate(calibrate::Args),
    /// Play two models against each other until a sequential test decides
    Duel(duel::Args),
    /// Build the opening book
    Book(book::Args),
    /// List balanced eight-move openings
    Openings(openings::Args),
    /// Speak GTP as a simple opponent, for measuring the low levels
    Sparring(sparring::Args),
    /// Find and prove endgame puzzles
    Puzzles(puzzles::Args),
    /// Make, rate, tag or check the page's whole set of puzzles
    PuzzleSet(puzzle_set::Args),
    /// Fit the curve that turns scores into winning chances
    Curve(curve::Args),
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Generation(args) => generation::run(&args),
            Self::Selfplay(args) => selfplay::run(&args),
            Self::Calibrate(args) => calibrate::run(&args),
            Self::Duel(args) => duel::run(&args).map(drop),
            Self::Book(args) => book::run(&args),
            Self::Sparring(args) => sparring::run(&args),
            Self::Openings(args) => openings::run(&args),
            Self::Puzzles(args) => puzzles::run(&args),
            Self::PuzzleSet(args) => puzzle_set::run(&args),
            Self::Curve(args) => curve::run(&args),
        }
    }
}
