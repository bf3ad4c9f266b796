//! Fitting a network to self-play games. One thread, so a seed repeats it exactly.

mod network;
mod optimiser;
mod quantise;
mod samples;

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use outflank_engine::Model;
use outflank_engine::training::{DISCS_PER_OUTPUT, Spreads, Weights};
use outflank_rules::Position;

use self::network::Network;
use self::optimiser::{BATCH, Optimiser};
use self::samples::{Sample, Samples};
use crate::progress;

const STRETCH_SAMPLES: usize = 50_000;
/// Enough of the training samples to show their error by stage.
const SHOWN_SAMPLES: usize = 300_000;
/// Counts of empty squares whose errors are shown together.
const STAGE: u32 = 10;

/// A network in training.
pub struct Learner {
    network: Network,
    spreads: Spreads,
    /// How far a label follows the rest of its game, rather than its own search.
    lambda: f32,
    rng: Rng,
    /// Carries Adam's moments from one round to the next.
    optimiser: Option<Optimiser>,
}

impl Learner {
    /// Goes on from a model's parts, or starts from random weights.
    pub fn new(start: Option<(Weights, Spreads)>, lambda: f32, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (network, spreads) = match start {
            Some((weights, spreads)) => (quantise::dequantise(&weights), spreads),
            None => (Network::random(&mut rng), Spreads::UNFITTED),
        };
        Self {
            network,
            spreads,
            lambda,
            rng,
            optimiser: None,
        }
    }

    /// The network as it stands, ready to play.
    pub fn model(&self) -> Model {
        Model::from_parts(&quantise::quantise(&self.network), self.spreads.clone())
    }

    /// The network as a model file.
    pub fn pack(&self) -> Vec<u8> {
        Model::pack(&quantise::quantise(&self.network), &self.spreads)
    }

    /// One pass over the games of one of `rounds` rounds, at a steady pace.
    pub fn absorb(&mut self, shards: &[PathBuf], rounds: usize, pace: f32) -> Result<()> {
        let mut samples = samples::load(shards, self.lambda)?.training;
        self.rng.shuffle(&mut samples);
        let optimiser = self
            .optimiser
            .get_or_insert_with(|| Optimiser::new(&self.network, &samples, rounds * samples.len()));
        for batch in samples.chunks(BATCH) {
            optimiser.learn(&mut self.network, batch, pace);
        }
        Ok(())
    }

    /// Passes over many games, slowing from `pace` to a stop, and prints the errors.
    pub fn settle(
        &mut self,
        shards: &[PathBuf],
        epochs: usize,
        pace: f32,
        stretch: bool,
    ) -> Result<()> {
        let mut samples = samples::load(shards, self.lambda)?;
        let count = samples.training.len();
        let held_out_error = |network: &Network| {
            error(&samples.held_out, |position| {
                network.forward(position).output * DISCS_PER_OUTPUT as f32
            })
        };
        println!(
            "{count} positions; held-out error {:.3} discs",
            held_out_error(&self.network)
        );

        self.rng.shuffle(&mut samples.training);
        let mut optimiser = Optimiser::new(&self.network, &samples.training, count);
        let bar = progress::bar("fitting", epochs * count);
        for epoch in 1..=epochs {
            if epoch > 1 {
                self.rng.shuffle(&mut samples.training);
            }
            let mut squared_error = 0.0;
            for batch in samples.training.chunks(BATCH) {
                let left = 1.0 - bar.position() as f32 / (epochs * count) as f32;
                squared_error += f64::from(optimiser.learn(&mut self.network, batch, pace * left));
                bar.inc(batch.len() as u64);
            }
            let (training, held_out) = (
                (squared_error / count as f64).sqrt(),
                held_out_error(&self.network),
            );
            bar.suspend(|| {
                println!("epoch {epoch}: training error {training:.3}, held-out {held_out:.3}")
            });
        }
        if stretch {
            self.network.stretch(
                samples
                    .training
                    .iter()
                    .take(STRETCH_SAMPLES)
                    .map(|sample| sample.position()),
            );
        }
        let model = self.model();
        let quantised = error(&samples.held_out, |position| {
            model.evaluate(position).discs()
        });
        println!("held-out error once quantised: {quantised:.3}");
        print_stages(&model, &samples);
        Ok(())
    }
}

/// A wide gap between the two errors calls for more games; a narrow one, for a larger network
/// or better labels.
fn print_stages(model: &Model, samples: &Samples) {
    println!("empty squares  training  held-out");
    let shown = &samples.training[..samples.training.len().min(SHOWN_SAMPLES)];
    for first in (1..=60).step_by(STAGE as usize) {
        let stage = first..first + STAGE;
        let [training, held_out] = [shown, &samples.held_out].map(|set| {
            let mut set = set.to_vec();
            set.retain(|sample| stage.contains(&sample.position().empty().len()));
            error(&set, |position| model.evaluate(position).discs())
        });
        let last = stage.end - 1;
        println!("{first:>7} to {last:>2}  {training:>8.2}  {held_out:>8.2}");
    }
}

/// The root of the mean squared error, in discs.
fn error(samples: &[Sample], judge: impl Fn(&Position) -> f32) -> f64 {
    let squares = samples
        .iter()
        .map(|sample| f64::from(judge(&sample.position()) - sample.discs).powi(2));
    (squares.sum::<f64>() / samples.len() as f64).sqrt()
}
