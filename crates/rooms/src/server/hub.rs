//! A server's open rooms, each with a task of its own, and the tasks that serve them all.

use super::keeper::Keeper;
use super::peer::Peer;
use super::pulse::BEAT;
use super::shared::{RETRY, Shared};
use crate::limits::Limits;
use crate::protocol::Request;
use crate::room::RoomId;
use crate::store::{Changes, ServerId, Store};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

/// How long an empty room stays open, which spares a reload from reading it again.
const LINGER: Duration = Duration::from_secs(2);
const SWEEP: Duration = Duration::from_secs(60);

pub enum Order {
    Request {
        peer: Arc<Peer>,
        id: Option<u64>,
        request: Request,
        /// One of the few that a connection has, which is what bounds a room's queue.
        _permit: OwnedSemaphorePermit,
    },
    Leave(Arc<Peer>),
    Changed(Option<usize>),
}

pub struct Hub {
    pub shared: Arc<Shared>,
    /// Ends every task and closes every connection. Nothing acknowledged depends on either.
    pub stop: CancellationToken,
    rooms: Mutex<BTreeMap<RoomId, UnboundedSender<Order>>>,
}

impl Hub {
    pub fn start(store: Arc<dyn Store>, limits: Limits, seed: u64) -> Arc<Self> {
        let hub = Arc::new(Self {
            shared: Arc::new(Shared::new(store, limits, seed)),
            stop: CancellationToken::new(),
            rooms: Mutex::default(),
        });
        hub.spawn(hub.clone().beat());
        hub.spawn(hub.clone().follow());
        hub.spawn(hub.clone().sweep());
        hub
    }

    pub async fn is_healthy(&self) -> bool {
        !self.shared.pulse.is_troubled() && self.shared.store.check().await.is_ok()
    }

    /// The queue of a room, which is opened if need be.
    pub fn queue_of(self: &Arc<Self>, id: &RoomId) -> UnboundedSender<Order> {
        let mut rooms = self.rooms.lock().unwrap();
        if let Some(queue) = rooms.get(id).filter(|queue| !queue.is_closed()) {
            return queue.clone();
        }
        let (queue, orders) = mpsc::unbounded_channel();
        rooms.insert(id.clone(), queue.clone());
        self.spawn(self.clone().keep(id.clone(), orders));
        queue
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(
            self.stop
                .child_token()
                .run_until_cancelled_owned(Box::pin(task)),
        );
    }

    async fn keep(self: Arc<Self>, id: RoomId, mut orders: UnboundedReceiver<Order>) {
        let mut keeper = Keeper::new(self.shared.clone(), id.clone());
        let mut outlook = self.shared.pulse.outlook.subscribe();
        loop {
            let patience = if keeper.is_needed() {
                keeper.patience()
            } else {
                LINGER
            };
            tokio::select! {
                biased;
                Some(order) = orders.recv() => match order {
                    Order::Request { peer, id, request, _permit } => keeper.answer(&peer, id, request).await,
                    Order::Leave(peer) => keeper.part_with(&peer),
                    Order::Changed(length) => keeper.hear(length),
                },
                _ = outlook.changed() => {}
                () = sleep(patience) => if !keeper.is_needed() {
                    let mut rooms = self.rooms.lock().unwrap();
                    // Under the lock nobody can take another handle.
                    if orders.sender_strong_count() == 1 && orders.is_empty() {
                        rooms.remove(&id);
                        return;
                    }
                    continue;
                },
            }
            keeper.keep_house().await;
        }
    }

    async fn until_a_room_is_open(&self) {
        let mut open_rooms = self.shared.open_rooms.subscribe();
        open_rooms.wait_for(|&count| count > 0).await.ok();
    }

    async fn beat(self: Arc<Self>) {
        let Shared {
            pulse,
            store,
            open_rooms,
            ..
        } = &*self.shared;
        loop {
            if *open_rooms.borrow() == 0 {
                pulse.rest();
                self.until_a_room_is_open().await;
            }
            let next = sleep(BEAT);
            if let Err(error) = pulse.beat(&**store, self.shared.random() as ServerId).await {
                self.shared.complain(&error);
            }
            next.await;
        }
    }

    async fn follow(self: Arc<Self>) {
        loop {
            self.until_a_room_is_open().await;
            let Ok(changes) = self.shared.store.follow().await else {
                sleep(RETRY).await;
                continue;
            };
            let rooms = self.rooms.lock().unwrap();
            let tell =
                |queue: &UnboundedSender<_>, length| drop(queue.send(Order::Changed(length)));
            match changes {
                Changes::Unknown => rooms.values().for_each(|queue| tell(queue, None)),
                Changes::Rooms(changed) => {
                    for (room, length) in changed {
                        rooms.get(&room).inspect(|queue| tell(queue, length));
                    }
                }
            }
        }
    }

    async fn sweep(self: Arc<Self>) {
        loop {
            sleep(SWEEP.min(self.shared.limits.idle_time())).await;
            self.shared.gate.sweep();
            if let Err(error) = self.shared.store.sweep().await {
                self.shared.complain(&error);
            }
        }
    }
}
