//! Multi-ProbCut: when a shallow search is far enough from the bound, the deep one is skipped.

use super::node::Node;
use super::searcher::{Searched, Searcher};
use crate::draft::Draft;
use crate::eval::spread::Spread;
use crate::kernel::Kernel;
use crate::value::{DISC, MAX};

/// The depth of the shallow search: a fraction of the deep one, with the same side moving last.
#[inline(always)]
fn probe_depth(depth: u8, to_the_end: bool) -> u8 {
    let pairs = if to_the_end {
        depth.saturating_sub(3)
    } else {
        depth
    } / 5;
    2 * pairs + depth % 2
}

impl<'a, K: Kernel> Searcher<'a, K> {
    /// The spread that margins come from, if this draft allows pruning.
    #[inline(always)]
    fn spread(&self, node: &Node, draft: Draft) -> Option<&'a Spread> {
        let spreads = &self
            .judge
            .model
            .filter(|_| draft.confidence < Draft::CERTAIN)?
            .spreads;
        Some(if node.is_solved_by(draft) {
            &spreads.endgame
        } else {
            &spreads.midgame
        })
    }

    /// For a node next to the leaves: a bound, if the static value is far enough from `alpha`.
    #[inline(always)]
    pub(super) fn static_cut(&mut self, node: &Node, alpha: i32, draft: Draft) -> Option<i32> {
        let spread = self.spread(node, draft)?;
        let estimate = self.evaluate(node);
        let high = estimate > alpha;
        // A wrong cut costs least here, so the margin is narrower.
        let margin = spread.margin(node.empties, 0, draft.never_bold()) * 3 / 4;
        ((estimate - alpha).abs() > margin).then_some(alpha + i32::from(high))
    }

    /// A bound that very likely settles whether the node's value exceeds `alpha`.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        alpha: i32,
        draft: Draft,
    ) -> Searched<Option<i32>> {
        let Some(spread) = self.spread(node, draft) else {
            return Ok(None);
        };
        let to_the_end = node.is_solved_by(draft);
        let estimate = self.evaluate(node);
        // Final scores are even, so the question is really about the odd number between two of them.
        let (edge, step) = if to_the_end {
            (alpha.div_euclid(2 * DISC) * 2 * DISC + DISC, DISC)
        } else {
            (alpha, 0)
        };
        let high = estimate > edge;
        let bound = if high {
            edge + step.max(1)
        } else {
            edge - step
        };

        let lead = (estimate - edge).abs();
        // Boldness pays only where a search backs it.
        let static_margin = spread.margin(node.empties, 0, draft.never_bold());
        // The static value may cut too, but the more that is at stake, the clearer it must be.
        if lead > static_margin * (8 + i32::from(draft.depth)) / 8 {
            return Ok(Some(bound));
        }
        let probe = probe_depth(draft.depth, to_the_end);
        let margin = spread.margin(node.empties, probe, draft);
        let target = if high { edge + margin } else { edge - margin };
        // A probe from close to the edge seldom succeeds.
        let least_lead = spread.margin(node.empties, probe, draft.never_bold()) * 3 / 8;
        if probe == 0 || lead < least_lead || target.abs() >= MAX {
            return Ok(None);
        }
        let node = Node {
            estimate: Some(estimate),
            ..*node
        };
        let value = self.scout(&node, target, draft.glance(probe))?;
        Ok(((value > target) == high).then_some(bound))
    }
}
