//! A room as a state machine: a log of events, and a referee who says what may be added. No I/O.

mod event;
mod play;
mod referee;
mod refusal;
mod state;
mod terms;
#[cfg(test)]
mod tests;

pub use event::{Act, Deed, Entry, Event};
pub use play::{GRACE, Play};
pub use referee::{Referee, Verdict};
pub use refusal::{Refusal, Scope};
pub use state::Room;
pub use terms::{Coordinate, Key, Millis, Offer, OfferKind, RoomId, Seat, Setup, Token};
