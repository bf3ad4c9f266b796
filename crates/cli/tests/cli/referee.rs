use crate::{BINARY, run};
use outflank_formats::read_game;
use outflank_rules::Color;
use serde_json::json;
use std::collections::HashSet;

fn level(level: u8) -> String {
    format!("'{BINARY}' gtp --level {level} --seed 1")
}

#[test]
fn each_opening_is_played_from_both_sides_and_scored_from_the_moves() {
    let finished = run(
        &[
            "match",
            &level(3),
            &level(1),
            "--games",
            "8",
            "--jobs",
            "2",
            "--json",
        ],
        "",
    );
    let mut games = finished.json();
    let summary = games.pop().unwrap();
    games.sort_by_key(|game| game["game"].as_u64());
    let opening = |index: usize| &games[index]["moves"].as_str().unwrap()[..16];
    assert_eq!((0..8).map(opening).collect::<HashSet<_>>().len(), 4);
    let mut points = 0.0;
    for (index, game) in games.iter().enumerate() {
        assert_eq!(opening(index), opening(index ^ 1));
        assert_eq!(game["black"], ["A", "B"][index % 2]);
        let end = read_game(game["moves"].as_str().unwrap())
            .unwrap()
            .game
            .position();
        let discs = end
            .score_for([Color::Black, Color::White][index % 2])
            .discs();
        assert!(end.is_over());
        assert_eq!(game["discs"], discs);
        points += f64::from(discs.signum() + 1) / 2.0;
    }
    assert_eq!(summary["score"], points / 8.0);
    assert_eq!(summary["forfeits"], json!([0, 0]));
    assert!(summary["move_ms"][0].as_f64().unwrap() > 0.0);
}

#[test]
fn a_sequential_test_ends_the_match_when_it_decides() {
    let play = |a, b, options: &[&str]| {
        let engines = ["match", &level(a), &level(b), "--sprt", "-50,150"];
        run(&[&engines, options].concat(), "")
    };
    let mut games = play(3, 1, &["--jobs", "3", "--json"]).json();
    let summary = games.pop().unwrap();
    assert_eq!(summary["sprt"]["passed"], true);
    assert_eq!(summary["games"], games.len());
    assert!(
        games.len() < 40 && games.len().is_multiple_of(2),
        "{summary}"
    );
    assert!(
        (1..)
            .zip(&games)
            .all(|(number, game)| game["game"] == number)
    );
    let pairs = summary["sprt"]["pairs"].as_array().unwrap().iter();
    let pairs: u64 = pairs.map(|count| count.as_u64().unwrap()).sum();
    assert_eq!(summary["games"], 2 * pairs);

    let failed = play(1, 3, &[]).out;
    assert!(
        failed.contains("SPRT      failed: -50 Elo rather than +150"),
        "{failed}"
    );
    let short = play(3, 1, &["--games", "3"]).out;
    assert!(
        short.contains("Games     3:") && short.contains("SPRT      undecided"),
        "{short}"
    );
}

#[test]
fn openings_come_from_a_file() {
    let arguments = [
        "match",
        &level(1),
        &level(1),
        "--games",
        "4",
        "--openings",
        "-",
        "--json",
    ];
    let games = run(&arguments, "My lines\r\nC4 C3\r\n\r\nd3c5\r\n").json();
    let openings: HashSet<_> = games
        .iter()
        .filter_map(|game| Some(&game["moves"].as_str()?[..4]))
        .collect();
    assert_eq!(openings, HashSet::from(["c4c3", "d3c5"]));
    let bad = run(&arguments, "c4c3\nc4c4\n");
    assert_eq!(
        (bad.code, &*bad.err),
        (
            1,
            "error: standard input: line 2: move 2, c4: the square is taken\n"
        )
    );
}

#[test]
fn a_missing_engine_is_named() {
    let finished = run(&["match", &level(1), "./no-such-engine"], "");
    assert_eq!(finished.code, 1);
    assert!(
        finished
            .err
            .contains("B (`./no-such-engine`) could not be started"),
        "{finished:?}"
    );
}

/// A shell engine that accepts everything and does `action` when asked to move.
#[cfg(unix)]
fn faulty(action: &str) -> String {
    format!(
        "sh -c 'while read c x; do case $c in genmove) {action};; *) echo =; echo;; esac; done'"
    )
}

#[cfg(unix)]
#[test]
fn a_faulty_engine_forfeits_and_the_match_goes_on() {
    for (action, message) in [
        ("exit 3", "B died before it answered `genmove"),
        (
            "echo = d4",
            "B played an illegal move, \"d4\": the square is taken",
        ),
        (
            "echo = pass",
            "B played an illegal move, \"pass\": it has a move",
        ),
        ("echo \\? tired", "\"tired\""),
    ] {
        let finished = run(&["match", &level(1), &faulty(action), "--games", "2"], "");
        assert_eq!(finished.code, 0);
        assert_eq!(finished.err.matches(message).count(), 2, "{finished:?}");
        assert!(
            finished.out.contains("A won 2, drew 0, lost 0") && finished.out.contains("A 0, B 2"),
            "{finished:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_silent_engine_forfeits_and_a_resignation_is_a_plain_loss() {
    let hung = run(
        &[
            "match",
            &faulty(":"),
            &faulty(":"),
            "--games",
            "1",
            "--timeout",
            "3",
        ],
        "",
    );
    assert!(
        hung.err
            .contains("A hung: no answer to `genmove black` within 3 s"),
        "{hung:?}"
    );
    let summary = run(
        &[
            "match",
            &level(1),
            &faulty("echo = resign"),
            "--games",
            "2",
            "--json",
        ],
        "",
    )
    .json()
    .pop()
    .unwrap();
    assert_eq!(
        (&summary["wins"], &summary["forfeits"], &summary["elo"]),
        (&json!(2), &json!([0, 0]), &json!(null))
    );
}
