//! Rooms over HTTP and WebSockets.

mod front;
mod rooms;
mod socket;

pub use front::{Front, Origin};
pub use rooms::Rooms;
