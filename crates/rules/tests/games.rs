//! Known games: skips, a wipe-out, a draw, and what may follow the end.

use outflank_rules::{Color, Game, IllegalMove, Outcome, Position, Score, Square, SquareSet, Stop};

fn square(name: &str) -> Square {
    Square::all()
        .find(|square| square.to_string() == name)
        .unwrap()
}

fn game(transcript: &str) -> Game {
    let mut game = Game::new();
    for start in (0..transcript.len()).step_by(2) {
        game.play(square(&transcript[start..start + 2])).unwrap();
    }
    game
}

#[test]
fn the_start_is_the_standard_one() {
    assert_eq!(Position::START.discs(Color::Black).to_string(), "e4 d5");
    assert_eq!(Position::START.discs(Color::White).to_string(), "d4 e5");
    assert_eq!(Position::START.legal_moves().to_string(), "d3 c4 f5 e6");
    assert_eq!(SquareSet::X_SQUARES.to_string(), "b2 g2 b7 g7");
}

#[test]
fn a_side_with_no_move_is_skipped() {
    let mut game = game("f5f6d3g5h5h4f7h6");
    assert!(game.turns().last().unwrap().opponent_skipped);
    assert_eq!(game.play(square("c5")).unwrap().color, Color::White);
}

#[test]
fn a_wipe_out_ends_the_game() {
    let mut game = game("e6f4e3f6g5d6e7f5c5");
    let score = Score::new(64).unwrap();
    assert_eq!(
        game.outcome(),
        Some(Outcome::Counted {
            black: 13,
            white: 0,
            score
        })
    );
    assert!(!game.turns().last().unwrap().opponent_skipped);
    assert_eq!(game.play(square("a1")), Err(IllegalMove::GameOver));
    assert_eq!(game.resign(Color::White), Err(IllegalMove::GameOver));
}

#[test]
fn the_solved_line_is_a_draw() {
    let Some(path) = outflank_testkit::shared("data/transcripts/solved-draw-2023.txt") else {
        return;
    };
    let text = std::fs::read_to_string(path).unwrap();
    let outcome = game(&text.to_lowercase().split_whitespace().collect::<String>()).outcome();
    assert_eq!(
        outcome,
        Some(Outcome::Counted {
            black: 32,
            white: 32,
            score: Score::default()
        })
    );
    assert_eq!(outcome.unwrap().winner(), None);
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut game = Game::new();
    assert_eq!(game.play(square("d4")), Err(IllegalMove::Taken));
    assert_eq!(game.play(square("a1")), Err(IllegalMove::NoFlips));
    assert_eq!(game, Game::new());
}

#[test]
fn truncating_takes_back_moves_and_a_resignation() {
    let mut played = game("f5f6d3g5h5h4f7h6c5");
    played.resign(Color::Black).unwrap();
    assert_eq!(played.outcome().unwrap().winner(), Some(Color::White));
    played.truncate(8);
    assert_eq!(played, game("f5f6d3g5h5h4f7h6"));
    played.mark_given();
    played.truncate(3);
    assert_eq!(played.given(), 3);
}

#[test]
fn a_loss_on_time_and_an_agreed_draw_are_outcomes_with_the_right_winner() {
    for (stop, winner) in [
        (Stop::OutOfTime(Color::Black), Some(Color::White)),
        (Stop::OutOfTime(Color::White), Some(Color::Black)),
        (Stop::AgreedDraw, None),
    ] {
        let mut played = game("f5d6c3");
        played.stop_by(stop).unwrap();
        assert_eq!((played.stop(), played.resigned()), (Some(stop), None));
        assert_eq!(played.outcome().unwrap().winner(), winner);
        assert_eq!(played.play(square("d3")), Err(IllegalMove::GameOver));
        assert_eq!(played.agree_draw(), Err(IllegalMove::GameOver));
        played.truncate(3);
        assert_eq!(played, game("f5d6c3"));
    }
    let mut wiped_out = game("e6f4e3f6g5d6e7f5c5");
    let late = wiped_out.lose_on_time(Color::Black);
    assert_eq!(late, Err(IllegalMove::GameOver));
}
