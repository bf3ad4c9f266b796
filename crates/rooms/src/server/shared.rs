//! What all the rooms of a server use.

use super::gate::Gate;
use super::pulse::Pulse;
use crate::limits::Limits;
use crate::room::{Millis, Refusal};
use crate::store::Store;
use fastrand::Rng;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::Notify;
use tokio::time::Instant;

/// How long to wait before trying a failed store again.
pub const RETRY: Duration = Duration::from_millis(500);
pub const UNAVAILABLE: Refusal = Refusal::Unavailable {
    retry: RETRY.as_millis() as Millis,
};

pub struct Shared {
    pub store: Arc<dyn Store>,
    pub limits: Limits,
    pub gate: Gate,
    pub pulse: Pulse,
    /// How many rooms that exist are open here. With none, the store is left in peace.
    open_rooms: AtomicUsize,
    opened: Notify,
    chance: Mutex<Rng>,
    complained: Mutex<Option<Instant>>,
}

impl Shared {
    pub fn new(store: Arc<dyn Store>, limits: Limits, seed: u64) -> Self {
        Self {
            store,
            limits,
            gate: Gate::new(limits),
            pulse: Pulse::default(),
            open_rooms: AtomicUsize::new(0),
            opened: Notify::new(),
            chance: Mutex::new(Rng::with_seed(seed)),
            complained: Mutex::default(),
        }
    }

    pub fn count_room_in(&self) {
        self.open_rooms.fetch_add(1, Ordering::SeqCst);
        self.opened.notify_waiters();
    }

    pub fn count_room_out(&self) {
        self.open_rooms.fetch_sub(1, Ordering::SeqCst);
    }

    pub fn is_idle(&self) -> bool {
        self.open_rooms.load(Ordering::SeqCst) == 0
    }

    pub async fn until_a_room_is_open(&self) {
        let opened = self.opened.notified();
        if self.is_idle() {
            opened.await;
        }
    }

    pub fn random(&self) -> u64 {
        self.chance.lock().unwrap().u64(..)
    }

    /// Logs a failure of the store, though not for each of the rooms that meet it.
    pub fn complain(&self, error: &anyhow::Error) -> Refusal {
        let mut complained = self.complained.lock().unwrap();
        if complained.is_none_or(|time| time.elapsed() > Duration::from_secs(60)) {
            tracing::error!("the store of rooms failed, and games wait for it: {error}");
            *complained = Some(Instant::now());
        }
        UNAVAILABLE
    }
}
