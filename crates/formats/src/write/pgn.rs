//! PGN as PlayOK writes it: Black first, `--` for a pass, and the discs as the result.

use super::movetext::movetext;
use crate::text::one_line;
use crate::{Date, Record};
use outflank_rules::{Color, Outcome, Position, Square, Stop};

const LINE_WIDTH: usize = 79;

pub(super) fn write(record: &Record) -> String {
    let Record { game, details, .. } = record;
    let result = match game.outcome() {
        _ if game.stop() == Some(Stop::AgreedDraw) => "1/2-1/2".into(),
        Some(Outcome::Counted { black, white, .. }) => format!("{black}-{white}"),
        Some(Outcome::Resigned(Color::White)) => "1-0".into(),
        Some(Outcome::Resigned(Color::Black)) => "0-1".into(),
        None => "*".into(),
    };
    let required = |value: &Option<String>| value.clone().or(Some("?".into()));
    let set_up = game.start() != Position::START;
    let tags = [
        ("Event", required(&details.event)),
        ("Site", required(&details.site)),
        ("Date", Some(date(details.date))),
        ("Round", required(&details.round)),
        ("Black", required(&details.black)),
        ("White", required(&details.white)),
        ("Result", Some(result.clone())),
        ("BlackElo", details.black_rating.map(|it| it.to_string())),
        ("WhiteElo", details.white_rating.map(|it| it.to_string())),
        ("TimeControl", details.time_control.map(|it| it.to_string())),
        ("Termination", game.stop().map(termination)),
        (
            "GivenMoves",
            (game.given() > 0).then(|| game.given().to_string()),
        ),
        ("SetUp", set_up.then(|| "1".into())),
        ("FEN", set_up.then(|| fen(game.start()))),
    ];
    let lines = tags.into_iter().filter_map(|(name, value)| {
        let value = one_line(&value?).replace('\\', "\\\\").replace('"', "\\\"");
        Some(format!("[{name} \"{value}\"]\n"))
    });
    let mut text: String = lines.collect();
    let mut width = usize::MAX;
    for word in movetext(record).iter().chain([&result]) {
        let fits = width.saturating_add(1 + word.len()) <= LINE_WIDTH;
        width = word.len() + if fits { width + 1 } else { 0 };
        text.extend([if fits { " " } else { "\n" }, word]);
    }
    text + "\n"
}

fn termination(stop: Stop) -> String {
    match stop {
        Stop::OutOfTime(_) => "time forfeit".into(),
        Stop::AgreedDraw => "agreement".into(),
        _ => "resignation".into(),
    }
}

fn date(date: Option<Date>) -> String {
    let part = |part: Option<u8>| part.map_or("??".into(), |part| format!("{part:02}"));
    date.map_or("????.??.??".into(), |date| {
        format!("{}.{}.{}", date.year, part(date.month), part(date.day))
    })
}

/// As Edax has it: row 8 first, `p` for Black.
fn fen(position: Position) -> String {
    let cell = |square| match position.disc_at(square) {
        Some(Color::Black) => 'p',
        Some(Color::White) => 'P',
        None => '1',
    };
    let cells: String = Square::all().map(cell).collect();
    let rows: Vec<&str> = (0..8).rev().map(|row| &cells[row * 8..][..8]).collect();
    let shorten = |text: String, gap: usize| text.replace(&"1".repeat(gap), &gap.to_string());
    let side = if position.to_move() == Color::Black {
        'b'
    } else {
        'w'
    };
    format!(
        "{} {side} - - 0 1",
        (2..=8).rev().fold(rows.join("/"), shorten)
    )
}
