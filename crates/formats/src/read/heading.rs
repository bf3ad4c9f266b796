//! The labels and the side to move that stand around a game in loose text, and whose they are.

use super::draft::Draft;
use super::labels::Labels;
use crate::Note;
use crate::text::Cursor;
use outflank_rules::Color;

/// A place in the text, and how many notes there were before it.
type Mark<'a> = (Cursor<'a>, usize);

#[derive(Clone, Default)]
pub(super) struct Heading<'a> {
    labels: Labels,
    /// As in a title like "White to move".
    pub side: Option<Color>,
    /// What has come since the game's last move, and heads the next game if there is one.
    later: Option<(Mark<'a>, Labels)>,
    after_blank: bool,
    /// Whether a sheet or a board has said all, so that nothing after a blank line is about it.
    pub is_whole: bool,
}

impl<'a> Heading<'a> {
    /// `after_game` is the place of a line that follows moves.
    pub fn add(
        &mut self,
        labels: Option<Labels>,
        side: Option<Color>,
        after_game: Option<Mark<'a>>,
    ) {
        let labels = labels.unwrap_or_default();
        let Some(mark) = after_game else {
            self.side = side.or(self.side);
            return self.labels.extend(labels);
        };
        // A file has its headings all above their games, or all directly below.
        let heads_next = (side.is_some() && self.side.is_some())
            || (labels.heads_game() && self.labels.has_any_of(&labels))
            || (self.after_blank
                && (labels.heads_game()
                    || (self.is_whole && (side.is_some() || !labels.is_empty()))));
        if heads_next {
            self.later.get_or_insert((mark, Labels::default()));
        }
        match &mut self.later {
            Some((_, later)) => later.extend(labels),
            None => self.labels.extend(labels),
        }
    }

    pub fn blank_line(&mut self) {
        self.after_blank = true;
    }

    /// The game goes on, so all that has come is its own.
    pub fn keep(&mut self) {
        self.labels
            .extend(self.later.take().map(|it| it.1).unwrap_or_default());
        self.after_blank = false;
    }

    /// Another game has begun, so the text goes back to where its heading did.
    pub fn leave_to_next(&mut self, cursor: &mut Cursor<'a>, notes: &mut Vec<Note>) {
        if let Some(((start, count), _)) = self.later.take() {
            *cursor = start;
            notes.truncate(count);
        }
    }

    pub fn apply(mut self, game: &mut Draft) {
        self.keep();
        self.labels.apply(game);
    }
}
