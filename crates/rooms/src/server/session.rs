//! One connection, whatever carries it: text comes in, and text goes out.

use super::gate::Client;
use super::hub::{Hub, Order};
use super::peer::Peer;
use super::shared::RETRY;
use crate::protocol::{Reply, Request, id_of};
use crate::room::{Millis, Refusal, RoomId};
use std::sync::Arc;
use tokio::sync::{Semaphore, mpsc};

/// Requests of one connection that may wait for their room.
const PENDING: u32 = 32;
/// As how many of those `create` and `open` count, since a whole log may wait for the reader.
const OPENING: u32 = 12;
/// A connection that is too fast this many times without waiting is closed.
const STRIKES: u32 = 200;

pub struct Session {
    pub peer: Arc<Peer>,
    hub: Arc<Hub>,
    room: Option<(RoomId, mpsc::UnboundedSender<Order>)>,
    pending: Arc<Semaphore>,
    admitted: bool,
    strikes: u32,
}

impl Session {
    /// Also returns the replies. A connection over a limit gets a refusal and is hung up on.
    pub fn start(hub: &Arc<Hub>, client: Client) -> (Self, mpsc::Receiver<String>) {
        let (peer, replies) = Peer::new(client, hub.stop.child_token());
        let admitted = hub.shared.gate.enter(client).inspect_err(|&refusal| {
            peer.refuse(None, refusal);
            peer.hang_up.cancel();
        });
        let session = Self {
            peer: Arc::new(peer),
            hub: hub.clone(),
            room: None,
            pending: Arc::new(Semaphore::new(PENDING as usize)),
            admitted: admitted.is_ok(),
            strikes: 0,
        };
        (session, replies)
    }

    pub fn receive(&mut self, text: &str) {
        if self.peer.hang_up.is_cancelled() {
            return;
        }
        let id = id_of(text);
        if let Err(refusal) = self.count().and_then(|()| self.pass_on(id, text)) {
            self.peer.refuse(id, refusal);
        }
    }

    /// Counts a message against the limits on rate.
    pub fn count(&mut self) -> Result<(), Refusal> {
        let counted = self.hub.shared.gate.request(self.peer.client);
        self.strikes = match counted {
            Ok(()) => self.strikes.saturating_sub(1),
            Err(_) => self.strikes + 1,
        };
        if self.strikes > STRIKES {
            self.peer.hang_up.cancel();
        }
        counted
    }

    fn pass_on(&mut self, id: Option<u64>, text: &str) -> Result<(), Refusal> {
        // The parser's message is dropped: it may quote a token.
        let request = serde_json::from_str(text).map_err(|_| Refusal::BadRequest {})?;
        match &request {
            Request::Ping => {
                self.peer.send(&Reply::Pong);
                return Ok(());
            }
            Request::Create { token, .. } => self.turn_to(token.room()),
            Request::Open { room, .. } => {
                self.turn_to(RoomId::read(room).ok_or(Refusal::NoRoom {})?)
            }
            _ => {}
        }
        let (_, queue) = self.room.as_ref().ok_or(Refusal::BadRequest {})?;
        let opens = matches!(request, Request::Create { .. } | Request::Open { .. });
        let _permit = self
            .pending
            .clone()
            .try_acquire_many_owned(if opens { OPENING } else { 1 })
            .map_err(|_| Refusal::TooFast {
                retry: RETRY.as_millis() as Millis,
            })?;
        let peer = self.peer.clone();
        if queue
            .send(Order::Request {
                peer,
                id,
                request,
                _permit,
            })
            .is_err()
        {
            self.peer.hang_up.cancel();
        }
        Ok(())
    }

    fn turn_to(&mut self, room: RoomId) {
        if self
            .room
            .as_ref()
            .is_none_or(|(present, _)| *present != room)
        {
            self.leave_room();
            let queue = self.hub.queue_of(&room);
            self.room = Some((room, queue));
        }
    }

    fn leave_room(&mut self) {
        if let Some((_, queue)) = self.room.take() {
            queue.send(Order::Leave(self.peer.clone())).ok();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.leave_room();
        if self.admitted {
            self.hub.shared.gate.leave(self.peer.client);
        }
    }
}
