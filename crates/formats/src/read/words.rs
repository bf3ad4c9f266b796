//! Picks the moves out of a line of a transcript, and tells slips from prose.

use super::draft::Draft;
use super::replay::Step;
use crate::Move;
use crate::notation::{square, take_move};
use outflank_rules::Square;
use std::ops::Range;

/// Words that may stand among moves without making the line prose.
const FILLERS: [&str; 24] = [
    "black", "white", "b", "w", "x", "o", "黒", "白", "move", "moves", "plays", "must", "passes",
    "then", "played", "noir", "noirs", "blanc", "blancs", "joue", "coup", "coups", "passe", "パス",
];
/// Any other two letters at the end of the moves are taken for a botched move.
const CHAT: [&str; 4] = ["gg", "ok", "ty", "wp"];
/// So many moves without a space are no part of a title.
const SURELY_MOVES: usize = 4;

#[derive(Clone, Copy)]
enum Word<'a> {
    Move(Move),
    /// Shaped like a move, as `f9` is.
    Slip(&'a str),
    Prose(&'a str),
    /// What stands in braces, or in brackets after a move.
    Remark(&'a str),
}

impl Word<'_> {
    fn is_square(&self) -> bool {
        matches!(self, Self::Move(Move::Play(_)))
    }

    fn is_prose(&self) -> bool {
        matches!(self, Self::Prose(_))
    }
}

/// A line of plain text.
#[derive(Default)]
pub(super) struct Line<'a> {
    /// Its moves, without the prose before and after them. A title or a remark has none.
    pub steps: Vec<Step<'a>>,
    /// Each with the number of steps before it.
    pub remarks: Vec<(usize, &'a str)>,
    /// The number that it starts with.
    pub number: Option<u32>,
    pub has_prose: bool,
    pub has_fillers: bool,
    pub starts_with_prose: bool,
    /// Every square that it names as a word, within its moves or not.
    pub mentions: Vec<Square>,
}

impl<'a> Line<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut scan = Scan::default();
        scan.read(text);
        let words = &scan.words[..];
        let digits = text
            .trim_start()
            .split(|c: char| !c.is_ascii_digit())
            .next();
        let mut line = Self {
            number: digits.and_then(|digits| digits.parse().ok()),
            has_prose: words.iter().any(Word::is_prose),
            has_fillers: scan.has_fillers,
            starts_with_prose: words.first().is_some_and(Word::is_prose),
            ..Self::default()
        };
        line.mentions
            .extend(words.iter().filter_map(|word| match word {
                Word::Move(Move::Play(square)) => Some(square),
                _ => None,
            }));
        for word in moves_among(words, scan.first_long_word) {
            match *word {
                Word::Move(step) => line.steps.push(Ok(step)),
                Word::Slip(text) | Word::Prose(text) => line.steps.push(Err(text)),
                Word::Remark(text) => line.remarks.push((line.steps.len(), text)),
            }
        }
        line
    }

    /// Plays its moves and keeps its remarks. `number` is the line's.
    pub fn play(&self, game: &mut Draft, number: usize) {
        self.play_part(0..self.steps.len(), game, number);
    }

    /// The same for some of its steps, and the remarks after them.
    pub fn play_part(&self, part: Range<usize>, game: &mut Draft, number: usize) {
        let earlier = self
            .remarks
            .partition_point(|it| part.start > 0 && it.0 <= part.start);
        let mut remarks = self.remarks[earlier..].iter().peekable();
        for at in part.start..=part.end {
            while let Some((_, remark)) = remarks.next_if(|&&(after, _)| after == at) {
                game.comment(remark);
            }
            if at < part.end {
                game.play(None, self.steps[at], Some(number));
            }
        }
    }

    /// The squares among its moves, those within slips included.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.steps.iter().flat_map(|step| {
            let (played, text) = match *step {
                Ok(Move::Play(square)) => (Some(square), ""),
                Ok(Move::Pass) => (None, ""),
                Err(text) => (None, text),
            };
            played.into_iter().chain(squares_inside(text))
        })
    }
}

fn squares_inside(text: &str) -> impl Iterator<Item = Square> {
    text.as_bytes().windows(2).filter_map(square)
}

pub(super) fn names_a_square(text: &str) -> bool {
    squares_inside(text).next().is_some()
}

/// The unspaced moves of a word, ending with whatever is not a move.
pub(super) fn moves_in(word: &str) -> Vec<Step<'_>> {
    let mut steps = Vec::new();
    let mut rest = word;
    while let Some((step, after)) = take_move(rest) {
        steps.push(Ok(step));
        rest = after;
    }
    if !rest.is_empty() {
        // "Paris" does not start with a pass.
        if steps.iter().all(|&step| step == Ok(Move::Pass)) {
            return vec![Err(word)];
        }
        steps.push(Err(rest));
    }
    steps
}

/// The words from the outermost squares to the nearest prose, if the line is moves at all.
fn moves_among<'w, 'a>(words: &'w [Word<'a>], first_long_word: Option<usize>) -> &'w [Word<'a>] {
    let squares = |run: &[Word]| run.iter().filter(|word| word.is_square()).count();
    let is_moves = !words.iter().any(Word::is_prose)
        || words
            .split(Word::is_prose)
            .next()
            .is_some_and(|run| squares(run) > 0)
        || words.split(Word::is_prose).any(|run| squares(run) >= 2);
    if !is_moves {
        return &[];
    }
    let first = first_long_word.or(words.iter().position(Word::is_square));
    let last = words.iter().rposition(Word::is_square).unwrap_or(0);
    let start = words[..first.unwrap_or(0)].iter().rposition(Word::is_prose);
    let start = start.map_or(0, |index| index + 1);
    // Several squares before the prose are moves too, and the prose is then a fault.
    let start = match words[..start].iter().position(Word::is_square) {
        Some(first) if squares(&words[..start]) >= 2 => first,
        _ => start,
    };
    let end = words[last..].iter().position(Word::is_prose);
    &words[start..end.map_or(words.len(), |index| last + index)]
}

#[derive(Default)]
struct Scan<'a> {
    words: Vec<Word<'a>>,
    has_fillers: bool,
    first_long_word: Option<usize>,
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, 'À'..='ӿ')
}

/// These scripts set no space between a word and a move.
pub(super) fn is_east_asian(c: char) -> bool {
    matches!(c, '\u{3041}'..='\u{d7a3}') && c != '・'
}

impl<'a> Scan<'a> {
    fn read(&mut self, text: &'a str) {
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let follows_move = self.words.last().is_some_and(Word::is_square);
            if let Some((remark, after)) = take_remark(rest, follows_move) {
                self.words.extend(
                    remark
                        .contains(char::is_alphabetic)
                        .then_some(Word::Remark(remark)),
                );
                rest = after;
                continue;
            }
            let after = match first {
                '<' if is_heading_tag(rest) => &rest[4..],
                '-' => rest.trim_start_matches('-'),
                _ if is_letter(first) => rest.trim_start_matches(is_letter),
                _ if is_east_asian(first) => rest.trim_start_matches(is_east_asian),
                _ => &rest[first.len_utf8()..],
            };
            let word = &rest[..rest.len() - after.len()];
            let is_label = after.starts_with(": ") && self.words.last().is_some_and(Word::is_prose);
            if is_label && is_letter(first) && word.len() <= 3 {
                self.words.push(Word::Prose(word));
            } else if word == "--" || is_letter(first) || is_east_asian(first) {
                // After unspaced moves, a separator starts another column.
                let before = text[..text.len() - rest.len()].trim_end_matches([' ', '"']);
                let is_column = self.first_long_word.is_some() && before.ends_with([',', ';', '|']);
                self.classify(
                    word,
                    follows_move && after.trim_start().is_empty() && !is_column,
                );
            }
            rest = after;
        }
    }

    /// `ends_moves` says that the word is the last of its line and follows a square.
    fn classify(&mut self, word: &'a str, ends_moves: bool) {
        let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let steps = match unnumbered.as_bytes() {
            // As in `Bf5 Wd6`.
            [b'B' | b'W', rest @ ..] if square(rest).is_some() => moves_in(&unnumbered[1..]),
            _ => moves_in(unnumbered),
        };
        let is_chat = CHAT.iter().any(|chat| word.eq_ignore_ascii_case(chat));
        let is_short = matches!(word.as_bytes(), [b'a'..=b'h' | b'A'..=b'H'] | [_, _]);
        let botched = ends_moves && is_short && !is_chat;
        let is_moves = match steps[..] {
            [Err(_)] => false,
            // A name, as in "against a1phaZero".
            [_, Err(_)] if self.words.last().is_some_and(Word::is_prose) => false,
            // After a number, as in 4a1z, one square is chance.
            [.., Err(_)] => unnumbered.len() == word.len(),
            _ => true,
        };
        if is_moves {
            if steps.len() >= SURELY_MOVES {
                self.first_long_word.get_or_insert(self.words.len());
            }
            self.words.extend(
                steps
                    .into_iter()
                    .map(|step| step.map_or_else(Word::Slip, Word::Move)),
            );
        } else if botched || looks_like_moves(unnumbered) {
            self.words.push(Word::Slip(word));
        } else if FILLERS
            .iter()
            .any(|filler| word.eq_ignore_ascii_case(filler))
        {
            self.has_fillers = true;
        } else {
            self.words.push(Word::Prose(word));
        }
    }
}

/// HTML's `<h2>` and `</h2>`.
fn is_heading_tag(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'<', b'h' | b'H', b'1'..=b'6', b'>' | b' ', ..]
            | [b'<', b'/', b'h' | b'H', b'1'..=b'6', b'>', ..]
    )
}

fn looks_like_moves(word: &str) -> bool {
    let bytes = word.as_bytes();
    let is_pair = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let pairs = bytes.windows(2).filter(is_pair).count();
    let is_one = bytes.len() <= 3 && pairs == 1 && bytes.last().is_some_and(u8::is_ascii_digit);
    is_one || (word.is_ascii() && pairs >= 2 && pairs * 3 >= bytes.len())
}

/// Brackets may also just group moves, as in `(f5,d6) (c3,d3)`.
fn take_remark(text: &str, follows_move: bool) -> Option<(&str, &str)> {
    if let Some(inside) = text.strip_prefix('{') {
        return Some(inside.split_once('}').unwrap_or((inside, "")));
    }
    let inside = text.strip_prefix(['(', '[']).filter(|_| follows_move)?;
    let end = inside.find(['(', '[', ')', ']'])?;
    let (remark, after) = (&inside[..end], inside[end..].strip_prefix([')', ']'])?);
    let mut words = remark
        .split(|c| !is_letter(c))
        .filter(|word| !word.is_empty());
    let has_prose = words.any(|word| {
        word.len() > 3 && !word.contains(|c: char| c.is_ascii_digit()) && take_move(word).is_none()
    }) || remark.starts_with("or ")
        || remark.contains(is_east_asian);
    let is_variation = remark.starts_with(|c: char| c.is_ascii_digit()) && remark.contains("..");
    (has_prose || is_variation).then_some((remark, after))
}
