//! Threads share work inside the tree. Once a node's first move has failed to cut off, its
//! other moves are put on offer, and idle threads take from the largest offer.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::thread;

use super::node::{Best, Move, Node};
use super::searcher::{Searched, Searcher};
use super::team::{Split, lock};
use crate::draft::Draft;
use crate::kernel::Kernel;

/// Smaller subtrees are done before another thread could be of use.
const MIN_MIDGAME_DEPTH: u8 = 5;
const MIN_ENDGAME_DEPTH: u8 = 14;

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn worth_sharing(&self, node: &Node, draft: Draft, moves_left: usize) -> bool {
        let to_the_end = node.is_solved_by(draft);
        self.team.has_helpers
            && moves_left > 1
            && draft.depth
                >= if to_the_end {
                    MIN_ENDGAME_DEPTH
                } else {
                    MIN_MIDGAME_DEPTH
                }
    }

    /// Searches `moves` together with any idle threads.
    pub(super) fn share(
        &mut self,
        node: &Node,
        moves: &[Move],
        best: Best,
        alpha: i32,
        draft: Draft,
    ) -> Searched<Best> {
        let split = Arc::new(Split {
            node: *node,
            moves: moves.to_vec(),
            alpha,
            draft,
            parent: self.split.clone(),
            next: AtomicUsize::new(0),
            best: Mutex::new(best),
            cut_off: AtomicBool::new(false),
            helpers: AtomicUsize::new(0),
        });
        lock(&self.team.offers).push(Arc::clone(&split));
        self.work_on(&split);
        lock(&self.team.offers).retain(|offer| !Arc::ptr_eq(offer, &split));
        // Helping only the helpers leaves this thread free the moment that they finish.
        while split.helpers.load(Acquire) > 0 {
            self.help(Some(&split));
        }
        // A move is left unfinished only after a cut-off here, or for a reason that this sees too.
        self.still_wanted()?;
        Ok(*lock(&split.best))
    }

    /// A helper thread's whole life.
    pub(super) fn help_until_stopped(&mut self) {
        while !self.team.stopped.load(Relaxed) {
            self.help(None);
        }
        self.poll();
    }

    fn help(&mut self, within: Option<&Split>) {
        if let Some(split) = self.team.join(within) {
            self.work_on(&split);
            split.helpers.fetch_sub(1, Release);
        } else {
            self.poll();
            thread::yield_now();
        }
    }

    fn work_on(&mut self, split: &Arc<Split>) {
        let outer = self.split.replace(Arc::clone(split));
        while self.still_wanted().is_ok()
            && let Some(&next) = split.moves.get(split.next.fetch_add(1, Relaxed))
            && let Ok(value) = self.scout_move(&split.node, next, split.alpha, split.draft)
        {
            lock(&split.best).offer(value, next.square);
            if value > split.alpha {
                split.cut_off.store(true, Relaxed);
            }
        }
        self.split = outer;
    }
}
