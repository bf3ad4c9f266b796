//! Which seats of a room are connected, to this server or to another.

use super::pulse::{Pulse, Reading};
use crate::room::{Millis, Seat};
use crate::store::{Attendant, ServerId};

pub fn bit(seat: Seat) -> u8 {
    1 << seat as u8
}

#[derive(Default)]
pub struct Attendance {
    /// As last read from the store.
    stored: Vec<Attendant>,
    /// The name under which this server writes there.
    pub server: ServerId,
    /// The seats that it last wrote.
    pub announced: u8,
    /// Whether the store may hold something else.
    pub in_doubt: bool,
}

impl Attendance {
    pub fn learn(&mut self, stored: Vec<Attendant>) {
        // A write that was given up on may have landed on top of a later one.
        let own = stored.iter().find(|it| it.server == self.server);
        self.in_doubt |= own.map_or(0, |own| own.seats) != self.announced;
        self.stored = stored;
    }

    /// The other servers' entries, each with its server's latest beat.
    fn others(&self, pulse: &Pulse, reading: Reading) -> impl Iterator<Item = Attendant> {
        let others = self
            .stored
            .iter()
            .filter(move |it| it.server != reading.server);
        others.map(|&it| Attendant {
            beat: it
                .beat
                .max(pulse.last_beat_of(it.server).unwrap_or_default()),
            ..it
        })
    }

    /// The latest beat of the other servers that have this seat's player, or had when they died.
    pub fn last_heard(&self, seat: Seat, pulse: &Pulse, reading: Reading) -> Option<Millis> {
        let others = self.others(pulse, reading);
        others
            .filter(|it| it.seats & bit(seat) != 0)
            .map(|it| it.beat)
            .max()
    }

    /// A dead server's entry, less the players who are back. They are not to be waited for twice.
    pub fn outdated(&self, pulse: &Pulse, reading: Reading) -> Option<Attendant> {
        let is_outdated =
            |it: &Attendant| it.seats & self.announced != 0 && !reading.is_alive(it.beat);
        let dead = self.others(pulse, reading).find(is_outdated)?;
        Some(Attendant {
            seats: dead.seats & !self.announced,
            ..dead
        })
    }
}
