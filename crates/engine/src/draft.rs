/// For each confidence: the margin in sixteenths of a standard deviation, and the share
/// of a normal curve within that margin, in percent.
pub(crate) const CONFIDENCES: [(i32, u8); 4] = [(21, 81), (27, 91), (34, 97), (42, 99)];

/// How thoroughly a position is searched. A depth equal to its empty squares reaches the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Draft {
    pub depth: u8,
    /// From 0, which prunes most, to [`Draft::CERTAIN`], which prunes nothing.
    pub confidence: u8,
}

impl Draft {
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

    #[inline(always)]
    pub fn shallower(self) -> Self {
        Self {
            depth: self.depth - 1,
            ..self
        }
    }
}
