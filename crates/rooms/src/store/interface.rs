//! What a server needs of a store.

use crate::room::{Millis, RoomId};
use anyhow::Result;
use futures_util::future::BoxFuture;
use std::time::UNIX_EPOCH;

pub type Pending<'a, T> = BoxFuture<'a, Result<T>>;

/// One unbroken spell of a server's life.
pub type ServerId = u32;

/// Logs of lines, shared by any number of servers. After an error a write may yet take effect.
pub trait Store: Send + Sync {
    /// Adds all the lines, durably, if the log has exactly `after` lines. This renews the room.
    fn append<'a>(
        &'a self,
        room: &'a RoomId,
        after: usize,
        lines: Vec<String>,
    ) -> Pending<'a, Appended>;

    /// The lines after the first `after`. A room that has expired has none.
    fn read<'a>(&'a self, room: &'a RoomId, after: usize) -> Pending<'a, Tail>;

    /// Waits a while for changes since the last call. It has one caller.
    fn follow(&self) -> Pending<'_, Changes>;

    /// Records which seats of a room are connected to a server, as a set of bits.
    fn attend<'a>(&'a self, room: &'a RoomId, server: ServerId, seats: u8) -> Pending<'a, ()>;

    /// Records a server as alive at `uptime`, or at the latest uptime of any server if that is
    /// later. Returns the last beat of every server of the last `REMEMBERED`.
    fn beat(&self, server: ServerId, uptime: Millis) -> Pending<'_, Vec<(ServerId, Millis)>>;

    /// Fails if the store cannot be reached. It makes nothing.
    fn check(&self) -> Pending<'_, ()>;

    /// Frees the space of expired rooms, where that does not happen by itself.
    fn sweep(&self) -> Pending<'_, ()> {
        Box::pin(async { Ok(()) })
    }

    /// Finishes the writes that were begun.
    fn close(&self) -> Pending<'_, ()> {
        Box::pin(async { Ok(()) })
    }
}

/// For how long a server's last beat is kept.
pub const REMEMBERED: Millis = 10 * 60 * 1_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// The log has another length.
    Conflict,
    /// The store has as many rooms as it may.
    Full,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tail {
    /// Of the whole log.
    pub length: usize,
    pub lines: Vec<String>,
    pub attendants: Vec<Attendant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attendant {
    pub server: ServerId,
    pub seats: u8,
    pub beat: Millis,
}

pub enum Changes {
    /// Each room with its log's new length, or with `None` if its attendants changed.
    Rooms(Vec<(RoomId, Option<usize>)>),
    /// Any room may have changed.
    Unknown,
}

pub fn unix_time() -> Millis {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis
}
