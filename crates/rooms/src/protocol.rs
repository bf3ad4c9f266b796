//! The messages of version 1.

use crate::room::{
    Coordinate, Entry, Event, Millis, Offer, OfferKind, Refusal, RoomId, Seat, Setup, Token,
};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    Create {
        token: Token,
        #[serde(flatten)]
        setup: Setup,
    },
    Open {
        room: String,
        after: Option<usize>,
        token: Option<Token>,
    },
    Join {
        token: Token,
        name: Option<String>,
    },
    Move {
        after: usize,
        square: Coordinate,
    },
    Resign {
        after: usize,
    },
    Offer {
        after: usize,
        kind: OfferKind,
    },
    Answer {
        after: usize,
        accept: bool,
    },
    Cancel,
    Ping,
}

/// A request's `id`, which is worth repeating even if the rest cannot be read.
pub fn id_of(text: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct Numbered {
        id: Option<u64>,
    }
    serde_json::from_str::<Numbered>(text).ok()?.id
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply<'a> {
    Update {
        room: &'a RoomId,
        you: Option<Seat>,
        events: Vec<Told<'a>>,
        offer: Option<Offer>,
        present: Presence,
        clock: Option<Readings>,
    },
    Done {
        id: Option<u64>,
        n: usize,
    },
    Refused {
        id: Option<u64>,
        #[serde(flatten)]
        refusal: Refusal,
    },
    Pong,
}

impl Reply<'_> {
    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a reply is plain data")
    }
}

/// The public part of an entry.
#[derive(Serialize)]
pub struct Told<'a> {
    n: usize,
    at: Millis,
    #[serde(flatten)]
    event: &'a Event,
}

impl<'a> Told<'a> {
    pub fn after(log: &'a [Entry], after: usize) -> Vec<Self> {
        let told = |(n, Entry { at, event, .. }): (_, &'a Entry)| Self { n, at: *at, event };
        (after + 1..).zip(&log[after..]).map(told).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Presence {
    pub host: bool,
    pub guest: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct Readings {
    pub host: Millis,
    pub guest: Millis,
    pub running: Option<Seat>,
}
