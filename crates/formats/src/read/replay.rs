//! Checks recorded moves against the rules, with forced passes written or left out.

use crate::text::excerpt;
use crate::{Cause, Move};
use outflank_rules::{Color, Game, Position, Square, Symmetry};

/// How many legal moves tell a mirrored board, or another size, from a slip in the first move.
pub(super) const PROOF_OF_BOARD: usize = 4;

/// A move, or the text that stands where one should.
pub(super) type Step<'a> = Result<Move, &'a str>;

const LEFT_TO_RIGHT: Symmetry = Symmetry::ALL[1];
const TOP_TO_BOTTOM: Symmetry = Symmetry::ALL[2];

#[derive(Clone)]
pub(super) struct Replay {
    pub game: Game,
    /// Whether a side has just been skipped and the record has not said so.
    pub pass_due: bool,
    /// What turns the record's squares into the game's, if its board was mirrored.
    pub mirror: Option<Symmetry>,
    /// Whether the record leaves the start unsaid, so that its first move may show a mirror.
    pub start_is_assumed: bool,
}

impl Replay {
    pub fn from_usual_start() -> Self {
        Self {
            start_is_assumed: true,
            ..Self::new(Position::START)
        }
    }

    pub fn new(start: Position) -> Self {
        Self {
            game: Game::from_position(start),
            pass_due: start.must_pass(),
            mirror: None,
            start_is_assumed: false,
        }
    }

    pub fn number(&self) -> usize {
        self.game.moves().len() + 1
    }

    /// How many discs the steps place before the first fault. Leaves the game as it is.
    pub fn legal_run(&self, steps: &[Step]) -> usize {
        let mut trial = self.clone();
        let _ = steps.iter().try_for_each(|&step| trial.play(None, step));
        trial.number() - self.number()
    }

    /// Plays a step, which the record may give to a `color`.
    pub fn play(&mut self, color: Option<Color>, step: Step) -> Result<(), Cause> {
        let number = self.number();
        let step = step.map_err(|text| Cause::UnreadableMove {
            number,
            text: excerpt(text),
        })?;
        let position = self.game.position();
        let passing = step == Move::Pass && self.pass_due;
        let turn = if passing {
            !position.to_move()
        } else {
            position.to_move()
        };
        if let Some(color) = color.filter(|&color| color != turn && !position.is_over()) {
            return Err(Cause::OutOfTurn { number, color });
        }
        self.pass_due = match step {
            Move::Pass if passing || position.is_over() => false,
            Move::Pass => {
                return Err(Cause::NeedlessPass {
                    number,
                    color: turn,
                });
            }
            Move::Play(square) => {
                if number == 1 {
                    self.look_for_mirror(square);
                }
                let played = self.mirror.unwrap_or_default().square(square);
                let turn = self.game.play(played);
                let illegal = |why| Cause::IllegalMove {
                    number,
                    square,
                    why,
                };
                turn.map_err(illegal)?.opponent_skipped
            }
        };
        Ok(())
    }

    /// The four first moves of a mirrored board are illegal on the usual one.
    fn look_for_mirror(&mut self, first: Square) {
        let mirrored = Position::START.transformed(LEFT_TO_RIGHT);
        let may_be = self.start_is_assumed || self.game.start() == mirrored;
        if may_be && mirrored.legal_moves().contains(first) {
            self.game = Game::new();
            // Either would do. This way f4 becomes f5, as books have it.
            self.mirror = Some(if first.column() == 5 {
                TOP_TO_BOTTOM
            } else {
                LEFT_TO_RIGHT
            });
        }
    }
}
