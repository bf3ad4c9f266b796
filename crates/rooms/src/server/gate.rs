//! Counts each client's connections, requests and new rooms, and those of all together.

use crate::limits::Limits;
use crate::room::{Millis, Refusal, Scope};
use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;
use std::time::Duration;
use tokio::time::Instant;

/// A rate may be spent this far ahead.
const BURST: Duration = Duration::from_secs(2);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// An IPv4 address, or the /64 of an IPv6 one, since a subscriber has at least that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// A leaky bucket, as the time at which it will be empty.
#[derive(Default)]
struct Bucket(Option<Instant>);

impl Bucket {
    /// Adds `cost` if that fits in `size`, or else says how long to wait.
    fn add(&mut self, cost: Duration, size: Duration) -> Result<(), Duration> {
        let level = self.level() + cost;
        if level > size {
            return Err(level - size);
        }
        self.0 = Some(Instant::now() + level);
        Ok(())
    }

    fn level(&self) -> Duration {
        self.0.map_or(Duration::ZERO, |empty| {
            empty.saturating_duration_since(Instant::now())
        })
    }
}

#[derive(Default)]
struct Usage {
    connections: u32,
    requests: Bucket,
    rooms: Bucket,
}

#[derive(Default)]
struct Counts {
    all: Usage,
    clients: BTreeMap<Client, Usage>,
}

pub struct Gate {
    limits: Limits,
    counts: Mutex<Counts>,
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        let counts = Mutex::default();
        Self { limits, counts }
    }

    fn with<T>(&self, client: Client, work: impl FnOnce(&mut Usage, &mut Usage) -> T) -> T {
        let Counts { all, clients } = &mut *self.counts.lock().unwrap();
        work(clients.entry(client).or_default(), all)
    }

    pub fn enter(&self, client: Client) -> Result<(), Refusal> {
        self.request(client)?;
        self.with(client, |own, all| {
            for (usage, scope, limit) in [
                (&*own, Scope::Client, self.limits.client_connections),
                (&*all, Scope::Server, self.limits.connections),
            ] {
                if usage.connections >= limit {
                    return Err(Refusal::TooManyConnections { scope, limit });
                }
            }
            own.connections += 1;
            all.connections += 1;
            Ok(())
        })
    }

    pub fn leave(&self, client: Client) {
        self.with(client, |own, all| {
            own.connections -= 1;
            all.connections -= 1;
        });
    }

    /// What a client is refused does not count against everyone else.
    pub fn request(&self, client: Client) -> Result<(), Refusal> {
        let second = Duration::from_secs(1);
        self.with(client, |own, all| {
            own.requests.add(second / self.limits.client_rate, BURST)?;
            all.requests.add(second / self.limits.rate, BURST)
        })
        .map_err(|wait| Refusal::TooFast {
            retry: (wait.as_millis() as Millis + 1).max(100),
        })
    }

    pub fn take_room(&self, client: Client) -> Result<(), Refusal> {
        let limit = self.limits.client_rooms;
        self.with(client, |own, _| own.rooms.add(DAY / limit, DAY))
            .map_err(|_| Refusal::TooManyRooms {
                scope: Scope::Client,
                limit,
            })
    }

    /// For a room that was not made after all.
    pub fn return_room(&self, client: Client) {
        self.with(client, |own, _| {
            let level = own
                .rooms
                .level()
                .saturating_sub(DAY / self.limits.client_rooms);
            own.rooms = Bucket(Some(Instant::now() + level));
        });
    }

    /// Forgets the clients that have nothing to their name.
    pub fn sweep(&self) {
        self.counts.lock().unwrap().clients.retain(|_, usage| {
            usage.connections > 0 || !(usage.requests.level() + usage.rooms.level()).is_zero()
        });
    }
}
