//! OBF: a board string a line, each with optional answers such as `; A1:+4; B2:-2;`.

use super::cells::PADDING;
use crate::read_square;
use outflank_rules::{Score, Square};

/// The answers in the rest of a board's line, if it has any.
pub(super) fn answers(tail: &str) -> Option<Vec<(Square, Score)>> {
    let answers: Vec<_> = tail.split([';', ',']).filter_map(answer).collect();
    (!answers.is_empty() || tail.contains("--:")).then_some(answers)
}

fn answer(text: &str) -> Option<(Square, Score)> {
    let (square, score) = text.trim_matches(PADDING).split_once(':')?;
    Some((
        read_square(square).ok()?,
        Score::new(score.trim().parse().ok()?)?,
    ))
}

/// What stands among the answers and is none.
pub(super) fn remarks(tail: &str) -> String {
    let parts = tail.split_inclusive([';', ',']);
    parts.filter(|part| answer(part).is_none()).collect()
}
