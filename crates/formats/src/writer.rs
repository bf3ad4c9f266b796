use crate::write::{sheet, table};
use crate::{Format, Output, Record, read_games, write_game};
use outflank_rules::Game;

/// Writes the games of one file, so that each reads back as a game of its own.
#[derive(Debug)]
pub struct Writer {
    output: Output,
    is_empty: bool,
    /// The last transcript, if further moves could be taken for its own.
    open: Option<String>,
}

impl Writer {
    /// For an empty file.
    pub fn new(format: Format) -> Self {
        Self::of(Output::Format(format))
    }

    /// The same, for a layout as well as a format.
    pub fn of(output: Output) -> Self {
        Self {
            output,
            is_empty: true,
            open: None,
        }
    }

    /// The next game, with its line end. It is as [`write_game`] gives it, except that a
    /// transcript which would read as the rest of the game before has its start in front.
    pub fn write(&mut self, record: &Record) -> String {
        let is_first = std::mem::take(&mut self.is_empty);
        let format = match self.output {
            Output::Format(format) => format,
            Output::Sheet => return sheet::write(record),
            Output::Csv if is_first => return table::header() + &table::row(record),
            Output::Csv => return table::row(record),
        };
        let mut text = write_game(record, format) + "\n";
        if format == Format::Transcript {
            let game = &record.game;
            if (self.open.take()).is_some_and(|open| !ends_with(&(open + &text), game)) {
                text.insert_str(0, &format!("{} ", game.start()));
            }
            self.open = (!game.position().is_over()).then(|| text.clone());
        }
        text
    }
}

/// Whether two lines read as two games, and this is the second.
fn ends_with(lines: &str, game: &Game) -> bool {
    matches!(&read_games(lines)[..], [Ok(_), Ok(second)] if second.game.moves() == game.moves())
}
