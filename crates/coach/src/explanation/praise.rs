//! What is good about the first move of a line, and what it costs.

use outflank_rules::{Square, SquareSet, Turn};
use outflank_text::Message;

use super::cue::{self, Cue, Meaning, cues};
use super::sentence::{about, between};
use crate::features::{empty_corner_beside, gap, guarding_diagonal, is_wedge, replies};
use crate::line::HORIZON;
use crate::{Line, Merit};

/// A sentence, and the marks that go with it.
pub type Remark = (Message, Vec<Cue>);

pub fn merit(merit: &Merit, turn: &Turn) -> Remark {
    let say = |id| about(id, turn);
    let plain = |id| (say(id), Vec::new());
    match merit {
        Merit::OnlyMove => plain("coach-merit-only-move"),
        Merit::WipesOut => plain("coach-merit-wipes-out"),
        Merit::TakesCorner => plain("coach-merit-takes-corner"),
        Merit::ForcesSkip => plain("coach-merit-forces-skip"),
        Merit::Wedges => plain("coach-merit-wedges"),
        Merit::OnlySafeMove => plain("coach-merit-only-safe-move"),
        Merit::NoSafeReply => plain("coach-merit-no-safe-reply"),
        Merit::Quiet => plain("coach-merit-quiet"),
        Merit::NoNewReplies => plain("coach-merit-no-new-replies"),
        Merit::GainsTempo => plain("coach-merit-gains-tempo"),
        Merit::NearlyQuiet => plain("coach-merit-nearly-quiet"),
        Merit::WinsCorner(line) => (
            say("coach-merit-wins-corner")
                .text("corner", line.last().square)
                .list("line", between(line)),
            line.cues(),
        ),
        Merit::SavesCorner(corner) => (
            say("coach-merit-saves-corner").text("corner", corner),
            cue::corner(*corner),
        ),
        Merit::AttacksEdge(edge) => (
            say("coach-merit-attacks-edge").list("gap", gap(&turn.after, *edge)),
            cues(*edge, Meaning::Area, "coach-mark-edge"),
        ),
        Merit::ControlsDiagonal(diagonal) => (
            say("coach-merit-controls-diagonal")
                .list("corner", empty_corner_beside(&turn.before, turn.square)),
            cues(*diagonal, Meaning::Area, "coach-mark-diagonal"),
        ),
        Merit::LastInRegion(region) if region.len() == 1 => plain("coach-merit-lone-square"),
        Merit::LastInRegion(region) => (
            say("coach-merit-last-in-region").list("region", *region),
            cues(*region, Meaning::Area, "coach-mark-region"),
        ),
        Merit::Secures(discs) => (
            say("coach-merit-secures").with("count", discs.len()),
            cues(*discs, Meaning::Disc, "coach-mark-stable"),
        ),
        Merit::FewestReplies(moves) => (
            say("coach-merit-fewest-replies").with("count", moves.len()),
            cue::moves(*moves, !turn.color, "coach-mark-move"),
        ),
        Merit::FewSafeReplies(moves) => (
            say("coach-merit-few-safe-replies").with("count", moves.len()),
            cue::moves(*moves, !turn.color, "coach-mark-safe-move"),
        ),
        Merit::KeepsChoices { own, replies } => (
            say("coach-merit-keeps-choices")
                .with("own", *own)
                .with("count", *replies),
            Vec::new(),
        ),
    }
}

/// The merit of a line's first move, where it had a choice.
pub fn merit_of(line: &Line) -> Option<Remark> {
    let found = Merit::of(line).filter(|it| *it != Merit::OnlyMove)?;
    Some(merit(&found, line.first()))
}

/// Whether a merit is more than a matter of degree.
pub fn is_point(merit: &Merit) -> bool {
    use Merit::{FewestReplies, KeepsChoices, NearlyQuiet, OnlyMove};
    !matches!(
        merit,
        OnlyMove | NearlyQuiet | KeepsChoices { .. } | FewestReplies(_)
    )
}

/// The merit of a line's first move, if it is such a point and `other` does not share it.
pub fn point_of(line: &Line, other: Option<&Line>) -> Option<Message> {
    let is_shared = |merit: &Merit| other.is_some_and(|it| merit.is_shared_by(it));
    let found = Merit::of(line).filter(|it| is_point(it) && !is_shared(it))?;
    Some(merit(&found, line.first()).0)
}

/// What a learner who chose `played` would hold against a good move, and the answer.
pub fn price(line: &Line, played: Square) -> Option<Remark> {
    let first = line.first();
    if first.before.legal_moves().len() == 1 {
        return None;
    }
    let (player, soon) = (first.color, line.prefix(HORIZON));
    let beside = empty_corner_beside(&first.before, first.square);
    let opened = (replies(first) - first.before.moves_of(!player)) & SquareSet::CORNERS;
    let lost = soon.corners(!player);
    // A move beside a corner answers for it however late it falls.
    let offered = opened.first().or(beside.filter(|&corner| {
        match SquareSet::X_SQUARES.contains(first.square) {
            true => line.corners(!player).contains(corner),
            false => lost.contains(corner),
        }
    }));
    let remark =
        |id, corner: Square| (about(id, first).text("corner", corner), cue::corner(corner));
    // Only a line that reaches the end is shown whole.
    let shown = if line.end().is_over() { line } else { &soon };
    let won = |corner: &Square| shown.corners(player).contains(*corner);
    if let Some(corner) = offered.filter(|it| !won(it)) {
        let is_guarded = matches!(Merit::of(line), Some(Merit::ControlsDiagonal(_)));
        let (id, own) = match compensation(line, corner) {
            ("coach-price-sacrifice-later" | "coach-price-sacrifice-parity", _) if is_guarded => {
                ("coach-price-falls-later", None)
            }
            repaid => repaid,
        };
        let (message, marks) = remark(id, corner);
        Some((message.list("own", own), marks))
    } else if let Some(corner) = beside.or(offered) {
        if guarding_diagonal(first).is_some() && !replies(first).contains(corner) {
            let said = matches!(Merit::of(line), Some(Merit::ControlsDiagonal(_)));
            (!said).then(|| remark("coach-price-guarded", corner))
        } else if won(&corner) {
            (beside == Some(corner)).then(|| remark("coach-price-own-corner", corner))
        } else if replies(first).contains(corner) {
            Some(remark("coach-price-declined", corner))
        } else {
            Some(remark("coach-price-out-of-reach", corner))
        }
    } else {
        let on_offer = first.before.legal_moves() & SquareSet::CORNERS;
        let waiting = on_offer
            .iter()
            .find(won)
            .filter(|_| !on_offer.contains(first.square));
        // A player who left the corner alone too will not ask.
        waiting.and_then(|corner| match played {
            _ if played == corner => Some(remark("coach-price-corner-could-wait", corner)),
            _ if played == first.square => Some(remark("coach-price-corner-waits", corner)),
            _ => None,
        })
    }
}

/// What the player gets for a corner, and on which square.
fn compensation(line: &Line, corner: Square) -> (&'static str, Option<Square>) {
    let player = line.first().color;
    let Some(taking) = line.taking(!player, corner) else {
        return ("coach-price-declined", None);
    };
    let taken_at = taking.turns().len();
    let own = || {
        let afterwards = line.turns().iter().skip(taken_at).take(HORIZON / 2);
        afterwards.filter(|turn| turn.color == player)
    };
    let is_beside = |turn: &&Turn| SquareSet::from(corner).neighbours().contains(turn.square);
    let fills =
        |turn: &&Turn| (SquareSet::from(turn.square).neighbours() & turn.after.empty()).is_empty();
    if let Some(wedge) = own().filter(is_beside).find(|turn| is_wedge(turn)) {
        ("coach-price-sacrifice-wedge", Some(wedge.square))
    } else if let Some(other) = own().find(|turn| SquareSet::CORNERS.contains(turn.square)) {
        ("coach-price-exchange", Some(other.square))
    } else if let Some(last) = own().filter(is_beside).find(fills) {
        ("coach-price-sacrifice-parity", Some(last.square))
    } else if !replies(line.first()).contains(corner) {
        ("coach-price-sacrifice-later", None)
    } else {
        ("coach-price-sacrifice", None)
    }
}
