//! Named values, as a table's row, a label or a JSON object gives them, put into a game.

use super::draft::Draft;
use super::result::{Claim, Stated};
use super::side::color;
use super::spelled_date::{self, Order};
use super::tags;
use crate::Note;
use crate::field::Field;
use crate::record::{known, rating};
use crate::text::{excerpt, plain};
use outflank_rules::Color;

/// Passes over the moves and the board, which need more than one value to be understood.
pub(super) fn apply(facts: &[(Field, &str)], order: Option<Order>, draft: &mut Draft) {
    for &(field, value) in facts.iter().filter(|(_, value)| !value.is_empty()) {
        let details = &mut draft.details;
        let word = plain(value);
        let fill = |place: &mut Option<String>| *place = place.take().or(known(value));
        match field {
            Field::Name(Color::Black) => fill(&mut details.black),
            Field::Name(Color::White) => fill(&mut details.white),
            Field::Rating(Color::Black) => details.black_rating = points(&word),
            Field::Rating(Color::White) => details.white_rating = points(&word),
            Field::Event => fill(&mut details.event),
            Field::Round => fill(&mut details.round),
            Field::Site => fill(&mut details.site),
            Field::Comment => details.add_comment(0, value),
            Field::Given => draft.given = points(&word).map_or(0, usize::from),
            Field::Result => draft.stated = draft.stated.take().or(result(&word)),
            Field::Date => {
                let (date, is_whole) = spelled_date::read(value, order);
                let is_finer = date.is_some_and(|date| date.month.is_some());
                details.date = details.date.filter(|_| !is_finer).or(date);
                if !is_whole {
                    draft.note(Note::DateUnclear(excerpt(value)));
                }
            }
            _ => {}
        }
    }
    let discs = |color| {
        let (_, value) = facts.iter().find(|fact| fact.0 == Field::Discs(color))?;
        plain(value).trim().parse().ok()
    };
    if let Some((black, white)) = discs(Color::Black).zip(discs(Color::White))
        && draft.stated.is_none()
        && draft.replay.game.position().is_over()
    {
        let claim = Claim::Discs(black, white);
        draft.stated = Some(Stated::new(&format!("{black}-{white}"), claim));
    }
}

/// Spreadsheets write 1500 as `1,500`, `1 500` or `1500,0` too.
fn points(word: &str) -> Option<u16> {
    let word = word.replace(' ', "");
    match word.split_once([',', '.']) {
        Some((thousands, rest)) if thousands.len() == 1 && rest.len() >= 3 => {
            rating(&format!("{thousands}{}", rest.replace(',', ".")))
        }
        _ => rating(&word.replace(',', ".")),
    }
}

/// `33-31`, `B+2`, `draw`, `Black won` or `白投了`. A lone `W` may be White or a win.
fn result(word: &str) -> Option<Stated> {
    let text = word.trim().to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    let first = text.split([' ', '+']).next().filter(|_| text.len() > 1);
    let named = (first.and_then(color)).or_else(|| color(text.get(..3)?));
    let has_won = has(&["won", "wins", "gagn", "勝"]) || text.contains('+');
    let claim = match named {
        None if has(&["agreed", "accord", "合意"]) => Claim::AgreedDraw,
        None if text == "d" || has(&["draw", "tie", "nul", "引き分け", "引分"]) => {
            Claim::Winner(None)
        }
        None => return tags::result(&text),
        Some(named) => {
            let has_lost = has(&[
                "resign",
                "abandon",
                "投了",
                "lost",
                "perd",
                "負",
                "時間切れ",
            ]) && !has_won;
            let claim = Claim::Winner(Some(if has_lost { !named } else { named }));
            if has(&["resign", "abandon", "投了", "+r"]) {
                claim.by_resignation()
            } else if has(&["time", "temps", "時間切れ", "+t"]) {
                claim.on_time()
            } else {
                claim
            }
        }
    };
    Some(Stated::new(word, claim))
}
