//! Hands text to the reader of its format.

use super::draft::Draft;
use super::table::Table;
use super::{ggf, json, pgn, properties, quest, sgf, sgf_tree, tags, transcript};
use crate::Note;
use crate::text::Cursor;

/// What carries over from one record to the next.
#[derive(Clone, Default)]
pub(super) struct Context {
    table: Option<Table>,
    pub keeps_variations: bool,
}

/// What one step of reading found.
#[derive(Default)]
pub(super) struct Taken {
    pub games: Vec<Draft>,
    /// About text that belongs to no game.
    pub notes: Vec<Note>,
}

impl Context {
    /// Takes the next record, or the loose text before it. A file may mix the formats.
    pub fn take(&mut self, cursor: &mut Cursor) -> Taken {
        let mut notes = Vec::new();
        let games = (self.take_record(cursor, &mut notes))
            .unwrap_or_else(|| transcript::take(cursor, &mut notes));
        Taken { games, notes }
    }

    /// The same, or `None` before loose text.
    pub fn take_record(
        &mut self,
        cursor: &mut Cursor,
        notes: &mut Vec<Note>,
    ) -> Option<Vec<Draft>> {
        if let Some(games) = self.table.as_mut().and_then(|it| it.take(cursor, notes)) {
            return Some(games);
        }
        self.table = None;
        if properties::opens(cursor.rest) {
            let tree = properties::take(cursor, self.keeps_variations);
            Some(vec![if sgf::is_sgf(&tree) {
                let events = tree.tokens.as_deref().map(sgf_tree::events);
                let mut game = sgf::read(tree);
                game.events = events;
                game
            } else {
                ggf::read(tree)
            }])
        } else if tags::opens(cursor.rest) {
            Some(vec![pgn::take(cursor, self.keeps_variations)])
        } else if quest::opens(cursor.rest) {
            Some(take_json(cursor))
        } else {
            self.table = Some(Table::open(cursor)?);
            Some(Vec::new())
        }
    }
}

fn take_json(cursor: &mut Cursor) -> Vec<Draft> {
    let mut start = *cursor;
    let games = quest::take(cursor);
    if games
        .iter()
        .all(|game| !game.is_sound() && game.squares.is_empty())
        && let Some(games) = json::take(&mut start)
    {
        *cursor = start;
        return games;
    }
    games
}
