//! Live games of Reversi between people at different devices. `docs/rooms.md` has the protocol.
//!
//! `room` is the referee, and has no I/O. `store` keeps the rooms' logs. `server` joins the two
//! for any number of connections, and `web` carries those over WebSockets.
//!
//! This crate is a part of `outflank serve`. Its stable interface is the protocol.

mod limits;
mod protocol;
mod room;
mod server;
#[cfg(test)]
mod simulation;
mod store;
mod web;

#[doc(hidden)]
pub use limits::Limits;
#[doc(hidden)]
pub use store::Place;
#[doc(hidden)]
pub use web::{Front, Origin, Rooms};
