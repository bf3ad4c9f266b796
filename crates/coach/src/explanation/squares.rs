//! Tells of the fight for single squares.

use outflank_rules::{Square, SquareSet};
use outflank_text::Message;

use super::account::Account;
use super::account::Moment::{Better, Played, Throughout};
use super::cue;
use super::parting::{closing, opening};
use super::praise::point_of;
use crate::MoveReview;
use crate::features::{anchors, exposed, turn, with_turn};

impl MoveReview {
    /// The opponent can play on `square`: because of the move, or in spite of it.
    pub(super) fn access(&self, square: Square) -> Option<Account> {
        let (played, best) = (self.line.first(), self.best_line.first());
        let reply = turn(played.after, square)?;
        let say = |id| self.say(id).text("square", square);
        if let Some(account) = self.wrong_of_pair().filter(|_| square == best.square) {
            return Some(account);
        }
        let mut account = if played.before.moves_of(reply.color).contains(square) {
            // The discs that the reply would have leant on.
            let was = turn(with_turn(&played.before, reply.color), square)?;
            let anchors = best.flipped & anchors(&was);
            let better = match anchors.is_empty() {
                true => say("coach-gives-access-better"),
                false => say("coach-leaves-access-better").list("discs", anchors),
            };
            Account::new(say("coach-leaves-access"), better)
                .marking(Better(1), cue::flips(anchors))
                .with_merit()
        } else {
            let through = played.flipped & reply.flipped;
            let id = match (through.is_empty(), reply.flipped.contains(played.square)) {
                (false, _) => "coach-gives-access-flip",
                (_, true) => "coach-gives-access-disc",
                _ => "coach-gives-access",
            };
            let better = match square == best.square {
                true => say("coach-takes-it-better"),
                false => say("coach-gives-access-better"),
            };
            Account::new(say(id).list("discs", through), better)
                .marking(Played(1), cue::flips(through))
        };
        if let Some(left) = self
            .second_best()
            .filter(|_| self.line.reply() == Some(&reply))
        {
            account.better.push(left);
            account.has_merit = true;
        }
        Some(
            account
                .and(self.harm_of(square.into()))
                .marking(Throughout, cue::target(square))
                .along(&self.line.prefix(2)),
        )
    }

    /// Each of the two moves is answered on the other's square.
    fn wrong_of_pair(&self) -> Option<Account> {
        let replies = [self.line.reply()?, self.best_line.reply()?];
        if replies.map(|it| it.square) != [self.best(), self.played()] {
            return None;
        }
        let us = self.color();
        let stable = [&self.line, &self.best_line].map(|it| it.prefix(2).secured(us).len());
        let moves = replies.map(|it| it.after.moves_of(us).len());
        let gains = [("coach-pair-stable", stable), ("coach-pair-moves", moves)];
        let (id, [instead, count]) = gains.into_iter().find(|(_, [few, more])| few < more)?;
        let better = self.say(id).with("count", count).with("instead", instead);
        let account = Account::new(self.say("coach-pair"), better);
        Some(account.along(&self.line.prefix(2)).with_merit())
    }

    /// The opponent replies on the best move's square.
    pub(super) fn shared_square(&self) -> Account {
        let cause = self.say("coach-shared-square").text("square", self.best());
        Account::new(cause, self.say("coach-shared-square-better"))
            .and(self.sting())
            .marking(Throughout, cue::target(self.best()))
    }

    /// The player has no move on `square` after the reply: it is lost, or was never gained.
    pub(super) fn access_lost(&self, square: Square) -> Option<Account> {
        let (us, reply) = (self.color(), self.line.reply()?);
        let gained = opening(&self.best_line.taking(us, square)?);
        let had_it = self.line.first().before.legal_moves().contains(square);
        let cause = match had_it {
            true => self.say("coach-loses-access").text("reply", reply.square),
            false => self.say("coach-misses-access"),
        };
        let mut account = self.follow_up(cause, "coach-loses-access-better", square);
        if had_it {
            let mut keys = [reply, self.line.first()].into_iter();
            (account.cause).extend(keys.find_map(|key| closing(key, us, square.into())));
        } else {
            account.better.splice(1..1, gained);
        }
        Some(account)
    }

    /// The reply on `square` does not flip `discs`: the move cures it, or fails to poison it.
    pub(super) fn poison_missed(&self, square: Square, discs: SquareSet) -> Account {
        let played = self.line.first();
        let was = turn(with_turn(&played.before, !played.color), square);
        let ids = match was.is_some_and(|it| (discs - it.flipped).is_empty()) {
            true => ["coach-cures-poison", "coach-cures-poison-better"],
            false => ["coach-misses-poison", "coach-misses-poison-better"],
        };
        let [cause, better] =
            ids.map(|id| self.say(id).text("square", square).list("discs", discs));
        Account::new(cause, better)
            .and(self.sting())
            .marking(Throughout, cue::target(square))
            .marking(Better(1), cue::flips(discs))
            .with_merit()
    }

    /// The move spoils `square`, which the better line plays next.
    pub(super) fn follow_up(
        &self,
        cause: Message,
        better: &'static str,
        square: Square,
    ) -> Account {
        let mut account = Account::new(
            cause.text("square", square),
            self.say(better).text("square", square),
        );
        let wanted = self.best_line.rest().and_then(|line| line.rest());
        (account.better).extend(wanted.and_then(|line| point_of(&line, None)));
        account
            .marking(Throughout, cue::target(square))
            .along(&self.line.prefix(2))
            .with_merit()
    }

    /// What becomes of the best move if it comes second.
    pub(super) fn wrong_order(&self) -> Option<Account> {
        let (reply, best) = (self.line.reply()?, self.best_line.first());
        let cause = match turn(reply.after, best.square) {
            Some(late) => (self.say("coach-wrong-order-poisoned"))
                .list("discs", exposed(&late) - exposed(best)),
            None if reply.square == best.square => self.say("coach-wrong-order-taken"),
            None => self.say("coach-wrong-order-closed"),
        };
        let better = self.say("coach-wrong-order-better");
        let account = Account::new(
            cause.text("reply", reply.square),
            better.text("reply", self.best_line.reply()?.square),
        );
        Some(account.along(&self.best_line.prefix(3)).with_merit())
    }
}
