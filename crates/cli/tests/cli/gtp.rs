use crate::{BLACK_SKIPPED, WIPE_OUT, game, run};
use outflank_formats::read_square;

fn talk(options: &[&str], commands: &str) -> Vec<String> {
    let finished = run(&[&["gtp"], options].concat(), commands);
    assert_eq!((finished.code, &*finished.err), (0, ""));
    finished
        .out
        .split_terminator("\n\n")
        .map(|reply| reply.trim_end().into())
        .collect()
}

fn plays(transcript: &str) -> String {
    game(transcript)
        .turns()
        .map(|turn| format!("play {} {}\n", turn.color, turn.square))
        .collect()
}

/// The replies to `commands`, sent after the moves of `transcript`.
fn after(transcript: &str, commands: &str) -> Vec<String> {
    let mut replies = talk(&["--level", "2"], &(plays(transcript) + commands));
    assert!(
        replies
            .drain(..transcript.len() / 2)
            .all(|reply| reply == "=")
    );
    replies
}

#[test]
fn the_handshake_of_quarry() {
    let commands = "protocol_version\nname\nlist_games\nset_game Othello\nboardsize 8\nclear_board\ntime_settings 60 0 0\ntime_left B 59 0\n";
    assert_eq!(
        talk(&[], commands),
        ["= 2", "= Outflank", "= Othello", "=", "=", "=", "=", "="]
    );
}

#[test]
fn ids_comments_case_and_errors() {
    let commands = "\u{feff}# hello\r\n\r\n7\tPLAY Black F5 # first\r\n8 play w f5\nplay b d6\nplay w z9\nplay w pass\nplay\nboardsize 10\nset_game Go\n9 dance\ngenmove b\nfinal_score\nquit\nname\n";
    let expected = [
        "=7",
        "?8 illegal move",
        "? illegal move",
        "? syntax error",
        "? illegal move",
        "? syntax error",
        "? unacceptable size",
        "? unsupported game",
        "?9 unknown command",
        "? it is not black's turn",
        "? cannot score",
        "=",
    ];
    assert_eq!(talk(&[], commands), expected);
}

#[test]
fn every_listed_command_is_known() {
    let listed = talk(&[], "list_commands\n").remove(0);
    let commands = listed[2..].replace("quit\n", "");
    let replies = talk(&[], &commands);
    assert_eq!(replies.len(), commands.lines().count());
    assert!(!replies.contains(&"? unknown command".into()));
    assert_eq!(
        talk(&[], "known_command undo\nknown_command dance"),
        ["= true", "= false"]
    );
}

#[test]
fn a_forced_pass_may_be_written_asked_for_or_left_out() {
    assert_eq!(
        after(BLACK_SKIPPED, "play b PASS\nplay b pass\nplay w c5\n"),
        ["=", "? illegal move", "="]
    );
    assert_eq!(
        after(BLACK_SKIPPED, "genmove b\nplay w c5\n"),
        ["= pass", "="]
    );
    assert_eq!(
        after(BLACK_SKIPPED, "play w c5\nundo\nplay b pass\n"),
        ["=", "=", "="]
    );
    let reply = after(BLACK_SKIPPED, "genmove w\n").remove(0);
    assert!(
        game(BLACK_SKIPPED)
            .play(read_square(&reply[2..]).unwrap())
            .is_ok()
    );
}

#[test]
fn the_end_of_a_game() {
    let replies = after(
        WIPE_OUT,
        "genmove w\ngenmove b\nfinal_score\nkomi 64.5\nfinal_score\nshowboard\n",
    );
    assert_eq!(replies[..5], ["= pass", "= pass", "= B+64", "=", "= W+0.5"]);
    assert!(
        replies[5].ends_with("8 - - - - - - - -\nblack (X) 13, white (O) 0, game over"),
        "{}",
        replies[5]
    );
}

#[test]
fn a_seed_repeats_a_whole_legal_game() {
    let commands = "genmove b\ngenmove w\n".repeat(60);
    let play = |options: &[&str]| {
        let moves = talk(options, &commands).join(" ");
        assert!(game(&moves).outcome().is_some(), "{moves}");
        moves
    };
    let first = play(&["--level", "3", "--seed", "1"]);
    assert_eq!(play(&["--level", "3", "--seed", "1"]), first);
    assert_ne!(play(&["--level", "3", "--seed", "2"]), first);
    play(&["--move-time", "2", "--no-book", "--threads", "2"]);
}

#[test]
fn the_clients_clock_shortens_a_move() {
    let replies = talk(
        &["--move-time", "3600000", "--no-book"],
        "time_left b 1 0\ngenmove b\n",
    );
    assert_eq!(game(&replies[1]).moves().len(), 1);
}

#[test]
fn control_characters_are_dropped_and_times_must_be_numbers() {
    let commands =
        "\0\x1b\n1 na\x07m\re\x7f\nplay\tb f\x0b5\ntime_left b nan 0\ntime_settings 1 x 0\n";
    assert_eq!(
        talk(&[], commands),
        ["=1 Outflank", "=", "? syntax error", "? syntax error"]
    );
}
