//! A generalised sequential probability ratio test on pairs of games.
//!
//! The two games of an opening are not independent, so a pair is one sample with five possible
//! scores. Each hypothesis is given the likeliest distribution of those that has its mean.

use std::fmt;
use std::str::FromStr;

use crate::score::expected_score;

/// The chance of each wrong verdict.
const ERROR_RATE: f64 = 0.05;
const MAX_ELO: f64 = 1000.0;

/// Decides between two Elo differences, as soon as the games allow. Parsed from `ELO0,ELO1`.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    hypotheses: [f64; 2],
    pairs: [u32; 5],
}

/// The hypothesis that the games favour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The lower difference.
    Failed,
    /// The higher difference.
    Passed,
}

/// Why a test could not be set up.
#[derive(Debug, thiserror::Error)]
#[error("expected two Elo differences from -{MAX_ELO} to {MAX_ELO}, the lower first, such as 0,10")]
#[non_exhaustive]
pub struct BadHypotheses;

impl FromStr for Sprt {
    type Err = BadHypotheses;

    fn from_str(text: &str) -> Result<Self, BadHypotheses> {
        let (low, high) = text.split_once(',').ok_or(BadHypotheses)?;
        match [low, high].map(|elo| elo.trim().parse::<f64>()) {
            [Ok(low), Ok(high)] if -MAX_ELO <= low && low < high && high <= MAX_ELO => Ok(Self {
                hypotheses: [low, high],
                pairs: [0; 5],
            }),
            _ => Err(BadHypotheses),
        }
    }
}

impl Sprt {
    /// Counts a pair of games by its mean score: 0, 0.25, 0.5, 0.75 or 1.
    pub fn record(&mut self, score: f64) {
        self.pairs[(4.0 * score.clamp(0.0, 1.0)).round() as usize] += 1;
    }

    /// The two Elo differences, the lower first.
    pub fn hypotheses(&self) -> [f64; 2] {
        self.hypotheses
    }

    /// How many pairs had each score, from both games lost to both won.
    pub fn pairs(&self) -> [u32; 5] {
        self.pairs
    }

    /// The logarithm of how much likelier the games are under the higher difference.
    pub fn llr(&self) -> f64 {
        let [low, high] = self.hypotheses.map(|elo| self.misfit(expected_score(elo)));
        low - high
    }

    /// The test ends when [`llr`](Self::llr) is this far from zero.
    pub fn bound(&self) -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// `None` while more games are needed.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.llr() {
            llr if llr >= self.bound() => Some(Verdict::Passed),
            llr if llr <= -self.bound() => Some(Verdict::Failed),
            _ => None,
        }
    }

    /// The log-likelihood that the pairs lose by having this mean forced on them. The best fit
    /// divides each score's share by `1 + tilt * (score - mean)`; bisection finds the tilt.
    fn misfit(&self, mean: f64) -> f64 {
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            let seen = (0..).zip(self.pairs).filter(|&(_, count)| count > 0);
            seen.map(|(quarters, count)| f64::from(count) * term(f64::from(quarters) / 4.0 - mean))
                .sum()
        };
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..40 {
            let tilt = f64::midpoint(low, high);
            if sum(&|excess| excess / (1.0 + tilt * excess)) > 0.0 {
                low = tilt;
            } else {
                high = tilt;
            }
        }
        sum(&|excess| (f64::midpoint(low, high) * excess).ln_1p())
    }
}

/// `passed: +10 Elo rather than +0 (LLR +2.96, bounds ±2.94)`
impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.hypotheses;
        match self.verdict() {
            Some(Verdict::Passed) => write!(f, "passed: {high:+} Elo rather than {low:+}"),
            Some(Verdict::Failed) => write!(f, "failed: {low:+} Elo rather than {high:+}"),
            None => write!(f, "undecided between {low:+} and {high:+} Elo"),
        }?;
        write!(f, " (LLR {:+.2}, bounds ±{:.2})", self.llr(), self.bound())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(hypotheses: &str, pairs: [u32; 5]) -> Sprt {
        Sprt {
            pairs,
            ..hypotheses.parse().unwrap()
        }
    }

    #[test]
    fn with_two_scores_it_is_walds_test_of_a_coin() {
        let chance = expected_score(50.0);
        let wald = 60.0 * (chance / 0.5).ln() + 40.0 * ((1.0 - chance) / 0.5).ln();
        assert!((after("0,50", [40, 0, 0, 0, 60]).llr() - wald).abs() < 1e-6);
    }

    #[test]
    fn a_few_like_results_decide_nothing_and_many_do() {
        for (pairs, verdict) in [
            ([0; 5], None),
            ([0, 0, 0, 0, 20], None),
            ([0, 0, 20, 0, 0], None),
            ([0, 0, 0, 0, 200], Some(Verdict::Passed)),
            ([0, 0, 200, 0, 0], Some(Verdict::Failed)),
        ] {
            assert_eq!(after("0,10", pairs).verdict(), verdict, "{pairs:?}");
        }
    }

    #[test]
    fn about_one_verdict_in_twenty_is_wrong() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (truth, wrong) in [(0.0, Verdict::Passed), (80.0, Verdict::Failed)] {
            let wins = expected_score(truth) - 0.05;
            let mut game = || match rng.f64() {
                draw if draw > 0.9 => 0.5,
                luck => f64::from(luck < wins),
            };
            let mut run = || {
                let mut test = after("0,80", [0; 5]);
                loop {
                    test.record(f64::midpoint(game(), game()));
                    if let Some(verdict) = test.verdict() {
                        return verdict;
                    }
                }
            };
            let errors = (0..400).filter(|_| run() == wrong).count();
            assert!((6..=30).contains(&errors), "{errors} of 400 at {truth}");
        }
    }

    #[test]
    fn hypotheses_are_two_numbers_in_order() {
        assert_eq!(after("-3, 1.5", [0; 5]).hypotheses(), [-3.0, 1.5]);
        for text in ["", "5", "5,5", "5,0", "0,nan", "0,inf", "0,5,9", "-2000,0"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
