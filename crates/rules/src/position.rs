use std::fmt;

use thiserror::Error;

use crate::{Color, Score, Square, SquareSet, Symmetry, bits};

/// The discs on the board and the side to move, who may have to pass.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    mover: u64,
    opponent: u64,
    to_move: Color,
}

/// Why discs do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum InvalidPosition {
    /// A square was given to both sides.
    #[error("{0} holds both a black and a white disc")]
    Overlap(Square),
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum IllegalMove {
    /// There is a disc on the square.
    #[error("the square is taken")]
    Taken,
    /// The move outflanks nothing.
    #[error("the move flips no disc")]
    NoFlips,
    /// Neither side can move, or one has resigned.
    #[error("the game is over")]
    GameOver,
}

impl Position {
    /// The usual start: d5 and e4 black, d4 and e5 white, Black to move.
    pub const START: Self = Self {
        mover: 0x0000_0008_1000_0000,
        opponent: 0x0000_0010_0800_0000,
        to_move: Color::Black,
    };

    /// Any arrangement of discs, whether or not a game can reach it.
    pub fn new(
        black: SquareSet,
        white: SquareSet,
        to_move: Color,
    ) -> Result<Self, InvalidPosition> {
        if let Some(square) = (black & white).first() {
            return Err(InvalidPosition::Overlap(square));
        }
        let (mover, opponent) = match to_move {
            Color::Black => (black.0, white.0),
            Color::White => (white.0, black.0),
        };
        Ok(Self {
            mover,
            opponent,
            to_move,
        })
    }

    /// The usual start with up to four corners given to one side, in the customary order.
    pub fn handicap(corners: usize, to: Color) -> Self {
        const A1_H8_H1_A8: [u64; 4] = [1, 1 << 63, 1 << 7, 1 << 56];
        let given: u64 = A1_H8_H1_A8.iter().take(corners).sum();
        let mut start = Self::START;
        match to {
            Color::Black => start.mover |= given,
            Color::White => start.opponent |= given,
        }
        start
    }

    /// Whose turn it is.
    pub const fn to_move(&self) -> Color {
        self.to_move
    }

    /// The discs of the side to move.
    pub const fn mover(&self) -> SquareSet {
        SquareSet(self.mover)
    }

    /// The discs of the other side.
    pub const fn opponent(&self) -> SquareSet {
        SquareSet(self.opponent)
    }

    /// One side's discs.
    pub fn discs(&self, color: Color) -> SquareSet {
        if color == self.to_move {
            self.mover()
        } else {
            self.opponent()
        }
    }

    /// The empty squares.
    pub const fn empty(&self) -> SquareSet {
        SquareSet(!(self.mover | self.opponent))
    }

    /// The disc on a square.
    pub fn disc_at(&self, square: Square) -> Option<Color> {
        [Color::Black, Color::White]
            .into_iter()
            .find(|&color| self.discs(color).contains(square))
    }

    /// The moves of the side to move.
    pub const fn legal_moves(&self) -> SquareSet {
        SquareSet(bits::moves(self.mover, self.opponent))
    }

    /// The moves that `color` would have if it were its turn.
    pub fn moves_of(&self, color: Color) -> SquareSet {
        SquareSet(bits::moves(self.discs(color).0, self.discs(!color).0))
    }

    /// What a move would flip: nothing if it is illegal.
    pub fn flips(&self, square: Square) -> SquareSet {
        if self.empty().contains(square) {
            SquareSet(bits::flips(self.mover, self.opponent, square))
        } else {
            SquareSet::EMPTY
        }
    }

    /// The position after a move, with the other side to move even if it must pass.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        let flipped = self.flips(square).0;
        if flipped != 0 {
            Ok(Self {
                mover: self.opponent ^ flipped,
                opponent: self.mover | flipped | square.bit(),
                to_move: !self.to_move,
            })
        } else if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if self.empty().contains(square) {
            Err(IllegalMove::NoFlips)
        } else {
            Err(IllegalMove::Taken)
        }
    }

    /// Each legal move, with the position that [`play`](Self::play) gives for it.
    pub fn successors(self) -> impl Iterator<Item = (Square, Self)> {
        self.legal_moves()
            .iter()
            .filter_map(move |square| Some((square, self.play(square).ok()?)))
    }

    /// Whether the side to move has no move while the other side has one.
    pub fn must_pass(&self) -> bool {
        self.legal_moves().is_empty() && !self.moves_of(!self.to_move).is_empty()
    }

    /// The position after the pass if one is forced, else this one.
    #[must_use]
    pub fn after_forced_pass(&self) -> Self {
        if self.must_pass() {
            Self {
                mover: self.opponent,
                opponent: self.mover,
                to_move: !self.to_move,
            }
        } else {
            *self
        }
    }

    /// Whether neither side can move.
    pub fn is_over(&self) -> bool {
        self.legal_moves().is_empty() && self.moves_of(!self.to_move).is_empty()
    }

    /// The score of `color` if the game ended here.
    pub fn score_for(&self, color: Color) -> Score {
        Score(bits::final_score(self.discs(color).0, self.discs(!color).0) as i8)
    }

    /// Discs of `color` that can never be flipped. Exact along the edges; a few inner ones may be missed.
    pub fn stable(&self, color: Color) -> SquareSet {
        SquareSet(bits::stable(self.discs(color).0, self.discs(!color).0))
    }

    /// Discs of `color` next to an empty square.
    pub fn frontier(&self, color: Color) -> SquareSet {
        self.discs(color) & self.empty().neighbours()
    }

    /// The position turned or mirrored.
    #[must_use]
    pub const fn transformed(&self, symmetry: Symmetry) -> Self {
        Self {
            mover: symmetry.squares(self.mover()).0,
            opponent: symmetry.squares(self.opponent()).0,
            to_move: self.to_move,
        }
    }

    /// The one position that stands for all eight orientations, and the symmetry that gives it.
    pub fn canonical(&self) -> (Self, Symmetry) {
        Symmetry::ALL
            .into_iter()
            .map(|symmetry| (self.transformed(symmetry), symmetry))
            .min_by_key(|&(position, _)| position)
            .unwrap_or((*self, Symmetry::IDENTITY))
    }
}

/// The board string: 64 cells of `X`, `O` or `-`, a space, and the side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |disc| match disc {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '-',
        };
        for square in Square::all() {
            write!(f, "{}", letter(self.disc_at(square)))?;
        }
        write!(f, " {}", letter(Some(self.to_move)))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
