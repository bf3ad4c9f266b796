//! One entry for each reader. Besides not panicking, whatever is read must survive being written.

use outflank_formats::{
    BadGame, Encoding, Format, Names, Output, Reader, Record, Writer, decode, read_exact_position,
    read_game, read_link, read_position, read_problems, write_game, write_link,
};
use std::io::Read;
use std::sync::Arc;

/// A fuzz target under cargo-fuzz; otherwise a program that runs the files it is given.
#[macro_export]
macro_rules! target {
    ($check:ident) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| $crate::$check(bytes));

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            let mut paths = std::env::args_os().skip(1);
            paths.try_for_each(|path| std::fs::read(path).map(|bytes| $crate::$check(&bytes)))
        }
    };
}

/// Also covers the choice of encoding and of format.
pub fn transcript(bytes: &[u8]) {
    read_after(b"", bytes);
}

pub fn board(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    assert!(!read_problems(&text).is_empty());
    for position in [read_position(&text), read_exact_position(&text)]
        .into_iter()
        .flatten()
    {
        assert_eq!(read_exact_position(&position.to_string()), Ok(position));
    }
    read_after(b"", bytes);
}

pub fn ggf(bytes: &[u8]) {
    read_after(b"(;GM[Othello]", bytes);
}

pub fn sgf(bytes: &[u8]) {
    read_after(b"(;FF[4]", bytes);
    read_tree(b"(;FF[4]", bytes);
}

pub fn pgn(bytes: &[u8]) {
    read_after(b"[Time \"\"]\n", bytes);
    read_tree(b"[Time \"\"]\n", bytes);
}

pub fn quest(bytes: &[u8]) {
    read_after(b"{\"id\":0,", bytes);
}

/// Also covers writing sheets.
pub fn sheet(bytes: &[u8]) {
    read_and_lay_out(bytes, Output::Sheet);
}

/// Also covers writing tables.
pub fn table(bytes: &[u8]) {
    read_and_lay_out(bytes, Output::Csv);
}

pub fn json(bytes: &[u8]) {
    read_after(b"{\"memo\":\"\",", bytes);
}

/// The guess, and a choice that the length picks.
pub fn encoding(bytes: &[u8]) {
    let labels = [
        "shift_jis",
        "utf-8",
        "utf-16le",
        "utf-16be",
        "gb18030",
        "iso-2022-jp",
        "latin1",
    ];
    for chosen in [
        None,
        Encoding::for_label(labels[bytes.len() % labels.len()]),
    ] {
        Reader::with_encoding(bytes, Arc::default(), chosen).for_each(check);
    }
}

fn read_tree(opening: &[u8], bytes: &[u8]) {
    for record in Reader::new(opening.chain(bytes))
        .with_variations()
        .flatten()
    {
        for format in [Format::Pgn, Format::Sgf] {
            let text = write_game(&record, format);
            let again = Vec::from_iter(Reader::new(text.as_bytes()).with_variations());
            let [Ok(again)] = &again[..] else {
                panic!("{again:?}: {text}")
            };
            assert_eq!(
                (again.tree(), &again.details),
                (record.tree(), &record.details),
                "{text}"
            );
        }
    }
}

fn read_and_lay_out(bytes: &[u8], output: Output) {
    for mut record in Reader::new(bytes).flatten() {
        // A board with no discs is not told from a rule of dashes.
        if read_game(&record.game.start().to_string()).is_err() {
            continue;
        }
        let text = Writer::of(output).write(&record);
        let again = read_game(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
        check(Ok(record.clone()));
        let details = &mut record.details;
        (details.comments, details.times, details.time_control) = Default::default();
        assert_eq!(
            (again.game, again.details),
            (record.game, record.details),
            "{text}"
        );
    }
}

/// The same bytes serve as names and as games.
pub fn wthor(bytes: &[u8]) {
    let file = [&[20, 24, 1, 1], bytes].concat();
    let mut names = Names::default();
    names.add(&file);
    let games = file.get(16..).unwrap_or_default();
    let header = [20, 24, 1, 1, 2, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0];
    Reader::with_names(header.chain(games), Arc::new(names)).for_each(check);
    read_after(b"", &file);
}

pub fn link(bytes: &[u8]) {
    check(read_link(&String::from_utf8_lossy(bytes)));
    read_after(b"https://example.org/?", bytes);
}

/// The opening keeps the fuzzer inside one reader.
fn read_after(opening: &[u8], bytes: &[u8]) {
    assert!(Reader::new(opening.chain(bytes)).map(check).count() > 0);
}

fn check(read: Result<Record, BadGame>) {
    let record = match read {
        Ok(record) => record,
        Err(bad) => {
            assert!(!bad.to_string().contains(char::is_control), "{bad:?}");
            let Some(part) = bad.legal_part else { return };
            *part
        }
    };
    let written = [Format::Ggf, Format::Pgn, Format::Sgf].map(|format| write_game(&record, format));
    let again = written
        .iter()
        .map(|text| read_game(text).map_err(BadGame::from));
    for read in again.chain([read_link(&write_link(&record))]) {
        let read = read.unwrap_or_else(|bad| panic!("{bad}: {written:#?}"));
        assert_eq!(
            (&read.game, &read.details),
            (&record.game, &record.details),
            "{written:#?}"
        );
    }
}
