//! WebAssembly SIMD. It has no per-lane shifts, so moves pair the board with its upside-down image.
#![allow(unsafe_code)]

use std::arch::wasm32::*;
use std::mem::transmute;

use outflank_rules::bits::{self, INNER_COLUMNS, RAYS};
use outflank_rules::{Square, SquareSet};

use super::interface::Kernel;
use crate::board::Board;
use crate::patterns::{Indexes, PLACE_VALUES};
use crate::weights::{ACTIVATION_SCALE, ACTIVATION_SHIFT, HIDDEN_SHIFT, Head, Row};

#[derive(Clone, Copy)]
pub(super) struct Simd128;

/// The `index`th 16 bytes of `item`.
#[inline(always)]
fn read<T>(item: &T, index: usize) -> v128 {
    assert!(16 * (index + 1) <= size_of::<T>());
    // SAFETY: the bytes lie within `item`, and the load needs no alignment.
    unsafe { v128_load(std::ptr::from_ref(item).cast::<v128>().add(index)) }
}

/// A bitboard in the first lane, and upside down in the second.
#[inline(always)]
fn with_image(squares: u64) -> v128 {
    let both = u64x2_splat(squares);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(both, both)
}

/// The squares just past each rising run of `through` that starts beside `from`.
#[inline(always)]
fn past_runs(from: v128, through: v128, step: u32) -> v128 {
    let pairs = v128_and(through, u64x2_shl(through, step));
    let mut run = v128_and(through, u64x2_shl(from, step));
    for (mask, distance) in [(through, step), (pairs, 2 * step), (pairs, 2 * step)] {
        run = v128_or(run, v128_and(mask, u64x2_shl(run, distance)));
    }
    u64x2_shl(run, step)
}

/// Each lane's four rectified sums times their `factor`, added and scaled back. The products just
/// fit sixteen unsigned bits.
#[inline(always)]
fn pool(corners: [[v128; 2]; 4], factor: impl Fn(v128) -> v128) -> [v128; 4] {
    let mut pooled = [i16x8_splat(ACTIVATION_SCALE as i16 / 2); 4];
    for (half, sums) in pooled.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        for corner in corners {
            let rectified = i8x16_max(corner[half], u64x2_splat(0));
            let wide = [
                u16x8_extend_low_u8x16(rectified),
                u16x8_extend_high_u8x16(rectified),
            ];
            for (sum, lanes) in sums.iter_mut().zip(wide) {
                *sum = i16x8_add(*sum, i16x8_mul(lanes, factor(lanes)));
            }
        }
    }
    pooled.map(|sums| u16x8_shr(sums, ACTIVATION_SHIFT as u32))
}

impl Kernel for Simd128 {
    type Lanes = [v128; 2];

    #[inline(never)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (mover, opponent) = (with_image(board.mover), with_image(board.opponent));
        let inner = v128_and(opponent, u64x2_splat(INNER_COLUMNS));
        let slanted = v128_or(past_runs(mover, inner, 7), past_runs(mover, inner, 9));
        let reached = v128_or(slanted, past_runs(mover, opponent, 8));
        let righted =
            i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 0, 1, 2, 3, 4, 5, 6, 7>(reached, reached);

        // Along the rows: a carry runs rightwards, a fill leftwards.
        let inner = board.opponent & INNER_COLUMNS;
        let right = inner.wrapping_add(inner & (board.mover << 1));
        let pairs = inner & (inner >> 1);
        let mut left = inner & (board.mover >> 1);
        left |= inner & (left >> 1);
        left |= pairs & (left >> 2);
        left |= pairs & (left >> 2);

        (u64x2_extract_lane::<0>(v128_or(reached, righted)) | right | left >> 1) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let (mover, opponent) = (u64x2_splat(board.mover), u64x2_splat(board.opponent));
        let mut rising = u64x2_splat(0);
        for half in 0..2 {
            let ray = read(&rays.rising, half);
            let stops = v128_andnot(ray, opponent);
            let from_stop = i64x2_neg(stops);
            let anchor = v128_and(v128_and(from_stop, stops), mover);
            let open = i64x2_eq(anchor, u64x2_splat(0));
            rising = v128_or(
                rising,
                v128_and(i64x2_sub(i64x2_sub(anchor, u64x2_splat(1)), open), ray),
            );
        }
        let mut flipped = u64x2_extract_lane::<0>(rising) | u64x2_extract_lane::<1>(rising);
        for ray in rays.falling {
            flipped |= bits::flips_falling(board.mover, board.opponent, ray);
        }
        flipped
    }

    #[inline(always)]
    fn advance(self, indexes: &Indexes, square: Square, flipped: u64) -> Indexes {
        let mut parts = [u64x2_splat(0); 8];
        for disc in SquareSet(flipped) {
            for (part, sum) in parts.iter_mut().enumerate() {
                *sum = i16x8_sub(*sum, read(&PLACE_VALUES[disc.index()], part));
            }
        }
        for (part, sum) in parts.iter_mut().enumerate() {
            let before = i16x8_add(
                read(indexes, part),
                read(&PLACE_VALUES[square.index()], part),
            );
            *sum = i16x8_sub(i16x8_add(*sum, *sum), before);
        }
        // SAFETY: both are 128 bytes of plain integers.
        unsafe { transmute::<[v128; 8], Indexes>(parts) }
    }

    #[inline(always)]
    fn load(self, row: &Row) -> [v128; 2] {
        [read(row, 0), read(row, 1)]
    }

    #[inline(always)]
    fn saturating_add(self, a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
        [i8x16_add_sat(a[0], b[0]), i8x16_add_sat(a[1], b[1])]
    }

    /// Left alone, V8 does every load before any sum and runs out of registers. A store keeps its place.
    #[inline(always)]
    fn finish(self, lanes: [v128; 2]) {
        std::hint::black_box(lanes);
    }

    #[inline(always)]
    fn output(self, corners: [[v128; 2]; 4], head: &Head) -> i32 {
        let zero = u64x2_splat(0);
        let pooled = if head.squares {
            pool(corners, |lanes| lanes)
        } else {
            pool(corners, |_| i16x8_splat(ACTIVATION_SCALE as i16))
        };

        let mut sums = zero;
        for (part, inputs) in pooled.into_iter().enumerate() {
            sums = i32x4_add(sums, i32x4_dot_i16x8(inputs, read(&head.direct, part)));
        }
        // SAFETY: both are 64 bytes of plain integers.
        let pairs = unsafe { transmute::<[v128; 4], [i32; 16]>(pooled) };
        let mut hidden = [0, 1, 2, 3].map(|quarter| read(&head.hidden_bias, quarter));
        for (&pair, weights) in std::hint::black_box(&pairs).iter().zip(&head.hidden) {
            for (quarter, sum) in hidden.iter_mut().enumerate() {
                *sum = i32x4_add(
                    *sum,
                    i32x4_dot_i16x8(i32x4_splat(pair), read(weights, quarter)),
                );
            }
        }
        for half in 0..2 {
            let packed = i16x8_narrow_i32x4(
                i32x4_shr(hidden[2 * half], HIDDEN_SHIFT as u32),
                i32x4_shr(hidden[2 * half + 1], HIDDEN_SHIFT as u32),
            );
            sums = i32x4_add(
                sums,
                i32x4_dot_i16x8(i16x8_max(packed, zero), read(&head.output, half)),
            );
        }
        let two = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
        i32x4_extract_lane::<0>(two)
            .wrapping_add(i32x4_extract_lane::<1>(two))
            .wrapping_add(head.output_bias)
    }
}
