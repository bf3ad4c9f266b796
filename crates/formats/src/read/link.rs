//! Links that carry a game: the page's own, and any other with the moves somewhere in it.

use super::board::{Board, take_board};
use super::cells::start_of;
use super::draft::Draft;
use super::replay::{Replay, Step};
use super::result::{Claim, Stated};
use super::words::{Line, moves_in};
use crate::clock::duration;
use crate::limits::MAX_GAME_BYTES;
use crate::note::resignation;
use crate::record::{known, rating};
use crate::text::plain;
use crate::{BadGame, Cause, Date, Record, TimeControl, read_color, read_position};
use outflank_rules::{Color, Position};
use percent_encoding::percent_decode_str;

const OWN_SCREENS: [&str; 2] = ["#/game?", "#/analysis?"];
/// Those of the viewer that Japanese blogs embed, whose address may be relative.
const VIEWER_FIELDS: [&str; 4] = ["?kifu=", "&kifu=", "?start_board=", "&start_board="];

/// Reads what [`write_link`](crate::write_link) wrote. Unknown fields are passed over.
pub fn read_link(query: &str) -> Result<Record, BadGame> {
    if query.len() > MAX_GAME_BYTES {
        return Err(Cause::GameTooLarge.into());
    }
    own(query, None).ok_or(Cause::LinkWithoutGame)?.finish()
}

pub(super) fn is_link(word: &str) -> bool {
    word.contains("://")
        || word.starts_with("www.")
        || VIEWER_FIELDS.iter().any(|it| word.contains(it))
        || OWN_SCREENS.iter().any(|it| word.contains(it))
}

/// The game in a link, if there is one.
pub(super) fn read(word: &str, line: Option<usize>) -> Option<Draft> {
    // In HTML, the address ends with its attribute.
    let start = word.find("://").or(word.find('?')).unwrap_or(0);
    let word = &word[..word[start..]
        .find(['"', '<'])
        .map_or(word.len(), |at| start + at)];
    let link = word.trim_end_matches(['.', ',', ';', '!', ')', ']', '>', '"', '\'']);
    match OWN_SCREENS
        .iter()
        .find_map(|screen| link.split_once(screen))
    {
        Some((_, query)) => own(query, line),
        None => foreign(link, line),
    }
}

fn own(query: &str, line: Option<usize>) -> Option<Draft> {
    let query = query.replace("&amp;", "&");
    let fields: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    let field = |name: &str| {
        fields
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| &**value)
    };
    field("moves").or(field("start"))?;
    let mut draft = Draft::new();
    if let Some(start) = field("start") {
        draft.start_from(read_position(start).map_err(|error| error.cause), line);
    }
    let moves = plain(field("moves").unwrap_or_default());
    for step in moves.split([' ', ',']).flat_map(moves_in) {
        draft.play(None, step, line);
    }
    let count = |name| field(name).and_then(|text| text.parse().ok()).unwrap_or(0);
    let (whole, promised) = (draft.replay.number() - 1, count("length"));
    if whole < promised {
        draft.fail(Cause::LinkCutOff { promised, whole }, line);
    }
    draft.given = count("given");
    let color = |name| field(name).and_then(|color| read_color(color).ok());
    draft.stated = match (color("resigned"), color("timeout"), field("draw")) {
        (Some(it), ..) => Some(Stated::new(&resignation(it), Claim::Resigned(it))),
        (_, Some(it), _) => Some(Stated::new(&format!("timeout={it}"), Claim::OutOfTime(it))),
        (.., Some("agreed")) => Some(Stated::new("draw=agreed", Claim::AgreedDraw)),
        _ => None,
    };
    let details = &mut draft.details;
    let increment = field("increment").unwrap_or_default();
    details.time_control = field("clock").and_then(|time| TimeControl::read(time, increment));
    // A time that a messenger has cut short lacks its closing mark.
    let times = field("times").unwrap_or_default().split_inclusive('_');
    details.times = (1..=whole)
        .zip(times)
        .filter_map(|(number, time)| Some((number, duration(time.strip_suffix('_')?)?)))
        .collect();
    [
        details.black,
        details.white,
        details.event,
        details.round,
        details.site,
    ] = ["black", "white", "event", "round", "site"].map(|name| field(name).and_then(known));
    details.black_rating = field("blackRating").and_then(rating);
    details.white_rating = field("whiteRating").and_then(rating);
    details.date = field("date").and_then(Date::read);
    for (key, text) in &fields {
        let after = key.strip_prefix('c').and_then(|number| number.parse().ok());
        if let Some(after) = after.filter(|&after| after < draft.replay.number()) {
            details.add_comment(after, text);
        }
    }
    Some(draft)
}

/// Sites name their fields as they like, so the rules pick out the board and the moves.
fn foreign(link: &str, line: Option<usize>) -> Option<Draft> {
    let decoded = percent_decode_str(link)
        .decode_utf8_lossy()
        .replace('+', " ");
    let decoded = plain(&decoded);
    let parts = || decoded.split(['/', '?', '&', '=', '#']);
    let place = |wanted: &str| parts().position(|part| part.trim_start_matches("amp;") == wanted);
    let value = |name| Some((place(name)?, parts().nth(place(name)? + 1)?));
    let mut board = parts().find_map(|part| take_board(&part[start_of(part)?..]).ok());
    let side = parts().find_map(|part| read_color(part).ok().filter(|_| part.len() > 1));
    if let Some((_, cells)) = value("start_board").filter(|it| board.is_none() && it.1.len() > 8) {
        let mut draft = Draft::new();
        draft.refuse(take_board(cells).err()?, line);
        return Some(draft);
    }
    // The viewer's side to move may be given twice, and the later counts.
    if let Some((at, color)) = value("start_color")
        && let Some(color) = super::side::color(color)
        && (board.is_some() || color == Color::White)
    {
        let board = board.get_or_insert_with(|| Board::of(Position::START));
        board.side = board
            .side
            .filter(|_| place("start_board") > Some(at))
            .or(Some(color));
    }
    let starts: Vec<Option<Position>> = match &board {
        Some(board) => board.starts(side).into_iter().map(Some).collect(),
        None => vec![None],
    };
    let after_board = board.as_ref().map(|board| board.rest);
    let texts = parts()
        .filter(|part| start_of(part).is_none())
        .chain(after_board);
    let lines: Vec<Vec<Step>> = texts.map(|text| Line::read(text).steps).collect();
    // Moves that are named as such, or too many for chance, count even if the first is illegal.
    let named = value("kifu")
        .or(value("moves"))
        .map(|(_, text)| Line::read(text).steps);
    let is_surely_moves = |steps: &&Vec<Step>| steps.len() >= 8 && steps.iter().all(Result::is_ok);
    let named = named
        .as_ref()
        .filter(|it| it.first().is_some_and(Result::is_ok));
    let meant = named.or(lines.iter().find(is_surely_moves));
    let mut best = (0, *starts.first()?, meant.map_or(&[][..], Vec::as_slice));
    for (start, steps) in starts
        .iter()
        .flat_map(|&start| lines.iter().map(move |steps| (start, steps)))
    {
        let legal = start
            .map_or_else(Replay::from_usual_start, Replay::new)
            .legal_run(steps);
        if legal > best.0 {
            best = (legal, start, steps);
        }
    }
    let (legal, start, steps) = best;
    // One legal move may be chance, as in the id of a game.
    if legal < 2 && start.is_none() && meant.is_none() {
        return None;
    }
    let mut draft = Draft::new();
    if let Some((board, start)) = board.zip(start) {
        board.begin(start, side, &mut draft);
    }
    steps.iter().for_each(|&step| draft.play(None, step, line));
    Some(draft)
}
