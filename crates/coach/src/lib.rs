//! The coach: hints, graded reviews with reasons in plain words, and puzzles.
//!
//! Each call looks at one move and depends on no earlier call, so a caller can stream a review,
//! take the moves in any order, and stop between any two.
//!
//! ```
//! use outflank_coach::{Effort, review_move};
//! use outflank_engine::{Engine, Options};
//! use outflank_rules::{Position, Square};
//!
//! let mut engine = Engine::new(Options::default());
//! let effort = Effort { depth: 4, exact_empties: 10 };
//! let f5 = Square::at(5, 4).unwrap();
//! let review = review_move(&mut engine, &Position::START, f5, effort)?;
//! assert!(!review.grade.is_error());
//! # Ok::<(), outflank_rules::IllegalMove>(())
//! ```
#![deny(missing_docs)]

mod curve;
mod diagnosis;
mod english;
mod explanation;
mod facts;
mod features;
mod grade;
mod hint;
mod line;
mod lookahead;
mod merit;
mod names;
mod puzzle;
mod reason;
mod report;
mod review;
mod summary;

pub use curve::WinCurve;
pub use english::{ENGLISH, Mark, MarkKind};
pub use explanation::{Advice, Cue, Explanation, LineStep, Meaning};
pub use facts::MoveFacts;
pub use grade::Grade;
pub use hint::{Hint, hint};
pub use line::Line;
pub use lookahead::Effort;
pub use merit::Merit;
pub use puzzle::{Puzzle, Theme, perfect_play};
pub use reason::Reason;
pub use report::{Finding, GameReport, SideReport, Standing, Takeaway};
pub use review::{MoveReview, grade_move, review_move};
pub use summary::{Graded, accuracy, turning_point};
