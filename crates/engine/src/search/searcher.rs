//! The state of one thread's search. The modules above this one give it its methods.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::team::{Split, Team};
use super::watch::Watch;
use crate::eval::Knowledge;
use crate::kernel::Kernel;
use crate::model::Model;
use crate::solver::{Cache, Solver};
use crate::table::Table;

/// Nodes between looks at the clock and the stop flag.
const POLL_INTERVAL: u64 = 2048;

/// What judges the leaves of a search. Without a model nothing is pruned.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    /// Present just when the knowledge is [`Knowledge::Learned`].
    pub model: Option<&'a Model>,
    pub knowledge: Knowledge,
}

/// The search was stopped, or another thread made its result needless.
#[derive(Debug)]
pub(super) struct Halt;

pub(super) type Searched<T = i32> = Result<T, Halt>;

/// One thread's search.
pub(super) struct Searcher<'a, K> {
    pub kernel: K,
    pub judge: Judge<'a>,
    pub table: &'a Table,
    pub team: &'a Team,
    /// Holds the node count too.
    pub solver: Solver<'a, K>,
    /// Nodes already added to the team's count.
    reported: u64,
    /// The innermost shared node that this thread is working under.
    pub split: Option<Arc<Split>>,
    /// Only the caller's thread has one.
    pub watch: Option<Watch<'a>>,
    /// By empty squares, the last move to cut off next to the leaves, as a bit.
    pub killers: [u64; 64],
}

impl<'a, K: Kernel> Searcher<'a, K> {
    pub fn new(
        kernel: K,
        judge: Judge<'a>,
        table: &'a Table,
        team: &'a Team,
        cache: &'a mut Cache,
    ) -> Self {
        Self {
            kernel,
            judge,
            table,
            team,
            solver: Solver {
                kernel,
                cache,
                nodes: 0,
            },
            reported: 0,
            split: None,
            watch: None,
            killers: [0; 64],
        }
    }

    /// Counts an inner node, and fails if its result is no longer wanted.
    #[inline(always)]
    pub fn visit(&mut self) -> Searched<()> {
        self.solver.nodes += 1;
        if self.solver.nodes - self.reported >= POLL_INTERVAL {
            self.poll();
        }
        self.still_wanted()
    }

    #[inline(always)]
    pub fn still_wanted(&self) -> Searched<()> {
        let cut_off = self.split.as_deref().is_some_and(Split::is_cut_off);
        if cut_off || self.team.stopped.load(Relaxed) {
            Err(Halt)
        } else {
            Ok(())
        }
    }

    /// Stops the team if a limit is spent. Returns the team's node count.
    #[cold]
    pub fn poll(&mut self) -> u64 {
        crate::pulse::beat();
        let fresh = self.solver.nodes - self.reported;
        self.reported = self.solver.nodes;
        let nodes = self.team.nodes.fetch_add(fresh, Relaxed) + fresh;
        if self
            .watch
            .as_ref()
            .is_some_and(|watch| watch.has_spent(nodes, 100))
        {
            self.team.stopped.store(true, Relaxed);
        }
        nodes
    }
}
