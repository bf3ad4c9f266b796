//! A quick match between two models in one process, to decide whether a generation is kept.

use std::path::PathBuf;

use anyhow::Result;
use outflank_engine::{Control, Engine, Limits};
use outflank_rating::{Sprt, Verdict};
use outflank_rules::Position;
use rayon::prelude::*;

use crate::{files, openings, progress, seeds};

/// The Elo differences that a new model is tested between.
pub const HYPOTHESES: &str = "0,10";
/// Pairs played at once. They are counted in order, so threads do not change the result.
const BATCH: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    pub challenger: PathBuf,
    pub holder: PathBuf,
    #[arg(long)]
    pub seed: u64,
    /// The most openings to play, each from both sides
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    pub openings: u64,
    #[arg(long, default_value_t = 5)]
    pub depth: u8,
    /// Search this many positions a move instead, which also judges the models' margins fairly
    #[arg(long, conflicts_with = "depth")]
    pub nodes: Option<u64>,
    /// Stop once the challenger is found to be ELO0 or ELO1 stronger
    #[arg(long, value_name = "ELO0,ELO1", default_value = HYPOTHESES, allow_hyphen_values = true)]
    pub sprt: Sprt,
}

/// Whether the challenger passed the sequential test.
pub fn run(args: &Args) -> Result<bool> {
    let models = [
        files::read_model(&args.challenger)?,
        files::read_model(&args.holder)?,
    ];
    let limits = Limits {
        exact_empties: 10,
        nodes: args.nodes,
        ..args
            .nodes
            .map_or(Limits::depth(args.depth), |_| Limits::NONE)
    };
    let pair = |engines: &mut [Engine; 2], number: u64| {
        let mut rng = seeds::stream(args.seed, number);
        let start = std::iter::repeat_with(|| openings::random(&mut rng).position())
            .find(|position| models[1].evaluate(position).discs().abs() < 4.0)
            .unwrap_or(Position::START);
        [true, false].map(|challenger_starts| play(engines, start, challenger_starts, &limits))
    };
    let engines = || models.each_ref().map(|model| files::engine(Some(model), 1));
    let pairs = (0..args.openings)
        .step_by(BATCH as usize)
        .flat_map(|first| {
            let numbers = first..args.openings.min(first + BATCH);
            numbers
                .into_par_iter()
                .map_init(engines, pair)
                .collect::<Vec<_>>()
        });

    let mut test = args.sprt;
    let (mut games, mut points, mut discs) = (0.0, 0.0, 0.0);
    for [first, second] in progress::bar("match", args.openings as usize).wrap_iter(pairs) {
        let won = f64::from(first.signum() + second.signum() + 2) / 2.0;
        test.record(won / 2.0);
        games += 2.0;
        points += won;
        discs += f64::from(first + second);
        if test.verdict().is_some() {
            break;
        }
    }
    println!(
        "the challenger scores {:.1}% in {games} games, {:+.2} discs a game\n{test}",
        100.0 * points / games,
        discs / games
    );
    Ok(test.verdict() == Some(Verdict::Passed))
}

/// The challenger's final margin.
fn play(
    engines: &mut [Engine; 2],
    start: Position,
    challenger_starts: bool,
    limits: &Limits,
) -> i32 {
    let challenger = if challenger_starts {
        start.to_move()
    } else {
        !start.to_move()
    };
    engines.iter_mut().for_each(Engine::clear);
    let mut position = start;
    while let Some(analysis) = engines[usize::from(position.to_move() != challenger)].search(
        &position,
        limits,
        &mut Control::default(),
    ) {
        position = position
            .play(analysis.best().square)
            .expect("a legal move")
            .after_forced_pass();
    }
    position.score_for(challenger).discs()
}
