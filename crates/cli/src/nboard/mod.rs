//! `outflank nboard`: version 2 of the NBoard protocol.

mod clocks;
mod inbox;

use crate::engine::{self, Choice, Resources};
use anyhow::{Context, Result};
use clocks::Clocks;
use inbox::split_word;
use outflank_engine::{Analysis, Control, Engine, GameClock, Limits, Precision, Value};
use outflank_formats::{Move, Note, read_game, read_move};
use outflank_rules::{Color, Position};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Be an engine for the NBoard analysis program
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  printf 'nboard 2\\nset depth 10\\nmove F5\\nhint 3\\n' | outflank nboard"
)]
pub struct Args {
    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: Args) -> Result<()> {
    let interrupt = Arc::new(inbox::Interrupt::default());
    let mut session = Session {
        engine: args.resources.engine()?,
        stop: &interrupt.flag,
        depth: 12,
        history: vec![Position::START],
        clocks: Clocks::default(),
    };
    for line in inbox::commands(interrupt.clone()) {
        let line = line?;
        let (command, rest) = split_word(&line);
        if let Err(error) = session.execute(&command, rest) {
            say!("status error: {error:#}")?;
        }
    }
    Ok(())
}

struct Session<'a> {
    engine: Engine,
    stop: &'a AtomicBool,
    depth: u8,
    /// The position at each ply, passes counted. Empty after a bad game or move, so that no
    /// answer is given about a position other than the client's.
    history: Vec<Position>,
    clocks: Clocks,
}

/// What a search is for.
#[derive(Clone, Copy)]
enum Task {
    /// The best move, within the mover's time if the game is timed.
    Best(Option<GameClock>),
    /// This many of the best moves, shown as they are found.
    Hints(usize),
}

impl Session<'_> {
    fn execute(&mut self, command: &str, rest: &str) -> Result<()> {
        let (setting, value) = split_word(rest);
        match (command, setting.as_str()) {
            ("nboard", _) => say!("set myname Outflank")?,
            ("ping", _) => say!("{}", format!("pong {rest}").trim_end())?,
            ("set", "depth") => self.depth = count(value)?.min(60) as u8,
            ("set", "game") => self.set_game(value)?,
            ("move", _) => self.play(rest)?,
            ("go", _) => self.go()?,
            ("hint", _) => self.hint(count(rest)?)?,
            ("analyze", _) => self.analyze()?,
            ("learn", _) => say!("learned")?,
            _ => {}
        }
        Ok(())
    }

    fn position(&self) -> Result<Position> {
        self.history
            .last()
            .copied()
            .context("no position: send `set game` first")
    }

    fn set_game(&mut self, text: &str) -> Result<()> {
        self.history.clear();
        let record = read_game(text).map_err(|error| error.cause)?;
        self.clocks = Clocks::of_game(text);
        let mut position = record.game.start();
        self.history.push(position);
        for &square in record.game.moves() {
            self.history
                .extend(position.must_pass().then(|| position.after_forced_pass()));
            position = position.after_forced_pass().play(square)?;
            self.history.push(position);
        }
        if position.must_pass() && !record.pass_due {
            self.history.push(position.after_forced_pass());
        }
        // Answers must name the squares of the board that was sent.
        for note in record.notes {
            if let Note::Mirrored(mirror) = note {
                let undo =
                    |position: &mut Position| *position = position.transformed(mirror.inverse());
                self.history.iter_mut().for_each(undo);
            }
        }
        Ok(())
    }

    fn play(&mut self, text: &str) -> Result<()> {
        let position = self.position()?;
        let mut history = std::mem::take(&mut self.history);
        let step = read_move(text.split(['/', ' ']).next().unwrap_or_default())?;
        let skipped =
            (step != Move::Pass && position.must_pass()).then(|| position.after_forced_pass());
        history.extend(skipped);
        history.push(
            step.played_in(skipped.unwrap_or(position))
                .with_context(|| format!("{step} is not a legal move"))?,
        );
        self.clocks
            .count(skipped.unwrap_or(position).to_move(), text);
        self.history = history;
        Ok(())
    }

    fn go(&mut self) -> Result<()> {
        let start = Instant::now();
        let position = self.position()?;
        let (step, value) = self.best(position, self.clocks.of(position.to_move()))?;
        Ok(say!(
            "=== {}/{:.2}/{:.1}",
            spelled(&step),
            value.discs(),
            start.elapsed().as_secs_f64()
        )?)
    }

    fn hint(&mut self, moves: usize) -> Result<()> {
        say!("status Analysing")?;
        let choices = self.search(self.position()?, Task::Hints(moves))?;
        print_hints(&choices, moves)?;
        Ok(say!("status")?)
    }

    /// Works backwards, so that later positions help with earlier ones.
    fn analyze(&mut self) -> Result<()> {
        self.position()?;
        for (plies, position) in self.history.clone().into_iter().enumerate().rev() {
            let (_, value) = self.best(position, None)?;
            if self.stop.load(Ordering::Relaxed) {
                break;
            }
            let for_black = if position.to_move() == Color::Black {
                value
            } else {
                -value
            };
            say!("analysis {plies} {:.2}", for_black.discs())?;
        }
        Ok(())
    }

    /// A finished game gives a pass and its score.
    fn best(&mut self, position: Position, clock: Option<GameClock>) -> io::Result<(Move, Value)> {
        Ok(match self.search(position, Task::Best(clock))?.first() {
            Some(best) => (best.line[0], best.value),
            None => (Move::Pass, position.score_for(position.to_move()).into()),
        })
    }

    /// The choices, best first; none if the game is over.
    fn search(&mut self, position: Position, task: Task) -> io::Result<Vec<Choice>> {
        let elapsed = engine::clock();
        let stats = |analysis: &Analysis| {
            say!(
                "nodestats {} {:.3}",
                analysis.nodes(),
                elapsed().as_secs_f64()
            )
        };
        let mut progress = |analysis: &Analysis| {
            // Early depths pass too quickly to be read.
            if elapsed().as_millis() > 100 {
                let shown = if let Task::Hints(moves) = task {
                    moves
                } else {
                    0
                };
                if print_hints(&Choice::all(position, analysis), shown)
                    .and_then(|()| stats(analysis))
                    .is_err()
                {
                    self.stop.store(true, Ordering::Relaxed);
                }
            }
        };
        let mut control = Control {
            stop: Some(self.stop),
            progress: Some(&mut progress),
            clock: Some(&elapsed),
        };
        // A solve with half as many empty squares again costs about as much as the depth does.
        let limits = Limits {
            exact_empties: (self.depth + self.depth / 2).min(24),
            ..Limits::depth(self.depth)
        };
        let (engine, root) = (&mut self.engine, &position.after_forced_pass());
        let analysis = match task {
            Task::Best(Some(clock)) => engine.search_on_clock(root, &limits, &clock, &mut control),
            Task::Best(None) | Task::Hints(1) => engine.search(root, &limits, &mut control),
            Task::Hints(_) => engine.score_moves(root, &limits, &mut control),
        };
        analysis.map_or(Ok(Vec::new()), |analysis| {
            stats(&analysis).map(|()| Choice::all(position, &analysis))
        })
    }
}

fn count(text: &str) -> Result<usize> {
    text.parse()
        .ok()
        .filter(|&count| count > 0)
        .context("expected a whole number, 1 or more")
}

fn spelled(step: &Move) -> String {
    step.to_string()[..2].to_ascii_uppercase()
}

fn print_hints(choices: &[Choice], moves: usize) -> io::Result<()> {
    choices.iter().take(moves).try_for_each(|choice| {
        let depth = match choice.precision {
            Precision::Depth(depth) => depth.to_string(),
            Precision::Selective(percent) => format!("{percent}%"),
            Precision::Exact => "100%".into(),
        };
        let line: Vec<_> = choice.line.iter().map(spelled).collect();
        say!(
            "search {} {:.2} 0 {depth}",
            line.join("-"),
            choice.value.discs()
        )
    })
}
