/// For each confidence: the margin in sixteenths of a standard deviation, and the share
/// of a normal curve within that margin, in percent.
pub(crate) const CONFIDENCES: [(i32, u8); 5] = [(14, 62), (21, 81), (27, 91), (34, 97), (42, 99)];

/// How thoroughly a position is searched. A depth equal to its empty squares reaches the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Draft {
    pub depth: u8,
    /// From [`Draft::BOLD`], which prunes most, to [`Draft::CERTAIN`], which prunes nothing.
    pub confidence: u8,
}

impl Draft {
    /// For when depth is worth more than care: see `search/stages.rs`.
    pub const BOLD: u8 = 0;
    pub const USUAL: u8 = 1;
    pub const CAREFUL: u8 = 2;
    pub const CERTAIN: u8 = CONFIDENCES.len() as u8;

    pub const fn full_width(depth: u8) -> Self {
        Self {
            depth,
            confidence: Self::CERTAIN,
        }
    }

    #[inline(always)]
    pub fn covers(self, other: Self) -> bool {
        self.depth >= other.depth && self.confidence >= other.confidence
    }

    /// For a shallow search that only guides one of this draft.
    #[inline(always)]
    pub fn glance(self, depth: u8) -> Self {
        Self {
            depth,
            confidence: self.confidence.min(Self::USUAL),
        }
    }

    #[inline(always)]
    pub fn never_bold(self) -> Self {
        Self {
            confidence: self.confidence.max(Self::USUAL),
            ..self
        }
    }

    #[inline(always)]
    pub fn shallower(self) -> Self {
        Self {
            depth: self.depth - 1,
            ..self
        }
    }
}
