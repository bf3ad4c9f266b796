//! Reads games as people type, paste and save them, and writes them for other programs.
//!
//! The format is found from the content. [`Reader`] streams a file of any length.
//!
//! ```
//! use outflank_formats::{Format, read_game, write_game};
//!
//! let record = read_game("Club night\n1. F5 d6  2. C3")?;
//! assert_eq!(write_game(&record, Format::Transcript), "f5d6c3");
//!
//! let error = read_game("f5 d6 d6").unwrap_err();
//! assert_eq!(error.to_string(), "line 1: move 3, d6: the square is taken");
//! # Ok::<(), outflank_formats::Error>(())
//! ```
#![deny(missing_docs)]

mod cause;
mod clock;
mod date;
mod decode;
mod english;
mod error;
mod escape;
mod field;
mod limits;
mod notation;
mod note;
mod output;
mod read;
mod record;
#[doc(hidden)]
pub mod stored;
mod text;
mod tree;
mod unsupported;
mod write;
mod writer;

pub use cause::Cause;
pub use clock::TimeControl;
pub use date::Date;
pub use decode::{Encoding, decode, decode_as, encoding_of, transcode};
pub use english::ENGLISH;
pub use error::{BadGame, Error};
pub use limits::MAX_BYTES;
pub use notation::{Move, read_color, read_exact_position, read_move, read_square};
pub use note::Note;
pub use output::Output;
pub use read::{
    Names, Problem, Reader, is_text, read_game, read_games, read_link, read_position,
    read_problems, read_problems_with_notes,
};
pub use record::{Details, Record};
pub use tree::{Judgement, Marks, Node, Shape};
pub use write::{Format, write_game, write_link, write_transcript};
pub use writer::Writer;
