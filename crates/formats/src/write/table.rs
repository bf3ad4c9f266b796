//! CSV, one game a row, with nothing in it that a spreadsheet would calculate.

use super::facts::facts;
use super::turns::moves;
use crate::Record;
use crate::field::needs_guard;
use outflank_rules::Position;

/// It starts with a byte-order mark, without which Excel does not read UTF-8.
pub(crate) fn header() -> String {
    let labels = facts(&Record::default()).map(|(label, _)| label);
    format!("\u{feff}{},Start,Moves\n", labels.join(","))
}

pub(crate) fn row(record: &Record) -> String {
    let game = &record.game;
    let needs_start = game.start() != Position::START || game.moves().is_empty();
    let start = needs_start.then(|| game.start().to_string());
    let cells = facts(record).map(|(_, value)| value).into_iter();
    let cells = cells.chain([start.unwrap_or_default(), moves(game)]);
    let guarded = cells.map(|cell| {
        if needs_guard(&cell) {
            format!("'{cell}")
        } else {
            cell
        }
    });
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .buffer_capacity(512)
        .from_writer(Vec::new());
    // Writing to memory cannot fail.
    writer.write_record(guarded).ok();
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}
