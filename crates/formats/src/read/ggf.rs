//! GGF: `(;GM[Othello]PB[Ann]BO[8 … *]B[F5//1.2]W[d6];)`.

use super::board::take_position;
use super::draft::Draft;
use super::properties::{Property, Tree};
use super::result::{Claim, Stated, leader};
use super::variant::{check_game, check_size};
use crate::clock::duration;
use crate::escape::unescape;
use crate::record::{known, rating};
use crate::text::plain;
use crate::unsupported;
use crate::{Cause, Date, TimeControl, read_color, read_move};
use outflank_rules::Position;

pub(super) fn read(tree: Tree) -> Draft {
    let mut draft = Draft::new();
    for property in &tree.properties {
        if let Err(cause) = apply(property, &mut draft) {
            draft.refuse(cause, property.line);
        }
    }
    // With komi, the margin is not the board's.
    if let Some(
        stated @ Stated {
            claim: Claim::Winner(_),
            ..
        },
    ) = &mut draft.stated
        && tree.has("KM")
    {
        stated.claim = Claim::Other;
    }
    tree.close(draft)
}

fn apply(
    &Property {
        ref name,
        value,
        line,
        ..
    }: &Property,
    draft: &mut Draft,
) -> Result<(), Cause> {
    let text = || unescape(&value.replace("\\]", "]"));
    let folded = plain(value);
    let word = folded.trim();
    match name.as_str() {
        "GM" => check_game(word)?,
        "TY" => check_type(word)?,
        "BO" if draft.squares.is_empty() => draft.start_from(board(word), line),
        "BO" => draft.fail(Cause::Unexpected("BO".into()), line),
        "PB" => draft.details.black = known(&text()),
        "PW" => draft.details.white = known(&text()),
        "RB" => draft.details.black_rating = rating(word),
        "RW" => draft.details.white_rating = rating(word),
        "PC" => draft.details.site = known(&text()),
        "DT" => draft.details.date = Date::read(word),
        "RE" => draft.stated = claim(word).map(|claim| Stated::new(word, claim)),
        "TI" => draft.details.time_control = time_control(word),
        "CO" => comment(&text(), draft),
        "B" | "W" => {
            let mut parts = word.split('/');
            let square = parts.next().unwrap_or_default();
            draft.play(
                read_color(name).ok(),
                read_move(square).or(Err(square)),
                line,
            );
            draft.took(parts.nth(1).and_then(duration));
        }
        _ => {}
    }
    Ok(())
}

/// Before the board, a labelled comment holds what GGF has no tag for.
fn comment(text: &str, draft: &mut Draft) {
    let before_board = draft.replay.start_is_assumed && draft.squares.is_empty();
    match text.split_once(": ").filter(|_| before_board) {
        Some(("Event", event)) => draft.details.event = known(event),
        Some(("Round", round)) => draft.details.round = known(round),
        Some(("Given moves", count)) if let Ok(count) = count.parse() => draft.given = count,
        Some(("Ending", how @ "agreed draw")) => {
            draft.stated = Some(Stated::new(how, Claim::AgreedDraw));
        }
        _ => draft.comment(text),
    }
}

/// Time, increment and extension, as in `15:00//02:00`. Each may have options after a comma.
fn time_control(clock: &str) -> Option<TimeControl> {
    let mut parts = clock.split('/').filter_map(|part| part.split(',').next());
    TimeControl::read(parts.next()?, parts.next().unwrap_or_default())
}

/// A type is a size among flags: `8`, `s8r20`, `8kr20`, `8a`.
fn check_type(kind: &str) -> Result<(), Cause> {
    if kind.contains(['a', 'A']) {
        return Err(Cause::Unsupported(unsupported::ANTI_REVERSI.into()));
    }
    kind.split(|c: char| !c.is_ascii_digit())
        .find(|size| !size.is_empty())
        .map_or(Ok(()), check_size)
}

fn board(value: &str) -> Result<Position, Cause> {
    let cells = value.trim_start_matches(|c: char| c.is_ascii_digit());
    if cells.len() < value.len() {
        check_size(&value[..value.len() - cells.len()])?;
    }
    // A mail program may have broken the line anywhere.
    Ok(take_position(&cells.replace('\n', ""))?.0)
}

/// Black's margin, then `:r` after a resignation, `:t` on time or `:s` by agreement.
fn claim(result: &str) -> Option<Claim> {
    let (margin, ending) = result.split_once(':').unwrap_or((result, ""));
    let margin: f32 = margin.replace(',', ".").parse().ok()?;
    let claim = Claim::Winner(leader(margin.partial_cmp(&0.0)?));
    match ending {
        "r" | "R" => Some(claim.by_resignation()),
        "t" | "T" => Some(claim.on_time()),
        "s" | "S" => Some(claim.by_agreement()),
        // Edax's mark for an unfinished game.
        _ if margin.abs() > 100.0 => None,
        _ => Some(claim),
    }
}
