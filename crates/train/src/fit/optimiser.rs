//! Gradient descent: a step for each sample on the sparse rows, Adam in batches on the heads.

use outflank_engine::training::{DISCS_PER_OUTPUT, HEADS, Inputs, WIDTH};

use super::network::{Head, Lanes, Network, add_scaled};
use super::samples::Sample;

pub(super) const BATCH: usize = 2048;
/// Errors count in full up to this many discs, so that a few wild labels do not rule the fit.
const ERROR_CLIP: f32 = 8.0;
/// Samples that are enough to tell how often a row is used.
const CENSUS: usize = 4_000_000;

// Chosen by held-out error, which changes by under 2% when any one of them is tripled.
const ROW_RATE: f32 = 0.1;
const HEAD_RATE: f32 = 0.002;
const DECAY: f32 = 10.0;
/// Rows used by more than this share of positions slow down.
const COMMON: f32 = 5e-4;

#[derive(Clone, Copy)]
struct RowPace {
    /// A row that is used often takes small steps.
    rate: f32,
    /// Pulls the row towards zero: over an epoch, equally hard however often it is used.
    decay: f32,
}

pub struct Optimiser {
    paces: Vec<RowPace>,
    gradients: [Head; HEADS],
    means: [Head; HEADS],
    squares: [Head; HEADS],
    batches: i32,
}

impl Optimiser {
    /// `shuffled` shows how often rows are used; `epoch` is the number of samples in a whole pass.
    pub fn new(network: &Network, shuffled: &[Sample], epoch: usize) -> Self {
        let census = &shuffled[..shuffled.len().min(CENSUS)];
        let mut uses = vec![1.0_f32; network.rows.len()];
        for sample in census {
            let inputs = Inputs::of(&sample.position());
            inputs
                .corners
                .as_flattened()
                .iter()
                .for_each(|&row| uses[row as usize] += 1.0);
            inputs
                .context
                .iter()
                .for_each(|&row| uses[row as usize] += 4.0);
        }
        let pace = |uses: f32| {
            let frequency = uses / census.len() as f32;
            RowPace {
                rate: ROW_RATE / (1.0 + frequency / COMMON).sqrt(),
                decay: (DECAY / (frequency * epoch as f32)).min(1.0),
            }
        };
        let zeros = [Head::default(); HEADS];
        Self {
            paces: uses.into_iter().map(pace).collect(),
            gradients: zeros,
            means: zeros,
            squares: zeros,
            batches: 0,
        }
    }

    /// Learns from one batch at `pace` times the full rates. Returns its summed squared error in discs.
    pub fn learn(&mut self, network: &mut Network, batch: &[Sample], pace: f32) -> f32 {
        let mut squared_error = 0.0;
        for sample in batch {
            let pass = network.forward(&sample.position());
            let miss = pass.output * DISCS_PER_OUTPUT as f32 - sample.discs;
            squared_error += miss * miss;
            let error = miss.clamp(-ERROR_CLIP, ERROR_CLIP) / DISCS_PER_OUTPUT as f32;
            let corners = network.backward(&pass, error, &mut self.gradients[pass.head]);
            let mut context = [0.0; WIDTH];
            for (rows, gradient) in pass.inputs.corners.iter().zip(&corners) {
                self.step_rows(network, rows, gradient, pace);
                add_scaled(&mut context, 1.0, gradient);
            }
            self.step_rows(network, &pass.inputs.context, &context, pace);
        }
        self.step_heads(network, pace);
        squared_error
    }

    #[inline(always)]
    fn step_rows(&self, network: &mut Network, rows: &[u32], gradient: &Lanes, pace: f32) {
        for &row in rows {
            let RowPace { rate, decay } = self.paces[row as usize];
            let step = pace * rate;
            let kept = 1.0 - step * decay;
            for (weight, slope) in network.rows[row as usize].0.iter_mut().zip(gradient) {
                *weight = *weight * kept - step * slope;
            }
        }
    }

    fn step_heads(&mut self, network: &mut Network, pace: f32) {
        self.batches += 1;
        // Adam's early estimates are poor, so the rate starts from nothing.
        let rate = HEAD_RATE * pace * (self.batches as f32 / 500.0).min(1.0);
        for (number, head) in network.heads.iter_mut().enumerate() {
            let moments = self.means[number]
                .numbers()
                .zip(self.squares[number].numbers());
            for ((weight, gradient), (mean, square)) in head
                .numbers()
                .zip(self.gradients[number].numbers())
                .zip(moments)
            {
                // The small constants keep idle moments out of the slow subnormal range.
                let slope = std::mem::take(gradient) + 1e-12;
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                *weight -= rate * *mean / (square.sqrt() + 1e-4);
            }
        }
    }
}
