//! The top of a search: starts the threads and runs the stages until a limit is spent.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use outflank_rules::{Position, SquareSet, Symmetry};

use super::goal::Goal;
use super::root::Root;
use super::searcher::{Judge, Searcher};
use super::stages;
use super::team::Team;
use super::watch::Watch;
use crate::analysis::Analysis;
use crate::kernel::{Job, Kernel};
use crate::limits::{Control, Limits};
use crate::solver::Cache;
use crate::table::Table;

/// A stage that starts after this share of the budget, in percent, seldom gets far enough to count.
const LAST_START: u32 = 60;

/// A search of a position in which the side to move has a move.
pub(crate) struct Request<'a, 'c> {
    pub position: Position,
    /// The legal moves to consider: at least one.
    pub moves: SquareSet,
    /// The search runs on the position turned this way.
    pub orientation: Symmetry,
    pub goal: Goal,
    pub limits: &'a Limits,
    pub control: &'a mut Control<'c>,
    pub judge: Judge<'a>,
    pub table: &'a Table,
    pub own_cache: &'a mut Cache,
    /// One for each helper thread.
    pub helper_caches: &'a mut [Cache],
}

impl Job for Request<'_, '_> {
    type Output = Analysis;

    fn run<K: Kernel>(self, kernel: K) -> Analysis {
        let Self {
            position,
            moves,
            orientation,
            goal,
            limits,
            control,
            judge,
            table,
            own_cache,
            helper_caches,
        } = self;
        let team = &Team::new(1 + helper_caches.len());
        let mut root = Root::new(&position, moves, orientation, goal);
        let empties = position.empty().len() as u8;
        let plan = stages::plan(empties, goal, limits, judge.model.is_some());
        let races = stages::is_race(empties, goal, limits);

        thread::scope(|scope| {
            for cache in helper_caches {
                let help =
                    move || Searcher::new(kernel, judge, table, team, cache).help_until_stopped();
                // A helper that the system will not start only costs speed.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let _dismiss = Dismiss(team);
            let mut searcher = Searcher::new(kernel, judge, table, team, own_cache);
            let watch = Watch::start(limits, control, empties <= limits.exact_empties);
            for draft in plan {
                if root.run_stage(&mut searcher, draft).is_err() {
                    break;
                }
                let nodes = searcher.poll();
                if let Some(progress) = &mut control.progress {
                    progress(&root.analysis(nodes));
                }
                // Handed over only now, so that the first stage always finishes.
                searcher.watch = Some(watch);
                let deserved = root.doubt.last_start();
                let has_had_enough = match goal {
                    Goal::BestIn(budget) => {
                        watch.has_taken(budget, deserved) || watch.has_spent(nodes, 100)
                    }
                    _ if races => watch.has_spent(nodes, deserved.min(100)),
                    _ => watch.has_spent(nodes, LAST_START),
                };
                if has_had_enough {
                    break;
                }
            }
            searcher.poll();
        });
        root.analysis(team.nodes.load(Relaxed))
    }
}

/// Sends the helpers home when the caller's thread is done, even if a callback panics.
struct Dismiss<'a>(&'a Team);

impl Drop for Dismiss<'_> {
    fn drop(&mut self) {
        self.0.stopped.store(true, Relaxed);
    }
}
