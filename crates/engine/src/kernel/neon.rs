//! NEON, which every 64-bit ARM processor has. A register holds a line's two directions.
//!
//! Every `unsafe` block here is sound for the same two reasons: the target has the
//! instructions, and each load reads within a live reference.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::asm;
use std::mem::transmute;

use outflank_rules::Square;
use outflank_rules::bits::{self, INNER_COLUMNS};

use super::interface::Kernel;
use crate::board::Board;
use crate::weights::{ACTIVATION_SCALE, ACTIVATION_SHIFT, HIDDEN_SHIFT, Head, Row};

#[derive(Clone, Copy)]
pub(super) struct Neon;

/// The squares just past each run of `through` that starts beside `from`: rising, and falling.
#[inline(always)]
fn past_runs(from: u64, through: u64, step: i64) -> uint64x2_t {
    unsafe {
        // A negative count shifts the other way.
        let one = vld1q_s64([step, -step].as_ptr());
        let two = vaddq_s64(one, one);
        let through = vdupq_n_u64(through);
        let pairs = vandq_u64(through, vshlq_u64(through, one));
        let mut run = vandq_u64(through, vshlq_u64(vdupq_n_u64(from), one));
        for (mask, distance) in [(through, one), (pairs, two), (pairs, two)] {
            run = vorrq_u64(run, vandq_u64(mask, vshlq_u64(run, distance)));
        }
        vshlq_u64(run, one)
    }
}

/// `sum` plus the eight products of `a` and `b`, two to a lane.
#[inline(always)]
fn add_products(sum: int32x4_t, a: int16x8_t, b: &[i16; 8]) -> int32x4_t {
    unsafe {
        let b = vld1q_s16(b.as_ptr());
        vmlal_high_s16(vmlal_s16(sum, vget_low_s16(a), vget_low_s16(b)), a, b)
    }
}

impl Kernel for Neon {
    type Lanes = int8x16x2_t;

    #[inline(never)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let Board { mover, opponent } = board;
        let inner = opponent & INNER_COLUMNS;
        unsafe {
            let straight = vorrq_u64(past_runs(mover, inner, 1), past_runs(mover, opponent, 8));
            let slanted = vorrq_u64(past_runs(mover, inner, 7), past_runs(mover, inner, 9));
            let reached = vorrq_u64(straight, slanted);
            (vgetq_lane_u64::<0>(reached) | vgetq_lane_u64::<1>(reached)) & board.empty()
        }
    }

    /// Only the scalar unit can count a 64-bit number's leading zeros, so this stays there.
    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        bits::flips(board.mover, board.opponent, square)
    }

    #[inline(always)]
    fn load(self, row: &Row) -> int8x16x2_t {
        unsafe { vld1q_s8_x2(row.0.as_ptr()) }
    }

    #[inline(always)]
    fn saturating_add(self, a: int8x16x2_t, b: int8x16x2_t) -> int8x16x2_t {
        unsafe { int8x16x2_t(vqaddq_s8(a.0, b.0), vqaddq_s8(a.1, b.1)) }
    }

    #[inline(always)]
    fn output(self, [a, b, c, d]: [int8x16x2_t; 4], head: &Head) -> i32 {
        unsafe {
            let pooled = [[a.0, b.0, c.0, d.0], [a.1, b.1, c.1, d.1]].map(|corners| {
                // Four products just fit sixteen unsigned bits.
                let (mut low, mut high) = (vdupq_n_u16(0), vdupq_n_u16(0));
                for sums in corners {
                    let rectified = vreinterpretq_u8_s8(vmaxq_s8(sums, vdupq_n_s8(0)));
                    let factor = if head.squares {
                        rectified
                    } else {
                        vdupq_n_u8(ACTIVATION_SCALE as u8)
                    };
                    low = vmlal_u8(low, vget_low_u8(rectified), vget_low_u8(factor));
                    high = vmlal_high_u8(high, rectified, factor);
                }
                [low, high]
                    .map(|sums| vreinterpretq_s16_u16(vrshrq_n_u16::<ACTIVATION_SHIFT>(sums)))
            });

            let pairs = transmute::<[[int16x8_t; 2]; 2], [[i16; 2]; 16]>(pooled);
            let mut hidden = transmute::<[i32; 16], [[int32x4_t; 2]; 2]>(head.hidden_bias);
            for (pair, weights) in pairs.into_iter().zip(&head.hidden) {
                for ([low, high], units) in hidden.iter_mut().zip(weights.as_chunks::<8>().0) {
                    // This load parts the weights of a pair's two inputs.
                    let int16x8x2_t(first, second) = vld2q_s16(units.as_ptr().cast());
                    for (weights, input) in [(first, pair[0]), (second, pair[1])] {
                        *low = vmlal_n_s16(*low, vget_low_s16(weights), input);
                        *high = vmlal_high_n_s16(*high, weights, input);
                    }
                }
            }

            let mut sums = vdupq_n_s32(0);
            for (&inputs, weights) in pooled.as_flattened().iter().zip(head.direct.as_chunks().0) {
                sums = add_products(sums, inputs, weights);
            }
            for ([low, high], weights) in hidden.into_iter().zip(head.output.as_chunks().0) {
                let packed =
                    vqshrn_high_n_s32::<HIDDEN_SHIFT>(vqshrn_n_s32::<HIDDEN_SHIFT>(low), high);
                sums = add_products(sums, vmaxq_s16(packed, vdupq_n_s16(0)), weights);
            }
            vaddvq_s32(sums).wrapping_add(head.output_bias)
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        for offset in (0..size_of::<T>()).step_by(64) {
            unsafe {
                let line = std::ptr::from_ref(item).cast::<u8>().add(offset);
                asm!("prfm pldl1keep, [{}]", in(reg) line, options(nostack, readonly, preserves_flags));
            }
        }
    }
}
