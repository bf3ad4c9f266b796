//! The connections that follow a room on this server, and what each has been told.

use super::attendance::bit;
use super::peer::Peer;
use crate::limits::SEAT_CONNECTIONS;
use crate::protocol::{Presence, Readings, Reply, Told};
use crate::room::{Key, Refusal, Room, RoomId, Scope, Seat};
use std::sync::Arc;

struct Member {
    peer: Arc<Peer>,
    key: Option<Key>,
    /// How many events it has.
    seen: usize,
    /// What it was last told that the events do not say.
    shown: Option<(Option<Seat>, Presence, Option<Seat>)>,
}

impl Member {
    fn seat(&self, room: &Room) -> Option<Seat> {
        room.seat_of(self.key.as_ref()?)
    }
}

#[derive(Default)]
pub struct Audience(Vec<Member>);

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn admit(
        &mut self,
        room: &Room,
        peer: &Arc<Peer>,
        key: Option<Key>,
        after: usize,
        watchers: u32,
    ) -> Result<(), Refusal> {
        self.remove(peer);
        // A client that is ahead knew a log that the store has lost.
        let seen = if after <= room.log().len() { after } else { 0 };
        let member = Member {
            peer: peer.clone(),
            key,
            seen,
            shown: None,
        };
        let seat = member.seat(room);
        let limit = seat.map_or(watchers, |_| SEAT_CONNECTIONS);
        if self
            .0
            .iter()
            .filter(|other| other.seat(room) == seat)
            .count()
            >= limit as usize
        {
            return Err(Refusal::TooManyConnections {
                scope: Scope::Room,
                limit,
            });
        }
        self.0.push(member);
        Ok(())
    }

    pub fn remove(&mut self, peer: &Arc<Peer>) {
        self.0.retain(|member| !Arc::ptr_eq(&member.peer, peer));
    }

    /// The key that a connection has shown, or `None` if it is not here.
    pub fn key_of(&mut self, peer: &Arc<Peer>) -> Option<&mut Option<Key>> {
        let member = self
            .0
            .iter_mut()
            .find(|member| Arc::ptr_eq(&member.peer, peer));
        member.map(|member| &mut member.key)
    }

    /// The seats that are here, as a set of bits.
    pub fn seats(&self, room: &Room) -> u8 {
        let seats = self.0.iter().filter_map(|member| member.seat(room));
        seats.fold(0, |all, seat| all | bit(seat))
    }

    /// Sends an update to everyone for whom something has changed.
    pub fn tell(&mut self, id: &RoomId, room: &Room, present: Presence, clock: Option<Readings>) {
        for member in &mut self.0 {
            let you = member.seat(room);
            let shown = Some((you, present, clock.and_then(|clock| clock.running)));
            if member.seen < room.log().len() || member.shown != shown {
                member.peer.send(&Reply::Update {
                    room: id,
                    you,
                    events: Told::after(room.log(), member.seen),
                    offer: room.offer(),
                    present,
                    clock,
                });
                (member.seen, member.shown) = (room.log().len(), shown);
            }
        }
    }

    /// Closes every connection, after a last word if there is one.
    pub fn dismiss(&mut self, refusal: Option<Refusal>) {
        for Member { peer, .. } in self.0.drain(..) {
            refusal.inspect(|&refusal| peer.refuse(None, refusal));
            peer.hang_up.cancel();
        }
    }
}
