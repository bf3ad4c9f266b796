//! Makes the learned data in `data/`. Never shipped to players; see `docs/training.md`.

mod book;
mod calibrate;
mod curve;
mod duel;
mod files;
mod fit;
mod games;
mod generation;
mod openings;
mod progress;
mod puzzle_set;
mod puzzles;
mod recipe;
mod seeds;
mod selfplay;
mod sparring;
mod task;

use anyhow::Result;
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(about)]
struct Cli {
    /// Threads for the steps that can use several [default: all cores]
    #[arg(long, global = true)]
    threads: Option<usize>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make the model, the book and the openings from nothing; run it again to resume
    All(recipe::Args),
    #[command(flatten)]
    Task(task::Task),
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    rayon::ThreadPoolBuilder::new()
        .num_threads(cli.threads.unwrap_or(0))
        .build_global()?;
    match cli.command {
        Command::All(args) => recipe::run(&args),
        Command::Task(task) => task.run(),
    }
}
