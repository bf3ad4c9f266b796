//! Which rows of a model file make up each row that the network looks up.
//!
//! Mirror images share a stored row, which makes the evaluation the same in all eight
//! orientations. A ten-square pattern is the row of its first eight squares plus a refinement,
//! so a rare one starts from what its common relatives have learned, and packs small.

use std::array;
use std::sync::LazyLock;

use outflank_rules::{Position, Square, SquareSet};

use crate::access::{self, BLOCKS, PLACES};
use crate::patterns::{
    BIAS, CENTRES, CONTEXT_ROWS, Indexes, PAIRED, SHAPES, SLOTS, access_row, context_rows, shape_of,
};

const REFINED_SQUARES: usize = 10;
const COARSE_SQUARES: usize = 8;
/// The slots whose shapes have refinements.
const REFINED_SLOTS: [usize; 4] = [0, 1, 8, 9];

/// The stored rows whose sum is one row of the network.
#[derive(Clone, Copy)]
pub(crate) struct Parts {
    pub main: u32,
    pub refinement: Option<u32>,
}

/// A file holds the context, the shapes, access and the refinements, in that order.
pub(crate) struct Layout {
    /// For each row of the network.
    pub parts: Vec<Parts>,
    /// The rows before access, which are all that version 1 of the file holds.
    pub plain_rows: usize,
    stored_rows: usize,
}

pub(crate) static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let plain = |main: usize| Parts {
        main: main as u32,
        refinement: None,
    };
    let mut next = CONTEXT_ROWS;
    let shapes: [Vec<usize>; SHAPES.len()] = array::from_fn(|shape| number_rows(shape, &mut next));
    let plain_rows = next;
    next += access::STORED_ROWS;

    let mut parts: Vec<Parts> = (0..CONTEXT_ROWS).map(plain).collect();
    let blocks = access::stored_rows();
    parts.extend((blocks.as_flattened().iter()).map(|row| plain(plain_rows + row)));
    for (shape, rows) in SHAPES.into_iter().zip(shapes) {
        for (code, &main) in rows.iter().cycle().take(code_count(shape)).enumerate() {
            parts.push(Parts {
                refinement: is_refined(shape).then_some((next + code) as u32),
                ..plain(main)
            });
        }
        next += usize::from(is_refined(shape)) * code_count(shape);
    }
    Layout {
        parts,
        plain_rows,
        stored_rows: next,
    }
});

const fn is_refined(shape: &[u8]) -> bool {
    shape.len() == REFINED_SQUARES
}

const _: () = {
    let mut found = 0;
    let mut slot = 0;
    while slot < SLOTS {
        if is_refined(SHAPES[shape_of(slot)]) {
            assert!(REFINED_SLOTS[found] == slot);
            found += 1;
        }
        slot += 1;
    }
    assert!(found == REFINED_SLOTS.len());
};

/// The squares that a shape's main rows stand for.
fn main_squares(shape: &[u8]) -> &[u8] {
    if is_refined(shape) {
        &shape[..COARSE_SQUARES]
    } else {
        shape
    }
}

fn code_count(squares: &[u8]) -> usize {
    3_usize.pow(squares.len() as u32)
}

/// Gives each code of a shape's main squares the `next` row, or that of its mirror image.
fn number_rows(shape: usize, next: &mut usize) -> Vec<usize> {
    let squares = main_squares(SHAPES[shape]);
    let mirrored = |square: u8| {
        if shape < PAIRED {
            square
        } else {
            square % 8 * 8 + square / 8
        }
    };
    let mirrored_values: Vec<usize> = squares
        .iter()
        .filter_map(|&square| squares.iter().position(|&image| image == mirrored(square)))
        .map(|place| 3_usize.pow(place as u32))
        .collect();
    let mut rows = Vec::new();
    for code in 0..code_count(squares) {
        let image: usize = digits(code)
            .zip(&mirrored_values)
            .map(|(digit, value)| digit * value)
            .sum();
        if image < code {
            rows.push(rows[image]);
        } else {
            rows.push(*next);
            *next += 1;
        }
    }
    rows
}

/// Base 3, lowest first: 0 for the opponent, 1 for empty, 2 for the mover.
fn digits(code: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(code), |rest| Some(rest / 3)).map(|rest| rest % 3)
}

/// How many rows of weights a model file holds.
pub fn stored_row_count() -> usize {
    LAYOUT.stored_rows
}

/// For each main row of a shape, the mover's and the opponent's discs that it stands for, seen
/// from a1. Every other stored row has none.
pub fn stored_row_squares() -> Vec<(SquareSet, SquareSet)> {
    let mut discs = vec![Default::default(); stored_row_count()];
    let mut next = CONTEXT_ROWS;
    for (number, shape) in SHAPES.into_iter().enumerate() {
        for (code, row) in number_rows(number, &mut next).into_iter().enumerate() {
            let holding = |wanted| {
                let held = digits(code)
                    .zip(main_squares(shape))
                    .filter(|&(digit, _)| digit == wanted);
                held.filter_map(|(_, &square)| Square::new(square))
                    .collect()
            };
            discs[row] = (holding(2), holding(0));
        }
    }
    discs
}

/// The stored rows that a position switches on.
pub struct Inputs {
    /// Added to every corner.
    pub context: [u32; 3],
    /// Added to one corner each.
    pub corners: [[u32; SLOTS + REFINED_SLOTS.len() + BLOCKS]; 4],
}

impl Inputs {
    /// The inputs of a position.
    pub fn of(position: &Position) -> Self {
        let parts = LAYOUT.parts.as_slice();
        let moves = position.legal_moves().0;
        let replies = position.moves_of(!position.to_move()).0;
        let codes = access::codes(moves, replies);
        let indexes = Indexes::of(position.into()).0;
        let corner = |corner: usize| {
            let patterns: [Parts; SLOTS] = array::from_fn(|slot| {
                parts[CENTRES[slot] + usize::from(indexes[corner][slot]) - usize::from(BIAS)]
            });
            let refinements = REFINED_SLOTS.map(|slot| patterns[slot].refinement.expect("refined"));
            let blocks = PLACES[corner].map(|place| parts[access_row(place, codes[place])].main);
            let mut rows = [0; _];
            rows[..SLOTS].copy_from_slice(&patterns.map(|parts| parts.main));
            rows[SLOTS..][..REFINED_SLOTS.len()].copy_from_slice(&refinements);
            rows[SLOTS + REFINED_SLOTS.len()..].copy_from_slice(&blocks);
            rows
        };
        Self {
            context: context_rows(position.empty().len(), moves, replies)
                .map(|row| parts[row].main),
            corners: array::from_fn(corner),
        }
    }
}
