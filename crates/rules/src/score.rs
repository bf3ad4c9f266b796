use std::{fmt, ops::Neg};

/// A final disc difference, -64 to 64, with the empty squares going to the winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i8);

impl Score {
    /// The score of this many discs, if a game can have it.
    pub const fn new(discs: i32) -> Option<Self> {
        if -64 <= discs && discs <= 64 {
            Some(Self(discs as i8))
        } else {
            None
        }
    }

    /// The difference in discs.
    pub const fn discs(self) -> i32 {
        self.0 as i32
    }

    /// This side's share of the 64 squares, as tournaments give a result: 34 for +4.
    pub const fn tournament_discs(self) -> u32 {
        (64 + self.discs()) as u32 / 2
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Always signed: `+4`, `+0`, `-12`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:+}", self.0))
    }
}
