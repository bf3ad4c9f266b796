use crate::Color;

/// What ended a game while there were still moves to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// This side resigned.
    Resigned(Color),
    /// This side's time ran out.
    OutOfTime(Color),
    /// The players agreed to a draw.
    AgreedDraw,
}

impl Stop {
    /// The winner; `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(!loser),
            Self::AgreedDraw => None,
        }
    }
}
