//! Choosing a move to play, as against analysing: the book, a level's habits, and chance.

use std::time::Duration;

use fastrand::Rng;
use outflank_rules::{Position, Square};
use thiserror::Error;

use crate::analysis::Precision;
use crate::board::Board;
use crate::clock::GameClock;
use crate::engine::Engine;
use crate::level::Level;
use crate::limits::{Control, Limits};
use crate::search::Goal;
use crate::value::DISC;

/// A book move is played if it is this close to the best.
const BOOK_MARGIN: i32 = 3 * DISC / 2;
/// Below this value only the best book move is played, so that small concessions do not add up.
const BOOK_FLOOR: i32 = -2 * DISC;

/// Why the engine gave no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum CannotMove {
    /// The side to move must pass, or the game is over.
    #[error("the side to move has no legal move")]
    NoLegalMove,
    /// The level would play below its strength.
    #[error("level {0} needs the learned evaluation, which is not loaded")]
    NeedsModel(Level),
}

/// Chance that depends on the position too, so that one seed serves a whole game.
fn chance(position: &Position, seed: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Board::from(position).hash())
}

fn only_move(position: &Position) -> Option<Square> {
    position
        .legal_moves()
        .first()
        .filter(|_| position.legal_moves().len() == 1)
}

impl Engine {
    /// The move that a level plays. With one thread, the same position and seed give the same move.
    pub fn choose_move(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        control: &mut Control,
    ) -> Result<Square, CannotMove> {
        self.choose(position, level, true, seed, control)
    }

    /// The same, but an ending is solved only once the level's lookahead reaches its end.
    /// Puzzles are rated so, or a long ending would count as easy.
    #[doc(hidden)]
    pub fn choose_move_by_lookahead(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
    ) -> Result<Square, CannotMove> {
        self.choose(position, level, false, seed, &mut Control::default())
    }

    fn choose(
        &mut self,
        position: &Position,
        level: Level,
        uses_solver: bool,
        seed: u64,
        control: &mut Control,
    ) -> Result<Square, CannotMove> {
        if level.needs_model() && self.model.is_none() {
            return Err(CannotMove::NeedsModel(level));
        }
        let mut rng = chance(position, seed);
        let from_book = level
            .needs_model()
            .then(|| self.book_move(position, &mut rng))
            .flatten();
        if let Some(square) = only_move(position).or(from_book) {
            return Ok(square);
        }

        let style = level.style();
        let (limits, exact_empties) = match level.depth() {
            Some(depth) if !uses_solver => (Limits::depth(depth), depth),
            _ => (level.limits(), level.exact_empties()),
        };
        let goal = if position.empty().len() <= exact_empties.into() {
            Goal::Best
        } else if style.greed > 0 {
            Goal::ALL_MOVES
        } else {
            Goal::Within(style.blur)
        };
        self.clear();
        let analysis = self
            .run(position, goal, &limits, control, style.knowledge)
            .ok_or(CannotMove::NoLegalMove)?;
        if !matches!(analysis.best().precision, Precision::Depth(_)) {
            return Ok(analysis.best().square);
        }
        let chosen = analysis.moves().iter().max_by_key(|scored| {
            let flips = position.flips(scored.square).len() as i32;
            scored.value.0 + style.greed * flips + rng.i32(0..style.blur)
        });
        Ok(chosen.unwrap_or(analysis.best()).square)
    }

    /// A move at full strength within `time`, by [`Control::clock`]; sooner if the choice is clear.
    /// The seed varies only the choice among book moves.
    pub fn choose_move_in(
        &mut self,
        position: &Position,
        time: Duration,
        seed: u64,
        control: &mut Control,
    ) -> Result<Square, CannotMove> {
        let endless = GameClock::new(Duration::MAX);
        self.choose_move_on_clock(position, time, &endless, seed, control)
    }

    /// The same in a timed game, where `time` is only a ceiling: see [`Engine::search_on_clock`].
    pub fn choose_move_on_clock(
        &mut self,
        position: &Position,
        time: Duration,
        clock: &GameClock,
        seed: u64,
        control: &mut Control,
    ) -> Result<Square, CannotMove> {
        if self.model.is_none() {
            return Err(CannotMove::NeedsModel(Level::MAX));
        }
        only_move(position)
            .or_else(|| self.book_move(position, &mut chance(position, seed)))
            .or_else(|| {
                Some(
                    self.search_on_clock(position, &Limits::time(time), clock, control)?
                        .best()
                        .square,
                )
            })
            .ok_or(CannotMove::NoLegalMove)
    }

    fn book_move(&self, position: &Position, rng: &mut Rng) -> Option<Square> {
        let moves = self.book.as_ref()?.moves(position);
        let best = moves.first()?.1.0;
        let floor = (best - BOOK_MARGIN).max(BOOK_FLOOR).min(best);
        let sound = moves
            .iter()
            .take_while(|(_, value)| value.0 >= floor)
            .count();
        // Drawn as 32 bits, so that WebAssembly draws the same.
        Some(moves[rng.u32(0..sound as u32) as usize].0)
    }
}
