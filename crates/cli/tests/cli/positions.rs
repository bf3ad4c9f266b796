//! `solve` and `analyze`.

use crate::{WIPE_OUT, game, run};
use outflank_formats::read_problems;
use outflank_rules::Position;
use serde_json::json;

fn minimax(position: Position) -> i32 {
    if position.must_pass() {
        return -minimax(position.after_forced_pass());
    }
    let best = position.successors().map(|(_, next)| -minimax(next)).max();
    best.unwrap_or(position.score_for(position.to_move()).discs())
}

/// Random endgames: some ordinary, and one in which the side to move must pass.
fn endgames() -> Vec<Position> {
    let endgame = |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        (0..53).try_fold(Position::START, |position, _| {
            let position = position.after_forced_pass();
            position.play(random.choice(position.legal_moves())?).ok()
        })
    };
    let all = || (0..).filter_map(endgame);
    all()
        .filter(|position| !position.legal_moves().is_empty())
        .take(5)
        .chain(all().find(Position::must_pass))
        .collect()
}

fn obf(positions: &[Position]) -> String {
    positions
        .iter()
        .map(|position| format!("{position};\n"))
        .collect()
}

#[test]
fn solve_agrees_with_minimax_and_its_line_reaches_the_score() {
    let positions = endgames();
    let results = run(&["solve", "--json", "--hash", "1"], obf(&positions)).json();
    assert_eq!(results.len(), positions.len());
    assert_eq!(results[5]["move"], "pass");
    for (position, result) in positions.into_iter().zip(results) {
        assert_eq!(result["score"], minimax(position));
        let end = game(&format!("{position} {}", result["line"])).position();
        assert!(end.is_over());
        assert_eq!(result["score"], end.score_for(position.to_move()).discs());
        assert!(result["nodes"].is_u64() && result["seconds"].is_f64());
    }
}

#[test]
fn analyze_scores_every_move_best_first() {
    let positions = endgames();
    let results = run(&["analyze", "-", "--json"], obf(&positions)).json();
    for (position, result) in positions.iter().zip(&results).take(5) {
        let moves = result["moves"].as_array().unwrap();
        assert_eq!(moves.len() as u32, position.legal_moves().len());
        assert!(moves.is_sorted_by_key(|scored| -scored["score"].as_i64().unwrap()));
        for (square, next) in position.successors() {
            let scored = moves
                .iter()
                .find(|scored| scored["move"] == square.to_string())
                .unwrap();
            assert_eq!(
                (&scored["score"], &scored["exact"]),
                (&json!(-minimax(next)), &json!(true))
            );
        }
    }
    let [pass] = &results[5]["moves"].as_array().unwrap()[..] else {
        panic!("{}", results[5])
    };
    assert_eq!(
        (&pass["move"], &pass["score"]),
        (&json!("pass"), &json!(minimax(positions[5])))
    );
}

#[test]
fn estimates_are_not_called_exact() {
    for limit in [["--depth", "3"], ["--move-time", "20"]] {
        let result = run(
            &["analyze", "--json", limit[0], limit[1]],
            obf(&[Position::START]),
        )
        .json()
        .remove(0);
        let exact: Vec<_> = result["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|scored| &scored["exact"])
            .collect();
        assert_eq!(exact, [false; 4]);
    }
    assert_eq!(
        run(&["analyze", "--depth", "3"], obf(&[Position::START]))
            .out
            .matches("depth 3")
            .count(),
        4
    );
}

#[test]
fn a_finished_game_has_a_score_and_no_move() {
    let over = obf(&[game(WIPE_OUT).position()]);
    let solved = run(&["solve", "--json"], &over).json().remove(0);
    assert_eq!(
        (&solved["move"], &solved["score"]),
        (&json!(null), &json!(-64))
    );
    assert_eq!(
        run(&["analyze", "--json"], &over).json()[0]["moves"],
        json!([])
    );
}

#[test]
fn a_bad_line_is_named_and_does_not_cost_the_others() {
    let good = obf(&endgames()[..1]);
    let text = format!("\u{feff}Homework\r\n{good}{}{good}", &good[1..]);
    let finished = run(
        &["solve", "--json"],
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    assert_eq!((finished.code, finished.json().len()), (1, 2));
    assert!(
        finished
            .err
            .contains("standard input: line 3: the board has 63 cells, not 64"),
        "{finished:?}"
    );
}

#[test]
fn missing_and_empty_input() {
    for (arguments, message) in [
        (&["solve", "absent.obf"][..], "cannot read absent.obf: "),
        (&["analyze"], "no position found"),
    ] {
        let finished = run(arguments, "");
        assert!(
            finished.code == 1 && finished.err.contains(message),
            "{finished:?}"
        );
    }
}

/// Public problems are not part of the project, so this checks them only where they are at hand.
#[test]
fn published_scores() {
    let Some(path) = outflank_testkit::shared("data/ffo/fforum-1-19.obf") else {
        return;
    };
    let text = std::fs::read_to_string(&path).unwrap();
    let results = run(
        &["solve", path.to_str().unwrap(), "--json", "--threads", "2"],
        "",
    )
    .json();
    assert_eq!(results.len(), 19);
    for (problem, result) in read_problems(&text).into_iter().zip(results) {
        let answers = problem.unwrap().answers;
        assert_eq!(result["score"], answers[0].1.discs());
        assert!(
            answers
                .iter()
                .any(|(square, score)| result["move"] == square.to_string()
                    && *score == answers[0].1)
        );
    }
}
