//! Public records are not part of the project, so these are checked only where they are at hand.

use crate::*;
use outflank_formats::{Names, Note, Reader, decode, read_problems};
use std::fs;
use std::sync::Arc;

fn file(name: &str) -> Option<Vec<u8>> {
    let path = outflank_testkit::shared(&format!("data/{name}"))?;
    Some(fs::read(path).unwrap())
}

fn records(name: &str) -> Option<Vec<Record>> {
    let mut names = Names::default();
    assert!(names.add(&file("wthor/WTHOR.JOU")?) && names.add(&file("wthor/WTHOR.TRN")?));
    Some(
        Reader::with_names(&file(name)?[..], Arc::new(names))
            .map(Result::unwrap)
            .collect(),
    )
}

fn discs(record: &Record) -> String {
    let count = |color| record.game.position().discs(color).len();
    format!("{}-{}", count(Color::Black), count(Color::White))
}

#[test]
fn wthor() {
    for (year, expected) in [
        (1977, [12, 9, 1, 0]),
        (1980, [160, 99, 18, 0]),
        (1997, [7681, 4105, 290, 23]),
        (2025, [2010, 1279, 130, 0]),
    ] {
        let Some(records) = records(&format!("wthor/WTH_{year}.wtb")) else {
            return;
        };
        let count =
            |test: fn(&Game) -> bool| records.iter().filter(|record| test(&record.game)).count();
        let with_pass = count(|game| {
            game.turns()
                .zip(game.turns().skip(1))
                .any(|(a, b)| a.color == b.color)
        });
        let with_empties = count(|game| game.outcome().is_some() && game.moves().len() < 60);
        assert_eq!(
            [
                records.len(),
                with_pass,
                with_empties,
                count(|game| game.outcome().is_none())
            ],
            expected
        );
        // Every index has a name, and every score agrees with the moves.
        let mut notes = records.iter().flat_map(|record| &record.notes);
        assert!(notes.all(|note| matches!(note, Note::ResultUnused(_))));
    }
}

#[test]
fn converted_years_match_their_source() {
    let Some(source) = records("wthor/WTH_1980.wtb") else {
        return;
    };
    let essence = |records: &[Record]| {
        Vec::from_iter(
            records
                .iter()
                .map(|it| (it.game.clone(), it.details.black.clone())),
        )
    };
    for name in ["pgn/WTH_1980.pgn", "pgn/WTHOR-1980.pgn"] {
        assert_eq!(essence(&records(name).unwrap()), essence(&source), "{name}");
    }
}

#[test]
fn scores() {
    let draws = |count| ["32-32"].repeat(count).join(" ");
    for (name, scores) in [
        ("pgn/playok_normal.pgn", "47-17"),
        ("pgn/playok_xot.pgn", "33-31"),
        ("pgn/flyordie_2025.pgn", "22-36"),
        ("pgn/playok_empties.pgn", "62-1 17-0"),
        (
            "ggf/ntest-TestGames.ggf",
            &format!("{} 33-31 {}", draws(6), draws(5)),
        ),
        ("ggf/nboard-ends-with-pass.ggf", "25-13"),
        ("ggf/egaroucid-manual.ggf", "16-48"),
        ("ggf/edax-4.5.5.ggf", "6-3"),
        ("sgf/edax-4.5.5.sgf", "6-3"),
        ("sgf/quarry-0.2.0.sgf", "0-59"),
        ("othello-quest/egaroucid-manual.json", "10-5"),
        (
            "transcripts/logistello-murakami-1997.txt",
            "16-48 26-38 26-38 37-27 55-9 48-16",
        ),
        ("transcripts/solved-draw-2023.txt", "32-32"),
    ] {
        let Some(records) = records(name) else { return };
        assert_eq!(
            Vec::from_iter(records.iter().map(discs)).join(" "),
            scores,
            "{name}"
        );
    }
}

#[test]
fn an_archive_with_another_size() {
    let Some(bytes) = file("ggf/nboard-test2.ggf") else {
        return;
    };
    let read = Reader::new(&bytes[..])
        .map(|read| read.map_or_else(|bad| bad.to_string(), |it| discs(&it)));
    assert_eq!(
        Vec::from_iter(read),
        ["line 1: the 4x4 board is not supported", "19-45", "32-32"]
    );
}

#[test]
fn lists() {
    for (name, count) in [
        ("xot/large.txt", 10_784),
        ("xot/small.txt", 3623),
        ("openings/zebra-openings.txt", 76),
        ("hard/hard-30.obf", 145),
    ] {
        let Some(records) = records(name) else { return };
        assert_eq!(records.len(), count, "{name}");
        assert!(
            records
                .iter()
                .all(|record| record.game.given() == 0 && record.notes.is_empty())
        );
    }
    for (name, count) in [
        ("ffo/fforum-1-19.obf", 19),
        ("hard/hard-20.obf", 138),
        ("hard/hard-30.obf", 145),
    ] {
        let problems = read_problems(&decode(&file(name).unwrap()).unwrap());
        let answered = problems
            .into_iter()
            .filter(|problem| !problem.as_ref().unwrap().answers.is_empty());
        assert_eq!(answered.count(), count, "{name}");
    }
}
