//! Scores as Elo differences, with a confidence interval.

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.96;

/// The rating difference that predicts this score; infinite at 0 and 1.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

/// The score that this rating difference predicts.
pub(crate) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// The 95% interval of the mean of scores between 0 and 1.
///
/// One won and one lost sample are added, as in Agresti and Coull's interval, so that a short
/// or one-sided match does not look certain.
pub fn interval(samples: &[f64]) -> [f64; 2] {
    let padded = || samples.iter().chain(&[0.0, 1.0]);
    let count = padded().count() as f64;
    let mean = padded().sum::<f64>() / count;
    let variance = padded().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let margin = Z * (variance / count).sqrt();
    [(mean - margin).max(0.0), (mean + margin).min(1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_of_known_scores() {
        assert_eq!(
            [0.5, 0.75, 0.25, 1.0].map(|score| elo(score).round()),
            [0.0, 191.0, -191.0, f64::INFINITY]
        );
    }

    #[test]
    fn intervals() {
        let percent = |samples: &[f64]| interval(samples).map(|bound| (bound * 100.0).round());
        assert_eq!(percent(&[0.0, 1.0].repeat(49)), [40.0, 60.0]);
        assert_eq!(percent(&[1.0; 5]), [58.0, 100.0]);
        assert_eq!(percent(&[0.5]), [0.0, 100.0]);
    }
}
