//! A reviewed move in its place in the game.

use crate::MoveReview;

/// A move's number, from 1, and its review.
pub type Numbered<'a> = (usize, &'a MoveReview);
