//! Tells how a corner is lost or missed.

use outflank_rules::{Square, SquareSet};
use outflank_text::Message;

use super::account::{Account, Moment};
use super::cue;
use super::sentence::between;
use crate::features::{empty_corner_beside, replies};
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
            self.corner_lost_later(line)
                .text("corner", corner)
                .list("line", between(line))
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
            say("coach-corner-at-once")
        };
        let culprits = if is_open { through } else { SquareSet::EMPTY };
        Account::new(cause, better.text("corner", corner))
            .and([self.after_the_corner(line)])
            .marking(Moment::Throughout, cue::corner(corner))
            .marking(Moment::Played(1), cue::flips(culprits))
            .along(line)
    }

    /// `best_line` ends with the player taking the corner.
    pub(super) fn corner_missed(&self, best_line: &Line) -> Account {
        let (played, us, corner) = (self.line.first(), self.color(), best_line.last().square);
        let say = |id| self.say(id).text("corner", corner);
        let needed = played.flipped & played.before.flips(corner);
        let cause = if !played.before.legal_moves().contains(corner) {
            say("coach-misses-corner")
        } else if !needed.is_empty() && !played.after.moves_of(us).contains(corner) {
            say("coach-misses-corner-flip").list("discs", needed)
        } else {
            say("coach-misses-corner-now")
        };
        let better = match best_line.rest() {
            None => say("coach-misses-corner-now-better"),
            Some(_) => say("coach-misses-corner-better").list("line", between(best_line)),
        };
        Account::new(cause, better)
            .and(self.falls(corner))
            .marking(Moment::Throughout, cue::corner(corner))
            .along(best_line)
            .settling(corner)
            .with_merit()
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
        let earlier = line.turns().iter().rev().skip(1);
        let open = earlier.take_while(|it| it.after.moves_of(taking.color).contains(taking.square));
        let key = open.last().unwrap_or(played);
        let id = if key == played {
            "coach-corner-postponed"
        } else if key.color == played.color {
            "coach-corner-forced"
        } else if taking.flipped.contains(played.square)
            && empty_corner_beside(&played.before, played.square) == Some(taking.square)
        {
            "coach-corner-cut"
        } else {
            "coach-corner-prepared"
        };
        self.say(id).text("key", key.square)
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
