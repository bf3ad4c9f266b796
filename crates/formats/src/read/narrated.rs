//! Moves with something else between them: Japanese prose, or a program's analysis.

use super::draft::Draft;
use super::replay::Replay;
use super::words::{Line, is_east_asian};
use crate::notation::square;
use outflank_rules::Position;

/// What stands before a move that is played, as in 黒はf5 and 1手目 f5; or after it.
const MOVERS: [char; 7] = ['黒', '白', '番', '目', '手', '●', '○'];
const VERBS: [&str; 5] = ["打", "着手", "置", "指", "応"];
/// What follows a move that is only discussed.
const DOUBTS: [&str; 6] = ["も", "なら", "の方", "が", "は", "だった"];

/// How a game's lines have been written so far.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Style {
    #[default]
    Plain,
    Prose,
    Analysed,
}

/// The heading of WZebra's text export.
pub(super) fn heads_analysis(text: &str) -> bool {
    text.starts_with("History:") && text.contains("<move>")
}

/// The line's moves alone, if it is in one of these styles, and which.
pub(super) fn moves(text: &str, game: Option<&Draft>, style: Style) -> Option<(String, Style)> {
    let in_prose = || Some((in_prose(text, game, style)?, Style::Prose));
    in_prose().or_else(|| Some((analysed(text, game, style)?, Style::Analysed)))
}

/// Whether all of it can be played, next or as a new game.
fn is_playable(text: &str, game: Option<&Draft>) -> bool {
    let line = Line::read(text);
    let count = line.mentions.len();
    let fits = |replay: &Replay| count > 0 && replay.legal_run(&line.steps) == count;
    match game {
        Some(game) => fits(&game.replay) || fits(&Replay::new(Position::START)),
        None => fits(&Replay::from_usual_start()),
    }
}

/// The number that a line starts with, since 1 starts a game.
fn leading_number(text: &str) -> &str {
    let text = text.trim_start_matches(['第', ' ']);
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn in_prose(text: &str, game: Option<&Draft>, style: Style) -> Option<String> {
    let names_color = |inside: &str| inside.starts_with(['黒', '白']);
    let has_remark = || text.contains('{') || !text.split('(').skip(1).all(names_color);
    if text.is_ascii() || !text.contains(is_east_asian) || has_remark() {
        return None;
    }
    let bytes = text.as_bytes();
    let is_alone = |at: usize| {
        let beside = [at.checked_sub(1), Some(at + 2)];
        !(beside.into_iter().flatten()).any(|it| bytes.get(it).is_some_and(u8::is_ascii_alphabetic))
    };
    let places = (0..bytes.len()).filter(|&at| bytes.get(at..at + 2).and_then(square).is_some());
    let places = Vec::from_iter(places);
    if places.is_empty() || !places.iter().all(|&at| is_alone(at)) {
        return None;
    }
    let is_played = |&at: &usize| {
        let before = text[..at].trim_end_matches(|c| " :.、,()「『はがので".contains(c));
        let after = text[at + 2..].trim_start_matches([' ', '」', '』']);
        let verb = after.trim_start_matches(['に', 'と', 'へ', 'を', '黒', '白', '石']);
        (before.ends_with(MOVERS) || VERBS.iter().any(|it| verb.starts_with(it)))
            && !DOUBTS.iter().any(|it| after.starts_with(it))
    };
    let squares = |places: &mut dyn Iterator<Item = &usize>| {
        let names = places.map(|&at| &text[at..at + 2]);
        Vec::from_iter([leading_number(text)].into_iter().chain(names)).join(" ")
    };
    let all = squares(&mut places.iter());
    if places.iter().all(is_played) {
        // Among such lines, one that is illegal is a fault to report, not a remark.
        let is_new = |game: &Draft| {
            let is_played = |square| game.squares.contains(square);
            !game.replay.game.position().is_over()
                && !Line::read(&all).mentions.iter().any(is_played)
        };
        let is_slip = || style == Style::Prose && game.is_some_and(is_new);
        return (is_playable(&all, game) || is_slip()).then_some(all);
    }
    (places.len() >= 3 && is_playable(&all, game)).then_some(all)
}

/// `1: f5  f5 +0.3 book   2: d6  d6 -0.3 book`, where each number has one move.
fn analysed(text: &str, game: Option<&Draft>, style: Style) -> Option<String> {
    let is_number = |word: &str| {
        let digits = word.strip_suffix([':', '.']).unwrap_or_default();
        (1..=3).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit())
    };
    let words = || text.split_ascii_whitespace();
    words().next().filter(|first| is_number(first))?;
    let words = Vec::from_iter(words());
    let entries = Vec::from_iter(words[1..].split(|word| is_number(word)));
    let firsts = entries.iter().filter_map(|entry| entry.first().copied());
    let moves = Vec::from_iter([words[0]].into_iter().chain(firsts)).join(" ");
    let has_analysis = |entry: &&[&str]| match entry {
        [played, rest @ ..] if rest.iter().any(|word| word.eq_ignore_ascii_case(played)) => {
            words[0].ends_with(':') || rest.len() > 1
        }
        [_, rest @ ..] => words[0].ends_with(':') && rest.iter().any(|it| it.contains(['+', '.'])),
        [] => false,
    };
    let is_in_step = || {
        let number = leading_number(text).parse().ok();
        number == Some(1) || number == game.map(|game| game.replay.number())
    };
    let shows_style = || {
        entries.iter().any(has_analysis)
            && is_in_step()
            && is_playable(&moves, game)
            && !is_playable(text, game)
    };
    (style == Style::Analysed || shows_style()).then_some(moves)
}
