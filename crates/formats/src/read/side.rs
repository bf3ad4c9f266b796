//! Colours and the side to move, in words.

use crate::read_color;
use outflank_rules::Color;

/// What follows the colour, and what stands before it.
const AFTER: [&str; 14] = [
    " to move",
    " to play",
    "'s turn",
    "’s turn",
    "'s move",
    " joue",
    " au trait",
    " à jouer",
    "番",
    "の番",
    "の手番",
    "手番",
    "先",
    "から",
];
const BEFORE: [&str; 11] = [
    "to move:",
    "to play:",
    "turn:",
    "side:",
    "next:",
    "trait aux",
    "trait à",
    "trait:",
    "trait :",
    "手番",
    "次は",
];

/// A word or a mark for a colour.
pub(super) fn color(word: &str) -> Option<Color> {
    match word.trim().to_ascii_lowercase().as_str() {
        "noir" | "noirs" | "黒" | "黒番" | "先手" | "●" | "⚫" => Some(Color::Black),
        "blanc" | "blancs" | "白" | "白番" | "後手" | "○" | "◯" | "〇" | "⚪" => {
            Some(Color::White)
        }
        word => read_color(word).ok(),
    }
}

/// The word at one end of a text. Japanese sets no space, and its colours are one character.
fn outermost(mut characters: impl Iterator<Item = char>) -> Vec<char> {
    match characters.find(|c| !" :は(".contains(*c)) {
        Some(first) if first.is_ascii_alphabetic() => {
            let rest = characters.take_while(char::is_ascii_alphabetic);
            [first].into_iter().chain(rest).collect()
        }
        first => first.into_iter().collect(),
    }
}

/// The side in words such as "White to move" or 白番. Text that names both names neither.
pub(super) fn side_named(text: &str) -> Option<Color> {
    if text.is_empty() {
        return None;
    }
    let text = text.to_ascii_lowercase();
    let before = |(at, words): (usize, &str)| {
        let is_label = !words.is_ascii() && text[at + words.len()..].starts_with(':');
        let word = outermost(text[..at].chars().rev());
        color(&String::from_iter(word.iter().rev())).filter(|_| !is_label)
    };
    let after = |(at, words): (usize, &str)| {
        color(&String::from_iter(outermost(
            text[at + words.len()..].chars(),
        )))
    };
    let places = |words: &'static [&str]| words.iter().flat_map(|it| text.match_indices(it));
    let mut sides = (places(&AFTER).filter_map(before)).chain(places(&BEFORE).filter_map(after));
    let first = sides.next()?;
    sides.all(|side| side == first).then_some(first)
}
