use crate::{Format, Record, read_games, write_game};
use outflank_rules::Game;

/// Writes the games of one file, so that each reads back as a game of its own.
#[derive(Debug)]
pub struct Writer {
    format: Format,
    /// The last transcript, if further moves could be taken for its own.
    open: Option<String>,
}

impl Writer {
    /// For an empty file.
    pub fn new(format: Format) -> Self {
        Self { format, open: None }
    }

    /// The next game, with its line end. It is as [`write_game`] gives it, except that a
    /// transcript which would read as the rest of the game before has its start in front.
    pub fn write(&mut self, record: &Record) -> String {
        let mut text = write_game(record, self.format) + "\n";
        if self.format == Format::Transcript {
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
