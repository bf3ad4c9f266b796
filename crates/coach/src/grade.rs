//! Grades a move by the winning chances that it lost.

use serde::{Deserialize, Serialize};

use crate::WinCurve;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// It was the only legal move.
    Forced,
    /// Nothing was better.
    Best,
    /// It lost less than 5 points of winning chance.
    Good,
    /// It lost 5 points or more, or 8 discs (4 in a close game), or turned a win into a draw or a
    /// draw into a loss.
    Inaccuracy,
    /// It lost 10 points or more, or turned a won game into a lost one.
    Mistake,
    /// It lost 20 points or more.
    Blunder,
}

/// Losing this many discs is never good, however won or lost the game already is.
const CARELESS_DISCS: f64 = 8.0;
/// The same in a close game: any loss that rounds to four discs.
pub(crate) const NOTABLE_DISCS: f64 = 3.5;
/// A game is close while either move leaves it within this many discs.
const CLOSE_DISCS: f64 = 12.5;

impl Grade {
    /// Grades a move that scores `score` discs where the best one scores `best`.
    pub(crate) fn of(score: f64, best: f64, empties: u32, exact: bool) -> Self {
        if score >= best {
            return Self::Best;
        }
        let chance = |discs| WinCurve::FITTED.chance(discs, empties);
        let by_chance = [Self::Blunder, Self::Mistake, Self::Inaccuracy]
            .into_iter()
            .find(|grade| chance(best) - chance(score) >= grade.least_chance_lost());
        let is_close = score <= CLOSE_DISCS && best >= -CLOSE_DISCS;
        let too_many = if is_close {
            NOTABLE_DISCS
        } else {
            CARELESS_DISCS
        };
        let at_least = if exact && best > 0.0 && score < 0.0 {
            Self::Mistake
        } else if (exact && best >= 0.0 && score <= 0.0) || best - score >= too_many {
            Self::Inaccuracy
        } else {
            Self::Good
        };
        by_chance.unwrap_or(Self::Good).max(at_least)
    }

    /// The loss of winning chance, from 0 to 1, at which this grade begins.
    pub(crate) fn least_chance_lost(self) -> f64 {
        match self {
            Self::Forced | Self::Best | Self::Good => 0.0,
            Self::Inaccuracy => 0.05,
            Self::Mistake => 0.10,
            Self::Blunder => 0.20,
        }
    }

    /// The grade's name, in lower case, as in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// Whether the move is an inaccuracy or worse, and so gets an explanation.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_discs_thrown_away_are_never_good() {
        for empties in 2..=60 {
            for best in (-56..=64).map(f64::from) {
                assert!(Grade::of(best - 8.0, best, empties, false).is_error());
            }
        }
    }

    #[test]
    fn four_discs_thrown_away_in_a_close_game_are_never_good() {
        for empties in 2..=60 {
            for best in (-12..=16).map(f64::from) {
                assert!(Grade::of(best - 4.0, best, empties, false).is_error());
            }
        }
    }

    #[test]
    fn the_same_loss_counts_for_more_in_a_close_game() {
        assert!(Grade::of(-3.0, 3.0, 20, false).is_error());
        assert_eq!(Grade::of(54.0, 60.0, 20, false), Grade::Good);
    }

    #[test]
    fn a_proved_change_of_result_is_never_good() {
        assert!(Grade::of(-2.0, 2.0, 18, true) >= Grade::Mistake);
        assert!(Grade::of(0.0, 2.0, 18, true).is_error());
        assert!(Grade::of(-2.0, 0.0, 18, true).is_error());
    }

    #[test]
    fn a_greater_loss_never_gets_a_better_grade() {
        for (best, exact) in [(-20, false), (0, true), (6, true), (40, false)] {
            let grade = |score| Grade::of(f64::from(score), f64::from(best), 14, exact);
            assert_eq!(grade(best), Grade::Best);
            assert!((-64..=best).rev().map(grade).is_sorted());
        }
    }
}
