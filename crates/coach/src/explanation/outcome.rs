//! Where no cause passed its experiment: says so, and where the two lines part.

use outflank_rules::{SquareSet, Turn};
use outflank_text::Message;

use super::account::{Account, Moment};
use super::cue::{Meaning, cues};
use crate::features::safe_moves;
use crate::line::HORIZON;
use crate::{Line, MoveReview};

impl MoveReview {
    pub(super) fn unexplained(&self) -> Account {
        if let Some(account) = self.parted() {
            return account;
        }
        let cause = (self.say("coach-no-cause")).with("discs", self.loss().round().max(1.0));
        let seen = self.corners_apart(HORIZON).or_else(|| self.moves_apart());
        let line = self.best_line.prefix(4);
        let better = match line.rest() {
            Some(rest) => self.say("coach-better-line").list("line", rest.squares()),
            None => self.say("coach-better"),
        };
        Account::new(cause, better).and(seen).along(&line)
    }

    pub(super) fn miscount(&self, line: &Line, best_line: &Line) -> Account {
        let (us, ends) = (self.color(), [line.end(), best_line.end()]);
        if !ends.iter().all(|end| end.is_over()) {
            let cause = self.say("coach-miscount").with("discs", self.loss());
            return Account::new(cause, self.say("coach-better")).along(best_line);
        }
        if let Some(lost) = self.lost_edge() {
            return self.edge_account(lost);
        }
        let gained = ends[1].discs(us) - ends[0].discs(us);
        let account = self.parted().unwrap_or_else(|| {
            let tally = |id, at: usize| {
                let count = |color| ends[at].discs(color).len();
                (self.say(id).with("own", count(us))).with("theirs", count(!us))
            };
            let better = tally("coach-miscount-better", 1);
            Account::new(tally("coach-miscount-squares", 0), better).and(self.last_flip(gained))
        });
        account.marking(
            Moment::Better(best_line.turns().len()),
            cues(gained, Meaning::Disc, "coach-mark-kept"),
        )
    }

    /// The first difference between the lines, which is not claimed to be the whole cause.
    pub(super) fn parted(&self) -> Option<Account> {
        let mut account = self.parting()?;
        account.cause.push(self.say("coach-no-whole-cause"));
        Some(account)
    }

    /// The opponent's move that takes the most of these discs for good, if they are half the loss.
    fn last_flip(&self, lost: SquareSet) -> Option<Message> {
        let mut rest = lost;
        let for_good = |turn: &Turn| {
            let discs = turn.flipped & rest;
            rest = rest - discs;
            (turn.square, discs)
        };
        let flips = self.line.turns().iter().rev().map(for_good);
        let (square, discs) = flips.max_by_key(|(_, discs)| discs.len())?;
        let say = self.say("coach-last-flip").text("square", square);
        (f64::from(4 * discs.len()) >= self.loss()).then(|| say.list("discs", discs))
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
}
