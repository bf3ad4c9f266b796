//! What Outflank says, as data: a [`Message`] is an id and its arguments.
//!
//! The page words messages itself. In Rust a [`Catalogue`] does, from the same files in `locales`.
//! A program that never words a message links neither Fluent nor the sentences.
//!
//! ```
//! use outflank_text::{Catalogue, Language, Message};
//!
//! static ENGLISH: Catalogue = Catalogue::new(
//!     Language::ENGLISH,
//!     "gives-up = { $square } gives up <corner>the corners</corner> { $corners }.",
//! );
//!
//! let message = Message::new("gives-up")
//!     .text("square", "b2")
//!     .list("corners", ["a1", "a8"]);
//! assert_eq!(ENGLISH.word(&message), "b2 gives up the corners a1 and a8.");
//! ```
#![deny(missing_docs)]

mod catalogue;
mod message;

pub use catalogue::{Catalogue, Language};
pub use message::{Argument, Message};
