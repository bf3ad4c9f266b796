//! The built page, embedded so that the binary can serve it from any folder.
#![deny(missing_docs)]

/// One file of the site.
pub struct File {
    /// Its path from the site's root, with forward slashes and none in front.
    pub path: &'static str,
    /// Changes when the content does.
    pub digest: &'static str,
    /// The content.
    pub bytes: &'static [u8],
    /// The content in gzip, where that is worthwhile.
    pub gzip: Option<&'static [u8]>,
}

impl File {
    /// The content in brotli, for the larger files under `assets/`.
    pub fn brotli(&self) -> Option<&'static [u8]> {
        let found = BROTLI.iter().find(|&&(path, _)| path == self.path);
        found.map(|&(_, bytes)| bytes)
    }
}

static BROTLI: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/brotli.rs"));

/// Every file of the site.
pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The file with exactly this path.
pub fn find(path: &str) -> Option<&'static File> {
    FILES.iter().find(|file| file.path == path)
}
