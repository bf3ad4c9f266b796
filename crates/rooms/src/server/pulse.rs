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
use tokio::sync::Notify;
use tokio::time::Instant;

pub const BEAT: Duration = Duration::from_millis(500);
/// A reading in the store is up to a beat old, and a server that lagged by that much would time
/// its players more kindly than the others. So one whose clock starts beats at this rate for a
/// while, and thereby reads some other's beat just after it was written.
const QUICK_BEAT: Duration = Duration::from_millis(10);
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
    /// The last beat that found the clock standing.
    started: Option<Instant>,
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
    attempted: Notify,
}

impl Pulse {
    pub fn reading(&self) -> Reading {
        self.state.lock().unwrap().reading()
    }

    /// A reading, after waiting for a beat if one is overdue and may yet succeed.
    pub async fn best_reading(&self) -> Reading {
        let attempted = self.attempted.notified();
        if !self.reading().fresh && !self.state.lock().unwrap().failing {
            attempted.await;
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
        if !state.reading().running {
            state.started = Some(Instant::now());
        }
        if let Ok(beats) = &beats {
            let latest = beats.iter().map(|&(_, beat)| beat).max();
            state.uptime = state.reading().uptime.max(latest.unwrap_or_default());
            state.beaten = Some(Instant::now());
            state.server = server;
            state.beats = beats.iter().copied().collect();
        }
        state.failing = beats.is_err();
        self.attempted.notify_waiters();
        beats.map(drop)
    }

    /// The time from one beat to the next. It varies, so that drifting clocks meet now and then.
    pub fn interval(&self, random: u64) -> Duration {
        let (running, alive) = self.outlook();
        let started = self.state.lock().unwrap().started;
        if running && alive.len() > 1 && started.is_some_and(|time| time.elapsed() < 2 * BEAT) {
            return QUICK_BEAT;
        }
        BEAT - Duration::from_millis(random % 100)
    }

    pub fn outlook(&self) -> Outlook {
        let state = self.state.lock().unwrap();
        let reading = state.reading();
        let alive = state
            .beats
            .iter()
            .filter(|&(_, &beat)| reading.is_alive(beat));
        (reading.running, alive.map(|(&server, _)| server).collect())
    }
}
