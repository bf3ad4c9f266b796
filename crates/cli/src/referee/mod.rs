//! `outflank match`.

mod client;
mod command;
mod openings;
mod report;
mod table;

use anyhow::{Result, anyhow};
use command::CommandLine;
use indicatif::{ProgressBar, ProgressStyle};
use outflank_formats::write_transcript;
use outflank_rating::Sprt;
use outflank_rules::Game;
use report::Summary;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;
use table::{NAMES, Played, Table};

/// Play two GTP engines against each other, each opening from both sides
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  outflank match 'outflank gtp --level 5' 'outflank gtp --level 4' --games 100"
)]
pub struct Args {
    /// The command of the engine whose score is reported, quoted as one argument
    #[arg(value_parser = command::split)]
    a: CommandLine,
    /// The command of its opponent
    #[arg(value_parser = command::split)]
    b: CommandLine,
    /// Games to play [default: 100; with --sprt, at most two for each opening]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Stop once a sequential test finds A to be ELO0 or ELO1 stronger than B, such as 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Transcripts to start from, one a line [default: built-in balanced openings]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=256))]
    jobs: u32,
    /// Decides which openings are played
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// An engine that takes longer over one answer forfeits the game
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
    /// Print a JSON object for each game, then one for the match
    #[arg(long)]
    json: bool,
}

const DEFAULT_GAMES: usize = 100;

pub fn run(args: Args) -> Result<()> {
    let openings = openings::shuffled(args.openings.as_deref(), args.seed)?;
    let count = match (args.games, args.sprt) {
        (Some(games), _) => games as usize,
        (None, Some(_)) => 2 * openings.len(),
        (None, None) => DEFAULT_GAMES,
    };
    if count > 2 * openings.len() {
        note!(
            "warning: {} openings are too few for {count} games, so some repeat and the interval may be too narrow",
            openings.len()
        );
    }
    let commands = [&args.a.0[..], &args.b.0[..]];
    let tables = (0..count.min(args.jobs as usize))
        .map(|_| Table::start(commands, Duration::from_secs(args.timeout)))
        .collect::<Result<_, _>>()
        .map_err(|(side, fault)| {
            anyhow!("{} (`{}`) {fault}", NAMES[side], commands[side].join(" "))
        })?;
    let summary = play(&args, count, tables, &openings)?;
    Ok(if args.json {
        say!("{}", summary.json())
    } else {
        say!("{}", summary.text())
    }?)
}

fn play(args: &Args, count: usize, tables: Vec<Table>, openings: &[Game]) -> Result<Summary> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left{msg}")?;
    let bar = ProgressBar::new(count as u64).with_style(style);
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for mut table in tables {
            let sender = sender.clone();
            scope.spawn(move || {
                let opening = |index: usize| &openings[index / 2 % openings.len()];
                std::iter::from_fn(take)
                    .all(|index| sender.send(table.play(index, opening(index))).is_ok())
            });
        }
        drop(sender);
        let mut finished = finished.into_iter();
        let mut sprt = args.sprt;
        let mut early = BTreeMap::new();
        let mut games = Vec::new();
        // Under a test the games count in the order of their numbers, so that quick ones get no say first.
        while sprt.is_none_or(|test| test.verdict().is_none())
            && let Some(played) = early.remove(&games.len()).or_else(|| finished.next())
        {
            if sprt.is_some() && played.index != games.len() {
                early.insert(played.index, played);
                continue;
            }
            bar.inc(1);
            bar.suspend(|| announce(&played, args.json))?;
            games.push(played);
            if let Some(test) = &mut sprt
                && games.len().is_multiple_of(2)
            {
                test.record(report::score(&games[games.len() - 2..]));
                bar.set_message(format!(", LLR {:+.2}", test.llr()));
            }
        }
        bar.finish_and_clear();
        games.sort_by_key(|played| played.index);
        Ok(Summary::new(&games, sprt))
    })
}

fn announce(played: &Played, json: bool) -> Result<()> {
    if let Some((side, fault)) = &played.forfeit {
        note!(
            "game {}, after {}: {} {fault}",
            played.index + 1,
            write_transcript(&played.game),
            NAMES[*side]
        );
    }
    if json {
        say!("{}", report::game_json(played))?;
    }
    Ok(())
}
