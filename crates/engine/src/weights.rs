//! The network's dimensions and weights, as the kernels, the model file and the trainer share them.

/// Numbers in a row: one AVX2 register of bytes.
pub const WIDTH: usize = 32;
/// Hidden units in a head.
pub const HIDDEN: usize = 16;
/// Heads, each serving four counts of empty squares.
pub const HEADS: usize = 16;

/// What 1.0 is in rows and activations.
pub const ACTIVATION_SCALE: i32 = 1 << ACTIVATION_SHIFT;
pub(crate) const ACTIVATION_SHIFT: i32 = 5;
/// What 1.0 is in a head's hidden weights.
pub const HIDDEN_SCALE: i32 = 1 << HIDDEN_SHIFT;
pub(crate) const HIDDEN_SHIFT: i32 = 10;
/// What 1.0 is in a head's output weights.
pub const OUTPUT_SCALE: i32 = 2048;
/// The discs that an output of 1.0 stands for.
pub const DISCS_PER_OUTPUT: i32 = 8;

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(crate) struct Row(pub [i8; WIDTH]);

/// The dense layers for one stage of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Head {
    /// By pair of inputs, hidden unit, and input within the pair: the order SIMD multiplies in.
    pub hidden: [[[i16; 2]; HIDDEN]; WIDTH / 2],
    /// The hidden units' biases.
    pub hidden_bias: [i32; HIDDEN],
    /// From the hidden units to the output.
    pub output: [i16; HIDDEN],
    /// From the inputs straight to the output.
    pub direct: [i16; WIDTH],
    /// The output's bias.
    pub output_bias: i32,
    /// Whether the corners' rectified sums are squared before they are added, as they are in
    /// every model but those of version 1.
    pub squares: bool,
}

/// The head that serves this many empty squares.
#[inline(always)]
pub fn head_for(empties: u32) -> usize {
    empties as usize / 4 % HEADS
}

/// A network as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// One for each stored row.
    pub rows: Vec<[i8; WIDTH]>,
    /// The heads, from the end of the game back.
    pub heads: [Head; HEADS],
}
