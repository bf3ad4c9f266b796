//! The statistics of matches between programs, for `outflank match` and the trainer alike.
#![deny(missing_docs)]

mod score;
mod sprt;

pub use score::{elo, interval};
pub use sprt::{BadHypotheses, Sprt, Verdict};
