//! Two ways to judge a position without looking ahead: named terms and a learned network.

pub(crate) mod network;
pub(crate) mod spread;
mod terms;

pub use self::terms::Terms;

/// What a player knows about the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Knowledge {
    /// The terms, less all that has to do with corners: a beginner's blind spot.
    Basics,
    Terms,
    Learned,
}
