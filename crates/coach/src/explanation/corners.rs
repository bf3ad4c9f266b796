//! Tells how a corner is lost or missed.

use outflank_rules::{Square, SquareSet};
use outflank_text::Message;

use super::account::{Account, Moment};
use super::cue;
use super::parting::{closing, opening};
use super::sentence::between;
use crate::features::{empty_corner_beside, replies, safe_moves};
use crate::line::HORIZON;
use crate::{Line, MoveReview};

impl MoveReview {
    /// `line` ends with the opponent taking the corner.
    pub(super) fn corner_lost(&self, line: &Line, better: Message) -> Account {
        let (played, taking) = (line.first(), line.last());
        let corner = taking.square;
        let say = |id| self.say(id).text("corner", corner);
        let through = played.flipped & taking.flipped;
        let is_open = replies(played).contains(corner);
        let cause = if line.turns().len() > 2 {
            self.corner_lost_later(line).text("corner", corner)
        } else if played.before.moves_of(!played.color).contains(corner) {
            say("coach-corner-ignored")
        } else if taking.flipped.contains(played.square)
            && empty_corner_beside(&played.before, played.square) == Some(corner)
        {
            match SquareSet::X_SQUARES.contains(played.square) {
                true => say("coach-corner-x-square"),
                false => say("coach-corner-c-square"),
            }
        } else if !through.is_empty() {
            say("coach-corner-through").list("discs", through)
        } else {
            say("coach-corner-at-once").list("discs", taking.flipped)
        };
        let culprits = if is_open { through } else { SquareSet::EMPTY };
        let is_remote = matches!(
            cause.id,
            "coach-corner-forced" | "coach-corner-no-safe-move" | "coach-corner-prepared"
        );
        let mut account = Account::new(cause, better.text("corner", corner))
            .marking(Moment::Throughout, cue::corner(corner))
            .marking(Moment::Played(1), cue::flips(culprits))
            .along(line);
        if let Some(defence) = closing(self.best_line.first(), taking.color, corner.into()) {
            account
                .better
                .retain(|it| it.id != "coach-gives-corner-better");
            account.better.insert(0, defence);
        }
        if account.cause[0].id == "coach-corner-prepared" {
            account.cause.splice(..0, opening(line));
        }
        let is_shown = self.line.turns().starts_with(line.turns());
        match self.edge_lost_at(corner).filter(|_| is_shown) {
            Some(lost) => {
                account.cause.push(lost.how);
                (account.better).retain(|it| !it.id.starts_with("coach-gives-corner-better"));
                account.better.push(lost.instead);
                account.has_merit = true;
            }
            None if !is_remote => account.cause.push(self.after_the_corner(line)),
            None => {}
        }
        if is_remote {
            self.traced(account)
        } else {
            account
        }
    }

    /// `best_line` ends with the player taking the corner.
    pub(super) fn corner_missed(&self, best_line: &Line) -> Account {
        let (played, us, corner) = (self.line.first(), self.color(), best_line.last().square);
        let say = |id| self.say(id).text("corner", corner);
        let spent = played.flipped & played.before.flips(corner);
        let cause = if !played.before.legal_moves().contains(corner) {
            say("coach-misses-corner")
        } else if !spent.is_empty() && !played.after.moves_of(us).contains(corner) {
            say("coach-misses-corner-flip").list("discs", spent)
        } else if best_line.rest().is_none() {
            say("coach-misses-corner-now")
        } else {
            say("coach-misses-corner")
        };
        let forced = best_line.opener().filter(|key| key.color != us);
        let better = match (best_line.rest(), forced) {
            (None, _) => say("coach-misses-corner-now-better"),
            (_, None) => say("coach-misses-corner-better").list("line", between(best_line)),
            (_, Some(key)) => say("coach-misses-corner-forced-better")
                .text("key", key.square)
                .with("count", safe_moves(&key.before, !us).len()),
        };
        let mut account = Account::new(cause, better)
            .marking(Moment::Throughout, cue::corner(corner))
            .along(best_line)
            .settling(corner)
            .with_merit();
        let closed = || closing(self.line.reply()?, us, corner.into());
        if forced.is_some() {
            let root = self.parting().unwrap_or_default();
            account.cause.extend(root.cause.into_iter().take(1));
            account.better.splice(..0, root.better.into_iter().take(1));
            return account;
        }
        account.better.extend(opening(best_line));
        account.and(closed().or_else(|| self.falls(corner)))
    }

    /// The move is on an X-square or a C-square.
    pub(super) fn risky(&self, id: &'static str, corner: Square) -> Account {
        let better = match self.best_line.corners(!self.color()).contains(corner) {
            true => "coach-risky-square-better-later",
            false => "coach-risky-square-better",
        };
        let [cause, better] = [id, better].map(|id| self.say(id).text("corner", corner));
        Account::new(cause, better)
            .and(self.falls(corner))
            .marking(Moment::Throughout, cue::corner(corner))
    }

    fn falls(&self, corner: Square) -> Option<Message> {
        self.cut(&self.line).taking(!self.color(), corner)?;
        Some(self.say("coach-corner-falls").text("corner", corner))
    }

    /// Names the move after which the corner stays open.
    fn corner_lost_later(&self, line: &Line) -> Message {
        let (played, taking) = (line.first(), line.last());
        let key = line.opener().unwrap_or(played);
        let say = |id| self.say(id).text("key", key.square);
        if key.color == played.color && key != played {
            let before = line.squares().take_while(|&it| it != key.square).skip(1);
            return match safe_moves(&key.before, key.color).is_empty() {
                true => say("coach-corner-no-safe-move").list("line", before),
                false => say("coach-corner-forced").list("line", before),
            };
        }
        let sentence = if key == played {
            say("coach-corner-postponed")
        } else if taking.flipped.contains(played.square)
            && empty_corner_beside(&played.before, played.square) == Some(taking.square)
        {
            say("coach-corner-cut")
        } else {
            say("coach-corner-prepared")
        };
        sentence.list("line", between(line))
    }

    /// What the corner is worth: what is got for it, or the discs that grow from it.
    fn after_the_corner(&self, line: &Line) -> Message {
        let soon = self.shown_line(Some(line)).prefix(HORIZON);
        let own = soon.corners(self.color()) - self.best_line.corners(self.color());
        match own.is_empty() {
            true => self.say("coach-corner-grows"),
            false => self.say("coach-corner-exchanged").list("own", own),
        }
    }
}
