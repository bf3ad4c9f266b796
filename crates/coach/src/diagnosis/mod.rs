//! Finds why a move was worse: lists the differences that a player can see between its line and
//! the best one, tests each by experiment, and keeps the one that explains most.

mod access;
mod comparison;
mod corners;
mod endgame;
mod experiment;
mod mobility;

use outflank_engine::Engine;

pub use self::comparison::Comparison;
use self::comparison::Suspect;
use self::experiment::Laboratory;
use crate::{Effort, Reason};

/// Experiments cannot tell apart shares of the loss that are closer than this.
const NOISE: f64 = 0.25;

impl Comparison<'_> {
    /// The cause of a loss of so many discs, if one passes its experiment.
    pub fn reason(&self, engine: &mut Engine, loss: f64, effort: Effort) -> Option<Reason> {
        let tested = || {
            self.strongest(Laboratory::new(
                engine,
                self.played,
                self.best,
                loss,
                effort,
            ))
        };
        self.wiped_out().or_else(tested).or_else(|| self.miscount())
    }

    /// Of causes that explain equally much, the one that is listed first.
    fn strongest(&self, mut laboratory: Laboratory) -> Option<Reason> {
        let mut causes = Vec::new();
        for Suspect {
            reason,
            experiments,
        } in self.suspects()
        {
            let shares = experiments
                .into_iter()
                .filter_map(|it| laboratory.explains(it));
            let Some(share) = shares.reduce(f64::max) else {
                continue;
            };
            causes.push((share, reason));
            // No later suspect could explain clearly more than the first cause.
            if causes[0].0 + NOISE >= 1.0 {
                break;
            }
        }
        let most = causes.iter().map(|cause| cause.0).reduce(f64::max)?;
        let cause = causes.into_iter().find(|cause| cause.0 + NOISE >= most);
        cause.map(|(_, reason)| reason)
    }

    /// From the most concrete to the most general.
    fn suspects(&self) -> impl Iterator<Item = Suspect> {
        let concrete = [
            self.gives_corner(),
            self.misses_corner(),
            self.x_square(),
            self.corner_can_wait(),
            self.allows_edge_attack(),
            self.misses_edge_attack(),
            self.allows_wedge(),
            self.gives_diagonal(),
            self.misses_diagonal(),
            self.loses_region(),
            self.spends_reserve(),
            self.misses_skip(),
            self.allows_skip(),
            self.shared_square(),
            self.breaks_wall(),
            self.gives_access(),
            self.c_square(),
            self.unbalanced_edge(),
            self.misses_poison(),
        ];
        let general = [
            self.spoils_follow_up(),
            self.builds_wall(),
            self.opens_frontier(),
            self.misses_stable_discs(),
            self.gives_stable_discs(),
            self.safe_replies(),
            self.many_replies(),
            self.loses_tempo(),
            self.few_moves(),
        ];
        let concrete = concrete.into_iter().flatten();
        concrete
            .chain(self.poisoned_flips())
            .chain(general.into_iter().flatten())
    }
}
