//! Tells how a corner is lost.

use outflank_rules::SquareSet;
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
            say("coach-corner-beside")
        } else if !through.is_empty() {
            say("coach-corner-through").list("discs", through)
        } else {
            say("coach-corner-at-once")
        };
        let culprits = if is_open { through } else { SquareSet::EMPTY };
        Account::new(cause, better.text("corner", corner))
            .and(self.after_the_corner(line))
            .marking(Moment::Throughout, cue::corner(corner))
            .marking(Moment::Played(1), cue::flips(culprits))
            .along(line)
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
        } else if empty_corner_beside(&played.before, played.square) == Some(taking.square) {
            "coach-corner-cut"
        } else {
            "coach-corner-prepared"
        };
        self.say(id).text("key", key.square)
    }

    /// What the corner is worth: what is got for it, or the discs that grow from it.
    fn after_the_corner(&self, line: &Line) -> Option<Message> {
        let shown = self.shown_line(Some(line));
        let soon = shown.prefix(HORIZON);
        let (own, stable) = (
            soon.corners(self.color()),
            soon.secured(!self.color()).len(),
        );
        if own.is_empty() {
            (stable >= 3).then(|| self.say("coach-corner-grows").with("count", stable))
        } else {
            Some(self.say("coach-corner-exchanged").list("own", own))
        }
    }
}
