use std::collections::BTreeMap;

use outflank_rules::{Position, Square};

use crate::board::Board;
use crate::pack::{DataError, Format, Reader};
use crate::value::Value;

const FORMAT: Format = Format {
    kind: "book",
    tag: *b"OFBK",
    version: 1,
};

/// Opening positions with their sound moves, from the engine's own analysis.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// One orientation of each position.
    positions: BTreeMap<Board, Vec<(Square, Value)>>,
}

impl Book {
    /// Reads a book file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, DataError> {
        FORMAT.unpack(file, |body, _| {
            let mut book = Self::default();
            while !body.is_empty() {
                let mover = u64::from_le_bytes(body.bytes()?);
                let opponent = u64::from_le_bytes(body.bytes()?);
                let [count] = body.bytes()?;
                let moves = (0..count).map(|_| read_move(body)).collect::<Option<_>>()?;
                book.positions.insert(Board { mover, opponent }, moves);
            }
            Some(book)
        })
    }

    /// The book's moves in a position with their values, best first; none if it is not in the book.
    pub fn moves(&self, position: &Position) -> Vec<(Square, Value)> {
        let (canonical, symmetry) = position.canonical();
        let stored = self
            .positions
            .get(&Board::from(&canonical))
            .into_iter()
            .flatten();
        let mut moves: Vec<_> = stored
            .map(|&(square, value)| (symmetry.inverse().square(square), value))
            .filter(|&(square, _)| position.legal_moves().contains(square))
            .collect();
        moves.sort_by_key(|&(square, value)| (-value, square));
        moves
    }

    /// Sets the moves of a position. For the trainer.
    #[doc(hidden)]
    pub fn insert(
        &mut self,
        position: &Position,
        moves: impl IntoIterator<Item = (Square, Value)>,
    ) {
        let (canonical, symmetry) = position.canonical();
        let moves = moves
            .into_iter()
            .map(|(square, value)| (symmetry.square(square), value));
        self.positions
            .insert(Board::from(&canonical), moves.collect());
    }

    /// Writes a book file. For the trainer.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = Vec::new();
        for (board, moves) in &self.positions {
            body.extend(board.mover.to_le_bytes());
            body.extend(board.opponent.to_le_bytes());
            body.push(moves.len() as u8);
            for (square, value) in moves {
                body.push(square.index() as u8);
                body.extend((value.0 as i16).to_le_bytes());
            }
        }
        FORMAT.pack(&body)
    }
}

fn read_move(body: &mut Reader) -> Option<(Square, Value)> {
    let [square, low, high] = body.bytes()?;
    Some((
        Square::new(square)?,
        Value(i16::from_le_bytes([low, high]).into()),
    ))
}
