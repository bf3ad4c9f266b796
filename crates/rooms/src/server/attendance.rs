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
    pub stored: Vec<Attendant>,
    /// The name under which this server writes there.
    pub server: ServerId,
    /// The seats that it last wrote.
    pub announced: u8,
    /// Whether a write failed since, and so may have been stored or not.
    pub in_doubt: bool,
}

impl Attendance {
    /// The latest beat of the other servers that have this seat's player, or had when they died.
    pub fn last_heard(&self, seat: Seat, pulse: &Pulse, reading: Reading) -> Option<Millis> {
        let others = self
            .stored
            .iter()
            .filter(|it| it.server != reading.server && it.seats & bit(seat) != 0);
        others
            .map(|it| {
                it.beat
                    .max(pulse.last_beat_of(it.server).unwrap_or_default())
            })
            .max()
    }
}
