//! How much one client, one room and the whole server may use.

use anyhow::{Context, Result, bail};
use std::time::Duration;

/// The longest request, in bytes.
pub const MESSAGE_BYTES: usize = 1024;
/// The connections of one seat on one server. Watchers cannot use these up.
pub const SEAT_CONNECTIONS: u32 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections: u32,
    pub client_connections: u32,
    /// Of one room.
    pub watchers: u32,
    /// Requests a second.
    pub rate: u32,
    pub client_rate: u32,
    /// In the store.
    pub rooms: u32,
    /// Made in a day.
    pub client_rooms: u32,
    /// The length of a log at which offers are refused.
    pub events: u32,
    /// Seconds from a room's last event to its expiry.
    pub idle: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 10_000,
            client_connections: 100,
            watchers: 200,
            rate: 10_000,
            client_rate: 100,
            rooms: 50_000,
            client_rooms: 100,
            events: 2_000,
            idle: 7 * 24 * 60 * 60,
        }
    }
}

impl Limits {
    /// Applies `NAME=NUMBER`.
    pub fn set(&mut self, setting: &str) -> Result<()> {
        let (name, number) = setting.split_once('=').context("expected NAME=NUMBER")?;
        let mut limits = [
            ("connections", &mut self.connections),
            ("client-connections", &mut self.client_connections),
            ("watchers", &mut self.watchers),
            ("rate", &mut self.rate),
            ("client-rate", &mut self.client_rate),
            ("rooms", &mut self.rooms),
            ("client-rooms", &mut self.client_rooms),
            ("events", &mut self.events),
            ("idle", &mut self.idle),
        ];
        let Some((_, limit)) = limits.iter_mut().find(|(known, _)| *known == name) else {
            bail!("the limits are {}", limits.map(|(name, _)| name).join(", "));
        };
        let number = number.parse().ok().filter(|&number| number > 0);
        **limit = number.with_context(|| format!("expected a number from 1 to {}", u32::MAX))?;
        Ok(())
    }

    pub(crate) fn idle_time(&self) -> Duration {
        Duration::from_secs(self.idle.into())
    }
}
