//! A game with what its source says about it.

use crate::text::{one_line, push_comment};
use crate::{Date, Node, Note, TimeControl};
use outflank_rules::{Game, IllegalMove, Score, Square};
use std::collections::BTreeMap;
use std::time::Duration;

/// A game that was read, or is to be written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, checked against the rules.
    pub game: Game,
    /// Who played it, when and where.
    pub details: Details,
    /// The scores that an OBF line gives to the moves of its position.
    pub answers: Vec<(Square, Score)>,
    /// What the reader assumed or left out, which the user should be told.
    pub notes: Vec<Note>,
    /// Whether the record stops just before a forced pass, which `game` has already made.
    pub pass_due: bool,
    pub(crate) tree: Node,
}

/// What a record says besides its moves. Text that was read has no control characters, except
/// for line ends in comments.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub struct Details {
    pub black: Option<String>,
    pub white: Option<String>,
    pub black_rating: Option<u16>,
    pub white_rating: Option<u16>,
    pub event: Option<String>,
    pub round: Option<String>,
    pub site: Option<String>,
    pub date: Option<Date>,
    /// By the number of moves before each; 0 is about the whole game.
    pub comments: BTreeMap<usize, String>,
    pub time_control: Option<TimeControl>,
    /// What each move took, by its number from 1. One that was not timed earns no increment.
    pub times: BTreeMap<usize, Duration>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            ..Self::default()
        }
    }
}

impl Record {
    /// The start of the tree. Once there is a variation or a mark, the main line is in it too.
    pub fn tree(&self) -> &Node {
        &self.tree
    }

    /// The node after these moves from the start, which become a variation if they are new.
    pub fn node_mut(&mut self, path: &[Square]) -> Result<&mut Node, IllegalMove> {
        let mut moves = path.iter();
        moves.try_fold(self.game.start(), |before, &it| {
            before.after_forced_pass().play(it)
        })?;
        self.tree.grow(self.game.moves());
        Ok(self.tree.grow(path))
    }

    /// Adds to the comment after these moves, on the main line or off it.
    pub fn add_comment(&mut self, path: &[Square], text: &str) -> Result<(), IllegalMove> {
        match self.game.moves().starts_with(path) {
            true => self.details.add_comment(path.len(), text),
            false => self.node_mut(path)?.add_comment(text),
        }
        Ok(())
    }

    /// Marks the first `count` moves, or all if there are fewer, as a given opening.
    pub fn set_given(&mut self, count: usize) {
        let mut game = Game::from_position(self.game.start());
        for (played, &square) in self.game.moves().iter().enumerate() {
            if game.play(square).is_ok() && played < count {
                game.mark_given();
            }
        }
        if let Some(stop) = self.game.stop() {
            game.stop_by(stop).ok();
        }
        self.game = game;
    }

    /// Keeps the first `moves` moves of every line, and their comments and times.
    pub fn truncate(&mut self, moves: usize) {
        self.tree.truncate(moves);
        if moves < self.game.moves().len() {
            self.game.truncate(moves);
            self.details.comments.retain(|&after, _| after <= moves);
            self.details.times.retain(|&number, _| number <= moves);
        }
    }
}

impl Details {
    /// Adds to the comment that follows the first `after` moves.
    pub fn add_comment(&mut self, after: usize, text: &str) {
        let mut comment = self.comments.remove(&after).unwrap_or_default();
        push_comment(&mut comment, text);
        self.comments
            .extend((!comment.is_empty()).then_some((after, comment)));
    }
}

/// A name or a place, unless it is one of the ways to write "unknown".
pub(crate) fn known(text: &str) -> Option<String> {
    Some(one_line(text)).filter(|name| name != "-" && name.contains(|c| c != '?'))
}

pub(crate) fn rating(text: &str) -> Option<u16> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let rounds_up = fraction.starts_with(['5', '6', '7', '8', '9']);
    let rating = whole.parse::<u16>().ok()?.checked_add(rounds_up.into());
    rating.filter(|&rating| rating > 0)
}
