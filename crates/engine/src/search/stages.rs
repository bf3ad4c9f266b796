//! The plan of a search: deeper and deeper, then to the end with rising confidence.

use std::iter;

use super::goal::Goal;
use crate::analysis::Precision;
use crate::draft::{CONFIDENCES, Draft};
use crate::limits::Limits;

/// Whether all that is asked is the best move that a budget allows. No depth is promised then,
/// so such a search prunes boldly, and spends more of the budget the closer the choice is.
pub(super) fn is_race(empties: u8, goal: Goal, limits: &Limits) -> bool {
    matches!(goal, Goal::Best | Goal::BestIn(_))
        && (limits.nodes.is_some() || limits.time.is_some())
        && limits.exact_empties < empties
        && empties <= limits.depth
}

/// The drafts to search in turn. `prunes` says whether there is a model to prune with.
pub(super) fn plan(empties: u8, goal: Goal, limits: &Limits, prunes: bool) -> Vec<Draft> {
    let first = if is_race(empties, goal, limits) {
        Draft::BOLD
    } else {
        Draft::USUAL
    };
    let confidence = match goal {
        _ if !(prunes && limits.selective) => Draft::CERTAIN,
        // All moves are scored for someone to compare, and pruning noise would reorder the close ones.
        Goal::ALL_MOVES => Draft::CAREFUL,
        _ => first,
    };
    let promised = empties <= limits.exact_empties;
    let solves = promised || limits.depth >= empties;

    // Past this depth it is cheaper to search to the end.
    let last_depth = match (solves, prunes) {
        (false, _) => limits.depth,
        (true, true) => empties.saturating_sub(if promised { 11 } else { 7 }),
        (true, false) => empties / 3,
    };
    // The first stage cannot be stopped, so there is always a move to give.
    let mut stages = vec![Draft::full_width(1)];
    let depths =
        (2..=last_depth).filter(|depth| !(promised || *depth < 6) || (last_depth - depth) % 2 == 0);
    stages.extend(depths.map(|depth| Draft { depth, confidence }));

    if solves && empties > 1 {
        // A selective pass pays for itself only when the exact one is large. Under a budget
        // it is worth more, as it may be the last to finish.
        let from = if promised {
            [17, 22, 26, 29]
        } else {
            [15, 19, 21, 23]
        };
        let confidences = iter::once(first).chain(Draft::CAREFUL..Draft::CERTAIN);
        let passes = confidences
            .zip(from)
            .filter(|&(_, from)| prunes && empties >= from);
        stages.extend(passes.map(|(confidence, _)| Draft {
            depth: empties,
            confidence,
        }));
        stages.push(Draft::full_width(empties));
    }
    stages
}

pub(super) fn precision(draft: Draft, empties: u8) -> Precision {
    if draft.depth < empties {
        return Precision::Depth(draft.depth);
    }
    CONFIDENCES
        .get(usize::from(draft.confidence))
        .map_or(Precision::Exact, |&(_, percent)| {
            Precision::Selective(percent)
        })
}
