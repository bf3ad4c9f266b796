//! The hash table that all threads share.
//!
//! An entry holds the whole board, so there are no false hits. Each bucket is a sequence
//! lock that nobody waits on: a reader that overlaps a write sees a miss, and a writer that
//! meets another drops its entry.

use std::collections::TryReserveError;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, fence};

use outflank_rules::Square;

use crate::board::Board;
use crate::draft::Draft;
use crate::memory::huge_vec;
use crate::value::INFINITY;

/// What is known of a position: its value lies within the bounds, when searched to the draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub draft: Draft,
    pub best: Option<Square>,
}

impl Entry {
    /// The entry for a search with the window `alpha..beta` that returned `value`.
    #[inline(always)]
    pub fn new(value: i32, alpha: i32, beta: i32, draft: Draft, best: Option<Square>) -> Self {
        Self {
            lower: if value > alpha { value } else { -INFINITY },
            upper: if value < beta { value } else { INFINITY },
            draft,
            best,
        }
    }

    /// A bound that settles whether the value exceeds `alpha`, if the entry is good enough for `draft`.
    #[inline(always)]
    pub fn settles(self, alpha: i32, draft: Draft) -> Option<i32> {
        if !self.draft.covers(draft) {
            None
        } else if self.lower > alpha {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    #[inline(always)]
    fn merged_over(mut self, old: Self) -> Self {
        if old.draft > self.draft {
            return old;
        }
        if self.lower == -INFINITY {
            // No move reached the bound, so the old favourite is the better guess.
            self.best = old.best.or(self.best);
        }
        if old.draft == self.draft && old.lower <= self.upper && self.lower <= old.upper {
            self.lower = self.lower.max(old.lower);
            self.upper = self.upper.min(old.upper);
        }
        self
    }

    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let ([l0, l1], [u0, u1]) = (
            (self.lower as i16).to_le_bytes(),
            (self.upper as i16).to_le_bytes(),
        );
        let best = self.best.map_or(64, |square| square.index() as u8);
        u64::from_le_bytes([
            l0,
            l1,
            u0,
            u1,
            best,
            self.draft.confidence,
            self.draft.depth,
            age,
        ])
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        let [l0, l1, u0, u1, best, confidence, depth, _] = data.to_le_bytes();
        Self {
            lower: i16::from_le_bytes([l0, l1]).into(),
            upper: i16::from_le_bytes([u0, u1]).into(),
            draft: Draft { depth, confidence },
            best: Square::new(best),
        }
    }
}

#[derive(Default)]
struct Slot {
    mover: AtomicU64,
    opponent: AtomicU64,
    data: AtomicU64,
}

/// Two cache lines.
#[derive(Default)]
#[repr(C, align(128))]
pub(crate) struct Bucket {
    /// Odd while a write is under way.
    sequence: AtomicU32,
    /// A bucket from before the last clearing counts as empty.
    epoch: AtomicU32,
    slots: [Slot; 5],
}

impl Bucket {
    #[inline(always)]
    fn find(&self, board: Board) -> Option<&Slot> {
        self.slots.iter().find(|slot| {
            (slot.mover.load(Relaxed) ^ board.mover)
                | (slot.opponent.load(Relaxed) ^ board.opponent)
                == 0
        })
    }
}

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    epoch: u32,
    age: u8,
}

impl Table {
    pub fn new(megabytes: usize) -> Result<Self, TryReserveError> {
        let buckets = megabytes * ((1 << 20) / size_of::<Bucket>());
        Ok(Self {
            buckets: huge_vec(buckets, |_| Bucket::default())?,
            epoch: 1,
            age: 0,
        })
    }

    /// Forgets everything, in constant time.
    pub fn clear(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
        self.age = 0;
    }

    /// Makes the entries so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn bucket(&self, board: Board) -> &Bucket {
        &self.buckets[(((board.hash() >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn probe(&self, board: Board) -> Option<Entry> {
        let bucket = self.bucket(board);
        let sequence = bucket.sequence.load(Acquire);
        let data = bucket.find(board)?.data.load(Relaxed);
        let current = bucket.epoch.load(Relaxed) == self.epoch;
        fence(Acquire);
        let whole = sequence.is_multiple_of(2) && bucket.sequence.load(Relaxed) == sequence;
        (current && whole).then(|| Entry::unpack(data))
    }

    #[inline(always)]
    pub fn store(&self, board: Board, mut entry: Entry) {
        let bucket = self.bucket(board);
        let sequence = bucket.sequence.load(Relaxed) & !1;
        if bucket
            .sequence
            .compare_exchange(sequence, sequence + 1, Acquire, Relaxed)
            .is_err()
        {
            return;
        }
        fence(Release);
        if bucket.epoch.load(Relaxed) != self.epoch {
            bucket.epoch.store(self.epoch, Relaxed);
            for slot in &bucket.slots {
                slot.mover.store(0, Relaxed);
                slot.opponent.store(0, Relaxed);
                slot.data.store(0, Relaxed);
            }
        }
        let slot = if let Some(slot) = bucket.find(board) {
            entry = entry.merged_over(Entry::unpack(slot.data.load(Relaxed)));
            slot
        } else {
            let slot = self.least_valuable(bucket);
            slot.mover.store(board.mover, Relaxed);
            slot.opponent.store(board.opponent, Relaxed);
            slot
        };
        slot.data.store(entry.pack(self.age), Relaxed);
        bucket.sequence.store(sequence.wrapping_add(2), Release);
    }

    /// The shallowest entry, taking those of earlier searches first.
    #[inline(always)]
    fn least_valuable<'a>(&self, bucket: &'a Bucket) -> &'a Slot {
        let mut least = u32::MAX;
        for (index, slot) in (0..).zip(&bucket.slots) {
            let [.., confidence, depth, age] = slot.data.load(Relaxed).to_le_bytes();
            least = least.min(u32::from_le_bytes([
                index,
                confidence,
                depth,
                u8::from(age == self.age),
            ]));
        }
        &bucket.slots[least as usize & 0xff]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Board = Board {
        mover: 1,
        opponent: 2,
    };

    #[test]
    fn a_selective_entry_never_answers_an_exact_query() {
        let table = Table::new(1).unwrap();
        let selective = Draft {
            depth: 20,
            confidence: Draft::CERTAIN - 1,
        };
        table.store(BOARD, Entry::new(128, -64, 256, selective, None));
        let entry = table.probe(BOARD).unwrap();
        assert_eq!(entry.settles(0, selective), Some(128));
        assert_eq!(entry.settles(0, Draft::full_width(20)), None);
    }

    #[test]
    fn bounds_of_one_draft_combine_and_clearing_forgets_them() {
        let mut table = Table::new(1).unwrap();
        table.store(
            BOARD,
            Entry::new(-128, -200, -199, Draft::full_width(9), Square::new(7)),
        );
        table.store(
            BOARD,
            Entry::new(256, 300, 301, Draft::full_width(9), Square::new(9)),
        );
        let entry = table.probe(BOARD).unwrap();
        assert_eq!(
            (entry.lower, entry.upper, entry.best),
            (-128, 256, Square::new(7))
        );
        table.clear();
        assert_eq!(table.probe(BOARD), None);
    }
}
