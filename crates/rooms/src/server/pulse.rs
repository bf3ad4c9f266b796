//! The clock that games are timed by, which stands still while the service is down.
//!
//! A server that has rooms open writes its reading to the store twice a second, and takes the
//! latest reading of any server. Between beats it counts on by itself. If a beat is missed, it
//! goes back to the last one, so a gap is never counted, and no wall clock is trusted.

use crate::room::Millis;
use crate::store::{ServerId, Store};
use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::Instant;

pub const BEAT: Duration = Duration::from_millis(500);
/// A server that has not beaten for this long is taken for dead.
const LEASE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Reading {
    pub uptime: Millis,
    /// Whether the last beat was stored, and lately. Nothing is decided without that.
    pub fresh: bool,
    pub running: bool,
    pub server: ServerId,
}

impl Reading {
    pub fn is_alive(&self, beat: Millis) -> bool {
        self.uptime <= beat + LEASE.as_millis() as Millis
    }
}

#[derive(Default)]
struct State {
    server: ServerId,
    uptime: Millis,
    beaten: Option<Instant>,
    failing: bool,
    stalled: Option<Instant>,
    beats: BTreeMap<ServerId, Millis>,
}

fn is_recent(time: Option<Instant>) -> bool {
    time.is_some_and(|time| time.elapsed() <= LEASE)
}

impl State {
    fn reading(&self) -> Reading {
        let fresh = is_recent(self.beaten) && !self.failing;
        let running = fresh && !is_recent(self.stalled);
        let since = self
            .beaten
            .filter(|_| running)
            .map(|beaten| beaten.elapsed());
        Reading {
            uptime: self.uptime + since.unwrap_or_default().as_millis() as Millis,
            fresh,
            running,
            server: self.server,
        }
    }
}

/// What every open room must hear of when it changes: whether the clock runs, and who is alive.
pub type Outlook = (bool, Vec<ServerId>);

#[derive(Default)]
pub struct Pulse {
    state: Mutex<State>,
    attempts: watch::Sender<()>,
    pub outlook: watch::Sender<Outlook>,
}

impl Pulse {
    pub fn reading(&self) -> Reading {
        self.state.lock().unwrap().reading()
    }

    /// A reading, after waiting for a beat if one is overdue and may yet succeed.
    pub async fn best_reading(&self) -> Reading {
        let mut attempts = self.attempts.subscribe();
        if !self.reading().fresh && !self.state.lock().unwrap().failing {
            attempts.changed().await.ok();
        }
        self.reading()
    }

    pub fn last_beat_of(&self, server: ServerId) -> Option<Millis> {
        self.state.lock().unwrap().beats.get(&server).copied()
    }

    /// Stops the clock for a while, because a move could not be stored.
    pub fn stall(&self) {
        self.state.lock().unwrap().stalled = Some(Instant::now());
    }

    pub fn is_troubled(&self) -> bool {
        let state = self.state.lock().unwrap();
        state.failing || is_recent(state.stalled)
    }

    /// There will be no beats until a room is opened.
    pub fn rest(&self) {
        self.state.lock().unwrap().failing = false;
    }

    /// After a lapse the server goes on as `successor`. Its old self stays dead, so that every
    /// server sees when its players were cut off, until each has been excused.
    pub async fn beat(&self, store: &dyn Store, successor: ServerId) -> Result<()> {
        let (server, uptime) = {
            let state = self.state.lock().unwrap();
            let server = if is_recent(state.beaten) {
                state.server
            } else {
                successor
            };
            (server, state.reading().uptime)
        };
        let beats = store.beat(server, uptime).await;
        let mut state = self.state.lock().unwrap();
        if let Ok(beats) = &beats {
            let latest = beats.iter().map(|&(_, beat)| beat).max();
            state.uptime = state.reading().uptime.max(latest.unwrap_or_default());
            state.beaten = Some(Instant::now());
            state.server = server;
            state.beats = beats.iter().copied().collect();
        }
        state.failing = beats.is_err();
        let reading = state.reading();
        let alive = state
            .beats
            .iter()
            .filter(|&(_, &beat)| reading.is_alive(beat));
        let outlook = (reading.running, alive.map(|(&server, _)| server).collect());
        self.outlook.send_if_modified(|old| {
            let changed = *old != outlook;
            *old = outlook;
            changed
        });
        self.attempts.send_replace(());
        beats.map(drop)
    }
}
