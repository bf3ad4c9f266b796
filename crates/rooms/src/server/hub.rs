//! A server's open rooms, each with a task of its own, and the tasks that serve them all.

use super::keeper::Keeper;
use super::peer::Peer;
use super::pulse::Outlook;
use super::shared::{RETRY, Shared};
use crate::limits::Limits;
use crate::protocol::Request;
use crate::room::RoomId;
use crate::store::{Changes, ServerId, Store};
use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, sleep, sleep_until};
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
    /// The store has a log of this length, or anything may have changed there.
    Changed(Option<usize>),
    /// The clock has stopped or started, or a server has come or gone.
    Wake,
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
                    Order::Wake => {}
                },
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

    fn tell_all(&self, order: impl Fn() -> Order) {
        for queue in self.rooms.lock().unwrap().values() {
            queue.send(order()).ok();
        }
    }

    async fn beat(self: Arc<Self>) {
        let Shared { pulse, store, .. } = &*self.shared;
        let mut outlook = Outlook::default();
        loop {
            if self.shared.is_idle() {
                pulse.rest();
                self.shared.until_a_room_is_open().await;
            }
            let began = Instant::now();
            if let Err(error) = pulse.beat(&**store, self.shared.random() as ServerId).await {
                self.shared.complain(&error);
            }
            if mem::replace(&mut outlook, pulse.outlook()) != outlook {
                self.tell_all(|| Order::Wake);
            }
            sleep_until(began + pulse.interval(self.shared.random())).await;
        }
    }

    async fn follow(self: Arc<Self>) {
        loop {
            self.shared.until_a_room_is_open().await;
            match self.shared.store.follow().await {
                Err(_) => sleep(RETRY).await,
                Ok(Changes::Unknown) => self.tell_all(|| Order::Changed(None)),
                Ok(Changes::Rooms(changed)) => {
                    let rooms = self.rooms.lock().unwrap();
                    for (room, length) in changed {
                        rooms
                            .get(&room)
                            .map(|queue| queue.send(Order::Changed(length)));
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
