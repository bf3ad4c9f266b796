//! The result that a record states. The moves decide; this only adds a resignation or a note.

use crate::Note;
use crate::text::excerpt;
use outflank_rules::{Color, Game, Outcome};
use std::cmp::Ordering;

pub(super) struct Stated {
    pub text: String,
    pub claim: Claim,
}

#[derive(Clone, Copy)]
pub(super) enum Claim {
    /// Black's discs and White's, with or without the empty squares.
    Discs(u32, u32),
    /// `None` is a draw.
    Winner(Option<Color>),
    Resigned(Color),
    /// Decided by something other than the board, such as the clock.
    Other,
}

pub(super) fn leader(black_against_white: Ordering) -> Option<Color> {
    match black_against_white {
        Ordering::Greater => Some(Color::Black),
        Ordering::Less => Some(Color::White),
        Ordering::Equal => None,
    }
}

impl Claim {
    /// The same result, reached by the loser's resigning.
    pub fn by_resignation(self) -> Self {
        let winner = match self {
            Self::Discs(black, white) => leader(black.cmp(&white)),
            Self::Winner(winner) => winner,
            Self::Resigned(_) | Self::Other => None,
        };
        winner.map_or(self, |winner| Self::Resigned(!winner))
    }
}

impl Stated {
    pub fn new(text: &str, claim: Claim) -> Self {
        Self {
            text: excerpt(text),
            claim,
        }
    }

    pub fn apply(self, game: &mut Game) -> Option<Note> {
        let Some(
            outcome @ Outcome::Counted {
                black,
                white,
                score,
            },
        ) = game.outcome()
        else {
            return match self.claim {
                Claim::Resigned(color) => game.resign(color).ok().and(None),
                _ => Some(Note::ResultUnused(self.text)),
            };
        };
        let agrees = match self.claim {
            Claim::Discs(b, w) => {
                (b, w) == (black, white) || i64::from(b) - i64::from(w) == i64::from(score.discs())
            }
            Claim::Winner(winner) => winner == outcome.winner(),
            Claim::Resigned(color) => Some(!color) == outcome.winner(),
            Claim::Other => true,
        };
        (!agrees).then_some(Note::ResultDiffers(self.text))
    }
}
