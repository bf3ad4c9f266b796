use outflank_engine::{Book, DataError, Model};
use outflank_rules::{Position, Symmetry};

use crate::support::{BOOK, BOOK_FILE, MODEL_FILE};

fn refusal(file: &[u8]) -> String {
    Model::from_bytes(file)
        .err()
        .expect("a refusal")
        .to_string()
}

#[test]
fn damaged_weights_are_refused_with_the_cause() {
    let changed = |index: usize| {
        let mut file = MODEL_FILE.to_vec();
        file[index] ^= 1;
        file
    };
    let bad_checksum = "the model file is damaged: its checksum does not match";
    assert_eq!(refusal(&changed(MODEL_FILE.len() / 2)), bad_checksum);
    assert_eq!(refusal(&MODEL_FILE[..MODEL_FILE.len() - 1]), bad_checksum);
    assert_eq!(
        refusal(&MODEL_FILE[..6]),
        "the model file is damaged: it is cut short"
    );
    assert_eq!(
        refusal(&changed(4)),
        "the model file has format version 3, and this build reads version 2"
    );
    for other in [b"", b"<!doctype html>".as_slice(), BOOK_FILE] {
        assert_eq!(refusal(other), "this is not an Outflank model file");
    }
    assert_eq!(
        refusal(&[b"OFNN", &BOOK_FILE[4..]].concat()),
        "the model file is damaged: its contents are malformed"
    );
    assert_eq!(
        Book::from_bytes(MODEL_FILE),
        Err(DataError::WrongKind("book"))
    );
}

#[test]
fn the_files_are_small_and_survive_a_round_trip() {
    assert!(MODEL_FILE.len() + BOOK_FILE.len() <= 4_000_000);
    let (weights, spreads) = Model::unpack(MODEL_FILE).unwrap();
    assert!(Model::unpack(&Model::pack(&weights, &spreads)).unwrap() == (weights, spreads));
    assert_eq!(Book::from_bytes(&BOOK.to_bytes()).unwrap(), **BOOK);
}

#[test]
fn a_model_of_version_1_gives_the_values_that_it_was_released_with() {
    let released = include_bytes!("../fixtures/model-1.bin");
    let (weights, spreads) = Model::unpack(released).unwrap();
    for file in [released.as_slice(), &Model::pack(&weights, &spreads)] {
        let model = Model::from_bytes(file).unwrap();
        let mut position = Position::START;
        let mut values = Vec::new();
        for number in 0..60 {
            let moves: Vec<_> = position.legal_moves().iter().collect();
            let square = moves[number * 7 % moves.len()];
            position = position.play(square).unwrap().after_forced_pass();
            if number % 6 == 5 {
                values.push((64.0 * model.evaluate(&position).discs()) as i32);
            }
        }
        assert_eq!(
            values,
            [-143, 32, 2744, 483, 1191, -282, -456, 117, 759, -1196]
        );
    }
}

#[test]
fn the_book_answers_in_every_orientation() {
    let mut position = Position::START;
    for _ in 0..6 {
        let moves = BOOK.moves(&position);
        let next = position.play(moves[0].0).unwrap();
        for symmetry in Symmetry::ALL {
            let turned = position.transformed(symmetry);
            let turned_moves = BOOK.moves(&turned);
            assert_eq!(turned_moves.len(), moves.len());
            let leads_there = |&(square, value)| {
                value == moves[0].1
                    && turned.play(square).unwrap().canonical().0 == next.canonical().0
            };
            assert!(turned_moves.iter().any(leads_there));
        }
        position = next;
    }
}
