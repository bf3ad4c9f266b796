//! Tells a board, sound or not, from other text.

use crate::notation::square;
use crate::read_color;
use outflank_rules::Color;

/// What may stand around a board and before its side to move, spreadsheets' marks included.
pub(super) const PADDING: [char; 7] = [' ', '\n', ',', ';', '"', '\'', '|'];

/// `Some(None)` is an empty cell.
pub(super) fn cell(character: char) -> Option<Option<Color>> {
    match character.to_ascii_lowercase() {
        'x' | '*' | 'b' | '●' | '⚫' => Some(Some(Color::Black)),
        'o' | 'w' | '○' | '◯' | '〇' | '⚪' => Some(Some(Color::White)),
        '-' | '.' | '_' | '·' | '・' | '･' | '□' | '🟩' => Some(None),
        _ => None,
    }
}

fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| !PADDING.contains(c))
}

/// Whether the first line that is not blank is eight cells.
pub(super) fn is_row(text: &str) -> bool {
    let line = text
        .trim_start_matches(PADDING)
        .lines()
        .next()
        .unwrap_or_default();
    marks(line).take(9).count() == 8 && marks(line).all(|c| cell(c).is_some())
}

/// A quick test that rules out most lines.
pub(super) fn may_start(line: &str) -> bool {
    let mut run = 0;
    marks(line).any(|c| {
        run = if cell(c).is_some() { run + 1 } else { 0 };
        run >= 4
    })
}

/// Where in its first line the text has a board, perhaps after a label.
pub(super) fn start_of(text: &str) -> Option<usize> {
    let has_discs = |size: usize| {
        marks(text)
            .take(size * size)
            .any(|c| cell(c) == Some(Some(Color::White)))
    };
    let line = text.split('\n').next()?;
    // A short label, such as GGF's `[8` or a number, would pass for damage to the board.
    let label = line.trim_start().split(PADDING).next()?;
    let is_label = label.len() < 8 && label.contains(|c| matches!(c, '1'..='9' | '['));
    let after_label = line.len() - line.trim_start().len() + label.len();
    if is_label && starts_with_board(&text[after_label..]) && !is_row(&text[after_label..]) {
        return Some(after_label);
    }
    if starts_with_board(text) || other_size(text).is_some_and(has_discs) {
        return Some(0);
    }
    let word_starts = line
        .match_indices(|c| c == ':' || c == '=' || PADDING.contains(&c))
        .map(|(at, _)| at + 1);
    word_starts.take(32).find(|&at| {
        marks(&line[at..])
            .take(56)
            .take_while(|&c| cell(c).is_some())
            .count()
            == 56
            && starts_with_board(&line[at..])
    })
}

/// Whether the text starts with what was meant as a board, sound or not, rather than a rule of dashes.
pub(super) fn starts_with_board(text: &str) -> bool {
    let line = text
        .split('\n')
        .next()
        .unwrap_or_default()
        .trim_matches(PADDING);
    let is_row = marks(line).take(9).count() == 8;
    let source = if is_row { text } else { line };
    let start = || {
        source
            .chars()
            .take(256)
            .filter(|c| !PADDING.contains(c))
            .take(64)
    };
    let has = |color| start().any(|c| c != '*' && cell(c) == Some(Some(color)));
    let sound = start().take_while(|&c| cell(c).is_some()).count();
    let cells = start().filter(|&c| cell(c).is_some() || c == '0').count();
    let discs = has(Color::Black) || has(Color::White);
    discs
        && if is_row {
            sound >= 48
        } else {
            cells >= 16 && cells * 10 >= start().count() * 9
        }
}

/// The width of a board of another size, on one line or in rows.
pub(super) fn other_size(text: &str) -> Option<usize> {
    let widths = || {
        text.trim_start_matches(PADDING)
            .lines()
            .map(|line| marks(line).take_while(|&c| cell(c).is_some()).count())
    };
    let first = widths().next()?;
    [4, 6, 10].into_iter().find(|&size| {
        let on_one_line = size > 4 && first.wrapping_sub(size * size) <= 1;
        on_one_line
            || widths()
                .take(size + 1)
                .take_while(|&width| width == size)
                .count()
                == size
    })
}

/// How many cells the writer of a faulty board gave, not counting a side to move set apart at the end.
pub(super) fn count_cells(text: &str) -> usize {
    let mut lengths = Vec::new();
    let mut ends_with_side = false;
    for line in text.trim_start_matches(PADDING).lines().take(17) {
        let words = line.split(PADDING).filter(|word| !word.is_empty());
        let before = lengths.len();
        for word in words {
            // Moves may follow the last cell with no space between.
            let cells = |&(at, c): &(usize, char)| {
                cell(c).is_some() && word.as_bytes().get(at..at + 2).and_then(square).is_none()
            };
            let length = word.char_indices().take_while(cells).count();
            if length < 8 && length < word.chars().count() {
                break;
            }
            ends_with_side = word.len() == 1 && read_color(word).is_ok();
            lengths.push(length);
        }
        let is_row = matches!(lengths[before..].iter().sum::<usize>(), 0 | 8);
        if !is_row || lengths.iter().sum::<usize>() >= 64 {
            break;
        }
    }
    let total: usize = lengths.iter().sum();
    let all_spaced = total == 64 && lengths.len() == 64;
    total - usize::from(ends_with_side && !all_spaced)
}
