//! `outflank site`.

use crate::folder::write_all_or_nothing;
use anyhow::{Result, bail};
use outflank_site::FILES;
use std::path::PathBuf;

/// Marks a folder as ours to overwrite.
const MARKER: &str = ".outflank-site";

/// Write the game to a folder, as static files that any web host can serve
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank site public")]
pub struct Args {
    /// Where to write; made if missing, updated if it holds an earlier copy
    dir: PathBuf,
}

pub fn run(Args { dir }: Args) -> Result<()> {
    let files = files();
    if !dir.join(MARKER).exists()
        && let Some((path, _)) = files.iter().find(|(path, _)| dir.join(path).exists())
    {
        bail!(
            "{} is in the way and was not written by this command; nothing was changed. Choose another folder",
            dir.join(path).display()
        );
    }
    // Without .nojekyll, GitHub Pages drops files whose names start with an underscore.
    let markers = [MARKER, ".nojekyll"].map(|path| (path.into(), &[][..]));
    write_all_or_nothing(&dir, &[&markers[..], &files].concat())?;
    Ok(say!("Wrote {} files to {}", files.len(), dir.display())?)
}

/// With `assets/` first, so that a folder being served never names a file that is not there yet.
fn files() -> Vec<(String, &'static [u8])> {
    let plain = FILES.iter().map(|file| (file.path.into(), file.bytes));
    let brotli = FILES
        .iter()
        .filter_map(|file| Some((format!("{}.br", file.path), file.brotli()?)));
    let mut files: Vec<(String, _)> = plain.chain(brotli).collect();
    files.sort_by_key(|(path, _)| !path.starts_with("assets/"));
    files
}
