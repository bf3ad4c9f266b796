//! A tiny run of the whole pipeline, through the real binary.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use outflank_engine::{Book, Model};
use outflank_rules::Position;

const COMMITTED_MODEL: &[u8] = include_bytes!("../../../data/model.bin");

fn train(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_train"));
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

fn succeed(folder: &Path, arguments: &str) -> String {
    let output = train(folder, arguments);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The share of clear positions, from random play, in which `model` names the same leader as the
/// committed one. A model that has learned nothing gets a half.
fn agreement_on_the_leader(model: &Model) -> f64 {
    let committed = Model::from_bytes(COMMITTED_MODEL).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut agreed, mut clear) = (0, 0);
    for _ in 0..200 {
        let mut position = Position::START;
        while let Some(square) = rng.choice(position.legal_moves()) {
            let lead = committed.evaluate(&position).discs();
            if lead.abs() > 16.0 {
                clear += 1;
                agreed += u32::from(lead * model.evaluate(&position).discs() > 0.0);
            }
            position = position.play(square).unwrap().after_forced_pass();
        }
    }
    f64::from(agreed) / f64::from(clear)
}

#[test]
fn a_tiny_run_learns_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    succeed(folder.path(), "all out --tiny");

    let model = Model::from_bytes(&read("out/model.bin")).unwrap();
    let agreement = agreement_on_the_leader(&model);
    assert!(agreement > 0.7, "it agrees on only {agreement}");
    assert_eq!(
        Book::from_bytes(&read("out/book.bin"))
            .unwrap()
            .moves(&Position::START)
            .len(),
        4
    );
    assert_eq!(
        read("out/openings.txt").len(),
        10 * "f5d6c3d3c4f4f6f3\n".len()
    );
    assert_eq!(succeed(folder.path(), "all out --tiny"), "");

    fs::write(folder.path().join("committed.bin"), COMMITTED_MODEL).unwrap();
    let duel = |models| {
        succeed(
            folder.path(),
            &format!("duel {models} --seed 1 --depth 2 --sprt 0,100"),
        )
    };
    assert!(duel("committed.bin out/model.bin").contains("passed"));
    assert!(duel("committed.bin committed.bin").contains("failed"));

    // As if stopped in the middle of the first generation.
    let first = read("out/1/model.bin");
    for lost in [
        "step-0.done",
        "1/model.bin",
        "1/00005.games",
        "1/00007.games",
    ] {
        fs::remove_file(folder.path().join("out").join(lost)).unwrap();
    }
    succeed(folder.path(), "all out --tiny --threads 1");
    assert!(read("out/1/model.bin") == first);
}

#[test]
fn a_book_grown_in_two_runs_is_the_book_of_one() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("model.bin"), COMMITTED_MODEL).unwrap();
    let grow = |name: &str, positions: u32| {
        let options = format!("--model model.bin --depth 3 --out {name} --positions {positions}");
        succeed(folder.path(), &format!("book {options}"))
    };
    grow("whole.bin", 80);
    // The first two batches are the start and its one successor, up to symmetry.
    grow("resumed.bin", 2);
    assert_eq!(
        grow("resumed.bin", 80),
        "resumed.bin already has 2 positions\n"
    );
    assert!(read("resumed.bin") == read("whole.bin"));
    assert!(grow("resumed.bin", 10).contains("has 80 positions"));
    assert!(read("resumed.bin") == read("whole.bin"));
}

#[test]
fn a_damaged_shard_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("00000.games"), b"OFSP\x01\x3c\x00").unwrap();
    let output = train(
        folder.path(),
        "generation --out . --seed 1 --depth 1 --exact 4 --rounds 1 --shards-per-round 1",
    );
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("00000.games is not a whole shard"));
}
