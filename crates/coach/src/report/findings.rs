//! What one side got wrong more than once, and the lesson that would help most.

use std::collections::BTreeMap;

use outflank_rules::{Color, Square};
use outflank_text::Message;
use serde::Serialize;

use super::numbered::Numbered;
use crate::explanation::sentence::{about, about_side};
use crate::names::name;
use crate::{MoveReview, Reason};

/// It takes this many to make a pattern.
const TIMES: usize = 3;
/// A smaller loss is no sign that the best move was overlooked.
const MISSED_DISCS: f64 = 1.5;
/// A move that is best again within this many moves is the same chance.
const SAME_CHANCE: usize = 4;

/// Several moves with one thing wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Who made them.
    #[serde(serialize_with = "name")]
    pub color: Color,
    /// Their numbers, from 1.
    pub moves: Vec<usize>,
    /// What they share.
    pub text: Message,
}

/// The one thing for a side to work on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Takeaway {
    /// The advice.
    pub text: Message,
    /// The id of the page's lesson on it.
    pub lesson: &'static str,
    /// The numbers of the moves that it would have helped.
    pub moves: Vec<usize>,
}

fn numbers(moves: &[Numbered]) -> Vec<usize> {
    moves.iter().map(|(number, _)| *number).collect()
}

/// From one side's moves, in order of their first move.
pub fn findings(moves: &[Numbered]) -> Vec<Finding> {
    let finding = |moves: &[Numbered], text: Message| Finding {
        color: moves[0].1.color(),
        moves: numbers(moves),
        text: text.with("count", moves.len()),
    };
    let mut by_best: BTreeMap<Square, Vec<Numbered>> = BTreeMap::new();
    for &(number, review) in moves.iter().filter(|(_, it)| it.loss() >= MISSED_DISCS) {
        by_best
            .entry(review.best())
            .or_default()
            .push((number, review));
    }
    let runs = by_best
        .values()
        .flat_map(|all| all.chunk_by(|a, b| b.0 - a.0 <= SAME_CHANCE));
    let missed = runs.filter(|run| run.len() >= TIMES).map(|run| {
        let text = about("coach-finding-missed-move", run[0].1.best_line.first());
        finding(
            run,
            text.with("first", run[0].0)
                .with("last", run[run.len() - 1].0),
        )
    });
    let topics = by_lesson(moves)
        .into_iter()
        .filter(|(_, errors)| errors.len() >= TIMES);
    let repeated = topics.map(|(lesson, errors)| {
        let text = about_side("coach-finding-repeated", errors[0].1.color());
        finding(&errors, text.text("topic", lesson))
    });
    let mut findings: Vec<_> = missed.chain(repeated).collect();
    findings.sort_by_key(|finding| finding.moves[0]);
    findings
}

/// The lesson on the errors that cost most. Errors with no known cause suggest none.
pub fn takeaway(moves: &[Numbered]) -> Option<Takeaway> {
    let cost = |errors: &[Numbered]| errors.iter().map(|(_, it)| it.graded().cost()).sum::<f64>();
    let topics = by_lesson(moves).into_iter();
    let (lesson, errors) = topics.max_by(|a, b| cost(&a.1).total_cmp(&cost(&b.1)))?;
    Some(Takeaway {
        text: Message::new("coach-takeaway").text("topic", lesson),
        lesson,
        moves: numbers(&errors),
    })
}

fn by_lesson<'a>(moves: &[Numbered<'a>]) -> BTreeMap<&'static str, Vec<Numbered<'a>>> {
    let mut topics: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(number, review) in moves {
        if let Some(lesson) = lesson(review) {
            topics.entry(lesson).or_default().push((number, review));
        }
    }
    topics
}

fn lesson(review: &MoveReview) -> Option<&'static str> {
    use Reason::*;
    Some(match review.reason.as_ref()? {
        MissesCorner { .. }
        | CornerCanWait { .. }
        | MissesDiagonal { .. }
        | GivesDiagonal { .. } => "corners",
        GivesCorner { .. }
        | LateCorner { .. }
        | EarlyCorner { .. }
        | XSquare { .. }
        | CSquare { .. } => "x-and-c-squares",
        GivesStableDiscs { .. } | MissesStableDiscs { .. } => "stable-discs",
        SharedSquare { .. }
        | GivesAccess { .. }
        | PoisonedFlip { .. }
        | MissesPoison { .. }
        | BreaksWall { .. }
        | FreeReply { .. }
        | OpensMoves { .. }
        | MissesFlip { .. }
        | OpensFrontier { .. }
        | ManyReplies { .. }
        | SafeReplies { .. }
        | ManyMovesLater { .. }
        | MissesSkip { .. } => "mobility",
        LosesAccess { .. }
        | PoisonsOwnMove { .. }
        | ClosesMoves { .. }
        | WrongOrder
        | BuildsWall { .. }
        | LosesTempo { .. }
        | FewMoves { .. }
        | LongFrontier { .. }
        | AllowsSkip { .. } => "fewer-discs",
        AllowsWedge { .. }
        | MissesWedge { .. }
        | UnbalancedEdge { .. }
        | LosesEdgeTempo { .. }
        | AllowsEdgeAttack { .. }
        | MissesEdgeAttack { .. } => "wedges",
        LosesRegion { .. } | SpendsReserve { .. } | ForcesSkip { .. } => "parity",
        Miscount { .. } => "counting",
        // Keeping few discs is what invites it.
        WipedOut { .. } => return None,
    })
}
