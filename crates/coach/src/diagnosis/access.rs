//! Suspects about one square: who can play there, and at what cost.

use outflank_rules::SquareSet;

use super::comparison::{Comparison, Suspect};
use super::experiment::Experiment::{DenyOwn, Give};
use crate::Reason;
use crate::features::{exposed, given, rays, replies, safe_moves, safe_replies, turn};

impl Comparison<'_> {
    pub(super) fn shared_square(&self) -> Option<Suspect> {
        let square = self.played.reply()?.square;
        let was_open = self
            .played
            .first()
            .before
            .moves_of(!self.player())
            .contains(square);
        let experiments = [self.deny_reply(), Give(square.into(), self.player())];
        (square == self.best.first().square && was_open)
            .then(|| Reason::SharedSquare { square }.tested_by(experiments))
    }

    pub(super) fn gives_access(&self) -> Option<Suspect> {
        let square = self.played.reply()?.square;
        let is_new = !replies(self.best.first()).contains(square)
            && !SquareSet::CORNERS.contains(square)
            && self.shared_square().is_none();
        // Without the discs that it flips, the reply is gone for good and not just for one move.
        let (played, opponent) = (self.played.first(), !self.player());
        let through = played.flipped & self.played.reply()?.flipped;
        let is_key = !given(&played.after, through, opponent)
            .moves_of(opponent)
            .contains(square);
        let experiments = [self.deny_reply()]
            .into_iter()
            .chain(is_key.then_some(Give(through, opponent)));
        is_new.then(|| Reason::GivesAccess { square }.tested_by(experiments))
    }

    /// Each direction of the move's flips that does harm which can be pointed at.
    pub(super) fn poisoned_flips(&self) -> Vec<Suspect> {
        let ((played, best), player) = (self.moves(), self.player());
        let reply: SquareSet = self.played.reply().iter().map(|it| it.square).collect();
        let rays = rays(played);
        let suspect = |&discs: &SquareSet| {
            let without = given(&played.after, discs, !player);
            let opens = (safe_replies(played) | reply) - without.moves_of(!player) - replies(best);
            // Only a move that the player has now, and would keep, can be lost.
            let kept = played.before.legal_moves() & best.after.moves_of(player);
            let closes = (safe_moves(&without, player) & kept) - played.after.moves_of(player);
            let reason = Reason::PoisonedFlip {
                discs,
                opens,
                closes,
            };
            (rays.len() > 1 && !(discs - best.flipped).is_empty() && !(opens | closes).is_empty())
                .then(|| reason.tested_by([Give(discs, !player)]))
        };
        rays.iter().filter_map(suspect).collect()
    }

    /// Each direction of the best move's flips that does good which can be pointed at.
    pub(super) fn missed_flips(&self) -> Vec<Suspect> {
        let ((played, best), player) = (self.moves(), self.player());
        let suspect = |discs: SquareSet| {
            let without = given(&best.after, discs, !player);
            let closes = (safe_replies(played) & without.moves_of(!player)) - replies(best);
            let opens = safe_moves(&best.after, player)
                - without.moves_of(player)
                - played.after.moves_of(player)
                - played.square.into();
            let reason = Reason::MissesFlip {
                discs,
                opens,
                closes,
            };
            ((discs & played.flipped).is_empty() && !(opens | closes).is_empty())
                .then(|| reason.tested_by([Give(discs, player), Give(discs, !player)]))
        };
        rays(best).into_iter().filter_map(suspect).collect()
    }

    pub(super) fn misses_poison(&self) -> Option<Suspect> {
        let reply = self.played.reply()?;
        let square = reply.square;
        let poisoned =
            turn(self.best.first().after, square).filter(|it| it.color == reply.color)?;
        let discs = exposed(&poisoned) - reply.flipped;
        (exposed(&poisoned).len() > exposed(reply).len() && !discs.is_empty())
            .then(|| Reason::MissesPoison { square, discs }.tested_by([self.deny_reply()]))
    }

    /// The reply costs the opponent nothing, where after the best move it would have.
    pub(super) fn free_reply(&self) -> Option<Suspect> {
        let (reply, best, player) = (self.played.reply()?, self.best.first(), self.player());
        let square = reply.square;
        let costly = turn(best.after, square).filter(|it| it.color == reply.color)?;
        let good = safe_replies(&costly) | (replies(&costly) & SquareSet::CORNERS);
        let moves =
            good - best.after.moves_of(player) - replies(reply) - self.played.first().square.into();
        (!moves.is_empty())
            .then(|| Reason::FreeReply { square, moves }.tested_by([self.deny_reply()]))
    }

    /// Two moves that the player gets only if the best one comes first.
    pub(super) fn wrong_order(&self) -> Option<Suspect> {
        let ((played, best), reply) = (self.moves(), self.played.reply()?);
        let is_spoiled = reply.after.to_move() == self.player()
            && turn(reply.after, best.square)
                .is_none_or(|it| exposed(&it).len() > exposed(best).len());
        (self.best.follow_up()?.square == played.square && is_spoiled).then(|| {
            Reason::WrongOrder.tested_by([DenyOwn(played.square.into()), self.deny_reply()])
        })
    }

    /// The move that the player was going to need next, if the played line spoils it.
    pub(super) fn spoils_follow_up(&self) -> Option<Suspect> {
        let wanted = self.best.follow_up()?;
        let (square, now) = (wanted.square, self.played.reply()?.after);
        if !now.empty().contains(square) || now.to_move() != self.player() {
            return None;
        }
        let reason = match turn(now, square) {
            // A corner that is only put off is not lost.
            None if self.played.corners(self.player()).contains(square) => return None,
            None => Reason::LosesAccess { square },
            Some(poisoned) => {
                let discs = exposed(&poisoned) - wanted.flipped;
                if exposed(&poisoned).len() <= exposed(wanted).len() || discs.is_empty() {
                    return None;
                }
                Reason::PoisonsOwnMove { square, discs }
            }
        };
        Some(reason.tested_by([DenyOwn(square.into())]))
    }
}
