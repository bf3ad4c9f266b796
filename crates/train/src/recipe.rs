//! The whole pipeline, from random weights to the files in `data/`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::files;
use crate::task::Task;

/// The way to files like the committed ones. `{out}` stands for the working folder.
const FULL: [&str; 15] = [
    "generation --out {out}/1 --seed 1 --depth 1 --exact 6 --rounds 100 --shards-per-round 4 --pace 1 --replay 20 --trials 20",
    "generation --out {out}/2 --from {out}/1/model.bin --seed 2 --depth 2 --exact 10 --rounds 50 --shards-per-round 10 --pace 0.7 --replay 50",
    "generation --out {out}/3 --from {out}/2/model.bin --seed 3 --depth 3 --exact 12 --rounds 30 --shards-per-round 20 --pace 0.5",
    "generation --out {out}/4 --from {out}/3/model.bin --seed 4 --depth 5 --exact 14 --rounds 12 --shards-per-round 16 --pace 0.5 --also {out}/3 --epochs 3 --stretch --trials 100",
    "selfplay --model {out}/4/model.bin --out {out}/4-deep --seed 51 --depth 5 --exact 14 --shards 128",
    "selfplay --model {out}/4/model.bin --out {out}/4-quick --seed 52 --depth 3 --exact 12 --shards 1000",
    "generation --out {out}/5 --seed 6 --depth 3 --exact 12 --rounds 0 --also {out}/4-quick --also {out}/4-deep --pace 1 --epochs 2 --stretch",
    "selfplay --model {out}/5/model.bin --out {out}/5-quick --seed 54 --depth 3 --exact 12 --shards 430",
    "generation --out {out}/last --from {out}/5/model.bin --seed 7 --depth 3 --exact 12 --rounds 0 --also {out}/4-quick --also {out}/4-deep --also {out}/5-quick --pace 1 --epochs 3 --stretch",
    "calibrate {out}/last/model.bin --seed 5 --games 100 --depth 9 --exact 20",
    "book --model {out}/last/model.bin --out {out}/book.bin --positions 2000 --depth 16",
    "book --model {out}/last/model.bin --out {out}/book.bin --positions 8000 --depth 15",
    "book --model {out}/last/model.bin --out {out}/book.bin --positions 20000 --depth 14 --margin 3",
    "book --model {out}/last/model.bin --out {out}/book.bin --positions 50500 --depth 14 --margin 2",
    "openings --model {out}/last/model.bin --out {out}/openings.txt --seed 1 --depth 12",
];

/// The same steps in seconds.
const TINY: [&str; 5] = [
    "generation --out {out}/1 --seed 1 --depth 1 --exact 6 --rounds 4 --shards-per-round 2 --games-per-shard 200 --pace 1 --trials 2",
    "generation --out {out}/last --from {out}/1/model.bin --seed 2 --depth 2 --exact 8 --rounds 2 --shards-per-round 2 --games-per-shard 200 --also {out}/1 --stretch --trials 2",
    "calibrate {out}/last/model.bin --seed 5 --games 4 --depth 4 --exact 12",
    "book --model {out}/last/model.bin --out {out}/book.bin --positions 20 --depth 4",
    "openings --model {out}/last/model.bin --out {out}/openings.txt --seed 1 --depth 3 --count 10",
];

#[derive(clap::Args)]
pub struct Args {
    /// The working folder; it ends up with model.bin, book.bin and openings.txt
    out: PathBuf,
    /// Run every step at a size that takes seconds
    #[arg(long)]
    tiny: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = args.out.to_string_lossy();
    for (number, step) in if args.tiny { &TINY[..] } else { &FULL }.iter().enumerate() {
        let words: Vec<String> = step
            .split(' ')
            .map(|word| word.replace("{out}", &folder))
            .collect();
        let done = args.out.join(format!("step-{number}.done"));
        if files::read(&done).is_ok_and(|recorded| recorded == step.as_bytes()) {
            continue;
        }
        println!("train {}", words.join(" "));
        Task::try_parse_from(["train".to_owned()].into_iter().chain(words))?.run()?;
        files::write(&done, step.as_bytes())?;
    }
    files::write(
        &args.out.join("model.bin"),
        &files::read(&args.out.join("last/model.bin"))?,
    )
}

#[test]
fn every_step_of_the_full_recipe_is_a_valid_command() {
    for step in FULL {
        assert!(
            Task::try_parse_from(["train"].into_iter().chain(step.split(' '))).is_ok(),
            "{step}"
        );
    }
}
