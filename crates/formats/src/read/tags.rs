//! The `[Name "value"]` lines above a PGN game.

use super::board::read_position;
use super::draft::Draft;
use super::result::{Claim, Stated};
use super::variant::{check_game, check_size};
use crate::record::{known, rating};
use crate::text::{Cursor, excerpt, is_blank, plain};
use crate::unsupported;
use crate::{Cause, Date, TimeControl};
use outflank_rules::{Color, Position};

/// The length of an XOT opening.
const XOT_MOVES: usize = 8;

pub(super) fn opens(text: &str) -> bool {
    take_name(&mut Cursor::new(text)).is_some()
}

/// Takes `[Name "`, and returns the name in lower case.
fn take_name(cursor: &mut Cursor) -> Option<String> {
    cursor.skip_spaces();
    cursor.eat('[').then_some(())?;
    cursor.skip_spaces();
    cursor.peek().filter(char::is_ascii_alphabetic)?;
    let name = cursor.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
    cursor.skip_spaces();
    cursor.eat('"').then(|| plain(name).to_ascii_lowercase())
}

/// A value ends at a quote before a bracket, since some writers do not escape quotes.
fn take_value(cursor: &mut Cursor) -> Option<String> {
    let mut value = String::new();
    while cursor.peek()? != '\n' {
        if let Some(after) = after_closing(*cursor) {
            *cursor = after;
            return Some(value);
        }
        if cursor.rest.starts_with("\\\"") || cursor.rest.starts_with("\\\\") {
            cursor.take_char();
        }
        value.push_str(cursor.take_char());
    }
    None
}

fn after_closing(mut cursor: Cursor) -> Option<Cursor> {
    let is_curly = !cursor.rest.starts_with('"');
    cursor.eat('"').then_some(())?;
    cursor.skip_spaces();
    cursor.eat(']').then_some(())?;
    cursor.skip_spaces();
    // Curly quotes also occur in names, so they close a value only at the end of its line.
    (!is_curly || matches!(cursor.peek(), None | Some('\n'))).then_some(cursor)
}

/// Takes one game's tags, and returns what they say of how it ended.
pub(super) fn take(cursor: &mut Cursor, draft: &mut Draft) -> String {
    let mut termination = String::new();
    let mut seen = Vec::new();
    loop {
        let mut ahead = *cursor;
        ahead.take_while(is_blank);
        let line = Some(ahead.line);
        // Edax repeats `Date`, but any of these a second time is the next game's.
        let Some(name) = take_name(&mut ahead).filter(|name| !seen.contains(name)) else {
            return termination;
        };
        *cursor = ahead;
        let Some(value) = take_value(cursor) else {
            draft.fail(Cause::CutOff("bracket"), line);
            continue;
        };
        if name == "termination" {
            termination = value.to_lowercase();
        }
        if let Err(cause) = apply(&name, &value, draft) {
            draft.refuse(cause, line);
        }
        seen.extend(
            ["event", "black", "white"]
                .contains(&name.as_str())
                .then_some(name),
        );
    }
}

fn apply(name: &str, value: &str, draft: &mut Draft) -> Result<(), Cause> {
    let folded = plain(value);
    let (word, details) = (folded.trim(), &mut draft.details);
    match name {
        "black" => details.black = known(value),
        "white" => details.white = known(value),
        "blackelo" | "blackrating" => details.black_rating = rating(word),
        "whiteelo" | "whiterating" => details.white_rating = rating(word),
        "event" => details.event = known(value),
        "round" => details.round = known(value),
        "site" => details.site = known(value),
        "date" => details.date = Date::read(word).or(details.date),
        "utcdate" => details.date = details.date.or(Date::read(word)),
        "result" => draft.stated = result(word),
        "timecontrol" => {
            let (initial, increment) = word.split_once('+').unwrap_or((word, ""));
            // A colon parts a game's periods here, not minutes from seconds.
            details.time_control =
                TimeControl::read(initial, increment).filter(|_| !word.contains(':'));
        }
        "givenmoves" => draft.given = word.parse().unwrap_or(0),
        "fen" => draft.start_from(Ok(fen(word)?), None),
        "size" | "boardsize" => check_size(word)?,
        "gametype" if word.starts_with(['2', '3', '4']) => {
            return Err(Cause::Unsupported(unsupported::DRAUGHTS.into()));
        }
        "variant" => match word.to_ascii_lowercase().as_str() {
            "xot" => draft.given = XOT_MOVES,
            "" | "?" | "-" | "standard" | "normal" | "from position" => {}
            "anti" | "reverse" => return Err(Cause::Unsupported(unsupported::ANTI_REVERSI.into())),
            size if size.starts_with(|c: char| c.is_ascii_digit()) => check_size(size)?,
            _ => check_game(word)
                .map_err(|_| Cause::Unsupported(unsupported::VARIANT.named(word)))?,
        },
        _ => {}
    }
    Ok(())
}

/// A result with its `Termination`, which is `time forfeit` or a phrase such as `Ann won on time`.
pub(super) fn terminated(claim: Claim, termination: &str) -> Claim {
    let mut words = termination.split(|c: char| !c.is_alphabetic());
    if termination.contains("resign") {
        claim.by_resignation()
    } else if words.any(|word| matches!(word, "time" | "timeout")) {
        claim.on_time()
    } else if termination.contains("agree") {
        claim.by_agreement()
    } else {
        claim
    }
}

/// Discs, Black's first; or `1-0` when Black won, as Edax has it.
pub(super) fn result(word: &str) -> Option<Stated> {
    let claim = match word.split_once(['-', '–', ':'])? {
        ("1", "0") => Claim::Winner(Some(Color::Black)),
        ("0", "1") => Claim::Winner(Some(Color::White)),
        ("1/2", "1/2") | ("½", "½") => Claim::AgreedDraw,
        (black, white) => Claim::Discs(black.trim().parse().ok()?, white.trim().parse().ok()?),
    };
    Some(Stated::new(word, claim))
}

/// As Edax has it: row 8 first, `p` for Black. A board string in its place is read too.
pub(super) fn fen(word: &str) -> Result<Position, Cause> {
    if !word.contains('/') {
        return read_position(word).map_err(|error| error.cause);
    }
    let mut fields = word.split_whitespace();
    let rows: Vec<&str> = fields.next().unwrap_or_default().rsplit('/').collect();
    check_size(&rows.len().to_string())?;
    let mut cells = String::new();
    for row in rows {
        let before = cells.len();
        for character in row.chars() {
            match character {
                'p' => cells.push('X'),
                'P' => cells.push('O'),
                '1'..='8' => cells.extend(('1'..=character).map(|_| '-')),
                'k' | 'q' | 'r' | 'n' | 'K' | 'Q' | 'R' | 'N' => {
                    return Err(Cause::Unsupported(unsupported::CHESS.into()));
                }
                _ => return Err(Cause::Unexpected(excerpt(row))),
            }
        }
        if cells.len() != before + 8 {
            return Err(Cause::Unexpected(excerpt(row)));
        }
    }
    let side = fields.next().unwrap_or_default();
    read_position(&format!("{cells} {side}")).map_err(|error| error.cause)
}
