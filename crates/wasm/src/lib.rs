//! Bindings, built as one module for each feature. The small `rules` module answers on the page's
//! main thread, `engine` runs in workers, and `records` is loaded to read or write games, with
//! `encodings` for a file that is not UTF-8. `gtp` is for `web/tools/gtp.mjs` alone.

pub mod failure;
pub mod js;

#[cfg(feature = "rules")]
pub mod rules;

#[cfg(feature = "rules")]
pub mod levels;

#[cfg(feature = "encodings")]
pub mod encodings;

#[cfg(feature = "records")]
pub mod records;

#[cfg(feature = "records")]
pub mod tree;

#[cfg(feature = "engine")]
pub mod engine;

#[cfg(feature = "engine")]
pub mod analysis;

#[cfg(feature = "engine")]
pub mod explorer;

#[cfg(feature = "gtp")]
pub mod gtp;

#[cfg(feature = "engine")]
pub mod coach;

#[cfg(all(test, feature = "engine"))]
mod catalogue_test;
