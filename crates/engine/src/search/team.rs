//! What the threads of one search share: their node count, and the nodes on offer.

use std::sync::atomic::Ordering::{AcqRel, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{iter, ptr};

use super::node::{Best, Move, Node, Scored};
use crate::draft::Draft;

/// What the threads of one search share, besides the table.
#[derive(Default)]
pub(super) struct Team {
    pub has_helpers: bool,
    /// Set when a limit is spent, and when the search is over.
    pub stopped: AtomicBool,
    pub nodes: Padded<AtomicU64>,
    pub offers: Padded<Mutex<Vec<Arc<Split>>>>,
}

/// Keeps what is written often off the cache line of what is read at every node.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Padded<T>(T);

impl<T> std::ops::Deref for Padded<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// What is asked of each move of a shared node.
pub(super) enum Question {
    /// Does it beat this value? One that does ends the work.
    Beats(i32),
    /// What is it worth, if it is less than `margin` behind the best?
    Worth {
        margin: i32,
        guesses: Vec<i32>,
        answers: Arc<Mutex<Vec<Scored>>>,
    },
}

/// A node whose remaining moves any thread may search.
pub(super) struct Split {
    pub node: Node,
    pub moves: Vec<Move>,
    pub question: Question,
    pub draft: Draft,
    pub parent: Option<Arc<Split>>,
    pub next: AtomicUsize,
    pub best: Mutex<Best>,
    pub cut_off: AtomicBool,
    pub helpers: AtomicUsize,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Split {
    #[inline(always)]
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |split| split.parent.as_deref())
    }

    /// Whether this node or one above it already has its answer.
    #[inline]
    pub fn is_cut_off(&self) -> bool {
        self.lineage().any(|split| split.cut_off.load(Relaxed))
    }
}

impl Team {
    pub fn new(threads: usize) -> Self {
        Self {
            has_helpers: threads > 1,
            ..Self::default()
        }
    }

    /// Signs on to the deepest offer, among those under `within` if that is given.
    pub fn join(&self, within: Option<&Split>) -> Option<Arc<Split>> {
        let offers = lock(&self.offers);
        let split = offers
            .iter()
            .filter(|split| split.next.load(Relaxed) < split.moves.len() && !split.is_cut_off())
            .filter(|split| {
                within.is_none_or(|top| split.lineage().any(|above| ptr::eq(above, top)))
            })
            .max_by_key(|split| split.draft.depth)?;
        split.helpers.fetch_add(1, AcqRel);
        Some(Arc::clone(split))
    }
}
