use crate::*;

#[test]
fn ggf() {
    let record = read_game(&format!("1 {GGF}")).unwrap();
    assert_eq!(write_transcript(&record.game), "f5d6");
    assert_eq!(
        (record.details.black.unwrap(), record.details.white.unwrap()),
        ("Ann".into(), "Bo ] Jr".into())
    );
    assert_eq!(read(&GGF.to_lowercase()), "f5d6");
    let resigned = read_game(&GGF.replace("RE[?]", "RE[-64.00:r]")).unwrap();
    assert_eq!(
        resigned.game.outcome(),
        Some(Outcome::Resigned(Color::Black))
    );
    let skip = "(;GM[Othello]B[f5]W[f6]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]";
    assert_eq!(read(&format!("{skip}B[PA//3.1];)")), BLACK_SKIPPED);
    assert_eq!(
        read(&format!("{skip}W[c5];)")),
        format!("{BLACK_SKIPPED}c5")
    );
}

#[test]
fn bad_ggf() {
    for (from, to, message) in [
        ("TY[8]", "TY[10]", "the 10x10 board is not supported"),
        ("TY[8]", "TY[8a]", "anti-Reversi is not supported"),
        ("Othello", "Chess", "the game \"Chess\" is not supported"),
        ("TY[8]", "TY[8] oops ", "\"oops\" was not expected here"),
        ("W[d6", "B[d6", "move 2: it is not black's turn"),
        (
            "W[d6",
            "W[z6",
            "move 2: \"z6\" is not a square from a1 to h8",
        ),
        (";)", "", "the record is cut off before its closing bracket"),
        (
            "50];)",
            "",
            "the record is cut off before its closing bracket",
        ),
    ] {
        let text = format!("{}\n{GGF}", GGF.replace(from, to));
        assert_eq!(
            read_all(&text),
            [format!("line 1: {message}"), "f5d6".into()]
        );
    }
}

#[test]
fn a_mirrored_start_is_reflected() {
    let text = GGF
        .replace("O*------*O", "*O------O*")
        .replace("F5", "F4")
        .replace("d6", "d3");
    assert_eq!(read(&text), "f5d6");
    assert!(notes(&text).contains("mirrored"));
}

#[test]
fn the_moves_decide_the_result() {
    let game = write_game(&read_game(WIPE_OUT).unwrap(), Format::Ggf);
    for agreeing in ["+64.00", "+13", "?", "-127.000"] {
        assert_eq!(notes(&game.replace("+64.00", agreeing)), "");
    }
    let wrong = game.replace("+64.00", "-2");
    assert_eq!(
        read_game(&wrong).unwrap().game.outcome().unwrap().winner(),
        Some(Color::Black)
    );
    assert_eq!(
        notes(&wrong),
        "the record's result, -2, is not what its moves give; the moves count"
    );
    assert!(notes(&GGF.replace("RE[?]", "RE[-64]")).contains("counts as unfinished"));
}

#[test]
fn values_hold_no_bracket() {
    let mut record = read_game("f5").unwrap();
    record.details.black = Some("a]B[a1];) 100% %5D".into());
    let text = write_game(&record, Format::Ggf);
    assert!(text.contains("PB[a%5DB%5Ba1%5D%3B) 100% %255D]"), "{text}");
}
