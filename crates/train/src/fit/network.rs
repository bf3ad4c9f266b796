//! The engine's network in floating point, with its gradients.

use std::array;

use fastrand::Rng;
use outflank_engine::training::{
    ACTIVATION_SCALE, HEADS, HIDDEN, Inputs, WIDTH, head_for, stored_row_squares,
};
use outflank_rules::{Position, Square, Symmetry};

/// The largest number that a byte of the engine's network holds.
pub const CEILING: f32 = i8::MAX as f32 / ACTIVATION_SCALE as f32;

/// Stretching may push this share of sums over the ceiling.
const CLIPPED_ONE_IN: usize = 4000;
/// More would swell the file, and let negative sums saturate.
const MAX_STRETCH: f32 = 2.5;

pub type Lanes = [f32; WIDTH];

#[derive(Clone, Copy, Default)]
#[repr(align(128))]
pub struct Row(pub Lanes);

/// The weights into each hidden unit, then the direct ones, then the rest.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Head {
    pub hidden: [Lanes; HIDDEN],
    pub direct: Lanes,
    pub hidden_bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    pub output_bias: f32,
}

impl Head {
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let lanes = self
            .hidden
            .as_flattened_mut()
            .iter_mut()
            .chain(&mut self.direct);
        lanes
            .chain(&mut self.hidden_bias)
            .chain(&mut self.output)
            .chain([&mut self.output_bias])
    }
}

pub struct Network {
    pub rows: Vec<Row>,
    pub heads: [Head; HEADS],
}

/// What one position did on its way through the network.
pub struct Pass {
    pub inputs: Inputs,
    pub head: usize,
    corners: [Lanes; 4],
    pooled: Lanes,
    hidden: [f32; HIDDEN],
    pub output: f32,
}

#[inline(always)]
pub fn add_scaled(sum: &mut Lanes, scale: f32, lanes: &Lanes) {
    for (sum, lane) in sum.iter_mut().zip(lanes) {
        *sum += scale * lane;
    }
}

/// In eight independent sums, which is what lets the compiler vectorise it.
#[inline(always)]
fn dot(a: &Lanes, b: &Lanes) -> f32 {
    let part: [f32; 8] = array::from_fn(|i| {
        (a[i] * b[i] + a[i + 8] * b[i + 8]) + (a[i + 16] * b[i + 16] + a[i + 24] * b[i + 24])
    });
    let half: [f32; 4] = array::from_fn(|i| part[i] + part[i + 4]);
    (half[0] + half[2]) + (half[1] + half[3])
}

impl Network {
    /// Each row starts as the sum of random vectors for its discs, so rows that look alike start alike.
    pub fn random(rng: &mut Rng) -> Self {
        let mut noise = |size: f32| size * (2.0 * rng.f32() - 1.0);
        let by_square: [[Lanes; 2]; 64] =
            array::from_fn(|_| array::from_fn(|_| array::from_fn(|_| noise(0.04))));
        let vector = |square: Square, side: usize| {
            &by_square[square.min(Symmetry::ALL[4].square(square)).index()][side]
        };
        let rows = stored_row_squares().into_iter().map(|(mover, opponent)| {
            let mut row = Row::default();
            for (side, discs) in [mover, opponent].into_iter().enumerate() {
                discs
                    .iter()
                    .for_each(|square| add_scaled(&mut row.0, 1.0, vector(square, side)));
            }
            row
        });
        let rows = rows.collect();
        let head = Head {
            hidden: array::from_fn(|_| array::from_fn(|_| noise(0.15))),
            direct: array::from_fn(|lane| if lane % 2 == 0 { 0.15 } else { -0.15 }),
            output: array::from_fn(|_| noise(0.3)),
            ..Head::default()
        };
        Self {
            rows,
            heads: [head; HEADS],
        }
    }

    #[inline]
    pub fn forward(&self, position: &Position) -> Pass {
        let inputs = Inputs::of(position);
        let plus_rows = |mut sum: Lanes, rows: &[u32]| {
            for &row in rows {
                add_scaled(&mut sum, 1.0, &self.rows[row as usize].0);
            }
            sum
        };
        let context = plus_rows([0.0; WIDTH], &inputs.context);
        let corners: [Lanes; 4] =
            array::from_fn(|corner| plus_rows(context, &inputs.corners[corner]));
        let mut pooled = [0.0; WIDTH];
        for sums in &corners {
            add_scaled(
                &mut pooled,
                1.0,
                &sums.map(|sum| sum.clamp(0.0, CEILING).powi(2)),
            );
        }

        let number = head_for(position.empty().len());
        let head = &self.heads[number];
        let hidden: [f32; HIDDEN] = array::from_fn(|unit| {
            (dot(&head.hidden[unit], &pooled) + head.hidden_bias[unit]).max(0.0)
        });
        let through_hidden: f32 = hidden.iter().zip(&head.output).map(|(h, w)| h * w).sum();
        let output = through_hidden + dot(&head.direct, &pooled) + head.output_bias;
        Pass {
            inputs,
            head: number,
            corners,
            pooled,
            hidden,
            output,
        }
    }

    /// Scales each lane up until its sums fill a byte, which leaves the outputs as they are
    /// and makes the engine's rounding finer.
    pub fn stretch(&mut self, positions: impl Iterator<Item = Position>) {
        let sums: Vec<Lanes> = positions
            .flat_map(|position| self.forward(&position).corners)
            .collect();
        for lane in 0..WIDTH {
            let mut sizes: Vec<f32> = sums.iter().map(|sums| sums[lane]).collect();
            sizes.sort_by(|a, b| b.total_cmp(a));
            let Some(nearly_largest) = sizes.get(sizes.len() / CLIPPED_ONE_IN) else {
                return;
            };
            let factor = (CEILING / nearly_largest.max(f32::EPSILON)).clamp(1.0, MAX_STRETCH);
            self.rows.iter_mut().for_each(|row| row.0[lane] *= factor);
            for head in &mut self.heads {
                head.hidden
                    .iter_mut()
                    .chain([&mut head.direct])
                    .for_each(|weights| weights[lane] /= factor * factor);
            }
        }
    }

    /// Adds the head's gradient to `gradient`, and returns that of each corner's sums.
    #[inline]
    pub fn backward(&self, pass: &Pass, error: f32, gradient: &mut Head) -> [Lanes; 4] {
        let head = &self.heads[pass.head];
        let mut pooled = head.direct.map(|weight| error * weight);
        add_scaled(&mut gradient.direct, error, &pass.pooled);
        gradient.output_bias += error;
        let slopes: [f32; HIDDEN] =
            array::from_fn(|unit| f32::from(pass.hidden[unit] > 0.0) * error * head.output[unit]);
        for (unit, slope) in slopes.into_iter().enumerate() {
            gradient.output[unit] += error * pass.hidden[unit];
            gradient.hidden_bias[unit] += slope;
            add_scaled(&mut gradient.hidden[unit], slope, &pass.pooled);
            add_scaled(&mut pooled, slope, &head.hidden[unit]);
        }
        pass.corners.map(|sums| {
            array::from_fn(|lane| {
                if (sums[lane] > 0.0) & (sums[lane] < CEILING) {
                    2.0 * sums[lane] * pooled[lane]
                } else {
                    0.0
                }
            })
        })
    }
}
