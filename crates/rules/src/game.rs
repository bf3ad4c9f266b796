use std::cmp::Ordering;

use crate::{Color, IllegalMove, Position, Score, Square, SquareSet, Stop};

/// A start position and the moves played from it. Passes are made automatically and never stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    moves: Vec<Square>,
    given: usize,
    stop: Option<Stop>,
    position: Position,
}

/// One move of a game, with what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who moved.
    pub color: Color,
    /// Where the disc went.
    pub square: Square,
    /// The discs that it flipped.
    pub flipped: SquareSet,
    /// The position that the move was played in.
    pub before: Position,
    /// The position after the move and any forced pass.
    pub after: Position,
    /// Whether the other side was then skipped, so that `color` moves again.
    pub opponent_skipped: bool,
}

/// How a game ended. [`Game::stop`] tells a loss on time and an agreed draw from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Neither side could move; or a draw was agreed, which counts as 32 discs each.
    Counted {
        /// Black's discs on the board.
        black: u32,
        /// White's discs on the board.
        white: u32,
        /// Black's margin, with the empty squares going to the winner.
        score: Score,
    },
    /// This side resigned, or lost on time.
    Resigned(Color),
}

impl Outcome {
    /// The winner; `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Resigned(loser) => Some(!loser),
            Self::Counted { black, white, .. } => match black.cmp(&white) {
                Ordering::Greater => Some(Color::Black),
                Ordering::Less => Some(Color::White),
                Ordering::Equal => None,
            },
        }
    }
}

impl Turn {
    fn new(before: Position, square: Square) -> Result<Self, IllegalMove> {
        let played = before.play(square)?;
        let after = played.after_forced_pass();
        Ok(Self {
            color: before.to_move(),
            square,
            flipped: before.opponent() - played.mover(),
            before,
            after,
            opponent_skipped: after != played,
        })
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl Game {
    /// A game from the usual start.
    pub fn new() -> Self {
        Self::from_position(Position::START)
    }

    /// A game from a set-up position. If its side to move has no move, that side is skipped.
    pub fn from_position(start: Position) -> Self {
        Self {
            start,
            moves: Vec::new(),
            given: 0,
            stop: None,
            position: start.after_forced_pass(),
        }
    }

    /// The start position, as it was given.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The moves so far, passes left out.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The current position. Its side to move has a move unless neither has.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Plays a move for the side to move.
    pub fn play(&mut self, square: Square) -> Result<Turn, IllegalMove> {
        if self.stop.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let turn = Turn::new(self.position, square)?;
        self.moves.push(square);
        self.position = turn.after;
        Ok(turn)
    }

    /// Every move so far, with what it did.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let start = self.start.after_forced_pass();
        self.moves.iter().scan(start, |position, &square| {
            let turn = Turn::new(*position, square).ok()?;
            *position = turn.after;
            Some(turn)
        })
    }

    /// Keeps the first `moves` moves, and takes back a [`Stop`].
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.given = self.given.min(moves);
        self.stop = None;
        let last = self.turns().last();
        self.position = last.map_or(self.start.after_forced_pass(), |turn| turn.after);
    }

    /// How many of the first moves were given as an opening, not chosen by the players.
    pub fn given(&self) -> usize {
        self.given
    }

    /// Marks the moves so far as a given opening.
    pub fn mark_given(&mut self) {
        self.given = self.moves.len();
    }

    /// Ends the game as a loss for `color`.
    pub fn resign(&mut self, color: Color) -> Result<(), IllegalMove> {
        self.stop_by(Stop::Resigned(color))
    }

    /// Ends the game as a loss on time for `color`.
    pub fn lose_on_time(&mut self, color: Color) -> Result<(), IllegalMove> {
        self.stop_by(Stop::OutOfTime(color))
    }

    /// Ends the game as a draw.
    pub fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.stop_by(Stop::AgreedDraw)
    }

    /// Ends a game that is still going on.
    pub fn stop_by(&mut self, stop: Stop) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.stop = Some(stop);
        Ok(())
    }

    /// What ended the game, if the board did not.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Who resigned, if either side did.
    pub fn resigned(&self) -> Option<Color> {
        match self.stop? {
            Stop::Resigned(color) => Some(color),
            _ => None,
        }
    }

    /// How the game ended; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let counted = || Outcome::Counted {
            black: self.position.discs(Color::Black).len(),
            white: self.position.discs(Color::White).len(),
            score: self.position.score_for(Color::Black),
        };
        let stopped = |stop: Stop| match stop.winner() {
            Some(winner) => Outcome::Resigned(!winner),
            None => Outcome::Counted {
                black: 32,
                white: 32,
                score: Score::default(),
            },
        };
        self.stop
            .map(stopped)
            .or_else(|| self.position.is_over().then(counted))
    }
}
