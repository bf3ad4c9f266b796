//! The rules of Reversi, with no I/O and no parsing.
//!
//! ```
//! use outflank_rules::{Color, Game, Square};
//!
//! let mut game = Game::new();
//! let f5 = Square::at(5, 4).unwrap();
//! let turn = game.play(f5)?;
//! assert_eq!(turn.flipped.to_string(), "e5");
//! assert_eq!(game.position().to_move(), Color::White);
//! # Ok::<(), outflank_rules::IllegalMove>(())
//! ```
#![deny(missing_docs)]

pub mod bits;
mod color;
mod game;
mod perft;
mod position;
mod score;
mod square;
mod square_set;
mod stability;
mod stop;
mod symmetry;

pub use color::Color;
pub use game::{Game, Outcome, Turn};
pub use perft::perft;
pub use position::{IllegalMove, InvalidPosition, Position};
pub use score::Score;
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use stop::Stop;
pub use symmetry::Symmetry;
