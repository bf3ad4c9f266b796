use std::io::{self, Write};
use std::thread;

/// Says that the calling test is skipped, and why.
pub fn say(cause: &str) {
    let test = thread::current();
    let test = test.name().unwrap_or("a test");
    // The test runner hides what `eprintln!` writes in a test that passes, but not this.
    let line = format!("SKIPPED {test}: {cause}\n");
    io::stderr().write_all(line.as_bytes()).ok();
}
