//! Between the trainer's floating point and the engine's integers.

use std::array;

use outflank_engine::training::{self, ACTIVATION_SCALE, HIDDEN_SCALE, OUTPUT_SCALE, Weights};

use super::network::{Head, Network, Row};

const ROW: f32 = ACTIVATION_SCALE as f32;
const HIDDEN: f32 = HIDDEN_SCALE as f32;
const OUTPUT: f32 = OUTPUT_SCALE as f32;
/// The engine's shift rounds down; half a step more makes it round to nearest.
const HALF_STEP: i32 = HIDDEN_SCALE / 2;

pub fn quantise(network: &Network) -> Weights {
    let head = |head: Head| training::Head {
        hidden: array::from_fn(|pair| {
            head.hidden
                .map(|unit| [0, 1].map(|i| (unit[2 * pair + i] * HIDDEN).round() as i16))
        }),
        hidden_bias: head
            .hidden_bias
            .map(|bias| (bias * ROW * HIDDEN).round() as i32 + HALF_STEP),
        output: head.output.map(|weight| (weight * OUTPUT).round() as i16),
        direct: head.direct.map(|weight| (weight * OUTPUT).round() as i16),
        output_bias: (head.output_bias * ROW * OUTPUT).round() as i32,
        squares: true,
    };
    Weights {
        rows: network
            .rows
            .iter()
            .map(|row| row.0.map(|weight| (weight * ROW).round() as i8))
            .collect(),
        heads: network.heads.map(head),
    }
}

pub fn dequantise(weights: &Weights) -> Network {
    let head = |head: training::Head| Head {
        hidden: array::from_fn(|unit| {
            array::from_fn(|lane| f32::from(head.hidden[lane / 2][unit][lane % 2]) / HIDDEN)
        }),
        hidden_bias: head
            .hidden_bias
            .map(|bias| (bias - HALF_STEP) as f32 / (ROW * HIDDEN)),
        output: head.output.map(|weight| f32::from(weight) / OUTPUT),
        direct: head.direct.map(|weight| f32::from(weight) / OUTPUT),
        output_bias: head.output_bias as f32 / (ROW * OUTPUT),
    };
    Network {
        rows: weights
            .rows
            .iter()
            .map(|row| Row(row.map(|weight| f32::from(weight) / ROW)))
            .collect(),
        heads: weights.heads.map(head),
    }
}
