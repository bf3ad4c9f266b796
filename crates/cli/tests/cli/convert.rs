use crate::{BLACK_SKIPPED, WIPE_OUT, run};
use std::fs;

#[test]
fn through_every_format_and_back() {
    let games = format!("{BLACK_SKIPPED}c5\n{WIPE_OUT}\n");
    let mut text = games.to_uppercase().replace("C5\nE", " pass c5\nE");
    for format in ["ggf", "PGN", "sgf", "sheet", "csv", "transcript"] {
        let finished = run(&["convert", "--to", format], &text);
        assert_eq!((finished.code, finished.err.as_str()), (0, ""));
        text = finished.out;
    }
    assert_eq!(text, games);
}

#[test]
fn a_chosen_encoding_wins_over_the_guess() {
    let file = b"[Black \"\x97\xe9\x96\xd8\"]\n1. f5 *";
    let guessed = run(&["convert", "--to", "sgf"], file);
    assert_eq!(
        guessed.err,
        "note: standard input: line 1 is not UTF-8, and is taken to be windows-1252; --encoding overrides that\n"
    );
    let chosen = run(&["convert", "--to", "sgf", "--encoding", "SJIS"], file);
    assert!(
        chosen.out.contains("PB[鈴木]") && chosen.err.is_empty(),
        "{chosen:?}"
    );
    let unknown = run(&["review", "--encoding", "klingon"], file);
    assert!(
        unknown.code == 2 && unknown.err.contains("no such encoding"),
        "{unknown:?}"
    );
}

#[test]
fn variations_are_kept_where_the_format_has_them() {
    let sgf = "(;GM[2];B[f5](;W[d6]TE[1])(;W[f6]C[wide]))";
    let pgn = run(&["convert", "--to", "pgn"], sgf);
    assert!(
        pgn.out.contains("1. f5 d6! (1... f6 {wide}) *") && pgn.err.is_empty(),
        "{pgn:?}"
    );
    for arguments in [
        &["convert", "--to", "ggf"][..],
        &["convert", "--to", "sgf", "--main-line"],
    ] {
        let bare = run(arguments, &pgn.out);
        assert!(
            !bare.out.contains("wide") && bare.err.contains("variations are left out"),
            "{bare:?}"
        );
    }
}

#[test]
fn a_position_from_the_middle_of_a_game() {
    assert_eq!(
        run(&["convert", "-", "--to", "obf", "--moves", "1"], "f5d6c3").out,
        "---------------------------OX------XXX-------------------------- O;\n"
    );
}

#[test]
fn a_bad_game_is_named_and_costs_the_others_nothing() {
    let finished = run(
        &["convert", "--to", "transcript"],
        "f5d6c3\nf5d6d6\nf4d3c6d6\n",
    );
    assert_eq!(
        (finished.code, finished.out.as_str()),
        (1, "f5d6c3\nf5d6c3d3\n")
    );
    assert_eq!(
        Vec::from_iter(finished.err.lines()),
        [
            "error: standard input: game 2: line 2: move 3, d6: the square is taken",
            "note: standard input: game 3: the game was recorded on a mirrored board, and is reflected to fit the usual start",
            "error: 1 of 3 games could not be read",
        ]
    );
}

#[test]
fn files_are_told_apart_by_content_in_any_order() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, start: &[&[u8]], length: usize| {
        let path = folder.path().join(name);
        let mut bytes = start.concat();
        bytes.resize(length, 0);
        fs::write(&path, bytes).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let names_header: &[u8] = &[20, 24, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
    let games_header: &[u8] = &[20, 24, 1, 1, 1, 0, 0, 0, 0, 0, 205, 7, 8, 0, 24, 0];
    let games = file("a.pgn", &[games_header, &[0; 8], &[56, 64]], 16 + 68);
    let players = file("b.txt", &[names_header, b"Zo\xe9"], 16 + 20);
    let tournaments = file("c", &[names_header, b"Open"], 16 + 26);
    let moves = file("d.wtb", &[b"c4e3"], 4);
    let finished = run(
        &[
            "convert",
            &tournaments,
            &games,
            "missing",
            &moves,
            &players,
            "--to",
            "pgn",
        ],
        "",
    );
    for expected in [
        "[Event \"Open\"]",
        "[Black \"Zoé\"]",
        "1. f5 d6 *",
        "1. c4 e3 *",
    ] {
        assert!(finished.out.contains(expected), "{finished:?}");
    }
    assert!(
        finished.err.contains("cannot read missing") && finished.code == 1,
        "{finished:?}"
    );
    assert!(
        run(&["convert", &players, "--to", "pgn"], "")
            .err
            .contains("holds only names")
    );
}

#[test]
fn an_unknown_format_is_bad_usage() {
    let finished = run(&["convert", "--to", "wthor"], "f5");
    assert!(
        finished.code == 2 && finished.err.contains("transcript, obf, ggf, pgn, sgf"),
        "{finished:?}"
    );
}
