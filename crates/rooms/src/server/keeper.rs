//! One room on one server: it takes requests in turn, stores what the referee allows, and only
//! then tells anyone. Other servers may keep the same room; the store settles who was first.

use super::attendance::{Attendance, bit};
use super::audience::Audience;
use super::peer::Peer;
use super::pulse::{BEAT, Reading};
use super::shared::{RETRY, Shared, UNAVAILABLE};
use crate::protocol::{Presence, Readings, Reply, Request};
use crate::room::{
    Act, Deed, Entry, GRACE, Key, Millis, Play, Referee, Refusal, Room, RoomId, Scope, Seat, Setup,
    Verdict,
};
use crate::store::{Appended, ServerId, unix_time};
use std::mem;
use std::sync::Arc;
use std::time::Duration;

pub struct Keeper {
    shared: Arc<Shared>,
    id: RoomId,
    room: Room,
    audience: Audience,
    attendance: Attendance,
    /// Whether the store may know more than this copy does.
    behind: bool,
    /// Whether the last round of housekeeping failed.
    unsettled: bool,
    /// Whether this room is counted among the server's open ones.
    counted: bool,
}

impl Keeper {
    pub fn new(shared: Arc<Shared>, id: RoomId) -> Self {
        Self {
            shared,
            id,
            room: Room::default(),
            audience: Audience::default(),
            attendance: Attendance::default(),
            behind: true,
            unsettled: false,
            counted: false,
        }
    }

    pub async fn answer(&mut self, peer: &Arc<Peer>, id: Option<u64>, request: Request) {
        let result = self.carry_out(peer, request).await;
        self.tell();
        match result {
            Ok(n) => peer.send(&Reply::Done { id, n }),
            Err(refusal) => peer.refuse(id, refusal),
        }
    }

    pub fn part_with(&mut self, peer: &Arc<Peer>) {
        self.audience.remove(peer);
    }

    /// Takes note that the store's log has this length, or that anything may have changed.
    pub fn hear(&mut self, length: Option<usize>) {
        self.behind |= length.is_none_or(|length| length > self.room.log().len());
    }

    /// Does what needs no request. This follows everything that happens to the room.
    pub async fn keep_house(&mut self) {
        self.behind |= self.time_to_live().is_some_and(|left| left.is_zero());
        self.unsettled = self.settle().await.is_err();
        self.tell();
    }

    /// How long until there may be something to do.
    pub fn patience(&self) -> Duration {
        if self.unsettled {
            return RETRY;
        }
        let reading = self.shared.pulse.reading();
        let flag = self.room.play().and_then(|play| {
            let (seat, outage) = (play.running()?, self.outage(play, reading));
            let left =
                Duration::from_millis(play.left(seat, self.room.time(reading.uptime), outage)?);
            Some(match outage {
                None if reading.running => left,
                Some(beat) if reading.is_alive(beat) => left.max(BEAT),
                _ => BEAT,
            })
        });
        let expiry = self.time_to_live().map(|left| left.max(RETRY));
        flag.into_iter()
            .chain(expiry)
            .min()
            .unwrap_or(Duration::MAX)
    }

    /// A running clock keeps a room open with nobody in it, since it must go on running.
    pub fn is_needed(&self) -> bool {
        let attended = self.attendance.announced != 0 || self.attendance.in_doubt;
        attended || !self.audience.is_empty() || self.room.play().and_then(Play::running).is_some()
    }

    async fn carry_out(&mut self, peer: &Arc<Peer>, request: Request) -> Result<usize, Refusal> {
        let (after, act) = match request {
            Request::Create { token, setup } => {
                return self.create(peer, token.key(), &setup).await;
            }
            Request::Open { after, token, .. } => {
                self.catch_up().await?;
                return self
                    .admit(peer, token.map(|token| token.key()), after.unwrap_or(0))
                    .await;
            }
            Request::Join { token, name } => {
                return self.join(peer, token.key(), name.as_deref()).await;
            }
            Request::Cancel => {
                let seat = self.seat_of(peer)?;
                return self.decide(|referee| referee.cancel(seat)).await;
            }
            Request::Ping => return Err(Refusal::BadRequest {}),
            Request::Move { after, square } => (after, Act::Move(square)),
            Request::Resign { after } => (after, Act::Resign),
            Request::Offer { after, kind } => (after, Act::Offer(kind)),
            Request::Answer { after, accept } => (after, Act::Answer(accept)),
        };
        let by = self.seat_of(peer)?;
        self.hear(Some(after));
        self.decide(|referee| referee.act(Deed { by, after, act }))
            .await
    }

    async fn create(
        &mut self,
        peer: &Arc<Peer>,
        key: Key,
        setup: &Setup,
    ) -> Result<usize, Refusal> {
        self.catch_up().await?;
        if let Verdict::Add(entries) = self
            .referee(self.shared.pulse.reading())
            .create(&key, setup)?
        {
            self.shared.gate.take_room(peer.client)?;
            let stored = self.append(entries).await;
            if stored != Ok(true) {
                self.shared.gate.return_room(peer.client);
                stored?;
                self.catch_up().await?;
            }
        }
        self.admit(peer, Some(key), 0).await.map(|_| 1)
    }

    async fn admit(
        &mut self,
        peer: &Arc<Peer>,
        key: Option<Key>,
        after: usize,
    ) -> Result<usize, Refusal> {
        self.room.setup().ok_or(Refusal::NoRoom {})?;
        self.audience
            .admit(&self.room, peer, key, after, self.shared.limits.watchers)?;
        // A room can be read while nothing can be written.
        self.settle().await.ok();
        Ok(self.room.log().len())
    }

    async fn join(
        &mut self,
        peer: &Arc<Peer>,
        key: Key,
        name: Option<&str>,
    ) -> Result<usize, Refusal> {
        self.key_of(peer)?;
        let n = self.decide(|referee| referee.join(&key, name)).await?;
        *self.key_of(peer)? = Some(key);
        Ok(n)
    }

    fn key_of(&mut self, peer: &Arc<Peer>) -> Result<&mut Option<Key>, Refusal> {
        // The connection's `open` was refused, and so is what it sent on the heels of that.
        let absent = self.room.log().is_empty() && !self.behind;
        self.audience.key_of(peer).ok_or(if absent {
            Refusal::NoRoom {}
        } else {
            UNAVAILABLE
        })
    }

    fn seat_of(&mut self, peer: &Arc<Peer>) -> Result<Seat, Refusal> {
        let key = self.key_of(peer)?.clone();
        key.and_then(|key| self.room.seat_of(&key))
            .ok_or(Refusal::NotSeated {})
    }

    /// Judges a request against the latest log, again if another server adds to it first.
    async fn decide(
        &mut self,
        judge: impl Fn(Referee) -> Result<Verdict, Refusal>,
    ) -> Result<usize, Refusal> {
        loop {
            let reading = self.settle().await?;
            match judge(self.referee(reading))? {
                Verdict::Done(n) => return Ok(n),
                Verdict::Add(entries) => {
                    if self.append(entries).await? {
                        return Ok(self.room.log().len());
                    }
                }
            }
        }
    }

    /// Brings the room up to the present, which it returns: first what others have stored, then
    /// who has come and gone, then the flag.
    async fn settle(&mut self) -> Result<Reading, Refusal> {
        loop {
            if self.behind {
                self.catch_up().await?;
            }
            if !self.counted {
                return Ok(self.shared.pulse.reading());
            }
            let reading = self.shared.pulse.best_reading().await;
            if !reading.fresh {
                return Err(UNAVAILABLE);
            }
            if mem::replace(&mut self.attendance.server, reading.server) != reading.server {
                // After a lapse, what this server announced stands under the name of its dead self.
                self.behind = mem::take(&mut self.attendance.announced) != 0;
            } else if self.attendance.in_doubt
                || self.attendance.announced != self.audience.seats(&self.room)
            {
                self.announce(reading).await?;
            } else if let Some(dead) = self.attendance.outdated(&self.shared.pulse, reading) {
                self.attend(dead.server, dead.seats).await?;
                self.behind = true;
            } else if let Some(flag) = self.flag(reading) {
                self.append(vec![flag]).await?;
            } else {
                return Ok(reading);
            }
        }
    }

    /// Tells the other servers who is here. A player who is back from a dead server is excused
    /// first, as nobody would wait for them afterwards.
    async fn announce(&mut self, reading: Reading) -> Result<(), Refusal> {
        let seats = self.audience.seats(&self.room);
        let is_new = |&seat: &Seat| seats & !self.attendance.announced & bit(seat) != 0;
        let mover = self.room.play().and_then(Play::running).filter(is_new);
        let heard = mover.and_then(|seat| {
            self.attendance
                .last_heard(seat, &self.shared.pulse, reading)
        });
        let died = heard.filter(|&beat| !reading.is_alive(beat));
        if let Some(excuse) = died.and_then(|beat| self.referee(reading).excuse(beat))
            && !self.append(vec![excuse]).await?
        {
            return Ok(());
        }
        self.attendance.in_doubt = true;
        self.attend(reading.server, seats).await?;
        (self.attendance.announced, self.attendance.in_doubt) = (seats, false);
        Ok(())
    }

    async fn attend(&self, server: ServerId, seats: u8) -> Result<(), Refusal> {
        let written = self.shared.store.attend(&self.id, server, seats).await;
        written.map_err(|error| self.shared.complain(&error))
    }

    fn flag(&self, reading: Reading) -> Option<Entry> {
        let outage = self.outage(self.room.play()?, reading);
        self.referee(reading).flag(outage)
    }

    /// When the side to move was last known to be served, if it is not served here. A flag waits
    /// until that server has been heard from after the time ran out, in case it has just died.
    fn outage(&self, play: &Play, reading: Reading) -> Option<Millis> {
        let is_here = self.audience.seats(&self.room) & bit(play.mover()) != 0;
        self.attendance
            .last_heard(play.mover(), &self.shared.pulse, reading)
            .filter(|_| !is_here)
    }

    fn referee(&self, reading: Reading) -> Referee<'_> {
        Referee {
            room: &self.room,
            unix_time: unix_time(),
            uptime: reading.uptime,
            seed: self.shared.random(),
            max_events: self.shared.limits.events,
        }
    }

    /// False if another server added to the log first.
    async fn append(&mut self, entries: Vec<Entry>) -> Result<bool, Refusal> {
        let line = |entry| serde_json::to_string(entry).expect("an entry is plain data");
        let lines = entries.iter().map(line).collect();
        match self
            .shared
            .store
            .append(&self.id, self.room.log().len(), lines)
            .await
        {
            Ok(Appended::Stored) => {
                tracing::debug!(
                    room = self.id.label(),
                    n = self.room.log().len() + entries.len(),
                    "stored"
                );
                entries
                    .into_iter()
                    .try_for_each(|entry| self.apply(Some(entry)))?;
                Ok(true)
            }
            Ok(Appended::Conflict) => {
                self.behind = true;
                Ok(false)
            }
            Ok(Appended::Full) => Err(Refusal::TooManyRooms {
                scope: Scope::Server,
                limit: self.shared.limits.rooms,
            }),
            Err(error) => {
                self.behind = true;
                self.shared.pulse.stall();
                Err(self.shared.complain(&error))
            }
        }
    }

    async fn catch_up(&mut self) -> Result<(), Refusal> {
        self.behind = true;
        loop {
            let known = self.room.log().len();
            let tail = self.shared.store.read(&self.id, known).await;
            let tail = tail.map_err(|error| self.shared.complain(&error))?;
            if tail.length < known {
                // The room has expired, or the store has lost some of it.
                self.audience
                    .dismiss((tail.length == 0).then_some(Refusal::NoRoom {}));
                *self = Self::new(self.shared.clone(), self.id.clone());
                continue;
            }
            for line in &tail.lines {
                self.apply(serde_json::from_str(line).ok())?;
            }
            self.attendance.learn(tail.attendants);
            self.behind = self.room.log().len() != tail.length;
            return if self.behind {
                self.apply(None)
            } else {
                Ok(())
            };
        }
    }

    fn apply(&mut self, entry: Option<Entry>) -> Result<(), Refusal> {
        if entry.and_then(|entry| self.room.apply(entry)).is_none() {
            let (room, n) = (self.id.label(), self.room.log().len() + 1);
            return Err(self
                .shared
                .complain(&anyhow::anyhow!("event {n} of room {room} cannot be read")));
        }
        if !self.counted {
            self.counted = true;
            self.shared.count_room_in();
        }
        Ok(())
    }

    fn tell(&mut self) {
        let reading = self.shared.pulse.reading();
        let here = self.audience.seats(&self.room);
        let is_present = |seat| {
            let heard = || {
                self.attendance
                    .last_heard(seat, &self.shared.pulse, reading)
            };
            here & bit(seat) != 0 || heard().is_some_and(|beat| reading.is_alive(beat))
        };
        let present = Presence {
            host: is_present(Seat::Host),
            guest: is_present(Seat::Guest),
        };
        let clock = self.readings(reading);
        self.audience.tell(&self.id, &self.room, present, clock);
    }

    fn readings(&self, reading: Reading) -> Option<Readings> {
        let initial = self.room.setup()?.clock?.initial;
        let Some(play) = self.room.play() else {
            return Some(Readings {
                host: initial,
                guest: initial,
                running: None,
            });
        };
        let now = self.room.time(reading.uptime);
        let died = self
            .outage(play, reading)
            .filter(|&beat| !reading.is_alive(beat));
        let waiting = !reading.running || died.is_some_and(|beat| now < beat + GRACE);
        Some(Readings {
            host: play.left(Seat::Host, now, died)?,
            guest: play.left(Seat::Guest, now, died)?,
            running: play.running().filter(|_| !waiting),
        })
    }

    fn time_to_live(&self) -> Option<Duration> {
        let idle = unix_time().saturating_sub(self.room.log().last()?.at);
        Some(
            self.shared
                .limits
                .idle_time()
                .saturating_sub(Duration::from_millis(idle)),
        )
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.audience.dismiss(None);
        if self.counted {
            self.shared.count_room_out();
        }
    }
}
