//! Where the rooms' logs are kept.

mod database;
mod interface;
mod place;
mod sqlite;
mod streams;
#[cfg(test)]
mod tests;

pub use interface::{Appended, Attendant, Changes, ServerId, Store, unix_time};
#[cfg(test)]
pub use interface::{Pending, Tail};
pub use place::Place;
