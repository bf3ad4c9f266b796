//! How far a deep search strays from a shallow one, which sets the margins of selective search.

use crate::draft::{CONFIDENCES, Draft};
use crate::value::{DISC, MAX};

/// The standard deviation of a deep score around a shallow one, as a product of three factors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    /// By empty squares, in 64ths of a disc.
    pub by_empties: [u16; 64],
    /// By the shallow depth, in 256ths.
    pub by_probe: [u16; 64],
    /// By the difference in depth, in 256ths.
    pub by_gap: [u16; 64],
}

/// The spreads that the trainer measured for a network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spreads {
    /// For a deep search that stops short of the end.
    pub midgame: Spread,
    /// For one that reaches it.
    pub endgame: Spread,
}

impl Spreads {
    /// A cautious six discs everywhere, for a network that is not measured yet.
    pub const UNFITTED: Self = {
        const SIX_DISCS: Spread = Spread {
            by_empties: [6 * DISC as u16; 64],
            by_probe: [256; 64],
            by_gap: [256; 64],
        };
        Self {
            midgame: SIX_DISCS,
            endgame: SIX_DISCS,
        }
    };
}

impl Spread {
    #[inline(always)]
    pub(crate) fn margin(&self, empties: u32, probe: u8, draft: Draft) -> i32 {
        let factor = |factors: &[u16; 64], index: usize| i64::from(factors[index % 64]);
        let deviation = factor(&self.by_empties, empties as usize)
            * factor(&self.by_probe, probe.into())
            * factor(&self.by_gap, (draft.depth - probe).into());
        let (t, _) = CONFIDENCES[usize::from(draft.confidence)];
        ((deviation * i64::from(t)) >> 20).min(2 * i64::from(MAX)) as i32
    }
}
