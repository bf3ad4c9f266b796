//! Made-up games in layouts that are in public use, each beside its transcript.

use crate::*;
use outflank_formats::{Reader, decode, read_problems};
use std::fs;
use std::path::PathBuf;

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/records")
}

fn first(name: &str) -> Record {
    let bytes = fs::read(folder().join(name)).unwrap();
    Reader::new(&bytes[..]).next().unwrap().unwrap()
}

#[test]
fn every_record_gives_its_games_and_its_positions() {
    let paths = fs::read_dir(folder()).unwrap().map(|it| it.unwrap().path());
    let paths = Vec::from_iter(paths.filter(|it| it.extension().unwrap() != "expected"));
    assert_eq!(paths.len(), 26);
    for path in paths {
        let expected = fs::read_to_string(path.with_extension("expected")).unwrap();
        let expected = Vec::from_iter(expected.lines());
        let bytes = fs::read(&path).unwrap();
        assert_eq!(
            Vec::from_iter(Reader::new(&bytes[..]).map(shown)),
            expected,
            "{path:?}"
        );
        let problems = read_problems(&decode(&bytes).unwrap());
        let positions = Vec::from_iter(problems.iter().flatten().map(|it| it.position.to_string()));
        let boards = Vec::from_iter(expected.into_iter().filter(|it| it.len() == 66));
        assert_eq!(positions, boards, "{path:?}");
    }
}

#[test]
fn their_details_are_kept() {
    for (name, expected) in [
        ("club.csv", "Ann|Bo||2024-03-05"),
        ("wthor-csv.csv", "Black One|White One|Club Open|"),
        ("egaroucid-json.json", "Black One|White One||2025-03-04"),
        ("grid-plain.txt", "Black One|White One||"),
        ("row-per-move.csv", "Ann|Bo||"),
        ("sjis.txt", "黒一|白一||"),
        ("sjisnames.pgn", "黒一|白一|練習|"),
        ("edax-screen.txt", "|||"),
    ] {
        assert_eq!(caption(&first(name)), expected, "{name}");
    }
    assert_eq!(first("sjis-comment.sgf").details.comments[&3], "可能");
    assert_eq!(
        first("quest-resign.json").game.resigned(),
        Some(Color::White)
    );
    for name in [
        "edax-screen.txt",
        "wzebra-text.txt",
        "jp-moves.txt",
        "circles.txt",
    ] {
        assert_eq!(first(name).notes, [], "{name}");
    }
}
