//! The few functions that have a SIMD form, one module for each instruction set.
//!
//! Search is generic over [`Kernel`] and so is compiled once for each. The choice is
//! made above the recursion, which lets these functions inline into it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod interface;
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
mod neon;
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
    #[cfg(all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little"
    ))]
    if simd {
        return job.run(neon::Neon);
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
    use crate::weights::{Head, Row};

    struct AgreeOn(Position);

    /// Runs the network's last steps on random weights, large enough to saturate and to wrap.
    struct RandomOutput(u64);

    impl Job for RandomOutput {
        type Output = i32;

        fn run<K: Kernel>(self, kernel: K) -> i32 {
            let mut rng = fastrand::Rng::with_seed(self.0);
            let shift = rng.u32(..10);
            let mut head = Head {
                output_bias: rng.i32(..),
                squares: rng.bool(),
                ..Head::default()
            };
            head.hidden_bias.fill_with(|| rng.i32(..) >> (2 * shift));
            let hidden = head.hidden.as_flattened_mut().as_flattened_mut();
            for weights in [hidden, &mut head.output, &mut head.direct] {
                weights.fill_with(|| rng.i16(..) >> shift);
            }
            let mut row = || kernel.load(&Row(std::array::from_fn(|_| rng.i8(..))));
            let corners = std::array::from_fn(|_| kernel.saturating_add(row(), row()));
            kernel.output(corners, &head)
        }
    }

    #[test]
    fn kernels_agree_on_any_weights() {
        for seed in 0..1000 {
            assert_eq!(
                dispatch(true, RandomOutput(seed)),
                dispatch(false, RandomOutput(seed)),
                "seed {seed}"
            );
        }
    }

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
