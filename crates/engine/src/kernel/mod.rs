//! The few functions that have a SIMD form, one module for each instruction set.
//!
//! Search is generic over [`Kernel`] and so is compiled once for each. The choice is
//! made above the recursion, which lets these functions inline into it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod interface;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

pub(crate) use self::interface::Kernel;
pub(crate) use self::portable::Portable;

/// Work that can run on any kernel.
pub(crate) trait Job {
    type Output;

    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// Runs a job on the fastest kernel that this processor has, or on the portable one.
pub(crate) fn dispatch<J: Job>(simd: bool, job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = avx2::Avx2::detect().filter(|_| simd) {
        return job.run(kernel);
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if simd {
        return job.run(simd128::Simd128);
    }
    let _ = simd;
    job.run(Portable)
}

#[cfg(test)]
mod tests {
    use outflank_rules::{Position, SquareSet};

    use super::*;
    use crate::board::Board;
    use crate::patterns::Indexes;
    use crate::sample::random_position;

    struct AgreeOn(Position);

    impl Job for AgreeOn {
        type Output = ();

        fn run<K: Kernel>(self, kernel: K) {
            let board = Board::from(&self.0);
            assert_eq!(kernel.moves(board), Portable.moves(board), "{}", self.0);
            for square in SquareSet(board.empty()) {
                let flipped = Portable.flips(board, square);
                assert_eq!(
                    kernel.flips(board, square),
                    flipped,
                    "{square} in {}",
                    self.0
                );
                assert_eq!(
                    kernel.advance(&Indexes::of(board), square, flipped),
                    Indexes::of(board.play_unchecked(square, flipped)),
                );
            }
        }
    }

    #[test]
    fn kernels_agree_and_updated_indexes_match_recomputed_ones() {
        for seed in 0..3000 {
            for simd in [true, false] {
                dispatch(simd, AgreeOn(random_position(seed, 1 + seed as u32 % 59)));
            }
        }
    }
}
