//! How close the choice of move is, which decides how much of a budget it deserves.

/// Shares are in percent.
#[derive(Default)]
pub(super) struct Doubt {
    /// The share of the last stages' work that went into the other moves. Poor ones are refuted quickly.
    rivals: u32,
    /// 100 for a change of best move, halved at each stage since.
    changes: u32,
}

impl Doubt {
    pub fn note_stage(&mut self, favourite_nodes: u64, rival_nodes: u64, changed: bool) {
        let rivals = 100 * rival_nodes / (favourite_nodes + rival_nodes).max(1);
        self.rivals = self.rivals.midpoint(rivals as u32);
        self.changes = self.changes / 2 + 100 * u32::from(changed);
    }

    /// The share of its budget after which the move deserves no further stage. It can exceed 100.
    pub fn last_start(&self) -> u32 {
        15 + self.rivals + 2 * self.changes / 5
    }
}
