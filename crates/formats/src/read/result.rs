//! The result that a record states. The moves decide; this only adds what stopped them, or a note.

use crate::Note;
use crate::text::excerpt;
use outflank_rules::{Color, Game, Outcome, Stop};
use std::cmp::Ordering;

#[derive(Clone)]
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
    OutOfTime(Color),
    AgreedDraw,
    /// Decided by something else, such as komi or a lost connection.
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
        (self.winner().flatten()).map_or(self, |winner| Self::Resigned(!winner))
    }

    /// The same result, reached by the loser's running out of time.
    pub fn on_time(self) -> Self {
        (self.winner().flatten()).map_or(self, |winner| Self::OutOfTime(!winner))
    }

    /// The same result, reached by agreement if it is a draw.
    pub fn by_agreement(self) -> Self {
        match self.winner() {
            Some(None) => Self::AgreedDraw,
            _ => self,
        }
    }

    /// The winner or a draw, if the claim names either.
    fn winner(self) -> Option<Option<Color>> {
        match self {
            Self::Discs(black, white) => Some(leader(black.cmp(&white))),
            Self::Winner(winner) => Some(winner),
            _ => self.stop().map(Stop::winner),
        }
    }

    fn stop(self) -> Option<Stop> {
        match self {
            Self::Resigned(color) => Some(Stop::Resigned(color)),
            Self::OutOfTime(color) => Some(Stop::OutOfTime(color)),
            Self::AgreedDraw => Some(Stop::AgreedDraw),
            _ => None,
        }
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
            return match self.claim.stop() {
                Some(stop) => game.stop_by(stop).ok().and(None),
                None => Some(Note::ResultUnused(self.text)),
            };
        };
        let agrees = match self.claim {
            Claim::Discs(b, w) => {
                (b, w) == (black, white) || i64::from(b) - i64::from(w) == i64::from(score.discs())
            }
            claim => claim.winner().is_none_or(|it| it == outcome.winner()),
        };
        (!agrees).then_some(Note::ResultDiffers(self.text))
    }
}
