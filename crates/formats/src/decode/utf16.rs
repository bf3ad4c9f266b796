//! Where UTF-16 starts and ends. Windows shells append it to other text, and other text to it.

use crate::notation::square;

const UTF_16_LE: &str = "utf-16le";
const UTF_16_BE: &str = "utf-16be";

/// The WHATWG label of the Unicode encoding that a text starts in.
#[doc(hidden)]
pub fn encoding_of(bytes: &[u8]) -> &'static str {
    // Without a mark, UTF-16 shows by the zero halves of its ASCII characters.
    let pairs = || bytes.as_chunks::<2>().0.iter().take(256);
    let zeros = |half: usize| pairs().filter(|pair| pair[half] == 0).count();
    let is_high =
        |half: usize| zeros(half) * 4 > pairs().count() && zeros(1 - half) * 2 < zeros(half);
    match bytes {
        [0xff, 0xfe, ..] => UTF_16_LE,
        [0xfe, 0xff, ..] => UTF_16_BE,
        _ if is_high(1) => UTF_16_LE,
        _ if is_high(0) => UTF_16_BE,
        _ => "utf-8",
    }
}

/// Where bytes stop being UTF-16 and spell a game on their own, which would pass for Chinese.
pub(super) fn end(units: &[[u8; 2]]) -> Option<usize> {
    let mut at = 0;
    for stretch in units.split(|unit| unit.contains(&0)) {
        if spells_a_record(stretch.as_flattened()) {
            return Some(at);
        }
        at += 2 * stretch.len() + 2;
    }
    None
}

fn spells_a_record(bytes: &[u8]) -> bool {
    let is_cells = |run: &[u8]| run.iter().all(|byte| b"XO*-. ".contains(byte));
    let is_mostly_ascii = || bytes.iter().filter(|it| !it.is_ascii()).count() * 10 <= bytes.len();
    let squares = |bytes: &[u8]| bytes.windows(2).filter_map(square).count();
    let has = |mark: &[u8]| bytes.windows(mark.len()).any(|it| it == mark);
    let has_moves = |run: &[u8]| run.is_ascii() && squares(run) >= 3;
    bytes.windows(16).any(has_moves)
        || (has(b";B[") && has(b"(;"))
        || ((squares(bytes) >= 2 || bytes.windows(8).any(is_cells)) && is_mostly_ascii())
}
