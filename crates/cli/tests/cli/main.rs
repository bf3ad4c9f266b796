//! Runs the real binary. One test program, so that it is linked once.

mod convert;
mod gtp;
mod nboard;
mod positions;
mod referee;
mod review;
#[cfg(all(feature = "site", unix))]
mod rooms;
#[cfg(feature = "site")]
mod site;
mod usage;

use serde_json::Value;
use std::io::Write;
use std::process::{Child, Command, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_outflank");

/// A running `outflank`, stopped when the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[derive(Debug)]
struct Finished {
    code: i32,
    out: String,
    err: String,
}

impl Finished {
    fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn spawn(arguments: &[&str]) -> Child {
    Command::new(BINARY)
        .args(arguments)
        .current_dir(std::env::temp_dir())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    Finished {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Black has no move after these, and White can go on with c5.
const BLACK_SKIPPED: &str = "f5f6d3g5h5h4f7h6";
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn game(transcript: &str) -> outflank_rules::Game {
    outflank_formats::read_game(transcript).unwrap().game
}
