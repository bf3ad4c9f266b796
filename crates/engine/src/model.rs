use std::slice;

use outflank_rules::Position;

use crate::eval::network::Network;
use crate::eval::spread::Spreads;
use crate::kernel::Portable;
use crate::pack::{DataError, Format, Reader};
use crate::patterns::Indexes;
use crate::stored_rows::{LAYOUT, stored_row_count};
use crate::value::{MAX, Value};
use crate::weights::{HEADS, Head, WIDTH, Weights};

const FORMAT: Format = Format {
    kind: "model",
    tag: *b"OFNN",
    version: 2,
};

/// The learned evaluation, with the measure of its errors that selective search needs.
pub struct Model {
    pub(crate) network: Network,
    pub(crate) spreads: Spreads,
}

impl Model {
    /// Reads a model file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, DataError> {
        let (weights, spreads) = Self::unpack(file)?;
        Ok(Self::from_parts(&weights, spreads))
    }

    /// For the trainer.
    #[doc(hidden)]
    pub fn from_parts(weights: &Weights, spreads: Spreads) -> Self {
        Self {
            network: Network::new(weights),
            spreads,
        }
    }

    /// The network's opinion of a position, for the side to move, with no look ahead.
    pub fn evaluate(&self, position: &Position) -> Value {
        let value = self.network.evaluate(
            Portable,
            &Indexes::of(position.into()),
            position.empty().len(),
            position.legal_moves().0,
            position.moves_of(!position.to_move()).0,
        );
        Value(value.clamp(-MAX, MAX))
    }

    /// Writes a model file. For the trainer.
    #[doc(hidden)]
    pub fn pack(weights: &Weights, spreads: &Spreads) -> Vec<u8> {
        let mut body = Vec::new();
        for head in &weights.heads {
            let hidden = head.hidden.as_flattened().as_flattened();
            body.extend(
                hidden
                    .iter()
                    .chain(&head.output)
                    .chain(&head.direct)
                    .flat_map(|w| w.to_le_bytes()),
            );
            body.extend(
                head.hidden_bias
                    .iter()
                    .chain([&head.output_bias])
                    .flat_map(|w| w.to_le_bytes()),
            );
            body.push(head.squares.into());
        }
        for spread in [&spreads.midgame, &spreads.endgame] {
            let factors = spread
                .by_empties
                .iter()
                .chain(&spread.by_probe)
                .chain(&spread.by_gap);
            body.extend(factors.flat_map(|factor| factor.to_le_bytes()));
        }
        body.extend(
            weights
                .rows
                .as_flattened()
                .iter()
                .map(|weight| weight.cast_unsigned()),
        );
        FORMAT.pack(&body)
    }

    /// Reads a model file into its parts. For the trainer.
    #[doc(hidden)]
    pub fn unpack(file: &[u8]) -> Result<(Weights, Spreads), DataError> {
        FORMAT.unpack(file, |body, version| {
            let mut heads = [Head::default(); HEADS];
            for head in &mut heads {
                read_head(body, head)?;
                head.squares = version > 1 && body.bytes()? == [1];
            }
            let mut spreads = Spreads::UNFITTED;
            for spread in [&mut spreads.midgame, &mut spreads.endgame] {
                for factors in [
                    &mut spread.by_empties,
                    &mut spread.by_probe,
                    &mut spread.by_gap,
                ] {
                    body.fill(factors, u16::from_le_bytes)?;
                }
            }
            let mut rows = vec![[0; WIDTH]; stored_row_count()];
            let held = if version == 1 {
                LAYOUT.plain_rows
            } else {
                rows.len()
            };
            body.fill(&mut rows[..held], |row: [u8; WIDTH]| {
                row.map(u8::cast_signed)
            })?;
            Some((Weights { rows, heads }, spreads))
        })
    }
}

fn read_head(body: &mut Reader, head: &mut Head) -> Option<()> {
    body.fill(
        head.hidden.as_flattened_mut().as_flattened_mut(),
        i16::from_le_bytes,
    )?;
    body.fill(&mut head.output, i16::from_le_bytes)?;
    body.fill(&mut head.direct, i16::from_le_bytes)?;
    body.fill(&mut head.hidden_bias, i32::from_le_bytes)?;
    body.fill(slice::from_mut(&mut head.output_bias), i32::from_le_bytes)
}
