//! How much input is read.

/// The largest input that is read whole. [`Reader`](crate::Reader) has no such limit.
pub const MAX_BYTES: usize = 64 << 20;
/// The most text that one game may take, with whatever stands before it.
pub(crate) const MAX_GAME_BYTES: usize = 1 << 20;
/// How deep variations may be nested.
pub(crate) const MAX_NESTING: usize = 1000;
