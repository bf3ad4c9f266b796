//! A sequence of moves, and the questions that the coach asks of one.

use outflank_rules::{Color, Game, IllegalMove, Position, Square, SquareSet, Turn};
use serde::{Serialize, Serializer};

/// The longest line that a player is asked to follow.
pub const SHOWN: usize = 6;
/// How far two lines are compared. It is longer than `SHOWN`, so that something which the other
/// line merely puts off does not count as a difference.
pub const HORIZON: usize = 8;

/// One or more legal moves in a row. Skips are implied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line(Vec<Turn>);

impl Line {
    /// The line of one move.
    pub(crate) fn new(position: Position, square: Square) -> Result<Self, IllegalMove> {
        Ok(Self(vec![Game::from_position(position).play(square)?]))
    }

    /// Adds moves for as long as they are legal.
    pub(crate) fn then(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut game = Game::from_position(self.end());
        let turns = squares.into_iter().map_while(|at| game.play(at).ok());
        self.0.extend(turns);
        self
    }

    /// Each move, with what it does.
    pub fn turns(&self) -> &[Turn] {
        &self.0
    }

    /// The squares played.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.0.iter().map(|turn| turn.square)
    }

    /// The move that starts the line.
    pub fn first(&self) -> &Turn {
        &self.0[0]
    }

    /// The move that ends it.
    pub fn last(&self) -> &Turn {
        &self.0[self.0.len() - 1]
    }

    /// The position that it leads to.
    pub fn end(&self) -> Position {
        self.last().after
    }

    /// At most the first `moves` moves, and never none.
    pub(crate) fn prefix(&self, moves: usize) -> Self {
        Self(self.0.iter().take(moves.max(1)).copied().collect())
    }

    /// The line without its first move, if any is left.
    pub(crate) fn rest(&self) -> Option<Self> {
        (self.0.len() > 1).then(|| Self(self.0[1..].to_vec()))
    }

    /// The other side's answer to the first move, unless it is skipped or the line ends.
    pub(crate) fn reply(&self) -> Option<&Turn> {
        self.0.get(1).filter(|it| it.color != self.first().color)
    }

    /// The first mover's next move, after one reply.
    pub(crate) fn follow_up(&self) -> Option<&Turn> {
        self.reply()?;
        self.0.get(2).filter(|it| it.color == self.first().color)
    }

    /// The line up to the move that `color` makes on a square, if it does.
    pub(crate) fn taking(&self, color: Color, square: Square) -> Option<Self> {
        self.until(usize::MAX, |it| (it.color, it.square) == (color, square))
    }

    /// The line up to the first move of a kind, if that comes within `moves` moves.
    pub(crate) fn until(&self, moves: usize, wanted: impl Fn(&Turn) -> bool) -> Option<Self> {
        let at = self.0.iter().take(moves).position(wanted)?;
        Some(self.prefix(at + 1))
    }

    /// The move that makes the last one legal, until it is played. `None` if it was all along.
    pub(crate) fn opener(&self) -> Option<&Turn> {
        let last = self.last();
        let is_open = |position: &Position| position.moves_of(last.color).contains(last.square);
        self.0.iter().rev().find(|it| !is_open(&it.before))
    }

    /// The squares that `color` plays within so many moves.
    pub(crate) fn played_by(&self, color: Color, moves: usize) -> SquareSet {
        let own = self.0.iter().take(moves).filter(|turn| turn.color == color);
        own.map(|turn| turn.square).collect()
    }

    /// The corners that `color` takes.
    pub(crate) fn corners(&self, color: Color) -> SquareSet {
        self.played_by(color, usize::MAX) & SquareSet::CORNERS
    }

    /// The line up to the move that fills a region, if it gets that far.
    pub(crate) fn filling(&self, region: SquareSet) -> Option<Self> {
        self.until(usize::MAX, |turn| (turn.after.empty() & region).is_empty())
    }

    /// The discs of `color` that become stable along the line.
    pub(crate) fn secured(&self, color: Color) -> SquareSet {
        self.end().stable(color) & !self.first().before.stable(color)
    }
}

/// A list of square names.
impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.squares().map(|square| square.to_string()))
    }
}
