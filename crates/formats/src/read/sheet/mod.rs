//! The paper record: a grid in which each cell holds the number of the move played there.
//!
//! Its cells are set apart in many ways, so each is tried, and the rules pick the one that fits.

mod grid;
mod layout;

use super::draft::Draft;
use super::labels::Labels;
use super::{diagram, leftover};
use crate::record::known;
use crate::text::{Cursor, is_blank, plain};
use grid::Grid;
use outflank_rules::{Color, Position};

/// Eight rows, with a rule and a blank line after each.
const MOST_LINES: usize = 24;
/// Longer than any row with the text beside it.
const ROW_BYTES: usize = 400;

/// A sheet that was found, and the text after it.
pub(super) struct Sheet<'a> {
    pub game: Draft,
    pub after: Cursor<'a>,
}

/// A rule between rows, or a blank line. An empty row has its label, or its bars.
fn is_between_rows(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '_' | '\u{2500}'..='\u{257f}');
    let has_rule = ["---", "==", "──", "━━", "══", "-+", "__"]
        .iter()
        .any(|it| line.contains(it));
    line.chars().all(is_blank)
        || (has_rule
            && line
                .chars()
                .all(|c| is_stroke(c) || is_blank(c) || "+|:".contains(c)))
}

/// Whether a sheet starts here, with its first row or its columns' letters.
pub(super) fn opens(cursor: &Cursor) -> bool {
    let letters = plain(cursor.peek_line()).to_ascii_lowercase();
    let has_letters = letters
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .eq('a'..='h');
    has_letters || peek(cursor, None, &mut Tries::default()).is_some()
}

/// How many more times eight lines may be cut up, which is slow. A page of figures uses them up.
#[derive(Clone, Copy)]
pub(super) struct Tries(usize);

impl Default for Tries {
    fn default() -> Self {
        Self(400)
    }
}

/// `side` is the side to move, if a title has named it.
pub(super) fn peek<'a>(
    cursor: &Cursor<'a>,
    side: Option<Color>,
    tries: &mut Tries,
) -> Option<Sheet<'a>> {
    let first = cursor.peek_line();
    if tries.0 == 0
        || first.len() > ROW_BYTES
        || !layout::may_be_row(first)
        || is_between_rows(first)
    {
        return None;
    }
    // Spreadsheets leave rows of separators, which are empty rows of the grid or no part of it.
    let is_padding = |line: &str| line.chars().all(|c| is_blank(c) || ",;\"".contains(c));
    let is_kept = [&|_: &str| true, &|line: &str| !is_padding(line)] as [&dyn Fn(&str) -> bool; 2];
    let mut tried = None;
    is_kept.into_iter().find_map(|is_kept| {
        let mut after = *cursor;
        let lines = (0..MOST_LINES).map(|_| (after.line, after.take_line(), after));
        let rows = lines.filter(|(_, line, _)| {
            (!is_between_rows(line) || line.contains("\t\t\t")) && is_kept(line)
        });
        let rows: [_; 8] = Vec::from_iter(rows.take(8)).try_into().ok()?;
        let texts = rows.map(|(_, text, _)| text);
        if texts
            .iter()
            .any(|row| row.len() > ROW_BYTES || !layout::may_be_row(row))
        {
            return None;
        }
        texts.iter().find(|row| row.contains(char::is_numeric))?;
        if tried.replace(texts) == Some(texts) {
            return None;
        }
        tries.0 = tries.0.saturating_sub(1);
        let mut game = read(texts, rows.map(|(line, ..)| line), side)?;
        name_players(texts, &mut game);
        check_beside(texts, cursor.line, &mut game);
        let after = rows[7].2;
        Some(Sheet { game, after })
    })
}

fn read(rows: [&str; 8], lines: [usize; 8], side: Option<Color>) -> Option<Draft> {
    let mut best: Option<((usize, usize), Draft)> = None;
    for grid in layout::grids(rows).filter(Grid::is_plausible) {
        let game = grid.play(lines, side);
        let sense = (game.replay.number() - 1, grid.numbered());
        if grid.is_sheet(&game) && best.as_ref().is_none_or(|(most, _)| sense > *most) {
            if game.is_sound()
                && game.replay.start_is_assumed
                && game.replay.game.position().is_over()
            {
                return Some(game);
            }
            best = Some((sense, game));
        }
    }
    Some(best?.1)
}

/// Beside the rows may stand labels, or each player's name and discs.
fn name_players(rows: [&str; 8], game: &mut Draft) {
    let beside = rows.into_iter().filter_map(layout::words_after);
    let position = game.replay.game.position();
    let mut players = Vec::new();
    for text in beside {
        match Labels::read(text) {
            Some(labels) => labels.apply(game),
            None => players.extend(text.rsplit_once(|c| is_blank(c) || ",;|".contains(c))),
        }
    }
    let discs = |text: &str| plain(text).parse::<u32>().ok();
    let [(upper, upper_discs), (lower, lower_discs)] = players[..] else {
        return;
    };
    let Some((first, second)) = discs(upper_discs).zip(discs(lower_discs)) else {
        return;
    };
    let [black, white] = [Color::Black, Color::White].map(|color| position.discs(color).len());
    let is_white_first = first != second && first.cmp(&second) == white.cmp(&black);
    let names = if is_white_first {
        [lower, upper]
    } else {
        [upper, lower]
    };
    [game.details.black, game.details.white] = names.map(known);
}

/// Edax draws the position beside the grid. Any other board or grid there is lost, and is said.
fn check_beside(rows: [&str; 8], line: usize, game: &mut Draft) {
    /// More than a program's clocks and counts come to.
    const SPARE_NUMBERS: usize = 24;
    let text = plain(&rows.join("\n")).into_owned();
    let reached = game.replay.game.position();
    let is_reached = |start: &Position| start.empty() == reached.empty();
    let has_other_board =
        diagram::take(&text, true).is_some_and(|it| !it.starts(None).iter().any(is_reached));
    let words = text.split(|c: char| !c.is_ascii_digit());
    let late_moves = words
        .filter(|it| it.len() == 2 && ("10"..="60").contains(it))
        .count();
    if has_other_board || late_moves > game.squares.len() + SPARE_NUMBERS {
        game.note(leftover::passed_over(rows[0], line));
    }
}
