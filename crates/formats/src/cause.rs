use crate::english::ENGLISH;
use crate::limits::{MAX_BYTES, MAX_GAME_BYTES, MAX_NESTING};
use crate::unsupported;
use outflank_rules::{Color, IllegalMove, Square};
use outflank_text::Message;
use std::fmt;

/// What is wrong with some text. Moves are numbered from 1, and passes are not counted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the catalogue says what each variant means")]
pub enum Cause {
    TooLarge,
    GameTooLarge,
    TooDeep,
    Unreadable(String),
    NotText,
    NotASquare(String),
    NotAColor(String),
    CellCount(usize),
    NotACell {
        square: Square,
        text: String,
    },
    AmbiguousZero,
    NoSideToMove,
    Unexpected(String),
    UnreadableMove {
        number: usize,
        text: String,
    },
    IllegalMove {
        number: usize,
        square: Square,
        why: IllegalMove,
    },
    NeedlessPass {
        number: usize,
        color: Color,
    },
    OutOfTurn {
        number: usize,
        color: Color,
    },
    CutOff(&'static str),
    NoMoves,
    BadJson(String),
    BadMoveByte {
        number: usize,
        byte: u8,
    },
    FileCutOff {
        promised: u32,
        whole: u32,
    },
    PastLastGame(u32),
    OnlyNames,
    Backup,
    Packed(&'static str),
    LinkWithoutGame,
    LinkCutOff {
        promised: usize,
        whole: usize,
    },
    Unsupported(String),
    NoPosition,
    NoGame,
    SeveralGames(usize),
    NumberMissing(usize),
    NumberTwice {
        number: usize,
        first: Square,
        second: Square,
    },
    NotANumber(Square),
    GameForPosition,
    Fragment(String),
}

impl Cause {
    /// Whether the fault is the whole input's, so that naming a game would mislead.
    pub fn is_about_file(&self) -> bool {
        matches!(
            self,
            Self::TooLarge
                | Self::GameTooLarge
                | Self::Unreadable(_)
                | Self::NotText
                | Self::FileCutOff { .. }
                | Self::PastLastGame(_)
                | Self::OnlyNames
                | Self::Backup
                | Self::Packed(_)
                | Self::LinkWithoutGame
                | Self::NoGame
                | Self::Fragment(_)
        )
    }

    /// What to tell the user, in any language.
    pub fn message(&self) -> Message {
        let say = Message::new;
        match self {
            Self::TooLarge => say("formats-too-large").with("mebibytes", MAX_BYTES >> 20),
            Self::GameTooLarge => {
                say("formats-game-too-large").with("mebibytes", MAX_GAME_BYTES >> 20)
            }
            Self::TooDeep => say("formats-too-deep").with("limit", MAX_NESTING),
            Self::Unreadable(reason) => say("formats-unreadable").text("reason", reason),
            Self::NotText => say("formats-not-text"),
            Self::NotASquare(text) => not_a_square(text),
            Self::NotAColor(text) => not_a_color(text),
            Self::CellCount(count) => say("formats-cell-count").with("count", *count),
            Self::NotACell { square, text } => say("formats-not-a-cell")
                .text("square", square)
                .text("text", text),
            Self::AmbiguousZero => say("formats-ambiguous-zero"),
            Self::NoSideToMove => say("formats-no-side-to-move"),
            Self::Unexpected(text) => say("formats-unexpected").text("text", text),
            Self::UnreadableMove { number, text } => unreadable_move(*number, text),
            Self::IllegalMove {
                number,
                square,
                why,
            } => illegal_move(*number, *square, *why),
            Self::NeedlessPass { number, color } => say("formats-needless-pass")
                .with("number", *number)
                .text("color", color),
            Self::OutOfTurn { number, color } => say("formats-out-of-turn")
                .with("number", *number)
                .text("color", color),
            Self::CutOff(mark) => say("formats-cut-off").text("mark", mark),
            Self::NoMoves => say("formats-no-moves"),
            Self::BadJson(reason) => say("formats-bad-json").text("reason", reason),
            Self::BadMoveByte { number, byte } => say("formats-bad-move-byte")
                .with("number", *number)
                .with("byte", *byte),
            Self::FileCutOff { promised, whole } => say("formats-file-cut-off")
                .with("promised", *promised)
                .with("whole", *whole),
            Self::PastLastGame(count) => say("formats-past-last-game").with("count", *count),
            Self::OnlyNames => say("formats-only-names"),
            Self::Backup => say("formats-backup"),
            Self::Packed(kind) => say("formats-packed").text("kind", kind),
            Self::LinkWithoutGame => say("formats-link-without-game"),
            Self::LinkCutOff { promised, whole } => say("formats-link-cut-off")
                .with("promised", *promised)
                .with("whole", *whole),
            Self::Unsupported(name) => unsupported::message(name),
            Self::NoPosition => no_position(),
            Self::NoGame => no_game(),
            Self::SeveralGames(count) => say("formats-several-games").with("count", *count),
            Self::NumberMissing(number) => say("formats-number-missing").with("number", *number),
            Self::NumberTwice {
                number,
                first,
                second,
            } => say("formats-number-twice")
                .with("number", *number)
                .text("first", first)
                .text("second", second),
            Self::NotANumber(square) => say("formats-not-a-number").text("square", square),
            Self::Fragment(text) => say("formats-fragment").text("text", text),
            Self::GameForPosition => say("formats-game-for-position"),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ENGLISH.word(&self.message()))
    }
}

impl std::error::Error for Cause {}

pub(crate) fn not_a_square(text: &str) -> Message {
    Message::new("formats-not-a-square").text("text", text)
}

pub(crate) fn not_a_color(text: &str) -> Message {
    Message::new("formats-not-a-color").text("text", text)
}

pub(crate) fn no_position() -> Message {
    Message::new("formats-no-position")
}

pub(crate) fn no_game() -> Message {
    Message::new("formats-no-game")
}

pub(crate) fn unreadable_move(number: usize, text: &str) -> Message {
    Message::new("formats-unreadable-move")
        .with("number", number)
        .text("text", text)
}

pub(crate) fn illegal_move(number: usize, square: Square, why: IllegalMove) -> Message {
    Message::new("formats-illegal-move")
        .with("number", number)
        .text("square", square)
        .with("why", refusal(why))
}

/// Why the rules forbid a move.
pub fn refusal(why: IllegalMove) -> Message {
    Message::new(match why {
        IllegalMove::Taken => "formats-square-taken",
        IllegalMove::NoFlips => "formats-no-flips",
        IllegalMove::GameOver => "formats-game-over",
    })
}
