//! Says why a cause matters: what it leads to in the line.

use outflank_rules::{SquareSet, Turn};
use outflank_text::Message;

use super::parting::closing;
use super::praise::point_of;
use super::sentence::{about, move_of};
use crate::features::{empty_corner_beside, new_replies, safe_moves, safe_replies};
use crate::line::HORIZON;
use crate::{Line, Merit, MoveReview};

/// With this few squares left, nobody is waiting for the other side to risk a corner.
const WAITING_EMPTIES: u32 = 8;

impl MoveReview {
    /// Why the opponent's reply is a good move.
    pub(super) fn sting(&self) -> Option<Message> {
        let reply = self.line.reply()?;
        if let Some(lost) = self.edge_lost_at(reply.square) {
            return Some(lost.how);
        }
        let line = self.line.rest()?;
        // Any reply may be quiet, but a corner or a region must be one that the best move saves.
        let is_prize = matches!(
            Merit::of(&line)?,
            Merit::WinsCorner(_) | Merit::LastInRegion(_)
        );
        let other = self.best_line.reply().and(self.best_line.rest());
        let mut point = point_of(&line, other.as_ref().filter(|_| is_prize))?;
        point.args.retain(|(name, _)| *name != "square");
        Some(point.with("square", move_of(reply)))
    }

    /// What the move does to the count of safe moves, if that is worse than after the best one.
    pub(super) fn toll(&self) -> Option<Message> {
        let moves = [self.line.first(), self.best_line.first()];
        let theirs = moves.map(|it| safe_replies(it).len());
        let own = moves.map(|it| safe_moves(&it.after, it.color).len());
        let counts = [("coach-toll-theirs", theirs), ("coach-toll-own", own)];
        let gaps = [
            theirs[0].saturating_sub(theirs[1]),
            own[1].saturating_sub(own[0]),
        ];
        let at = usize::from(gaps[1] > gaps[0]);
        let (id, [count, instead]) = counts[at];
        // A move or two more or less tells only where there are few.
        if gaps[at] <= count.min(instead) / 4 {
            return None;
        }
        Some(self.say(id).with("count", count).with("instead", instead))
    }

    /// Why it matters that the opponent has these moves.
    pub(super) fn harm_of(&self, moves: SquareSet) -> Option<Message> {
        let is_used = self
            .line
            .reply()
            .is_some_and(|it| moves.contains(it.square));
        let played = self.line.first();
        let empty = played.after.empty();
        let spare = match empty.len() > WAITING_EMPTIES && !(empty & SquareSet::CORNERS).is_empty()
        {
            true => moves & safe_replies(played),
            false => SquareSet::EMPTY,
        };
        let used_later = || {
            let square = (spare & self.line.played_by(!self.color(), HORIZON)).first()?;
            Some(self.say("coach-harm-used").text("square", square))
        };
        let in_general = || (!spare.is_empty()).then(|| self.say("coach-harm-spare-move"));
        self.sting()
            .filter(|_| is_used)
            .or_else(|| self.corner_among(moves))
            .or_else(used_later)
            .or_else(|| self.square_swapped(moves))
            .or_else(|| self.toll())
            .or_else(in_general)
    }

    /// A corner among the opponent's moves, unless the best line loses it too.
    fn corner_among(&self, moves: SquareSet) -> Option<Message> {
        let us = self.color();
        let corner = ((moves & SquareSet::CORNERS) - self.best_line.corners(!us)).first()?;
        let id = match self.best_line.corners(us).contains(corner) {
            true => "coach-harm-corner-swapped",
            false => "coach-harm-corner",
        };
        Some(self.say(id).text("corner", corner))
    }

    /// One of the opponent's moves that is played, and that in the best line is the player's.
    fn square_swapped(&self, moves: SquareSet) -> Option<Message> {
        let us = self.color();
        let theirs = self.cut(&self.line).played_by(!us, usize::MAX);
        let own = self.cut(&self.best_line).played_by(us, usize::MAX);
        let square = ((moves & theirs & own) - self.best().into()).first()?;
        Some(self.say("coach-harm-swapped").text("square", square))
    }

    /// What the opponent's reply to the best move gives away, if the reply to the played one does not.
    pub(super) fn second_best(&self) -> Option<Message> {
        let (wanted, left) = (self.line.reply()?, self.best_line.reply()?);
        let risked = |turn: &Turn| empty_corner_beside(&turn.before, turn.square);
        let opened = |turn: &Turn| new_replies(turn) & safe_replies(turn);
        let say = |id| self.say(id).text("reply", left.square);
        if opened(left).len() > opened(wanted).len() {
            return Some(say("coach-left-opening").list("moves", opened(left)));
        }
        let corner = risked(left).filter(|_| risked(wanted).is_none())?;
        Some(say("coach-left-risking").text("corner", corner))
    }

    /// Why it matters that the player has lost a move.
    pub(super) fn harm_of_fewer_moves(&self) -> Message {
        self.toll()
            .unwrap_or_else(|| self.say("coach-harm-fewer-moves"))
    }

    /// Why the opponent gets the last move of a line: on its last turn the player cannot play there.
    pub(super) fn shut_out(&self, line: &Line) -> Option<Message> {
        let square = line.last().square;
        if let Some(closed) = closing(line.first(), self.color(), square.into()) {
            return Some(closed);
        }
        let own = line.turns().iter().rfind(|it| it.color == self.color())?;
        (!own.before.legal_moves().contains(square))
            .then(|| self.say("coach-shut-out").text("square", square))
    }

    /// The move beside a corner that the player comes to, after the moves of `line`.
    pub(super) fn forced_risk(&self, line: &Line) -> Option<Message> {
        let next = self.line.turns().get(line.turns().len())?;
        let corner = empty_corner_beside(&next.before, next.square)?;
        Some(about("coach-forced-risk", next).text("corner", corner))
    }
}
