//! One generation: rounds of playing and learning, a last fit, new margins, and a match.
//!
//! The network learns after every round, so knowledge of the endgame reaches the opening within
//! one generation. Run again, it replays the learning from its shards and plays only what is missing.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::fit::Learner;
use crate::{calibrate, duel, files, games, progress, selfplay};

#[derive(clap::Args)]
pub struct Args {
    /// The model to go on from [default: random weights]
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// A folder for the games, and for model.bin: the new model if it passes the sequential test, else the old
    #[arg(long)]
    pub out: PathBuf,
    #[command(flatten)]
    pub play: selfplay::Settings,
    #[arg(long)]
    pub rounds: u64,
    #[arg(long, default_value_t = 10)]
    pub shards_per_round: u64,
    /// Scales the learning rates
    #[arg(long, default_value_t = 0.5)]
    pub pace: f32,
    /// How far a label follows the rest of its game, 0 to 1, rather than its own search
    #[arg(long, default_value_t = 0.5)]
    pub lambda: f32,
    /// The share of the games, latest first, that the last fit goes over, in percent
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u8).range(1..=100))]
    pub replay: u8,
    /// More folders of shards for the last fit
    #[arg(long)]
    pub also: Vec<PathBuf>,
    /// Passes of the last fit
    #[arg(long, default_value_t = 1)]
    pub epochs: usize,
    /// Round the weights more finely. Training on from such a model needs a higher pace
    #[arg(long)]
    pub stretch: bool,
    /// Games that the margins are measured on; the match has up to 100 times as many openings
    #[arg(long, default_value_t = 40)]
    pub trials: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let seed = args.play.seed;
    let start = args
        .from
        .as_deref()
        .map(files::read_model_parts)
        .transpose()?;
    ensure!(
        start.iter().all(|(weights, _)| weights.heads[0].squares),
        "--from is a model of version 1, which cannot be trained further: let it play with `selfplay`, and pass those games to --also"
    );
    let mut learner = Learner::new(start, args.lambda, seed);

    let bar = progress::bar("self-play", (args.rounds * args.shards_per_round) as usize);
    let mut shards = Vec::new();
    for round in 0..args.rounds {
        let numbers = round * args.shards_per_round..(round + 1) * args.shards_per_round;
        let fresh = selfplay::make_shards(
            &Arc::new(learner.model()),
            args.play,
            &args.out,
            numbers,
            &bar,
        )?;
        learner.absorb(
            &fresh,
            args.rounds as usize,
            args.pace * (1.0 - 0.7 * round as f32 / args.rounds as f32),
        )?;
        shards.extend(fresh);
    }
    drop(bar);

    shards.drain(..shards.len() * usize::from(100 - args.replay) / 100);
    for folder in &args.also {
        shards.extend(games::shards_in(folder)?);
    }
    learner.settle(&shards, args.epochs, args.pace, args.stretch)?;

    let challenger = args.out.join("challenger.bin");
    files::write(&challenger, &learner.pack())?;
    calibrate::run(&calibrate::Args {
        model: challenger.clone(),
        seed,
        games: args.trials,
        depth: 7,
        exact: 18,
    })?;

    let mut winner = &challenger;
    if let Some(holder) = &args.from {
        let duel = duel::Args {
            challenger: challenger.clone(),
            holder: holder.clone(),
            seed,
            openings: 100 * args.trials,
            depth: 5,
            nodes: None,
            sprt: duel::HYPOTHESES.parse()?,
        };
        if !duel::run(&duel)? {
            println!("the older model is kept");
            winner = holder;
        }
    }
    files::write(&args.out.join("model.bin"), &files::read(winner)?)
}
