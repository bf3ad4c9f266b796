use outflank_coach::{Grade, hint, review_move};

use crate::claims::cells_of;
use crate::games::{QUICK, after, engine, low_level_game, solved_moves};
use crate::naive::Board;
use crate::sentences::confirm;

#[test]
fn a_hint_is_true_of_the_move_that_a_review_calls_best() {
    let mut engine = engine();
    for seed in 0..8 {
        for turn in low_level_game(&mut engine, seed).turns() {
            let position = turn.before;
            let hint = hint(&mut engine, &position, QUICK).unwrap();
            assert!(hint.text().contains(&hint.square().to_string()));
            let line = Board::of(&position).follow(cells_of(&hint.line));
            for sentence in hint.advice().text {
                confirm(&sentence, &line, &line);
            }
            if hint.exact {
                assert_eq!(
                    f64::from(solved_moves(&mut engine, &position)[0].1),
                    hint.score
                );
            }
            let review = review_move(&mut engine, &position, hint.square(), QUICK).unwrap();
            assert!(review.grade <= Grade::Best);
        }
    }
}

#[test]
fn a_finished_game_has_no_hint() {
    assert_eq!(
        hint(&mut engine(), &after("e6f4e3f6g5d6e7f5c5"), QUICK),
        None
    );
}
