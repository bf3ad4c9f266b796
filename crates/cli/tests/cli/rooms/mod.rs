//! Rooms, through real sockets, processes and stores. What takes time, or many orders of events,
//! is in the simulation of `outflank-rooms`.

mod games;
mod guards;
mod operation;
mod player;
mod server;
