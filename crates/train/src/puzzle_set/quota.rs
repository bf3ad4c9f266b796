//! How many puzzles of each sort are wanted, so that the set is varied.

use std::ops::RangeInclusive;

use outflank_rules::SquareSet;

use super::entry::{Entry, Kind};

#[derive(clap::Args)]
pub struct Quota {
    /// Midgame puzzles in all
    #[arg(long, default_value_t = 1300)]
    pub midgames: usize,
    /// Endgames for each number of empty squares from 4 to 11, the first ones included
    #[arg(long, default_value_t = 92)]
    pub endgames: usize,
    /// Won endings for each number of empty squares from 10 to 18
    #[arg(long, default_value_t = 15)]
    pub won: usize,
}

/// Where the bands of difficulty part, by the tries that succeeded.
const BANDS: [u8; 4] = [20, 30, 40, 50];
/// The most of the midgames that one band, one first cause, or corners as answers may take.
const BAND_PERCENT: usize = 24;
const CAUSE_PERCENT: usize = 14;
const CORNER_PERCENT: usize = 6;

/// The most tries by which a level may beat a stronger one.
const LUCKY_TRIES: u8 = 3;

pub fn sizes(kind: Kind) -> RangeInclusive<u32> {
    match kind {
        Kind::Midgame => 24..=46,
        Kind::Endgame => 4..=11,
        Kind::Won => 10..=18,
    }
}

impl Quota {
    /// How many more are wanted. Midgames are counted together, whatever their size.
    fn missing(&self, found: &[Entry], kind: Kind, empties: u32) -> usize {
        let wanted = match kind {
            Kind::Midgame => self.midgames,
            Kind::Endgame => self.endgames,
            Kind::Won => self.won,
        };
        let alike =
            |it: &&Entry| it.kind == kind && (kind == Kind::Midgame || it.empties() == empties);
        wanted.saturating_sub(found.iter().filter(alike).count())
    }

    /// The kind to look for next, and at which sizes.
    pub fn next(&self, found: &[Entry]) -> Option<(Kind, Vec<u32>)> {
        let open = |kind| {
            let wanted = sizes(kind).filter(|&empties| self.missing(found, kind, empties) > 0);
            (kind, wanted.collect::<Vec<_>>())
        };
        let kinds = [Kind::Endgame, Kind::Won, Kind::Midgame].into_iter();
        kinds.map(open).find(|(_, sizes)| !sizes.is_empty())
    }

    /// Whether a puzzle that the levels have tried is welcome, as far as it has been tagged.
    pub fn admits(&self, found: &[Entry], new: &Entry) -> bool {
        let has_room = |percent: usize, alike: &dyn Fn(&Entry) -> bool| {
            let taken = found.iter().filter(|it| it.kind == new.kind && alike(it));
            taken.count() < (self.midgames * percent).div_ceil(100)
        };
        let is_corner = |it: &Entry| SquareSet::CORNERS.contains(it.answer);
        let is_varied = || {
            has_room(BAND_PERCENT, &|it| band(it) == band(new))
                && has_room(CAUSE_PERCENT, &|it| it.causes.first() == new.causes.first())
                && (!is_corner(new) || has_room(CORNER_PERCENT, &is_corner))
        };
        self.missing(found, new.kind, new.empties()) > 0
            && rewards_strength(new)
            && (new.kind != Kind::Midgame || is_varied())
    }
}

/// A puzzle that a weak level solves by its blind spots, and a stronger one misses, measures luck.
pub fn rewards_strength(entry: &Entry) -> bool {
    let mut most = 0;
    entry.solved.iter().all(|&solved| {
        most = solved.max(most);
        most - solved <= LUCKY_TRIES
    })
}

fn band(entry: &Entry) -> usize {
    let solved: u8 = entry.solved.iter().sum();
    BANDS.partition_point(|&limit| limit <= solved)
}
