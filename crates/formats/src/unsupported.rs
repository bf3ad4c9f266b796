//! What [`Cause::Unsupported`](crate::Cause::Unsupported) can name.
//!
//! Its text is an English name, which callers may match on. Each name is made here, so that it
//! can be turned back into a message.

use crate::text::excerpt;
use outflank_text::Message;

macro_rules! names {
    ($($constant:ident: $name:literal => $id:literal,)*) => {
        $(pub(crate) const $constant: &str = $name;)*
        const IDS: &[(&str, &str)] = &[$(($name, $id)),*];
    };
}

names! {
    ANTI_REVERSI: "anti-Reversi" => "formats-unsupported-anti-reversi",
    ATAXX: "Ataxx" => "formats-unsupported-ataxx",
    BACKGAMMON: "backgammon" => "formats-unsupported-backgammon",
    BOARD_CHANGE: "changing the board between moves" => "formats-unsupported-board-change",
    CHESS: "chess" => "formats-unsupported-chess",
    CHINESE_CHESS: "Chinese chess" => "formats-unsupported-chinese-chess",
    DRAUGHTS: "draughts" => "formats-unsupported-draughts",
    GO: "Go" => "formats-unsupported-go",
    GOMOKU: "Gomoku" => "formats-unsupported-gomoku",
    HEX: "Hex" => "formats-unsupported-hex",
    JSON: "JSON other than Othello Quest's" => "formats-unsupported-json",
    LINES_OF_ACTION: "Lines of Action" => "formats-unsupported-lines-of-action",
    MORRIS: "Nine Men's Morris" => "formats-unsupported-morris",
    OCTAGON: "the octagonal board" => "formats-unsupported-octagon",
    SHOGI: "shogi" => "formats-unsupported-shogi",
    WTHOR_PUZZLES: "a WTHOR file of puzzles" => "formats-unsupported-wthor-puzzles",
}

/// A name with some of the user's text in it.
pub(crate) struct Frame {
    before: &'static str,
    after: &'static str,
    id: &'static str,
}

pub(crate) const GAME: Frame = Frame::new("the game \"", "\"", "formats-unsupported-game");
pub(crate) const VARIANT: Frame = Frame::new("the variant \"", "\"", "formats-unsupported-variant");
const SIZE: Frame = Frame::new("the ", " board", "formats-unsupported-size");

impl Frame {
    const fn new(before: &'static str, after: &'static str, id: &'static str) -> Self {
        Self { before, after, id }
    }

    pub fn named(&self, text: &str) -> String {
        [self.before, &excerpt(text), self.after].concat()
    }

    fn message(&self, name: &str) -> Option<Message> {
        let text = name.strip_prefix(self.before)?.strip_suffix(self.after)?;
        Some(Message::new(self.id).text("text", text))
    }
}

pub(crate) fn size(width: &str, height: &str) -> String {
    [SIZE.before, width, "x", height, SIZE.after].concat()
}

pub(crate) fn message(name: &str) -> Message {
    let fixed = IDS.iter().find(|&&(known, _)| known == name);
    fixed
        .map(|&(_, id)| Message::new(id))
        .or_else(|| [GAME, VARIANT, SIZE].iter().find_map(|it| it.message(name)))
        .unwrap_or_else(|| Message::new("formats-unsupported").text("text", name))
}
