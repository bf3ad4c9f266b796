//! A room's log, and what follows from it.

use super::event::{Entry, Event};
use super::play::Play;
use super::terms::{Key, Millis, Offer, OfferKind, Seat, Setup};

/// An empty log is a room that does not exist.
#[derive(Clone, Debug, Default)]
pub struct Room {
    log: Vec<Entry>,
    /// Each seat's key, and the number of the event that gave it.
    seats: [Option<(Key, usize)>; 2],
    play: Option<Play>,
    offer: Option<Offer>,
    /// The offers made in this position.
    offered: Vec<Offer>,
}

impl Room {
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn setup(&self) -> Option<&Setup> {
        match &self.log.first()?.event {
            Event::Created(setup) => Some(setup),
            _ => None,
        }
    }

    /// The latest game.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    pub fn was_offered(&self, offer: Offer) -> bool {
        self.offered.contains(&offer)
    }

    pub fn is_cancelled(&self) -> bool {
        self.log
            .last()
            .is_some_and(|it| it.event == Event::Cancelled)
    }

    pub fn seat_of(&self, key: &Key) -> Option<Seat> {
        let holds =
            |seat: &Seat| matches!(&self.seats[*seat as usize], Some((own, _)) if own == key);
        Seat::BOTH.into_iter().find(holds)
    }

    /// The number of the event by which a seat was taken.
    pub fn taken_at(&self, seat: Seat) -> Option<usize> {
        self.seats[seat as usize].as_ref().map(|&(_, n)| n)
    }

    /// The room's time, which never runs backwards, though servers' clocks differ a little.
    pub fn time(&self, uptime: Millis) -> Millis {
        self.log
            .last()
            .map_or(uptime, |last| last.uptime.max(uptime))
    }

    /// Adds an entry; `None`, with nothing changed, if it cannot follow the others.
    pub fn apply(&mut self, entry: Entry) -> Option<()> {
        if self.log.is_empty() != matches!(entry.event, Event::Created(_)) {
            return None;
        }
        let n = self.log.len() + 1;
        match &entry.event {
            Event::Created(_) => self.seats[Seat::Host as usize] = Some((entry.key.clone()?, n)),
            Event::Joined { .. } => {
                self.seats[Seat::Guest as usize] = Some((entry.key.clone()?, n))
            }
            Event::Cancelled => {}
            Event::Started {
                game,
                black,
                opening,
            } => {
                let control = self.setup()?.clock;
                self.play = Some(Play::start(*game, *black, opening, control, entry.uptime)?);
                self.close_offers();
            }
            Event::Offered(offer) => {
                self.offer = Some(*offer);
                self.offered.push(*offer);
            }
            Event::Declined { .. } => self.offer = None,
            Event::Excused { .. } => self.play.as_mut()?.apply(&entry.event, entry.uptime)?,
            Event::Moved { by, .. } => {
                self.play.as_mut()?.apply(&entry.event, entry.uptime)?;
                // A draw is offered with one's move, so it outlasts that move.
                let own_draw = Offer {
                    by: *by,
                    kind: OfferKind::Draw,
                };
                self.offer.take_if(|offer| *offer != own_draw);
                self.offered = self.offer.into_iter().collect();
            }
            Event::TakenBack { .. } | Event::Ended { .. } => {
                self.play.as_mut()?.apply(&entry.event, entry.uptime)?;
                self.close_offers();
            }
        }
        self.log.push(entry);
        Some(())
    }

    fn close_offers(&mut self) {
        self.offer = None;
        self.offered.clear();
    }
}
