//! Lets each level try a puzzle as a player would: an ending is played out against perfect defence.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use outflank_coach::perfect_play;
use outflank_engine::{Engine, Level};
use outflank_rules::{Position, Square};

use super::entry::{Entry, Kind, LEVELS, TRIES};

/// Fills in how the levels fare, with seeds 0 to 7, and which wrong move tempts them most.
pub fn run(engine: &mut Engine, entry: &mut Entry) -> Result<()> {
    let mut judge = Judge {
        entry,
        known: HashMap::new(),
    };
    let mut solved = [0; LEVELS];
    let mut votes = BTreeMap::<Square, u32>::new();
    for (count, level) in solved.iter_mut().zip(Level::all()) {
        for seed in 0..TRIES.into() {
            let first = engine.choose_move_by_lookahead(&entry.position, level, seed)?;
            *votes.entry(first).or_default() += 1;
            let mut outcome = judge.rule(engine, entry.position, first)?;
            while let Outcome::Continues(position) = outcome {
                let square = engine.choose_move_by_lookahead(&position, level, seed)?;
                outcome = judge.rule(engine, position, square)?;
            }
            *count += u8::from(outcome == Outcome::Solved);
        }
    }
    let mut wrong = Vec::new();
    for square in entry.position.legal_moves() {
        if judge.rule(engine, entry.position, square)? == Outcome::Wrong {
            wrong.push(square);
        }
    }
    let appeal = |square: &Square| (votes.get(square), entry.position.flips(*square).len());
    entry.tempting = (wrong.into_iter().max_by_key(appeal))
        .with_context(|| format!("no move is wrong in {}", entry.position))?;
    entry.solved = solved;
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Wrong,
    Solved,
    Continues(Position),
}

struct Judge<'a> {
    entry: &'a Entry,
    known: HashMap<(Position, Square), Outcome>,
}

impl Judge<'_> {
    fn rule(&mut self, engine: &mut Engine, position: Position, square: Square) -> Result<Outcome> {
        let Entry { kind, answer, .. } = *self.entry;
        if kind != Kind::Won && position == self.entry.position && square != answer {
            return Ok(Outcome::Wrong);
        }
        if kind == Kind::Midgame {
            return Ok(Outcome::Solved);
        }
        if let Some(&outcome) = self.known.get(&(position, square)) {
            return Ok(outcome);
        }
        let player = position.to_move();
        let line = perfect_play(engine, &position, square)?;
        let next = line.turns()[1..].iter().find(|turn| turn.color == player);
        let outcome = match line.end().score_for(player).discs() {
            ..=0 => Outcome::Wrong,
            _ => next.map_or(Outcome::Solved, |turn| Outcome::Continues(turn.before)),
        };
        self.known.insert((position, square), outcome);
        Ok(outcome)
    }
}
