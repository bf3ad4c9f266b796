//! Searches seeded games between the levels. A game gives one puzzle at most, so that no puzzle
//! gives away another. The cheapest tests come first.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use fastrand::Rng;
use outflank_coach::Puzzle;
use outflank_engine::{Engine, Level, Model};
use outflank_rules::Position;
use rayon::prelude::*;

use super::engines::{engine, for_each};
use super::entry::{Entry, Kind};
use super::proof::{CLEAR_BY, DEPTHS, clear_move, won_ending};
use super::quota::Quota;
use super::set::Set;
use super::{tags, trials};
use crate::seeds;

#[derive(clap::Args)]
pub struct Args {
    /// The endgames that a new set starts with
    #[arg(long, default_value = "data/puzzles.json")]
    pub first: PathBuf,
    #[command(flatten)]
    pub quota: Quota,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

/// Games between two saves. The result does not depend on the number of threads.
const BATCH: u64 = 64;
/// A disc more than is promised, so that a small change to the search breaks no puzzle.
const MARGIN: f32 = CLEAR_BY + 1.0;
/// The answer's score: the game is still open, and the choice matters.
const CLOSE: RangeInclusive<f32> = -8.0..=14.0;
/// A glance that rules out most positions: its depth, and the margin that it must see.
const GLANCE: (u8, f32) = (4, 2.5);

pub fn run(args: &Args, path: &Path, model: &Arc<Model>) -> Result<()> {
    if !path.exists() {
        let mut first = Set::read_endgames(&args.first)?;
        for_each(&mut first.entries, model, trials::run)?;
        for_each(&mut first.entries, model, tags::add)?;
        first.write(path)?;
    }
    let mut set = Set::read(path)?;
    let mut seen: HashSet<_> = set.entries.iter().map(Entry::shape).collect();
    while let Some((kind, sizes)) = args.quota.next(&set.entries) {
        let search = Search {
            kind,
            sizes,
            quota: &args.quota,
            found: &set.entries,
        };
        let games = (set.games..set.games + BATCH).into_par_iter();
        let finds = games.map_init(
            || engine(model),
            |engine, game| search.in_game(engine, seeds::stream(args.seed, game)),
        );
        for entry in finds.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
            if args.quota.admits(&set.entries, &entry) && seen.insert(entry.shape()) {
                set.entries.push(entry);
            }
        }
        set.games += BATCH;
        set.write(path)?;
    }
    Ok(())
}

struct Search<'a> {
    kind: Kind,
    sizes: Vec<u32>,
    quota: &'a Quota,
    found: &'a [Entry],
}

impl Search<'_> {
    fn in_game(&self, engine: &mut Engine, mut rng: Rng) -> Result<Option<Entry>> {
        let mut positions = self.play(engine, &mut rng)?;
        rng.shuffle(&mut positions);
        for position in positions {
            let Some(mut entry) = self.candidate(engine, position) else {
                continue;
            };
            trials::run(engine, &mut entry)?;
            if !self.quota.admits(self.found, &entry) {
                continue;
            }
            tags::add(engine, &mut entry)?;
            let is_instructive = self.kind == Kind::Won || !entry.causes.is_empty();
            if is_instructive && self.quota.admits(self.found, &entry) && holds(engine, &entry) {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    /// The positions of the wanted sizes in a game between two players of one level.
    fn play(&self, engine: &mut Engine, rng: &mut Rng) -> Result<Vec<Position>> {
        let level = Level::new(rng.u8(3..=8)).context("no such level")?;
        let seed = rng.u64(..);
        let mut position = Position::START;
        let mut wanted = Vec::new();
        while !position.is_over() && position.empty().len() > self.sizes[0] {
            let square = engine.choose_move_by_lookahead(&position, level, seed)?;
            position = position.play(square)?.after_forced_pass();
            if self.sizes.contains(&position.empty().len()) {
                wanted.push(position);
            }
        }
        Ok(wanted)
    }

    fn candidate(&self, engine: &mut Engine, position: Position) -> Option<Entry> {
        let entry = |answer| Entry::new(position, answer, self.kind);
        if self.kind == Kind::Endgame {
            let puzzle = Puzzle::prove(engine, &position)?;
            let answer = puzzle.solution.first().square;
            return Some(Entry {
                themes: puzzle.themes,
                ..entry(answer)
            });
        }
        if position.legal_moves().len() < 4 {
            return None;
        }
        if self.kind == Kind::Won {
            return won_ending(engine, &position).map(entry);
        }
        clear_move(engine, &position, GLANCE.0, GLANCE.1).filter(|it| it.1.abs() < 20.0)?;
        let (answer, score) = clear_move(engine, &position, DEPTHS[0], MARGIN)?;
        CLOSE.contains(&score).then(|| entry(answer))
    }
}

/// Whether a midgame's answer is still clear at the depth of the page's coach, and far beyond it.
fn holds(engine: &mut Engine, entry: &Entry) -> bool {
    let is_clear = |depth| {
        clear_move(engine, &entry.position, depth, MARGIN).is_some_and(|it| it.0 == entry.answer)
    };
    let depths = [outflank_coach::Effort::FULL.depth, DEPTHS[1]];
    entry.kind != Kind::Midgame || depths.into_iter().all(is_clear)
}
