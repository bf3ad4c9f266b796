//! Tests a suspected cause: takes it away after both moves alike, and sees how much of the gap
//! between them goes. To change the played line alone would prove nothing, since any move gains
//! when its best answer is forbidden.

use std::collections::HashMap;

use outflank_engine::{Engine, Limits};
use outflank_rules::{Color, Position, Square, SquareSet};

use crate::features::{given, repainted, with_turn};
use crate::lookahead::{all_moves, worth};
use crate::{Effort, Line};

/// A change to the rules or the board. "The player" made the move under review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experiment {
    /// The opponent may not reply on these squares.
    Deny(SquareSet),
    /// After the reply, the player may not play on these squares.
    DenyOwn(SquareSet),
    /// After the reply, the player may pass.
    Pass,
    /// These squares get discs of this colour.
    Give(SquareSet, Color),
    /// These squares become as they are in that position.
    Copy(SquareSet, Position),
}

/// Runs experiments on the moves of one position, and remembers its searches.
pub struct Laboratory<'a> {
    engine: &'a mut Engine,
    player: Color,
    /// An effect is the mean of those at these depths.
    depths: Vec<u8>,
    worths: HashMap<(Position, u8), f64>,
    choices: HashMap<(Position, u8), Vec<(Square, f64)>>,
}

impl<'a> Laboratory<'a> {
    pub fn new(engine: &'a mut Engine, position: &Position, effort: Effort) -> Self {
        // What the review left in the table would make the results depend on its depth.
        engine.clear();
        Self {
            engine,
            player: position.to_move(),
            depths: depths(effort, position.empty().len()),
            worths: HashMap::new(),
            choices: HashMap::new(),
        }
    }

    /// How many more discs the player gains by the experiment after one move than after the other.
    pub fn shift(&mut self, experiment: Experiment, blamed: &Line, other: &Line) -> f64 {
        let depths = self.depths.clone();
        let shift = |&depth: &u8| {
            self.effect(blamed, experiment, depth) - self.effect(other, experiment, depth)
        };
        depths.iter().map(shift).sum::<f64>() / depths.len() as f64
    }

    /// The discs that the player gains by the experiment, after the first move of a line.
    fn effect(&mut self, line: &Line, experiment: Experiment, depth: u8) -> f64 {
        let first = line.first();
        let (player, after) = (first.color, with_turn(&first.after, !first.color));
        let answered = line.reply().map(|reply| with_turn(&reply.after, player));
        match (experiment, answered) {
            (Experiment::Deny(squares), _) => self.cost_of_ban(after, squares, depth),
            (Experiment::DenyOwn(squares), Some(answered)) => {
                -self.cost_of_ban(answered, squares, depth - 1)
            }
            (Experiment::Pass, Some(answered)) => {
                let passed = with_turn(&answered, !player);
                self.change(answered, passed, depth - 1).max(0.0)
            }
            (Experiment::DenyOwn(_) | Experiment::Pass, None) => 0.0,
            (Experiment::Give(squares, color), _) => {
                self.change(after, given(&after, squares, color), depth)
            }
            (Experiment::Copy(squares, model), _) => {
                let discs = |side| model.discs(side) & squares;
                self.change(after, repainted(&after, squares, discs), depth)
            }
        }
    }

    /// What the side to move loses if it may not play on `banned`. With no other move it passes.
    fn cost_of_ban(&mut self, position: Position, banned: SquareSet, depth: u8) -> f64 {
        let (mover, moves) = (position.to_move(), position.legal_moves());
        if (moves & banned).is_empty() {
            return 0.0;
        }
        let choices = (self.choices.entry((position, depth)))
            .or_insert_with(|| all_moves(self.engine, &position, &Limits::depth(depth)));
        match choices.iter().find(|(square, _)| !banned.contains(*square)) {
            Some((_, allowed)) => choices[0].1 - allowed,
            None => {
                let gain = self.change(position, with_turn(&position, !mover), depth);
                if mover == self.player { -gain } else { gain }
            }
        }
    }

    fn change(&mut self, from: Position, to: Position, depth: u8) -> f64 {
        if from == to {
            return 0.0;
        }
        let player = self.player;
        let [from, to] = [from, to].map(|position| {
            let search = || worth(self.engine, &position, player, &Limits::depth(depth));
            *self.worths.entry((position, depth)).or_insert_with(search)
        });
        to - from
    }
}

/// Two depths, whose noise partly cancels; or one that solves the game.
fn depths(effort: Effort, empties: u32) -> Vec<u8> {
    let quick = Effort::FULL;
    let is_deep = effort.depth > quick.depth || effort.exact_empties > quick.exact_empties;
    let (depth, solved_from) = match is_deep {
        true if empties <= 26 => (14, 20),
        true => (12, 20),
        false => (6, 10),
    };
    if empties <= effort.exact_empties.min(solved_from).into() {
        return vec![Effort::EXACT.depth];
    }
    let depth = effort.depth.clamp(4, depth);
    vec![depth - 2, depth]
}
