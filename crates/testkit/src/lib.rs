//! What the tests of several crates share.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;

/// The place of public data in `../shared`, beside the checkout.
///
/// Where it is missing, this says that the calling test is skipped, and the test should return.
pub fn shared(path: &str) -> Option<PathBuf> {
    let place = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared")).join(path);
    if place.exists() {
        return Some(place);
    }
    let test = thread::current();
    let test = test.name().unwrap_or("a test");
    // The test runner hides what `eprintln!` writes in a test that passes, but not this.
    let line = format!("SKIPPED {test}: ../shared/{path} is missing\n");
    io::stderr().write_all(line.as_bytes()).ok();
    None
}

/// Every Rust file under a folder.
pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| match path.is_dir() {
        true => rust_files(&path),
        false => vec![path],
    });
    files
        .filter(|file| file.extension() == Some("rs".as_ref()))
        .collect()
}
