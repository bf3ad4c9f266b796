//! Whole reviews by the learned evaluation, of games that a coach can easily get wrong.

use std::sync::Arc;

use outflank_coach::{
    Effort, GameReport, Grade, MoveReview, Reason, grade_move, hint, review_move,
};
use outflank_engine::{Engine, Model, Options};
use outflank_rules::{Color, Game};

use crate::claims::confirm;
use crate::games::{after, game, square};

const MISSED_F5: &str = "e6f4f3d6c6d7c4d3c8d8e8e3d2c5e2f5g3f6f7b3c3d1c2f2g1g5h5h3g4e7a3g2h1e1f1c1b1h2h4g8f8b8c7b7a8b6g7h8";
const BEFORE_SACRIFICE: &str =
    "f5f6e6f4g5g6g4e7d7c7e8h5e3c5c4d3f3h4h3d2f7f2h6g3f1e2c1c2d6c6b4d8f8g8b6e1d1";

fn coach() -> Engine {
    let model = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/model.bin"));
    let mut coach = Engine::new(Options::default());
    coach.set_model(Arc::new(Model::from_bytes(&model.unwrap()).unwrap()));
    coach
}

fn last_move(transcript: &str) -> MoveReview {
    let turn = game(transcript).turns().last().unwrap();
    let review = review_move(&mut coach(), &turn.before, turn.square, Effort::DEEP).unwrap();
    confirm(&review);
    review
}

fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}

#[test]
fn a_better_move_that_gives_up_a_corner_is_called_a_sacrifice() {
    let review = last_move(&format!("{BEFORE_SACRIFICE}a4"));
    assert_eq!((review.best(), review.loss()), (square("g2"), 22.0));
    assert_says(
        &review.text(),
        "g2 is a sacrifice: Black gets the corner h1",
    );
}

#[test]
fn a_hint_names_its_price_too() {
    let hint = hint(&mut coach(), &after(BEFORE_SACRIFICE), Effort::DEEP).unwrap();
    assert_says(&hint.text(), "g2 is a sacrifice: Black gets the corner h1");
}

#[test]
fn a_better_line_that_loses_corners_too_says_so() {
    let review = last_move(
        "f5f6e6f4e3d3f3c5c4e2d2c6d6b4d1c3b5c2a4a6f2g3h4b3c7c1b1f1a3g4h5e7g5g6f8d7c8f7b6a7g8h2h6e8d8g7",
    );
    assert_eq!((review.best(), review.loss()), (square("g2"), 28.0));
    assert!(!matches!(review.reason, Some(Reason::GivesCorner { .. })));
    assert_says(&review.text(), "h8 goes to Black too");
    assert_says(&review.text(), "the corner h1");
}

#[test]
fn a_corner_that_both_moves_offer_is_told_of_once() {
    let review = last_move("f5d6c7d7c6b5c4c8d8e8a6e6f7a4b6c5a5f3f4a7b8");
    let explanation = review.explanation();
    let about_a8 = explanation
        .better
        .iter()
        .map(|it| outflank_coach::ENGLISH.word(it));
    assert!(
        about_a8.filter(|it| it.contains("a8")).count() <= 1,
        "{}",
        review.text()
    );
}

#[test]
fn a_corner_that_could_have_waited_is_told_so() {
    let review = last_move(MISSED_F5);
    assert_eq!(review.loss(), 16.0);
    assert_says(&review.text(), "The corner h8 could have waited");
}

#[test]
fn a_move_missed_turn_after_turn_is_one_finding() {
    let report = report(&game(&MISSED_F5[..32]), Effort::DEEP);
    let texts = report
        .findings
        .iter()
        .map(|it| (it, outflank_coach::ENGLISH.word(&it.text)));
    let about_f5: Vec<_> = texts
        .filter(|(it, text)| it.color == Color::Black && text.contains("f5"))
        .collect();
    let [(finding, _)] = about_f5[..] else {
        panic!("{:?}", report.findings);
    };
    assert!([7, 9, 11, 13].iter().all(|it| finding.moves.contains(it)));
}

#[test]
fn a_win_thrown_away_with_22_squares_left_is_a_mistake() {
    let review =
        last_move("f5d6c5f4e3c6d3f6e6b5c4f3d7c7b6e8a6e7c8a4b4e2d8b8f1d2g5c3b3c2e1g4f2h4g3h3a3a2f7");
    assert_eq!((review.best_score, review.score), (4.0, -4.0));
    assert!(review.exact && review.grade >= Grade::Mistake);
}

#[test]
fn an_opening_move_that_loses_several_discs_is_not_sound() {
    assert!(last_move("f5d6c3f4f6f3e3").grade.is_error());
}

fn report(game: &Game, effort: Effort) -> GameReport {
    let mut coach = coach();
    let reviews = game
        .turns()
        .map(|it| grade_move(&mut coach, &it.before, it.square, effort).ok());
    GameReport::new(game, &reviews.collect::<Vec<_>>())
}
