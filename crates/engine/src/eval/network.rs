//! The learned evaluation, in integers so that every platform gets the same answer.
//!
//! Each corner sums its rows. The four sums are rectified, squared and added, and a small
//! head, chosen by the stage of the game, turns that into discs.

use crate::access::{self, PLACES};
use crate::kernel::Kernel;
use crate::memory::huge_vec;
use crate::patterns::{BIAS, CENTRES, Indexes, ROWS, SLOTS, access_row, context_rows};
use crate::stored_rows::{LAYOUT, Parts};
use crate::value::DISC;
use crate::weights::{
    ACTIVATION_SCALE, DISCS_PER_OUTPUT, HEADS, Head, OUTPUT_SCALE, Row, Weights, head_for,
};

/// Spare rows at both ends put every 16-bit index in bounds, so lookups need no check.
const PADDING: usize = BIAS as usize;
const PADDED_ROWS: usize = ROWS + 2 * PADDING;

/// A network laid out for lookups.
pub(crate) struct Network {
    rows: Box<[Row; PADDED_ROWS]>,
    heads: Box<[Head; HEADS]>,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let sum = |&Parts { main, refinement }: &Parts| {
            let main = weights.rows[main as usize];
            let refinement = refinement.map_or([0; _], |row| weights.rows[row as usize]);
            Row(std::array::from_fn(|lane| {
                main[lane].saturating_add(refinement[lane])
            }))
        };
        let parts = LAYOUT.parts.as_slice();
        let rows = huge_vec(PADDED_ROWS, |row| {
            let parts = row.checked_sub(PADDING).and_then(|row| parts.get(row));
            parts.map_or_else(Row::default, sum)
        })
        .expect("a few megabytes for the network");
        let Ok(rows) = rows.try_into() else {
            unreachable!("the rows were made to this length")
        };
        Self {
            rows,
            heads: Box::new(weights.heads),
        }
    }

    /// The value for the side to move, in search units.
    #[inline(always)]
    pub fn evaluate<K: Kernel>(
        &self,
        kernel: K,
        indexes: &Indexes,
        empties: u32,
        moves: u64,
        replies: u64,
    ) -> i32 {
        let [stage, own, other] = context_rows(empties, moves, replies);
        let mobility = kernel.saturating_add(
            kernel.load(&self.rows[PADDING + own]),
            kernel.load(&self.rows[PADDING + other]),
        );
        let context = kernel.saturating_add(mobility, kernel.load(&self.rows[PADDING + stage]));
        let [a, b, c, d] = &indexes.0;
        let codes = access::codes(moves, replies);
        let corners = [
            self.corner(kernel, a, self.with_access(kernel, context, &codes, 0)),
            self.corner(kernel, b, self.with_access(kernel, context, &codes, 1)),
            self.corner(kernel, c, self.with_access(kernel, context, &codes, 2)),
            self.corner(kernel, d, self.with_access(kernel, context, &codes, 3)),
        ];
        let output = kernel.output(corners, &self.heads[head_for(empties)]);
        output / (ACTIVATION_SCALE * OUTPUT_SCALE / (DISCS_PER_OUTPUT * DISC))
    }

    #[inline(always)]
    fn with_access<K: Kernel>(
        &self,
        kernel: K,
        context: K::Lanes,
        codes: &[u8; 16],
        corner: usize,
    ) -> K::Lanes {
        let row = |place: usize| &self.rows[PADDING + access_row(place, codes[place])];
        let [along, down, own] = PLACES[corner];
        let sides = kernel.saturating_add(kernel.load(row(along)), kernel.load(row(down)));
        kernel.saturating_add(kernel.saturating_add(sides, kernel.load(row(own))), context)
    }

    /// Saturation makes order matter, so mirror-image slots are added to each other first.
    #[inline(always)]
    fn corner<K: Kernel>(&self, kernel: K, indexes: &[u16; SLOTS], context: K::Lanes) -> K::Lanes {
        const { assert!(SLOTS == 16) };
        let mut sum = self.pair(kernel, indexes, 14);
        // Written out, because a loop is not unrolled for WebAssembly.
        sum = kernel.saturating_add(sum, self.pair(kernel, indexes, 12));
        sum = kernel.saturating_add(sum, self.pair(kernel, indexes, 10));
        sum = kernel.saturating_add(sum, self.pair(kernel, indexes, 8));
        kernel.finish(sum);
        sum = kernel.saturating_add(sum, self.pair(kernel, indexes, 6));
        sum = kernel.saturating_add(sum, self.pair(kernel, indexes, 4));
        sum = kernel.saturating_add(sum, self.pair(kernel, indexes, 2));
        sum = kernel.saturating_add(sum, self.pair(kernel, indexes, 0));
        kernel.finish(sum);
        kernel.saturating_add(sum, context)
    }

    #[inline(always)]
    fn pair<K: Kernel>(&self, kernel: K, indexes: &[u16; SLOTS], first: usize) -> K::Lanes {
        let row = |slot: usize| &self.rows[CENTRES[slot]..][usize::from(indexes[slot])];
        kernel.saturating_add(kernel.load(row(first)), kernel.load(row(first + 1)))
    }
}
