//! A store in memory that is slow, fails before or after it has written, and goes down.

use crate::room::{Millis, RoomId};
use crate::store::{Appended, Attendant, Changes, Pending, ServerId, Store, Tail};
use anyhow::{Result, ensure};
use fastrand::Rng;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::time::sleep;

pub struct Disk {
    pub logs: BTreeMap<RoomId, Vec<String>>,
    pub down: bool,
    /// Everything can be read, and beats find a place, but no log can grow.
    pub full: bool,
    /// Of 1,000 calls, how many fail on the way there, and as many on the way back.
    pub faults: u32,
    attendants: BTreeMap<(RoomId, ServerId), u8>,
    beats: BTreeMap<ServerId, Millis>,
    feed: Vec<(RoomId, Option<usize>)>,
    chance: Rng,
}

impl Disk {
    pub fn new(chance: Rng) -> Self {
        Self {
            logs: BTreeMap::new(),
            down: false,
            full: false,
            faults: 0,
            attendants: BTreeMap::new(),
            beats: BTreeMap::new(),
            feed: Vec::new(),
            chance,
        }
    }

    fn fails(&mut self) -> bool {
        self.down || self.chance.u32(..1_000) < self.faults
    }
}

/// One server's connection to the store.
pub struct Link {
    disk: Arc<Mutex<Disk>>,
    pub cut: AtomicBool,
    cursor: Mutex<Option<usize>>,
}

impl Link {
    pub fn new(disk: Arc<Mutex<Disk>>) -> Self {
        Self {
            disk,
            cut: false.into(),
            cursor: None.into(),
        }
    }

    /// The work is a task of its own, so it may be done after its caller has given up or died.
    async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Disk) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (there, back, gives_up) = {
            let mut disk = self.disk.lock().unwrap();
            ensure!(
                !self.cut.load(Ordering::Relaxed) && !disk.fails(),
                "not sent"
            );
            let gives_up = disk.fails();
            let slowest = if gives_up { 1_500 } else { 10 };
            (
                disk.chance.u64(1..slowest),
                disk.chance.u64(1..10),
                gives_up,
            )
        };
        let disk = self.disk.clone();
        let done = tokio::spawn(async move {
            sleep(Duration::from_millis(there)).await;
            let mut disk = disk.lock().unwrap();
            ensure!(!disk.down, "not received");
            work(&mut disk)
        });
        ensure!(!gives_up, "timed out");
        let result = done.await?;
        sleep(Duration::from_millis(back)).await;
        result
    }
}

impl Store for Link {
    fn append<'a>(
        &'a self,
        room: &'a RoomId,
        after: usize,
        lines: Vec<String>,
    ) -> Pending<'a, Appended> {
        let room = room.clone();
        Box::pin(self.call(move |disk| {
            ensure!(!disk.full, "full");
            let log = disk.logs.entry(room.clone()).or_default();
            if log.len() != after {
                return Ok(Appended::Conflict);
            }
            log.extend(lines);
            disk.feed.push((room, Some(log.len())));
            Ok(Appended::Stored)
        }))
    }

    fn read<'a>(&'a self, room: &'a RoomId, after: usize) -> Pending<'a, Tail> {
        let room = room.clone();
        Box::pin(self.call(move |disk| {
            let log = disk.logs.get(&room).map_or(&[][..], Vec::as_slice);
            let attendants = disk
                .attendants
                .range((room.clone(), 0)..=(room, ServerId::MAX));
            let attendants = attendants.map(|(&(_, server), &seats)| Attendant {
                server,
                seats,
                beat: disk.beats[&server],
            });
            Ok(Tail {
                length: log.len(),
                lines: log.get(after..).unwrap_or_default().into(),
                attendants: attendants.collect(),
            })
        }))
    }

    fn follow(&self) -> Pending<'_, Changes> {
        Box::pin(async {
            sleep(Duration::from_millis(50)).await;
            let cursor = self.cursor.lock().unwrap().take();
            let read = move |disk: &mut Disk| {
                Ok((disk.feed.len(), cursor.map(|it| disk.feed[it..].into())))
            };
            let (end, changed) = self.call(read).await?;
            *self.cursor.lock().unwrap() = Some(end);
            Ok(changed.map_or(Changes::Unknown, Changes::Rooms))
        })
    }

    fn attend<'a>(&'a self, room: &'a RoomId, server: ServerId, seats: u8) -> Pending<'a, ()> {
        let room = room.clone();
        Box::pin(self.call(move |disk| {
            disk.attendants.insert((room.clone(), server), seats);
            disk.feed.push((room, None));
            Ok(())
        }))
    }

    fn beat(&self, server: ServerId, uptime: Millis) -> Pending<'_, Vec<(ServerId, Millis)>> {
        Box::pin(self.call(move |disk| {
            let latest = disk
                .beats
                .values()
                .fold(uptime, |latest, &beat| latest.max(beat));
            disk.beats.insert(server, latest);
            Ok(disk.beats.clone().into_iter().collect())
        }))
    }

    fn check(&self) -> Pending<'_, ()> {
        Box::pin(self.call(|_| Ok(())))
    }
}
