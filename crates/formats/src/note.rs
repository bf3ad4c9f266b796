use crate::english::ENGLISH;
use outflank_rules::{Color, Symmetry};
use outflank_text::Message;
use std::fmt;

/// Something that a reader assumed or left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The record is of a board with the starting discs swapped; this was applied to its squares.
    Mirrored(Symmetry),
    /// A board came without a side to move.
    SideAssumed(Color),
    /// Only the main line was kept.
    VariationsLeftOut,
    /// The record states this result, and the moves give another.
    ResultDiffers(String),
    /// The record states this result, and the moves stop short of the end.
    ResultUnused(String),
    /// This line names a square, and was taken for a remark.
    LineSkipped(usize),
    /// A WTHOR file came without its names, or with too few. Said once a file.
    NamesMissing,
}

/// A link's resignation as a stated result. Other formats have their own text for it.
pub(crate) fn resignation(color: Color) -> String {
    format!("{color} resigned")
}

impl Note {
    /// What to tell the user, in any language. The page stores these, so they never change.
    pub fn message(&self) -> Message {
        let say = Message::new;
        match self {
            Self::Mirrored(_) => say("formats-note-mirrored"),
            Self::SideAssumed(color) => say("formats-note-side-assumed").text("color", color),
            Self::VariationsLeftOut => say("formats-note-variations-left-out"),
            Self::ResultDiffers(result) => {
                let mut colors = [Color::Black, Color::White].into_iter();
                match colors.find(|&color| resignation(color) == *result) {
                    Some(color) => say("formats-note-resignation-differs").text("color", color),
                    None => say("formats-note-result-differs").text("result", result),
                }
            }
            Self::ResultUnused(result) => say("formats-note-result-unused").text("result", result),
            Self::LineSkipped(line) => say("formats-note-line-skipped").with("line", *line),
            Self::NamesMissing => say("formats-note-names-missing"),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ENGLISH.word(&self.message()))
    }
}
