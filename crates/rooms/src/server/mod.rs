//! One server's share of the rooms. It holds nothing that it cannot read again from the store.

mod attendance;
mod audience;
mod gate;
mod hub;
mod keeper;
mod peer;
mod pulse;
mod session;
mod shared;

pub use gate::Client;
pub use hub::Hub;
pub use session::Session;
