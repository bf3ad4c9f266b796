//! Traces an outcome back to the board: the flip that opens or closes a square, and the first
//! thing that differs between the two lines.

use outflank_rules::{Color, Square, SquareSet, Turn};
use outflank_text::Message;

use super::account::Account;
use super::account::Moment::{Played, Throughout};
use super::cue;
use super::sentence::{about_side, side};
use crate::features::{
    EDGES, is_free, needed, new_replies, replies, safe_replies, spoilers, turn, turns,
};
use crate::line::{HORIZON, SHOWN};
use crate::{Line, MoveReview};

/// How the last move of a line becomes legal, unless it was all along.
pub fn opening(line: &Line) -> Option<Message> {
    let (key, last) = (line.opener()?, line.last());
    let discs = key.flipped & needed(&key.after, last.color, last.square);
    let id = match (key.color == last.color, discs.is_empty()) {
        (false, false) => "coach-opens-by-flip",
        (false, true) => "coach-opens-by-disc",
        (true, false) => "coach-gains-by-flip",
        (true, true) => "coach-gains-by-disc",
    };
    let sentence = about_side(id, key.color).text("key", key.square);
    Some(sentence.text("square", last.square).list("discs", discs))
}

/// Those of these moves that a move takes from `color`, and the flips that do it.
fn closed(key: &Turn, color: Color, moves: SquareSet) -> (SquareSet, SquareSet) {
    let lost = (moves & key.before.moves_of(color) & key.after.empty()) - key.after.moves_of(color);
    let discs = lost.iter().flat_map(|it| spoilers(key, color, it));
    (lost, discs.collect())
}

/// How a move takes some of these moves from `color`, if it does.
pub fn closing(key: &Turn, color: Color, moves: SquareSet) -> Option<Message> {
    let (lost, discs) = closed(key, color, moves);
    let sentence = about_side("coach-closes-by-flip", key.color)
        .text("key", key.square)
        .with("loser", side(color));
    (!lost.is_empty()).then(|| sentence.list("discs", discs).list("moves", lost))
}

impl MoveReview {
    /// The first difference that the lines bear out.
    pub(super) fn parting(&self) -> Option<Account> {
        (self.reply_denied())
            .or_else(|| self.two_moves_spent())
            .or_else(|| self.own_move_lost())
            .or_else(|| self.reply_unanswered())
            .or_else(|| self.moves_opened())
            .or_else(|| self.spare_reply())
    }

    /// The same, leading to the outcome that `account` tells of.
    pub(super) fn traced(&self, account: Account) -> Account {
        let Some(mut root) = self.parting() else {
            return account;
        };
        root.cause.truncate(1);
        root.better.truncate(1);
        Account {
            cause: [root.cause, account.cause].concat(),
            better: [root.better, account.better].concat(),
            marks: [root.marks, account.marks].concat(),
            has_merit: true,
            ..account
        }
    }

    /// How the move or its reply takes away two moves or more that the best move would keep.
    pub(super) fn moves_spent(&self) -> Option<Message> {
        let us = self.color();
        let kept = self.best_line.first().after.moves_of(us);
        let lost = kept - self.line.prefix(2).end().moves_of(us);
        let count = |key: &&Turn| closed(key, us, lost).0.len();
        let key = self.line.turns().iter().take(2).rev().max_by_key(count);
        closing(key.filter(|it| count(it) >= 2)?, us, lost)
    }

    fn reply_denied(&self) -> Option<Account> {
        let (square, best) = (self.line.reply()?.square, self.best_line.first());
        if square == best.square && best.before.moves_of(!best.color).contains(square) {
            return Some(self.shared_square());
        }
        // A move that both lines make soon is no difference.
        let anyway = self.best_line.played_by(!best.color, 4) | replies(best);
        self.access(square).filter(|_| !anyway.contains(square))
    }

    /// The move closes the best square, where the better line gets to play both.
    fn two_moves_spent(&self) -> Option<Account> {
        let (us, played, best) = (self.color(), self.line.first(), self.best_line.first());
        let (lost, discs) = closed(played, us, best.square.into());
        let is_kept = best.after.moves_of(us).contains(played.square);
        let reach = if is_kept { usize::MAX } else { HORIZON };
        let holds = !lost.is_empty()
            && self.line.taking(us, best.square).is_none()
            && self.best_line.played_by(us, reach).contains(played.square);
        let cause = self.say("coach-spends-two").list("discs", discs);
        let account = Account::new(cause, self.say("coach-spends-two-better"));
        holds.then(|| account.marking(Played(1), cue::flips(discs)).with_merit())
    }

    fn own_move_lost(&self) -> Option<Account> {
        let (us, played, reply) = (self.color(), self.line.first(), self.line.reply()?);
        let wanted = self.best_line.played_by(us, SHOWN) - self.line.played_by(us, HORIZON);
        let lost = (wanted & played.before.legal_moves()) - reply.after.moves_of(us);
        // Two moves that flip the same disc close each other, so that says nothing for either.
        let keys = [(played, lost - self.best().into()), (reply, lost)];
        let (cause, square) = keys.into_iter().find_map(|(key, lost)| {
            let square = closed(key, us, lost).0.first()?;
            let cause = match key == reply {
                true => (self
                    .say("coach-closes-by-reply")
                    .text("reply", reply.square))
                .list("discs", spoilers(reply, us, square))
                .text("square", square),
                false => closing(key, us, square.into())?,
            };
            Some((cause, square))
        })?;
        let better = match square == self.best() {
            true => self.say("coach-plays-it-now-better"),
            false => self.say("coach-keeps-move-better").text("square", square),
        };
        Some(Account::new(cause, better).marking(Throughout, cue::target(square)))
    }

    /// The reply is on an edge, where after the best move it could have been flipped back.
    fn reply_unanswered(&self) -> Option<Account> {
        let reply = self.line.reply()?;
        let edge = EDGES.into_iter().find(|it| it.contains(reply.square))?;
        let answer = |reply: &Turn| -> Option<Square> {
            let mut answers = turns(reply.after).filter(|it| it.color == self.color());
            let flips = |it: &Turn| edge.contains(it.square) && it.flipped.contains(reply.square);
            Some(answers.find(flips)?.square)
        };
        let tried = turn(self.best_line.first().after, reply.square)?;
        let square = answer(&tried).filter(|_| answer(reply).is_none())?;
        let say = |id| self.say(id).text("reply", reply.square);
        let better = say("coach-unanswered-better").text("square", square);
        let account = Account::new(say("coach-unanswered"), better);
        Some(account.marking(Throughout, cue::target(reply.square)))
    }

    /// The reply costs the opponent nothing, and after the best move it has no such move.
    fn spare_reply(&self) -> Option<Account> {
        let (reply, best) = (self.line.reply()?, self.best_line.first());
        let holds =
            is_free(reply) && !turns(best.after).any(|it| it.color == reply.color && is_free(&it));
        let cause = self.say("coach-spare-reply").text("reply", reply.square);
        let account = Account::new(cause, self.say("coach-spare-reply-better"));
        holds.then(|| account.marking(Throughout, cue::target(reply.square)))
    }

    /// The move opens safe moves that the opponent goes on to use, and the best move opens none.
    fn moves_opened(&self) -> Option<Account> {
        let (played, best) = (self.line.first(), self.best_line.first());
        let opened = |turn: &Turn| safe_replies(turn) & new_replies(turn);
        let used = opened(played) & self.line.played_by(!played.color, SHOWN);
        let line = self.line.taking(!played.color, used.first()?)?;
        let holds = opened(best).is_empty() && line.opener() == Some(played);
        let account = Account::new(opening(&line)?, self.say("coach-opens-none-better"));
        holds.then(|| {
            account.marking(
                Played(1),
                cue::moves(used, !played.color, "coach-mark-move"),
            )
        })
    }
}
