//! The Go Text Protocol, version 2, as Reversi programs speak it. The caller does the I/O.
#![deny(missing_docs)]

mod board;
mod clocks;

use board::Board;
use clocks::Clocks;
use outflank_engine::{Control, Engine, Level};
use outflank_formats::{Move, read_color, read_move};
use outflank_rules::Color;
use std::time::Duration;

const COMMANDS: [&str; 19] = [
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "known_command",
    "komi",
    "list_commands",
    "list_games",
    "name",
    "play",
    "protocol_version",
    "quit",
    "reg_genmove",
    "set_game",
    "showboard",
    "time_left",
    "time_settings",
    "undo",
    "version",
];

/// The name by which clients know the game.
const GAME: &str = "Othello";
const SYNTAX_ERROR: &str = "syntax error";

/// How the engine chooses its moves.
#[derive(Clone, Copy, Debug)]
pub enum Strength {
    /// As this level does in the page, whatever the clock says.
    Level(Level),
    /// As well as it can in this time, or in less when the client's clock is running out.
    MoveTime(Duration),
}

/// One conversation with a client.
pub struct Session {
    strength: Strength,
    seed: u64,
    board: Board,
    komi: f32,
    clocks: Clocks,
    quit: bool,
}

impl Session {
    /// A session at the usual start. The seed decides among near-equal moves.
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self {
            strength,
            seed,
            board: Board::default(),
            komi: 0.0,
            clocks: Clocks::default(),
            quit: false,
        }
    }

    /// Whether the client has said `quit`.
    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// The whole reply to a line, closing blank line included. Comments and blank lines get none.
    pub fn reply(
        &mut self,
        line: &str,
        engine: &mut Engine,
        clock: &dyn Fn() -> Duration,
    ) -> Option<String> {
        let mut line = line.split('#').next()?.to_ascii_lowercase();
        line.retain(|c| !c.is_ascii_control() || c == '\t' || c == '\n');
        let words: Vec<&str> = line.split_whitespace().collect();
        let (id, words) = match words.split_first()? {
            (id, rest) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            _ => ("", &words[..]),
        };
        Some(match self.execute(words, engine, clock) {
            Ok(text) => format!("={id} {text}\n\n"),
            Err(text) => format!("?{id} {text}\n\n"),
        })
    }

    fn execute(
        &mut self,
        words: &[&str],
        engine: &mut Engine,
        clock: &dyn Fn() -> Duration,
    ) -> Result<String, String> {
        Ok(match *words {
            ["protocol_version"] => "2".into(),
            ["name"] => "Outflank".into(),
            ["version"] => env!("CARGO_PKG_VERSION").into(),
            ["list_commands"] => COMMANDS.join("\n"),
            ["known_command", name] => COMMANDS.contains(&name).to_string(),
            ["list_games"] => GAME.into(),
            ["showboard"] => self.board.diagram(),
            ["final_score"] => self.board.result(self.komi).ok_or("cannot score")?,
            [command @ ("genmove" | "reg_genmove"), side] => {
                let (color, asked) = (color(side)?, clock());
                let step = self.choose(color, engine, clock)?;
                if command == "genmove" {
                    self.board.play(color, step)?;
                    if let Some(own) = self.clocks.of(color) {
                        own.spend(clock().saturating_sub(asked));
                    }
                }
                step.to_string()
            }
            _ => self.change(words).map(|()| String::new())?,
        })
    }

    /// The commands whose answer is empty.
    fn change(&mut self, words: &[&str]) -> Result<(), String> {
        match *words {
            ["play", side, step] => self
                .board
                .play(color(side)?, read_move(step).map_err(|_| SYNTAX_ERROR)?)?,
            ["undo"] => self.board.undo()?,
            ["boardsize", size] if number(size)? != 8 => return Err("unacceptable size".into()),
            ["set_game", name] if name != "reversi" && !name.eq_ignore_ascii_case(GAME) => {
                return Err("unsupported game".into());
            }
            ["clear_board"] | ["boardsize" | "set_game", _] => {
                self.board = Board::default();
                self.clocks.restart();
                // Or every game from one opening would be the same.
                self.seed = self.seed.wrapping_add(1);
            }
            ["komi", komi] => {
                self.komi = komi
                    .parse()
                    .ok()
                    .filter(|komi: &f32| komi.is_finite())
                    .ok_or(SYNTAX_ERROR)?
            }
            ["time_settings", main, period, moves] => {
                self.clocks = Clocks::new(seconds(main)?, seconds(period)?, number(moves)?)
            }
            ["time_left", side, left, moves] => {
                self.clocks
                    .report(color(side)?, seconds(left)?, number(moves)?)
            }
            ["quit"] => self.quit = true,
            [name, ..] if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR.into()),
            _ => return Err("unknown command".into()),
        }
        Ok(())
    }

    fn choose(
        &mut self,
        color: Color,
        engine: &mut Engine,
        clock: &dyn Fn() -> Duration,
    ) -> Result<Move, String> {
        let position = self
            .board
            .turn_of(color)
            .ok_or_else(|| format!("it is not {color}'s turn"))?;
        if position.legal_moves().is_empty() {
            return Ok(Move::Pass);
        }
        let mut control = Control {
            clock: Some(clock),
            ..Control::default()
        };
        let square = match self.strength {
            Strength::Level(level) => engine.choose_move(&position, level, self.seed, &mut control),
            Strength::MoveTime(time) => match self.clocks.of(color) {
                Some(own) => {
                    engine.choose_move_on_clock(&position, time, own, self.seed, &mut control)
                }
                None => engine.choose_move_in(&position, time, self.seed, &mut control),
            },
        };
        square.map(Move::Play).map_err(|error| error.to_string())
    }
}

fn color(word: &str) -> Result<Color, &'static str> {
    read_color(word).map_err(|_| SYNTAX_ERROR)
}

fn number(word: &str) -> Result<u32, &'static str> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}

/// Clients send fractions, and less than nothing once the time has run out.
fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word
        .parse()
        .ok()
        .filter(|seconds: &f64| seconds.is_finite());
    Ok(Duration::try_from_secs_f64(seconds.ok_or(SYNTAX_ERROR)?.max(0.0)).unwrap_or(Duration::MAX))
}
