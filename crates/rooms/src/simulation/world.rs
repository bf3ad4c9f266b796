//! A store and its servers, which can be killed and started again.

use super::store::{Disk, Link};
use crate::limits::Limits;
use crate::server::{Hub, Session};
use fastrand::Rng;
use std::cell::{Cell, RefCell};
use std::net::IpAddr;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use tokio::sync::mpsc;

pub async fn pass(milliseconds: u64) {
    tokio::time::sleep(Duration::from_millis(milliseconds)).await;
}

type Server = (Arc<Hub>, Arc<Link>);

pub struct World {
    disk: Arc<Mutex<Disk>>,
    servers: RefCell<Vec<Option<Server>>>,
    chance: RefCell<Rng>,
    /// Whether the network drops, repeats and reorders.
    pub stormy: Cell<bool>,
}

impl World {
    pub fn new(seed: u64, servers: usize) -> Self {
        let mut chance = Rng::with_seed(seed);
        let world = Self {
            disk: Arc::new(Mutex::new(Disk::new(chance.fork()))),
            servers: vec![None; servers].into(),
            chance: chance.into(),
            stormy: false.into(),
        };
        (0..servers).for_each(|server| world.start(server));
        world
    }

    pub fn below(&self, bound: usize) -> usize {
        self.chance.borrow_mut().usize(..bound)
    }

    pub fn any_server(&self) -> usize {
        self.below(self.servers.borrow().len())
    }

    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap()
    }

    /// Its tasks end wherever they are waiting, and do nothing more.
    pub fn kill(&self, server: usize) {
        if let Some((hub, _)) = self.servers.borrow_mut()[server].take() {
            hub.stop.cancel();
        }
    }

    pub fn start(&self, server: usize) {
        self.kill(server);
        let link = Arc::new(Link::new(self.disk.clone()));
        let hub = Hub::start(
            link.clone(),
            Limits::default(),
            self.chance.borrow_mut().u64(..),
        );
        self.servers.borrow_mut()[server] = Some((hub, link));
    }

    /// Parts a server from the store, or joins them again.
    pub fn cut(&self, server: usize, cut: bool) {
        if let Some((_, link)) = &self.servers.borrow()[server] {
            link.cut.store(cut, Ordering::Relaxed);
        }
    }

    pub fn connect(&self, server: usize) -> Option<(Session, mpsc::Receiver<String>)> {
        let client = IpAddr::from([192, 0, 2, self.below(256) as u8]).into();
        Some(Session::start(
            &self.servers.borrow()[server].as_ref()?.0,
            client,
        ))
    }
}
