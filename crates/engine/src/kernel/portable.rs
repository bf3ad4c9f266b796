//! Plain Rust, for any processor, and the reference that the SIMD kernels are tested against.

use std::array;

use outflank_rules::{Square, bits};

use super::interface::Kernel;
use crate::board::Board;
use crate::weights::{ACTIVATION_SCALE, ACTIVATION_SHIFT, HIDDEN_SHIFT, Head, Row, WIDTH};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    type Lanes = [i8; WIDTH];

    #[inline(never)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline]
    fn moves(self, board: Board) -> u64 {
        bits::moves(board.mover, board.opponent)
    }

    #[inline]
    fn flips(self, board: Board, square: Square) -> u64 {
        bits::flips(board.mover, board.opponent, square)
    }

    #[inline(always)]
    fn load(self, row: &Row) -> Self::Lanes {
        row.0
    }

    #[inline]
    fn saturating_add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        array::from_fn(|lane| a[lane].saturating_add(b[lane]))
    }

    fn output(self, corners: [Self::Lanes; 4], head: &Head) -> i32 {
        let pooled: [i32; WIDTH] = array::from_fn(|lane| {
            let products = corners.iter().map(|sums| {
                let rectified = i32::from(sums[lane].max(0));
                rectified
                    * if head.squares {
                        rectified
                    } else {
                        ACTIVATION_SCALE
                    }
            });
            (products.sum::<i32>() + ACTIVATION_SCALE / 2) >> ACTIVATION_SHIFT
        });
        let mut hidden = head.hidden_bias;
        let mut output = head.output_bias;
        for (lane, &input) in pooled.iter().enumerate() {
            output = output.wrapping_add(input * i32::from(head.direct[lane]));
            for (sum, weights) in hidden.iter_mut().zip(&head.hidden[lane / 2]) {
                *sum = sum.wrapping_add(input * i32::from(weights[lane % 2]));
            }
        }
        for (sum, weight) in hidden.into_iter().zip(head.output) {
            let activation = (sum >> HIDDEN_SHIFT).clamp(0, i16::MAX.into());
            output = output.wrapping_add(activation * i32::from(weight));
        }
        output
    }
}
