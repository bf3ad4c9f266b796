use std::path::PathBuf;

/// Where a build reads and writes.
pub struct Build {
    /// The Cargo workspace. Only read.
    pub workspace: PathBuf,
    /// The `web` folder or a copy of it, which gains `src/wasm`, `node_modules` and `dist`.
    pub web: PathBuf,
    /// The nested cargo's own target folder.
    pub target: PathBuf,
    /// Whether to forbid changes to `Cargo.lock`.
    pub locked: bool,
}
