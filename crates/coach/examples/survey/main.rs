//! Measures the coach on seeded games, and draws explanations for a reader to judge.
//! `docs/coach.md` has the figures and says what each row counts.

mod accuracy;
mod causes;
mod games;
mod grades;
mod sample;
mod share;

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result};
use clap::Parser;
use outflank_coach::{Effort, MoveReview, grade_move};
use outflank_engine::{Engine, Model, Options};
use outflank_rules::Game;

use crate::accuracy::Accuracies;
use crate::causes::Causes;
use crate::grades::Grades;

/// Measure the coach
#[derive(Parser)]
struct Args {
    /// Tournament games, in any format
    tournament: Option<PathBuf>,
    /// Games to review between low levels, and twice as many from the file
    #[arg(long, default_value_t = 16)]
    games: usize,
    /// Chooses the games and the sample
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write 50 mistakes and blunders of each set of games here, with the coach's words
    #[arg(long, value_name = "FILE")]
    sample: Option<PathBuf>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut sets = vec![("low levels", games::low_levels(args.games, args.seed))];
    if let Some(path) = &args.tournament {
        sets.push(("tournament", games::drawn(path, 2 * args.games, args.seed)?));
    }
    let measured: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = sets
            .iter()
            .map(|(name, games)| scope.spawn(move || measure(name, games)))
            .collect();
        threads
            .into_iter()
            .map(|it| it.join().expect("no panic"))
            .collect::<Result<_>>()
    })?;
    let (mut sample, mut all) = (sample::Sample::default(), Causes::default());
    for ((name, _), (mistakes, causes)) in sets.iter().zip(measured) {
        sample.draw(name, &mistakes, args.seed);
        all.add(causes);
    }
    if let Some(path) = &args.sample {
        std::fs::write(path, &sample.text).with_context(|| path.display().to_string())?;
    }
    println!("all games\n{all}\n\nkinds of reason\n{}", all.kinds());
    let mut engine = coach(Options::default())?;
    let accuracies = Accuracies::of(&mut engine, args.games, args.seed, Effort::FULL);
    println!("{} games each against Easy\n{accuracies}", args.games);
    Ok(())
}

/// Prints the rows for one set of games.
fn measure(name: &str, games: &[Game]) -> Result<(Vec<MoveReview>, Causes)> {
    let mut engine = coach(Options::default())?;
    let reviews = review(&mut engine, games, Effort::DEEP);
    let accuracy = accuracy::mean_of_games(games, &reviews);
    let grades = Grades::of(&mut engine, &reviews, Effort::DEEP);
    let mistakes = causes::mistakes(&mut engine, &reviews, Effort::DEEP);
    let causes = Causes::of(&mut engine, &mistakes, Effort::DEEP);
    let count = games.len();
    println!("{name}, {count} games\n{accuracy:>22.0}%  accuracy\n{grades}\n{causes}\n");
    Ok((mistakes, causes))
}

fn coach(options: Options) -> Result<Engine> {
    let model = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/model.bin"))?;
    let mut engine = Engine::new(options);
    engine.set_model(Arc::new(Model::from_bytes(&model)?));
    Ok(engine)
}

/// Each game's moves, graded.
fn review(engine: &mut Engine, games: &[Game], effort: Effort) -> Vec<Vec<MoveReview>> {
    let review = |game: &Game| {
        let graded = (game.turns()).map(|it| grade_move(engine, &it.before, it.square, effort));
        graded.map(|it| it.expect("it was played")).collect()
    };
    games.iter().map(review).collect()
}

/// The same rows from a few shallow reviews, with room for the chance in so few.
#[test]
fn the_table_holds_in_small() {
    let effort = Effort {
        depth: 8,
        exact_empties: 14,
    };
    let options = Options {
        table_megabytes: 1,
        ..Options::default()
    };
    let mut engine = coach(options).unwrap();
    let accuracies = Accuracies::of(&mut engine, 8, 0, effort);
    println!("{accuracies}");
    assert!(accuracies.random <= 30.0 && accuracies.ordered.percent() >= 95.0);

    let reviews = review(&mut engine, &games::low_levels(12, 0), effort);
    let grades = Grades::of(&mut engine, &reviews, effort);
    println!("{grades}");
    for share in [grades.costly, grades.result_missed, grades.scolded] {
        assert!(share.count == 0 && share.of > 0);
    }

    let mistakes = causes::mistakes(&mut engine, &reviews, effort);
    let causes = Causes::of(&mut engine, &mistakes, effort);
    println!("{causes}");
    assert!(causes.specific.percent() >= 60.0 && causes.swapped.percent() <= 20.0);
    assert!(causes.same_kind.percent() >= 70.0);
    assert!(causes.corner_lost_anyway.count == 0 && causes.corner_lost_anyway.of > 0);

    let mut sample = sample::Sample::default();
    sample.draw("low levels", &mistakes, 0);
    assert_eq!(sample.text.matches("Coach:").count(), 50);
}
