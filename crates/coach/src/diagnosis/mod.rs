//! Finds why a move was worse: lists the differences that a player can see between its line and
//! the best one, tests each by experiment, and keeps the one that explains most.

mod access;
mod comparison;
mod corners;
mod endgame;
mod experiment;
mod mobility;
mod visibility;

use outflank_engine::Engine;

pub use self::comparison::Comparison;
use self::comparison::Suspect;
use self::experiment::Laboratory;
use crate::line::{HORIZON, SHOWN};
use crate::{Effort, Reason};

/// A cause must close this share of the gap.
const ENOUGH: f64 = 0.5;
/// Experiments cannot tell apart shares of the gap that are closer than this.
const NOISE: f64 = 0.25;
/// With this few squares left there is nothing to play for but the last move and the count.
const COUNTING_EMPTIES: u32 = 4;

impl Comparison<'_> {
    /// The cause of a loss of so many discs, if one passes its experiment.
    pub fn reason(&self, engine: &mut Engine, loss: f64, effort: Effort) -> Option<Reason> {
        let mut laboratory = Laboratory::new(engine, &self.played.first().before, effort);
        let tested = || self.strongest(&mut laboratory, loss);
        self.wiped_out().or_else(tested).or_else(|| self.miscount())
    }

    /// Of causes that explain equally much, the one that is listed first.
    fn strongest(&self, laboratory: &mut Laboratory, loss: f64) -> Option<Reason> {
        let mut causes = self.faults(laboratory);
        causes.retain(|(discs, _)| *discs >= ENOUGH * loss);
        if causes.is_empty() {
            return None;
        }
        // Nearly every move has some fault, so one that the best move can match is not why the
        // two differ.
        let control = self.swapped().faults(laboratory).into_iter();
        let control = control.map(|(discs, _)| discs).fold(0.0, f64::max);
        causes.retain(|(discs, _)| *discs > control);
        if causes.iter().any(|(_, reason)| self.shows(reason)) {
            causes.retain(|(_, reason)| self.shows(reason));
        }
        let most = (causes.iter().map(|(discs, _)| discs.min(loss))).reduce(f64::max)?;
        let cause = causes
            .into_iter()
            .find(|(discs, _)| discs + NOISE * loss >= most);
        cause.map(|(_, reason)| reason)
    }

    /// Each suspect, and the discs that it accounts for.
    fn faults(&self, laboratory: &mut Laboratory) -> Vec<(f64, Reason)> {
        let weigh = |Suspect {
                         reason,
                         experiments,
                     }| {
            let shifts = experiments
                .into_iter()
                .map(|it| laboratory.shift(it, self.played, self.best));
            (shifts.fold(0.0, f64::max), reason)
        };
        self.suspects().into_iter().map(weigh).collect()
    }

    /// From the most concrete to the most general.
    fn suspects(&self) -> Vec<Suspect> {
        if self.played.first().before.empty().len() <= COUNTING_EMPTIES {
            let last_moves = [self.loses_region(), self.misses_skip(), self.allows_skip()];
            return last_moves.into_iter().flatten().collect();
        }
        let concrete = [
            self.gives_corner(SHOWN),
            self.misses_corner(),
            self.x_square(),
            self.corner_can_wait(),
            self.allows_edge_attack(),
            self.misses_edge_attack(),
            self.allows_wedge(),
            self.misses_wedge(),
            self.gives_diagonal(),
            self.misses_diagonal(),
            self.loses_region(),
            self.spends_reserve(),
            self.misses_skip(),
            self.allows_skip(),
            self.shared_square(),
            self.c_square(),
            self.breaks_wall(),
            self.gives_access(),
            self.loses_edge_tempo(),
            self.unbalanced_edge(),
            self.misses_poison(),
        ];
        let general = [
            self.spoils_follow_up(),
            self.wrong_order(),
            self.opens_moves(),
            self.closes_moves(),
            self.free_reply(),
            self.builds_wall(),
            self.opens_frontier(),
            self.misses_stable_discs(),
            self.gives_stable_discs(),
            self.safe_replies(),
            self.many_replies(),
            self.loses_tempo(),
            self.few_moves(),
            // A corner this far off is more often the end of a story than its start.
            self.gives_corner(HORIZON),
        ];
        let concrete = concrete.into_iter().flatten();
        concrete
            .chain(self.poisoned_flips())
            .chain(self.missed_flips())
            .chain(general.into_iter().flatten())
            .collect()
    }
}
