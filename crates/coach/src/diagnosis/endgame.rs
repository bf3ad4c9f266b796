//! Suspects of the ending: skips, the last move in a region, and stable discs.

use outflank_rules::{Color, SquareSet, Turn};

use super::comparison::{Comparison, Suspect};
use super::experiment::Experiment::{Copy, Deny, DenyOwn, Give};
use crate::features::{empty_corner_beside, replies, secured, small_regions};
use crate::line::{HORIZON, SHOWN};
use crate::{Line, Reason};

/// The smallest difference in stable discs worth telling a player about.
const STABLE_GAP: u32 = 4;

impl Comparison<'_> {
    /// It needs no experiment: to lose every disc is the whole loss.
    pub(super) fn wiped_out(&self) -> Option<Reason> {
        let wipes = |turn: &Turn| turn.after.discs(self.player()).is_empty();
        let line = self.played.until(SHOWN, wipes)?;
        let avoidable = self.best.until(HORIZON, wipes).is_none();
        avoidable.then_some(Reason::WipedOut { line })
    }

    pub(super) fn allows_skip(&self) -> Option<Suspect> {
        let line = skip_only_in(self.played, self.best, self.player())?;
        Some(Reason::AllowsSkip { line }.tested_by([self.deny_reply()]))
    }

    pub(super) fn misses_skip(&self) -> Option<Suspect> {
        let best_line = skip_only_in(self.best, self.played, !self.player())?;
        let experiment = match best_line.turns().len() {
            1 => Deny(!SquareSet::EMPTY),
            _ => DenyOwn(self.best.follow_up()?.square.into()),
        };
        Some(Reason::MissesSkip { best_line }.tested_by([experiment]))
    }

    pub(super) fn loses_region(&self) -> Option<Suspect> {
        let ((played, best), player) = (self.moves(), self.player());
        let regions = small_regions(&played.before);
        let last_moves = |line: &Line| {
            let filled = regions.iter().filter_map(|&region| line.filling(region));
            filled.filter(|line| line.last().color == player).count()
        };
        // Giving up one region to get another is no loss.
        if !self.exact || last_moves(self.played) >= last_moves(self.best) {
            return None;
        }
        regions.iter().find_map(|&region| {
            let (line, best_line) = (self.played.filling(region)?, self.best.filling(region)?);
            let holds = (region.contains(played.square) || region.contains(best.square))
                && line.last().color != player
                && best_line.last().color == player;
            let experiments = [Deny(region), Give(line.last().square.into(), player)];
            holds.then(|| {
                Reason::LosesRegion {
                    region,
                    line,
                    best_line,
                }
                .tested_by(experiments)
            })
        })
    }

    pub(super) fn spends_reserve(&self) -> Option<Suspect> {
        let (played, best) = self.moves();
        let mut regions = small_regions(&played.before).into_iter();
        let region = regions.find(|it| it.contains(played.square))?;
        let theirs = played.before.moves_of(!self.player()) | replies(best);
        let keeps = !region.contains(best.square)
            && empty_corner_beside(&played.before, played.square).is_none()
            && (region & theirs).is_empty()
            && self.best.taking(!self.player(), played.square).is_none()
            && (self.best.reply()?.after.moves_of(self.player())).contains(played.square);
        keeps.then(|| Reason::SpendsReserve { region }.tested_by([Copy(region, played.after)]))
    }

    /// Whether the played line is still short of stable discs once both have run their course.
    fn costs_stable_discs(&self) -> bool {
        let balance = |line: &Line| {
            let count = |color| i64::from(line.prefix(HORIZON).secured(color).len());
            count(self.player()) - count(!self.player())
        };
        balance(self.played) + i64::from(STABLE_GAP) <= balance(self.best)
    }

    pub(super) fn misses_stable_discs(&self) -> Option<Suspect> {
        let (played, best) = self.moves();
        let (discs, secured) = (secured(best), secured(played).len());
        let experiment = Give(discs - best.square.into(), self.player());
        (is_far_more(discs.len(), secured) && self.costs_stable_discs())
            .then(|| Reason::MissesStableDiscs { discs, secured }.tested_by([experiment]))
    }

    pub(super) fn gives_stable_discs(&self) -> Option<Suspect> {
        [2, 4].into_iter().find_map(|moves| {
            let line = self.played.prefix(moves);
            let discs = line.secured(!self.player());
            let instead = self.best.prefix(moves).secured(!self.player()).len();
            let experiment = self.prevent(&line);
            (is_far_more(discs.len(), instead) && self.costs_stable_discs()).then(|| {
                Reason::GivesStableDiscs {
                    discs,
                    instead,
                    line,
                }
                .tested_by([experiment])
            })
        })
    }

    pub(super) fn miscount(&self) -> Option<Reason> {
        self.exact.then(|| Reason::Miscount {
            line: self.played.clone(),
            best_line: self.best.clone(),
        })
    }
}

/// A line up to a skip of `color` that does not come in the other line.
fn skip_only_in(line: &Line, other: &Line, color: Color) -> Option<Line> {
    let skips = |turn: &Turn| turn.opponent_skipped && turn.color != color;
    let found = line.until(4, skips)?;
    other.until(HORIZON, skips).is_none().then_some(found)
}

/// Whether one count of stable discs dwarfs another.
fn is_far_more(more: u32, fewer: u32) -> bool {
    more >= fewer + STABLE_GAP.max(fewer)
}
