//! Reviews seeded games between low levels, and checks everything that the coach says.

use std::collections::BTreeSet;

use outflank_coach::{MoveFacts, MoveReview, review_move};
use outflank_engine::Engine;

use crate::claims::confirm;
use crate::games::{QUICK, engine, low_level_game, solved_moves};
use crate::naive;

#[test]
fn every_reason_and_verdict_is_true_and_survives_being_stored() {
    let (mut coach, mut referee) = (engine(), engine());
    let mut kinds = BTreeSet::new();
    for seed in 0..48 {
        for turn in low_level_game(&mut referee, seed).turns() {
            let review = review_move(&mut coach, &turn.before, turn.square, QUICK).unwrap();
            assert!(review.reason.is_none() || review.grade.is_error());
            assert!(review.loss() < 8.0 || review.grade.is_error());
            assert!(review.exact || turn.before.empty().len() > QUICK.exact_empties.into());
            kinds.extend(confirm(&review));
            if review.verdict().is_some() {
                confirm_verdict(&mut referee, &review);
            }
            let stored = serde_json::to_value(&review).unwrap();
            let facts: MoveFacts = serde_json::from_value(stored).unwrap();
            assert_eq!(facts.review(&turn.before).unwrap(), review);
        }
    }
    assert!(kinds.len() >= 24, "{kinds:?}");
}

fn confirm_verdict(referee: &mut Engine, review: &MoveReview) {
    let position = review.line.first().before;
    let solved = solved_moves(referee, &position);
    let verdict = review.verdict().unwrap();
    assert_eq!(f64::from(solved[0].1), review.best_score);
    for (square, score) in [
        (review.played(), review.score),
        (review.best(), review.best_score),
    ] {
        let score = score as i32;
        assert!(solved.contains(&(square, score)), "{position}: {verdict}");
        let words = match score {
            0 => format!("{square} draws"),
            1.. => format!("{square} wins by {score}"),
            _ => format!("{square} loses by {}", -score),
        };
        assert!(verdict.contains(&words), "{position}: {verdict}");
        if position.empty().len() <= 8 {
            assert_eq!(-naive::solve(position.play(square).unwrap()), score);
        }
    }
    let threw_a_win = review.best_score > 0.0 && review.score < 0.0;
    assert_eq!(verdict.contains("lost a won game"), threw_a_win);
}
