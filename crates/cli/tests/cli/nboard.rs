use crate::{BLACK_SKIPPED, Running, WIPE_OUT, game, run, spawn};
use std::io::{BufRead, BufReader, Write};

fn set_game(transcript: &str, ending: &str) -> String {
    let tag = |turn: outflank_rules::Turn| {
        format!(
            "{}[{}]",
            &turn.color.to_string().to_uppercase()[..1],
            turn.square
        )
    };
    let moves: String = game(transcript).turns().map(tag).collect();
    format!("set depth 3\nset game (;GM[Othello]TY[8]{moves}{ending};)\n")
}

/// The answers that start with `prefix`, without the prefix.
fn answers(commands: &str, prefix: &str) -> Vec<String> {
    let finished = run(&["nboard"], commands);
    assert_eq!(finished.code, 0);
    finished
        .out
        .lines()
        .filter_map(|line| Some(line.strip_prefix(prefix)?.to_owned()))
        .collect()
}

#[test]
fn greeting_ping_and_unknown_commands() {
    let commands = "nboard 2\r\nset contempt 0\ndance\nping 3\nlearn\nquit\nping 4\n";
    assert_eq!(
        answers(commands, ""),
        ["set myname Outflank", "pong 3", "learned"]
    );
}

#[test]
fn go_does_not_play_its_move() {
    let moves = answers("set depth 3\nmove F5/0.0/1.2\ngo\ngo\n", "=== ");
    assert_eq!(moves.len(), 2);
    assert!(
        moves
            .iter()
            .all(|text| ["D6/", "F6/", "F4/"].contains(&&text[..3])),
        "{moves:?}"
    );
}

#[test]
fn a_final_pass_hands_over_the_turn() {
    let go = |ending, moves| {
        answers(
            &format!("{}{moves}go\n", set_game(BLACK_SKIPPED, ending)),
            "=== ",
        )
        .remove(0)
    };
    assert!(go("", "").starts_with("PA/"));
    for answer in [go("B[PA//3.1]", ""), go("", "move PA\n")] {
        assert_eq!(
            game(&format!("{BLACK_SKIPPED}{}", &answer[..2]))
                .moves()
                .len(),
            9
        );
    }
    assert!(answers(&(set_game(WIPE_OUT, "") + "go\n"), "=== ")[0].starts_with("PA/-64.00/"));
}

#[test]
fn hints_are_best_first_and_exact_when_solved() {
    let hints = answers(&(set_game(&WIPE_OUT[..16], "") + "hint 2\n"), "search ");
    let [.., best, second] = &hints[..] else {
        panic!("{hints:?}")
    };
    assert!(best.starts_with("C5 64.00 0 "), "{hints:?}");
    assert!(
        second.ends_with(" 0 3") && second.split(' ').count() == 4,
        "{hints:?}"
    );

    let one_empty = format!(
        "set game (;GM[Othello]BO[8 -O{} *];)\nhint 1\n",
        "*".repeat(62)
    );
    assert_eq!(
        answers(&one_empty, "search ").last().unwrap(),
        "A1 64.00 0 100%"
    );
}

#[test]
fn analysis_counts_passes() {
    let lines = answers(
        &(set_game(&format!("{BLACK_SKIPPED}c5"), "") + "analyze\n"),
        "analysis ",
    );
    let plies: Vec<u32> = lines
        .iter()
        .map(|line| line.split(' ').next().unwrap().parse().unwrap())
        .collect();
    assert_eq!(plies, (0..=10).rev().collect::<Vec<_>>());
}

#[test]
fn analysis_is_from_blacks_side() {
    let lines = answers(&(set_game(WIPE_OUT, "") + "analyze\n"), "analysis ");
    assert_eq!(lines[..2], ["9 64.00", "8 64.00"]);

    // Before throwing the game away White is well ahead, as `go` says from the mover's side.
    let own_view = answers(&(set_game(&WIPE_OUT[..14], "") + "go\n"), "=== ");
    assert!(!own_view[0].contains('-'), "{own_view:?}");
    assert!(lines[2].starts_with("7 -"), "{lines:?}");
}

#[test]
fn the_games_clock_ends_a_search_that_would_never_end() {
    for (clock, moves) in [
        ("TI[0:01]B[F5]", ""),
        ("TB[99:00:00]TW[99:00:00]B[F5]W[D6//356399]B[C3]", ""),
        ("TI[99:00:00]B[F5]", "move D6/0.00/356399.5\nmove C3\n"),
    ] {
        let commands = format!("set depth 60\nset game (;GM[Othello]{clock};)\n{moves}go\n");
        assert_eq!(answers(&commands, "=== ").len(), 1);
    }
}

#[test]
fn quit_stops_searches_that_would_never_end() {
    let commands = "set depth 60\nmove F5\ngo\nanalyze\nhint 2\nquit\ngo\n";
    assert_eq!(answers(commands, "=== ").len(), 1);
}

#[test]
fn a_bad_game_is_reported_and_never_answered() {
    let commands = set_game("f5", "W[a1]") + "go\n" + &set_game("f5", "") + "move A1\ngo\n";
    let lost = "status error: no position: send `set game` first";
    let expected = [
        "status error: move 2, a1: the move flips no disc",
        lost,
        "status error: a1 is not a legal move",
        lost,
    ];
    assert_eq!(answers(&commands, ""), expected);
}

#[test]
fn a_ping_stops_a_search_that_would_never_end() {
    let mut process = Running(spawn(&["nboard"]));
    let mut input = process.0.stdin.take().unwrap();
    let mut lines = BufReader::new(process.0.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    writeln!(input, "set depth 60\nhint 1").unwrap();
    assert!(lines.any(|line| line.starts_with("search ")));
    writeln!(input, "ping 1\nset depth 4\nhint 1").unwrap();
    drop(input);
    assert!(lines.any(|line| line == "pong 1"));
    assert!(lines.any(|line| line.ends_with(" 0 4")));
}

#[test]
fn a_mirrored_board_is_answered_in_its_own_squares() {
    let board = format!("{0}*O------O*{0} *", "-".repeat(27));
    let commands = format!("set depth 3\nset game (;GM[Othello]TY[8]BO[8 {board}]B[F4];)\ngo\n");
    let answer = answers(&commands, "=== ").remove(0);
    assert!(["D3/", "F3/", "F5/"].contains(&&answer[..3]), "{answer}");
}
