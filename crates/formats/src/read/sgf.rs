//! SGF, with squares as `f5` or as `fe`: `(;GM[2]FF[4]SZ[8];B[fe];W[df])`.

use super::draft::Draft;
use super::properties::{Property, Tree};
use super::result::{Claim, Stated};
use super::variant::{check_game, check_size};
use crate::clock::{duration, reading};
use crate::record::{known, rating};
use crate::text::{excerpt, plain};
use crate::unsupported;
use crate::{Cause, Date, Move, TimeControl, read_color, read_move, read_square};
use outflank_rules::{Color, Position, Square, SquareSet};

/// GGF opens in the same way, but names its game and has a board or a type.
pub(super) fn is_sgf(tree: &Tree) -> bool {
    let named = |it: &Property| it.name == "GM" && plain(it.value).trim().parse::<u32>().is_err();
    let timed = |it: &Property| matches!(it.name.as_str(), "B" | "W") && it.value.contains('/');
    let is_ggf = tree.properties.iter().any(|it| named(it) || timed(it));
    !tree.has("BO") && (tree.has("FF") || tree.has("SZ") || !(is_ggf || tree.has("TY")))
}

/// The discs that are set down before the first move.
#[derive(Default)]
struct SetUp {
    black: SquareSet,
    white: SquareSet,
    mentioned: SquareSet,
    to_move: Option<Color>,
}

impl SetUp {
    fn place(&mut self, squares: SquareSet, color: Option<Color>) {
        let of = |side| {
            if color == Some(side) {
                squares
            } else {
                SquareSet::EMPTY
            }
        };
        self.black = (self.black - squares) | of(Color::Black);
        self.white = (self.white - squares) | of(Color::White);
        self.mentioned = self.mentioned | squares;
    }

    /// Starts the game. Discs that leave the centre alone, as a handicap does, join the usual four.
    fn begin(mut self, first_mover: Option<Color>, draft: &mut Draft) {
        let to_move = self.to_move.or(first_mover).unwrap_or(Color::Black);
        if self.mentioned.is_empty() && to_move == Color::Black {
            return;
        }
        if (self.mentioned & SquareSet::CENTRE).is_empty() {
            for color in [Color::Black, Color::White] {
                self.place(Position::START.discs(color), Some(color));
            }
        }
        let start = Position::new(self.black, self.white, to_move);
        draft.start_from(start.or(Err(Cause::NoPosition)), None);
    }
}

pub(super) fn read(tree: Tree) -> Draft {
    let mut draft = Draft::new();
    // Named first, since 19x19 says less than Go does.
    for game in tree.properties.iter().filter(|it| it.name == "GM") {
        if let Err(cause) = check_game(plain(game.value).trim()) {
            draft.refuse(cause, game.line);
        }
    }
    let names_game = tree.has("GM");
    let mut set_up = Some(SetUp::default());
    draft.details.time_control = time_control(&tree.properties);
    for node in tree.properties.chunk_by(|a, b| a.node == b.node) {
        for property in node {
            let word = plain(property.value);
            if property.name == "SZ" && matches!(word.trim(), "9" | "13" | "19") && !names_game {
                draft.refuse(Cause::Unsupported(unsupported::GO.into()), property.line);
            } else if let Err(cause) = apply(property, word.trim(), &mut set_up, &mut draft) {
                draft.refuse(cause, property.line);
            }
        }
        time_move(node, &mut draft);
    }
    if let Some(set_up) = set_up {
        set_up.begin(None, &mut draft);
    }
    tree.close(draft)
}

fn value_of(properties: &[Property], name: &str) -> Option<String> {
    let property = properties.iter().find(|it| it.name == name)?;
    Some(plain(property.value).trim().to_ascii_lowercase())
}

/// Overtime is free text. Only an increment, as in `3 fischer`, is a clock that we know.
fn time_control(properties: &[Property]) -> Option<TimeControl> {
    let initial = value_of(properties, "TM")?;
    let overtime = value_of(properties, "OT").unwrap_or_default();
    let increment = match overtime.as_str() {
        "" | "none" => "",
        text if text.contains("fischer") => text.trim_matches(|c: char| !c.is_ascii_digit()),
        _ => return None,
    };
    TimeControl::read(&initial, increment)
}

/// A node's properties come in any order, and it may give both sides' clocks.
fn time_move(node: &[Property], draft: &mut Draft) {
    let clock = node.iter().rev().find_map(|it| match it.name.as_str() {
        "B" => Some("BL"),
        "W" => Some("WL"),
        _ => None,
    });
    let Some(clock) = clock else { return };
    draft.took(value_of(node, "MT").and_then(|text| duration(&text)));
    if let Some(left) = value_of(node, clock).and_then(|text| reading(&text)) {
        draft.clock_showed(left);
    }
}

fn apply(
    &Property {
        ref name,
        value,
        line,
        ..
    }: &Property,
    word: &str,
    set_up: &mut Option<SetUp>,
    draft: &mut Draft,
) -> Result<(), Cause> {
    match (name.as_str(), set_up.as_mut()) {
        ("SZ", _) => check_size(word)?,
        ("AB" | "AW" | "AE", Some(set_up)) => {
            set_up.place(area(word)?, read_color(&name[1..]).ok())
        }
        ("AB" | "AW" | "AE", None) => {
            draft.fail(Cause::Unsupported(unsupported::BOARD_CHANGE.into()), line);
        }
        ("PL", Some(set_up)) => set_up.to_move = read_color(word).ok(),
        ("B" | "W", _) => {
            let color = read_color(name).ok();
            if let Some(set_up) = set_up.take() {
                set_up.begin(color, draft);
            }
            draft.play(color, step(word).ok_or(word), line);
        }
        ("C" | "GC", _) => draft.comment(&text(value)),
        ("PB", _) => draft.details.black = known(&text(value)),
        ("PW", _) => draft.details.white = known(&text(value)),
        ("BR", _) => draft.details.black_rating = rating(word),
        ("WR", _) => draft.details.white_rating = rating(word),
        ("EV", _) => draft.details.event = known(&text(value)),
        ("RO", _) => draft.details.round = known(&text(value)),
        ("PC", _) => draft.details.site = known(&text(value)),
        ("DT", _) => draft.details.date = Date::read(word),
        ("GV", _) => draft.given = word.parse().unwrap_or(0),
        ("RE", _) => draft.stated = claim(word).map(|claim| Stated::new(word, claim)),
        _ => {}
    }
    Ok(())
}

pub(super) fn step(word: &str) -> Option<Move> {
    match word {
        "" | "tt" | "TT" => Some(Move::Pass),
        _ => point(word).map(Move::Play).or(read_move(word).ok()),
    }
}

pub(super) fn point(word: &str) -> Option<Square> {
    let index = |letter: &u8| letter.to_ascii_lowercase().checked_sub(b'a');
    match word.as_bytes() {
        [column, row] if row.is_ascii_alphabetic() => Square::at(index(column)?, index(row)?),
        _ => read_square(word).ok(),
    }
}

/// One square, or the rectangle between two, as in `dd:ee`.
pub(super) fn area(word: &str) -> Result<SquareSet, Cause> {
    let (from, to) = word.split_once(':').unwrap_or((word, word));
    let corners = point(from).zip(point(to));
    let (from, to) = corners.ok_or_else(|| Cause::NotASquare(excerpt(word)))?;
    let between = |square, line: fn(Square) -> u8| {
        (line(from).min(line(to))..=line(from).max(line(to))).contains(&line(square))
    };
    let inside =
        Square::all().filter(|&it| between(it, Square::column) && between(it, Square::row));
    Ok(inside.collect())
}

/// A backslash keeps the character after it, and joins two lines.
pub(super) fn text(value: &str) -> String {
    let mut characters = value.chars();
    let mut text = String::new();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&next| next != '\n')),
            _ => text.push(character),
        }
    }
    text
}

/// `B+12`, `W+R`, `B+Time`, `0` or `Draw`.
fn claim(result: &str) -> Option<Claim> {
    let result = result.to_ascii_lowercase();
    let Some((winner, how)) = result.split_once('+') else {
        return matches!(result.as_str(), "0" | "draw").then_some(Claim::AgreedDraw);
    };
    let claim = Claim::Winner(Some(read_color(winner).ok()?));
    Some(match how.chars().next() {
        Some('r') => claim.by_resignation(),
        Some('t') => claim.on_time(),
        _ => claim,
    })
}
