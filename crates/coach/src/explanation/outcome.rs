//! Where no cause passed its experiment: says so, and how the two lines turn out.

use std::cmp::Reverse;

use outflank_rules::{Position, SquareSet};
use outflank_text::Message;

use super::account::{Account, Moment};
use super::cue::{Meaning, cues};
use crate::features::{EDGES, safe_moves};
use crate::line::HORIZON;
use crate::{Line, MoveReview};

/// An edge is worth a word if this many more of its discs are kept.
const EDGE_GAP: u32 = 3;
/// More discs than this are only marked, and not named.
const LISTED: u32 = 6;

impl MoveReview {
    pub(super) fn unexplained(&self) -> Account {
        let line = self.best_line.prefix(4);
        let better = match line.rest() {
            Some(rest) => self.say("coach-better-line").list("line", rest.squares()),
            None => self.say("coach-better"),
        };
        let cause = (self.say("coach-no-cause")).with("discs", self.loss().round().max(1.0));
        let seen = self.corners_apart(HORIZON).or_else(|| self.moves_apart());
        Account::new(cause, better).and(seen).along(&line)
    }

    pub(super) fn miscount(&self, line: &Line, best_line: &Line) -> Account {
        let (us, ends) = (self.color(), [line.end(), best_line.end()]);
        if !ends.iter().all(|end| end.is_over()) {
            let cause = self.say("coach-miscount").with("discs", self.loss());
            return Account::new(cause, self.say("coach-better")).along(best_line);
        }
        let tally = |id, at: usize| {
            let count = |color| ends[at].discs(color).len();
            (self.say(id).with("own", count(us))).with("theirs", count(!us))
        };
        let gained = ends[1].discs(us) - ends[0].discs(us);
        let listed = || {
            let say = self.say("coach-apart-discs").list("discs", gained);
            (1..=LISTED).contains(&gained.len()).then_some(say)
        };
        let mut account = Account::new(
            tally("coach-miscount-squares", 0),
            tally("coach-miscount-better", 1),
        );
        account.better.extend(self.edge_apart(ends).or_else(listed));
        account.and(self.corners_apart(usize::MAX)).marking(
            Moment::Better(best_line.turns().len()),
            cues(gained, Meaning::Disc, "coach-mark-kept"),
        )
    }

    /// The corners that the opponent gets within so many moves, if the best line loses fewer.
    fn corners_apart(&self, moves: usize) -> Option<Message> {
        let them = !self.color();
        let (lost, anyway) = (
            self.line.prefix(moves).corners(them),
            self.best_line.corners(them),
        );
        let say = self
            .say("coach-apart-corners")
            .with("count", (lost - anyway).len());
        (lost.len() > anyway.len()).then(|| say.list("corners", lost - anyway))
    }

    /// The player's safe moves a little way on, if the best line has clearly more.
    fn moves_apart(&self) -> Option<Message> {
        [2, 4].into_iter().find_map(|length| {
            let lines = [&self.line, &self.best_line].map(|it| it.prefix(length));
            let [count, instead] = lines
                .each_ref()
                .map(|it| safe_moves(&it.end(), self.color()).len());
            let say = self
                .say("coach-apart-moves")
                .list("line", lines[0].squares().skip(1));
            (lines.iter().all(|it| it.turns().len() == length) && count + 2 <= instead)
                .then(|| say.with("count", count).with("instead", instead))
        })
    }

    /// The edge on which the two final boards differ most.
    fn edge_apart(&self, ends: [Position; 2]) -> Option<Message> {
        let counts = |edge: SquareSet| ends.map(|end| (end.discs(self.color()) & edge).len());
        let gain = |edge: &SquareSet| counts(*edge)[1].saturating_sub(counts(*edge)[0]);
        let edge = EDGES.into_iter().min_by_key(|it| Reverse(gain(it)))?;
        let [instead, count] = counts(edge);
        let say = self
            .say("coach-apart-edge")
            .text("from", edge.first()?)
            .text("to", edge.iter().last()?);
        (gain(&edge) >= EDGE_GAP).then(|| say.with("count", count).with("instead", instead))
    }
}
