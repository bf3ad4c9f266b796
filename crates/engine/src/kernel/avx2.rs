//! AVX2, BMI and POPCNT. Moves and flips take the board's four lines in one register.
//!
//! Every `unsafe` block here is sound for the same two reasons: an [`Avx2`] exists only
//! once the instructions were detected, and each load reads 32 bytes of a live reference.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use outflank_rules::bits::{INNER_COLUMNS, RAYS};
use outflank_rules::{Square, SquareSet};

use super::interface::Kernel;
use crate::board::Board;
use crate::patterns::{Indexes, PLACE_VALUES};
use crate::weights::{ACTIVATION_SCALE, ACTIVATION_SHIFT, HIDDEN_SHIFT, Head, Row};

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    /// The `index`th 32 bytes of `item`.
    #[inline(always)]
    fn read<T>(self, item: &T, index: usize) -> __m256i {
        assert!(32 * (index + 1) <= size_of::<T>());
        unsafe { _mm256_loadu_si256(std::ptr::from_ref(item).cast::<__m256i>().add(index)) }
    }

    #[inline(always)]
    fn union(self, lines: __m256i) -> u64 {
        unsafe {
            let half = _mm_or_si128(
                _mm256_castsi256_si128(lines),
                _mm256_extracti128_si256::<1>(lines),
            );
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
        }
    }

    /// Each lane's four products, added and scaled back. They just fit sixteen unsigned bits.
    #[inline(always)]
    fn pool(self, [a, b, c, d]: [__m256i; 4], [e, f, g, h]: [__m256i; 4]) -> [__m256i; 2] {
        unsafe {
            let low = _mm256_add_epi16(
                _mm256_maddubs_epi16(_mm256_unpacklo_epi8(a, b), _mm256_unpacklo_epi8(e, f)),
                _mm256_maddubs_epi16(_mm256_unpacklo_epi8(c, d), _mm256_unpacklo_epi8(g, h)),
            );
            let high = _mm256_add_epi16(
                _mm256_maddubs_epi16(_mm256_unpackhi_epi8(a, b), _mm256_unpackhi_epi8(e, f)),
                _mm256_maddubs_epi16(_mm256_unpackhi_epi8(c, d), _mm256_unpackhi_epi8(g, h)),
            );
            let half = _mm256_set1_epi16(ACTIVATION_SCALE as i16 / 2);
            let low = _mm256_srli_epi16::<ACTIVATION_SHIFT>(_mm256_add_epi16(low, half));
            let high = _mm256_srli_epi16::<ACTIVATION_SHIFT>(_mm256_add_epi16(high, half));
            [
                _mm256_permute2x128_si256::<0x20>(low, high),
                _mm256_permute2x128_si256::<0x31>(low, high),
            ]
        }
    }

    /// The index steps of the four lines, times `distance`.
    #[inline(always)]
    fn steps(self, distance: i64) -> __m256i {
        unsafe { _mm256_setr_epi64x(distance, 8 * distance, 9 * distance, 7 * distance) }
    }
}

impl Kernel for Avx2 {
    type Lanes = __m256i;

    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn compiled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        unsafe { compiled(body) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        unsafe {
            let (one, two) = (self.steps(1), self.steps(2));
            let inner = INNER_COLUMNS as i64;
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let through = _mm256_and_si256(
                _mm256_set1_epi64x(board.opponent as i64),
                _mm256_setr_epi64x(inner, -1, inner, inner),
            );
            let pairs_up = _mm256_and_si256(through, _mm256_sllv_epi64(through, one));
            let pairs_down = _mm256_srlv_epi64(pairs_up, one);
            let mut up = _mm256_and_si256(through, _mm256_sllv_epi64(mover, one));
            let mut down = _mm256_and_si256(through, _mm256_srlv_epi64(mover, one));
            for (mask_up, mask_down, step) in [
                (through, through, one),
                (pairs_up, pairs_down, two),
                (pairs_up, pairs_down, two),
            ] {
                up = _mm256_or_si256(up, _mm256_and_si256(mask_up, _mm256_sllv_epi64(up, step)));
                down = _mm256_or_si256(
                    down,
                    _mm256_and_si256(mask_down, _mm256_srlv_epi64(down, step)),
                );
            }
            let reached = _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one));
            self.union(reached) & board.empty()
        }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        unsafe {
            let rays = &RAYS[square.index()];
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let opponent = _mm256_set1_epi64x(board.opponent as i64);

            // Rising: subtracting 1 turns on every bit below the first stop.
            let ray = self.read(&rays.rising, 0);
            let stops = _mm256_andnot_si256(opponent, ray);
            let below = _mm256_add_epi64(stops, _mm256_set1_epi64x(-1));
            let anchor = _mm256_andnot_si256(below, _mm256_and_si256(mover, ray));
            let open = _mm256_cmpeq_epi64(anchor, _mm256_setzero_si256());
            let run = _mm256_and_si256(below, _mm256_and_si256(opponent, ray));
            let rising = _mm256_andnot_si256(open, run);

            // Falling: smear the stops down the ray. The first is the mover's if the
            // mover's discs make a larger number than the empty squares.
            let ray = self.read(&rays.falling, 0);
            let stops = _mm256_andnot_si256(opponent, ray);
            let own = _mm256_and_si256(mover, ray);
            let closed = _mm256_cmpgt_epi64(own, _mm256_xor_si256(stops, own));
            let mut hidden = stops;
            for distance in [1, 2, 4] {
                hidden = _mm256_or_si256(hidden, _mm256_srlv_epi64(hidden, self.steps(distance)));
            }
            let falling = _mm256_andnot_si256(hidden, _mm256_and_si256(closed, ray));

            self.union(_mm256_or_si256(rising, falling))
        }
    }

    #[inline(always)]
    fn advance(self, indexes: &Indexes, square: Square, flipped: u64) -> Indexes {
        unsafe {
            let mut parts = [_mm256_setzero_si256(); 4];
            for disc in SquareSet(flipped) {
                for (part, sum) in parts.iter_mut().enumerate() {
                    *sum = _mm256_sub_epi16(*sum, self.read(&PLACE_VALUES[disc.index()], part));
                }
            }
            for (part, sum) in parts.iter_mut().enumerate() {
                let placed = self.read(&PLACE_VALUES[square.index()], part);
                let before = _mm256_add_epi16(self.read(indexes, part), placed);
                *sum = _mm256_sub_epi16(_mm256_add_epi16(*sum, *sum), before);
            }
            transmute::<[__m256i; 4], Indexes>(parts)
        }
    }

    #[inline(always)]
    fn load(self, row: &Row) -> __m256i {
        self.read(row, 0)
    }

    #[inline(always)]
    fn saturating_add(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_adds_epi8(a, b) }
    }

    #[inline(always)]
    fn output(self, [a, b, c, d]: [__m256i; 4], head: &Head) -> i32 {
        unsafe {
            let zero = _mm256_setzero_si256();
            let rectified = [
                _mm256_max_epi8(a, zero),
                _mm256_max_epi8(b, zero),
                _mm256_max_epi8(c, zero),
                _mm256_max_epi8(d, zero),
            ];
            let pooled = if head.squares {
                self.pool(rectified, rectified)
            } else {
                self.pool(rectified, [_mm256_set1_epi8(ACTIVATION_SCALE as i8); 4])
            };

            // Broadcasts from memory are free, where the shuffles that the compiler prefers are not.
            let pairs = transmute::<[__m256i; 2], [i32; 16]>(pooled);
            let pairs = std::hint::black_box(&pairs);
            let mut hidden = [
                self.read(&head.hidden_bias, 0),
                self.read(&head.hidden_bias, 1),
            ];
            for (&pair, weights) in pairs.iter().zip(&head.hidden) {
                for (half, sum) in hidden.iter_mut().enumerate() {
                    let products =
                        _mm256_madd_epi16(_mm256_set1_epi32(pair), self.read(weights, half));
                    *sum = _mm256_add_epi32(*sum, products);
                }
            }
            let packed = _mm256_packs_epi32(
                _mm256_srai_epi32::<HIDDEN_SHIFT>(hidden[0]),
                _mm256_srai_epi32::<HIDDEN_SHIFT>(hidden[1]),
            );
            let activations =
                _mm256_max_epi16(_mm256_permute4x64_epi64::<0b11_01_10_00>(packed), zero);

            let mut sums = _mm256_madd_epi16(activations, self.read(&head.output, 0));
            for (half, inputs) in pooled.into_iter().enumerate() {
                sums = _mm256_add_epi32(
                    sums,
                    _mm256_madd_epi16(inputs, self.read(&head.direct, half)),
                );
            }
            let four = _mm_add_epi32(
                _mm256_castsi256_si128(sums),
                _mm256_extracti128_si256::<1>(sums),
            );
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            let one = _mm_add_epi32(two, _mm_shuffle_epi32::<1>(two));
            _mm_cvtsi128_si32(one).wrapping_add(head.output_bias)
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        for offset in (0..size_of::<T>()).step_by(64) {
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast::<i8>().add(offset))
            }
        }
    }
}
