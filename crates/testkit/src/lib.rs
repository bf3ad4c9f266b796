//! What the tests of several crates share.

#[cfg(feature = "redis")]
mod redis;
mod skipped;

#[cfg(feature = "redis")]
pub use redis::Redis;

use std::path::{Path, PathBuf};

/// The place of public data in `../shared`, beside the checkout.
///
/// Where it is missing, this says that the calling test is skipped, and the test should return.
pub fn shared(path: &str) -> Option<PathBuf> {
    let place = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared")).join(path);
    if place.exists() {
        return Some(place);
    }
    skipped::say(&format!("../shared/{path} is missing"));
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
