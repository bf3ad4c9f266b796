//! What a room's log holds.

use super::terms::{Coordinate, Key, Millis, Offer, OfferKind, Seat, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Created(Setup),
    Cancelled,
    Joined {
        name: Option<String>,
    },
    Started {
        game: u32,
        black: Seat,
        opening: Vec<Coordinate>,
    },
    Moved {
        by: Seat,
        square: Coordinate,
        spent: Millis,
        left: Option<Millis>,
    },
    Offered(Offer),
    /// From the offer's own maker, this withdraws it.
    Declined {
        by: Seat,
        kind: OfferKind,
    },
    TakenBack {
        moves: usize,
    },
    /// The side to move is not charged for this time, in which its server was gone.
    Excused {
        time: Millis,
    },
    Ended {
        reason: Ending,
        winner: Option<Seat>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Counted,
    Resigned,
    Time,
    Agreed,
}

/// Something that a player does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Move(Coordinate),
    Resign,
    Offer(OfferKind),
    Answer(bool),
}

/// An act, and what its player had seen. Two equal deeds are one request, sent twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub by: Seat,
    pub after: usize,
    pub act: Act,
}

/// An event as it is stored. Clients see only `at` and `event`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Unix time.
    pub at: Millis,
    /// The time by the clock that stops when the service does. Games are timed by this one.
    pub uptime: Millis,
    pub event: Event,
    /// With `Created` and `Joined`: whose the seat is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
    /// On the last of the events that a deed caused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deed: Option<Deed>,
}
