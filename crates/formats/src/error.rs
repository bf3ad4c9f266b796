use crate::english::ENGLISH;
use crate::{Cause, Record};
use outflank_text::Message;
use std::fmt;

/// A game that could not be read to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct BadGame {
    /// The first fault in it.
    pub error: Error,
    /// The game up to the fault, if it had begun.
    pub legal_part: Option<Box<Record>>,
}

/// Why and where text could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The line, counted from 1.
    pub line: Option<usize>,
    /// What is wrong there.
    pub cause: Cause,
}

impl Error {
    /// What to tell the user, in any language.
    pub fn message(&self) -> Message {
        let cause = self.cause.message();
        match self.line {
            Some(line) => Message::new("formats-at-line")
                .with("line", line)
                .with("cause", cause),
            None => cause,
        }
    }
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> Error {
        Error {
            line: Some(line),
            cause: self,
        }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl<E: Into<Error>> From<E> for BadGame {
    fn from(error: E) -> Self {
        Self {
            error: error.into(),
            legal_part: None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ENGLISH.word(&self.message()))
    }
}

impl std::error::Error for Error {}
