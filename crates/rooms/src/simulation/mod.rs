//! The real servers, on simulated time, with a simulated store and network.

mod chaos;
mod clocks;
mod player;
mod store;
mod world;
