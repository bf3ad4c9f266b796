use outflank_coach::{ENGLISH, GameReport, MoveReview, review_move};
use outflank_rules::{Color, Game};

use crate::games::{QUICK, engine, game, low_level_game};

/// Black's g7 gives White the corner h8.
const CORNER_GIVEN: &str = "f5f6e6f4g3e7d6c5c7d7e8f7c3c4g7h8";

fn reviews(game: &Game) -> Vec<Option<MoveReview>> {
    let mut engine = engine();
    let review = |it: outflank_rules::Turn| review_move(&mut engine, &it.before, it.square, QUICK);
    game.turns().map(review).map(Result::ok).collect()
}

fn story(game: &Game) -> (Option<usize>, String) {
    let report = GameReport::new(game, &reviews(game));
    (report.turning_point, ENGLISH.word(&report.story[0]))
}

#[test]
fn an_unfinished_game_says_how_it_stands() {
    assert_eq!(
        story(&game("f5d6")),
        (None, "So far the game is about level.".into())
    );
    assert!(
        story(&game(CORNER_GIVEN))
            .1
            .starts_with("So far White is about")
    );
}

#[test]
fn a_resignation_is_held_against_the_board() {
    let resigned = |color| {
        let mut game = game(CORNER_GIVEN);
        game.resign(color).unwrap();
        story(&game)
    };
    let (turning_point, words) = resigned(Color::Black);
    assert!(turning_point.is_some_and(|it| it % 2 == 1) && words.ends_with("discs behind."));
    let (turning_point, words) = resigned(Color::White);
    assert!(turning_point.is_none() && words.starts_with("White resigned, but stood about"));
}

#[test]
fn so_are_a_loss_on_time_and_an_agreed_draw() {
    use outflank_rules::Stop::{AgreedDraw, OutOfTime};
    for (stop, has_turned, start) in [
        (OutOfTime(Color::Black), true, "Black ran out of time about"),
        (
            OutOfTime(Color::White),
            false,
            "White ran out of time, but stood",
        ),
        (AgreedDraw, false, "A draw was agreed, but White stood"),
    ] {
        let mut game = game(CORNER_GIVEN);
        game.stop_by(stop).unwrap();
        let (turning_point, words) = story(&game);
        assert_eq!(turning_point.is_some(), has_turned);
        assert!(words.starts_with(start), "{words}");
    }
}

#[test]
fn a_game_turns_before_it_is_lost_and_the_takeaway_is_about_errors() {
    let (mut turned, mut takeaways) = (0, 0);
    for seed in 0..8 {
        let game = low_level_game(&mut engine(), seed);
        let reviews = reviews(&game);
        let review = |number: usize| reviews[number - 1].as_ref().unwrap();
        let report = GameReport::new(&game, &reviews);
        if let Some(review) = report.turning_point.map(review) {
            assert!(review.grade.is_error());
            assert!(review.best_score >= if review.exact { 0.0 } else { -3.5 });
            turned += 1;
        }
        for color in [Color::Black, Color::White] {
            if let Some(takeaway) = &report.side(color).takeaway {
                let mut moves = takeaway.moves.iter().copied().map(review);
                assert!(moves.all(|it| it.color() == color && it.reason.is_some()));
                takeaways += 1;
            }
        }
    }
    assert!(turned >= 4 && takeaways >= 12);
}
