//! Suspects about moves to choose from, and the walls and frontier that they come from.

use outflank_rules::SquareSet;

use super::comparison::{Comparison, Suspect};
use super::experiment::Experiment::{Deny, Give, Pass};
use crate::Reason;
use crate::features::{exposed, given, new_replies, replies, safe_moves, safe_replies, walls};

/// The smallest difference in frontier discs worth telling a player about.
const FRONTIER_GAP: u32 = 2;

impl Comparison<'_> {
    /// The replies that the best move would not have allowed.
    fn extra_replies(&self) -> SquareSet {
        let (played, best) = self.moves();
        replies(played) - replies(best)
    }

    pub(super) fn breaks_wall(&self) -> Option<Suspect> {
        let ((played, best), opponent) = (self.moves(), !self.player());
        let discs = walls(&played.before, opponent).into_iter().find(|&wall| {
            !(wall & exposed(played)).is_empty() && (wall & exposed(best)).is_empty()
        })?;
        let broken = discs & played.flipped;
        let beside = (broken | played.square.into()).neighbours();
        let moves = (self.extra_replies() - played.before.moves_of(opponent)) & beside;
        let experiments = [Give(broken, opponent)];
        let breaks_another = (walls(&played.before, opponent).into_iter())
            .any(|wall| !(wall & exposed(best)).is_empty());
        let opens_more = !is_clearly_more(replies(best).len(), replies(played).len())
            && (!breaks_another || new_replies(played).len() > new_replies(best).len());
        (moves.len() >= 2 && opens_more)
            .then(|| Reason::BreaksWall { discs, moves }.tested_by(experiments))
    }

    pub(super) fn opens_moves(&self) -> Option<Suspect> {
        let ((played, best), opponent) = (self.moves(), !self.player());
        let discs = exposed(played) - best.flipped;
        let without = given(&played.after, discs, opponent);
        let moves = safe_replies(played) - replies(best) - without.moves_of(opponent);
        let experiments = [Give(discs, opponent)];
        // One more move is no help to a side that never makes it.
        let is_used = !(moves & self.played.played_by(opponent, usize::MAX)).is_empty();
        (is_used || moves.len() > 1)
            .then(|| Reason::OpensMoves { discs, moves }.tested_by(experiments))
    }

    pub(super) fn closes_moves(&self) -> Option<Suspect> {
        let ((played, best), player) = (self.moves(), self.player());
        let discs = exposed(played) - best.flipped;
        let without = given(&played.after, discs, !player);
        let kept = safe_moves(&best.after, player) & without.moves_of(player);
        let moves = (kept & played.before.legal_moves()) - played.after.moves_of(player);
        let experiments = [Give(discs, !player)];
        (!moves.is_empty()).then(|| Reason::ClosesMoves { discs, moves }.tested_by(experiments))
    }

    pub(super) fn builds_wall(&self) -> Option<Suspect> {
        let ((played, best), player) = (self.moves(), self.player());
        let longest = |position| {
            walls(position, player)
                .into_iter()
                .max_by_key(|it| it.len())
        };
        let discs = longest(&played.after)?;
        let added = discs & played.flipped;
        let holds = added.len() >= 2
            && replies(played).len() >= replies(best).len()
            && discs.len() >= longest(&best.after).map_or(3, SquareSet::len) + FRONTIER_GAP;
        holds.then(|| Reason::BuildsWall { discs }.tested_by([Give(added, !player)]))
    }

    pub(super) fn opens_frontier(&self) -> Option<Suspect> {
        let (played, best) = self.moves();
        let (discs, instead) = (exposed(played), exposed(best).len());
        // An open frontier is bad for the moves that it gives, so it must not give fewer.
        let gives_moves = replies(played).len() >= replies(best).len();
        (instead <= 1 && discs.len() >= instead + FRONTIER_GAP && gives_moves).then(|| {
            Reason::OpensFrontier { discs, instead }.tested_by([Give(discs, !self.player())])
        })
    }

    pub(super) fn many_replies(&self) -> Option<Suspect> {
        let (played, best) = self.moves();
        let (moves, instead) = (replies(played), replies(best).len());
        is_clearly_more(moves.len(), instead)
            .then(|| Reason::ManyReplies { moves, instead }.tested_by([Deny(self.extra_replies())]))
    }

    pub(super) fn safe_replies(&self) -> Option<Suspect> {
        let (played, best) = self.moves();
        let (moves, instead) = (safe_replies(played), safe_replies(best));
        let reason = Reason::SafeReplies {
            moves,
            instead: instead.len(),
        };
        is_clearly_more(moves.len(), instead.len())
            .then(|| reason.tested_by([Deny(moves - instead)]))
    }

    /// The player runs short of safe moves, and would be glad to pass.
    pub(super) fn loses_tempo(&self) -> Option<Suspect> {
        let player = self.player();
        [2, 4].into_iter().find_map(|length| {
            let (line, best_line) = self.both_to(length, player)?;
            let moves = safe_moves(&line.end(), player);
            let instead = safe_moves(&best_line.end(), player).len();
            let holds = moves.len() <= 3 && instead > moves.len() + u32::from(moves.len() > 1);
            let reason = Reason::LosesTempo {
                moves,
                instead,
                line,
                best_line,
            };
            holds.then(|| reason.tested_by([Pass]))
        })
    }

    pub(super) fn few_moves(&self) -> Option<Suspect> {
        [2, 4].into_iter().find_map(|length| {
            let (line, best_line) = self.both_to(length, self.player())?;
            let moves = line.end().legal_moves();
            let instead = best_line.end().legal_moves().len();
            let holds = !moves.is_empty() && is_clearly_more(instead, moves.len());
            let reason = Reason::FewMoves {
                moves,
                instead,
                line,
                best_line,
            };
            holds.then(|| reason.tested_by([Pass]))
        })
    }
}

/// Whether two counts of moves differ enough: by two for a side that has only a few, and otherwise
/// by three and by a third.
fn is_clearly_more(more: u32, fewer: u32) -> bool {
    let gap = match fewer {
        ..=4 => 2,
        _ => fewer.div_ceil(3).max(3),
    };
    more >= fewer + gap
}
