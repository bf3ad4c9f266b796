//! One game of a room, with its clocks.

use super::event::{Ending, Event};
use super::refusal::Refusal;
use super::terms::{Coordinate, Millis, Seat, TimeControl};
use outflank_rules::{Color, Game};

/// For how long after a server's last sign of life its players' clocks wait for them.
pub const GRACE: Millis = 60_000;

#[derive(Clone, Debug)]
pub struct Play {
    pub number: u32,
    pub black: Seat,
    pub over: bool,
    control: Option<TimeControl>,
    game: Game,
    /// For each move after the opening: who made it, and their clock afterwards.
    made: Vec<(Seat, Option<Millis>)>,
    /// The time charged for the move in hand, as of `since`.
    charged: Millis,
    since: Millis,
}

impl Play {
    pub fn start(
        number: u32,
        black: Seat,
        opening: &[Coordinate],
        control: Option<TimeControl>,
        now: Millis,
    ) -> Option<Self> {
        let mut game = Game::new();
        for square in opening {
            game.play(square.0).ok()?;
        }
        game.mark_given();
        Some(Self {
            number,
            black,
            over: false,
            control,
            game,
            made: Vec::new(),
            charged: 0,
            since: now,
        })
    }

    fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black,
            Color::White => !self.black,
        }
    }

    pub fn mover(&self) -> Seat {
        self.seat_of(self.game.position().to_move())
    }

    fn last_move_of(&self, seat: Seat) -> Option<usize> {
        self.made.iter().rposition(|&(by, _)| by == seat)
    }

    /// Each side's first move is free.
    fn is_charging(&self) -> bool {
        !self.over && self.last_move_of(self.mover()).is_some()
    }

    /// Whose clock is running.
    pub fn running(&self) -> Option<Seat> {
        (self.control.is_some() && self.is_charging()).then(|| self.mover())
    }

    /// How much of the move in hand, not yet excused, fell in an outage that began at `outage`.
    pub fn lost_to(&self, outage: Millis, now: Millis) -> Millis {
        let end = now.min(outage + GRACE);
        end.saturating_sub(outage.max(self.since))
    }

    fn spent(&self, now: Millis, outage: Option<Millis>) -> Millis {
        if !self.is_charging() {
            return self.charged;
        }
        let lost = outage.map_or(0, |outage| self.lost_to(outage, now));
        self.charged + now.saturating_sub(self.since) - lost
    }

    /// A seat's clock. `outage` is when the server of the side to move was last heard from.
    pub fn left(&self, seat: Seat, now: Millis, outage: Option<Millis>) -> Option<Millis> {
        let before = match self.last_move_of(seat) {
            Some(index) => self.made[index].1?,
            None => self.control?.initial,
        };
        Some(match seat == self.mover() {
            true => before.saturating_sub(self.spent(now, outage)),
            false => before,
        })
    }

    /// The end of the game, if the side to move is out of time.
    pub fn flag(&self, now: Millis, outage: Option<Millis>) -> Option<Event> {
        let seat = self.running()?;
        (self.left(seat, now, outage)? == 0).then_some(Event::Ended {
            reason: Ending::Time,
            winner: Some(!seat),
        })
    }

    /// What follows from a move.
    pub fn consider(
        &self,
        by: Seat,
        square: Coordinate,
        now: Millis,
    ) -> Result<Vec<Event>, Refusal> {
        if by != self.mover() {
            return Err(Refusal::NotYourTurn {});
        }
        let mut game = self.game.clone();
        game.play(square.0).map_err(|_| Refusal::IllegalMove {})?;
        let earned = self.control.filter(|_| self.is_charging());
        let increment = earned.map_or(0, |control| control.increment);
        let moved = Event::Moved {
            by,
            square,
            spent: self.spent(now, None),
            left: self.left(by, now, None).map(|left| left + increment),
        };
        let ended = game.outcome().map(|outcome| Event::Ended {
            reason: Ending::Counted,
            winner: outcome.winner().map(|color| self.seat_of(color)),
        });
        Ok([moved].into_iter().chain(ended).collect())
    }

    /// How many moves stay if this seat's last one is taken back.
    pub fn before_last_move_of(&self, seat: Seat) -> Option<usize> {
        Some(self.game.given() + self.last_move_of(seat)?)
    }

    /// `None` if the event cannot have happened here.
    pub fn apply(&mut self, event: &Event, now: Millis) -> Option<()> {
        self.charged = match *event {
            _ if self.over => return None,
            Event::Moved {
                by, square, left, ..
            } if by == self.mover() => {
                self.game.play(square.0).ok()?;
                self.made.push((by, left));
                0
            }
            Event::TakenBack { moves } => {
                self.made.truncate(moves.checked_sub(self.game.given())?);
                self.game.truncate(moves);
                0
            }
            Event::Excused { time } => self.spent(now, None).saturating_sub(time),
            Event::Ended { .. } => {
                let spent = self.spent(now, None);
                self.over = true;
                spent
            }
            _ => return None,
        };
        self.since = now;
        Some(())
    }
}
