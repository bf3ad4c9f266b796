//! Hands text to the reader of its format.

use super::draft::Draft;
use super::{ggf, pgn, properties, quest, sgf, tags, transcript};
use crate::text::Cursor;

/// Takes the next record, or the loose text before it. A file may mix the formats.
pub(super) fn take_games(cursor: &mut Cursor) -> Vec<Draft> {
    if properties::opens(cursor.rest) {
        let tree = properties::take(cursor);
        vec![if sgf::is_sgf(&tree) {
            sgf::read(tree)
        } else {
            ggf::read(tree)
        }]
    } else if tags::opens(cursor.rest) {
        vec![pgn::take(cursor)]
    } else if quest::opens(cursor.rest) {
        quest::take(cursor)
    } else {
        transcript::take(cursor)
    }
}
