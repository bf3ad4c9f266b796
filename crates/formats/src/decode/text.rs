//! Where decoded text goes.

use crate::{Cause, Note};
use std::panic::{RefUnwindSafe, UnwindSafe};

/// Text with `\n` line ends, and what was assumed in decoding it.
#[derive(Default)]
pub(crate) struct Text {
    pub string: String,
    pub notes: Vec<Note>,
    line_ends: usize,
    after_return: bool,
}

impl Text {
    /// The line that the next character will be on.
    pub fn line(&self) -> usize {
        self.line_ends + 1
    }

    pub fn push(&mut self, more: &str) -> Result<(), Cause> {
        for character in more.chars() {
            let after_return = std::mem::replace(&mut self.after_return, character == '\r');
            match character {
                '\0' => return Err(Cause::NotText),
                '\n' if after_return => {}
                '\u{feff}' | '\x1a' => {}
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                    self.line_ends += 1;
                    self.string.push('\n');
                }
                _ => self.string.push(character),
            }
        }
        Ok(())
    }
}

/// A trait, so that a program which reads only UTF-8 is built without the others' tables.
pub(crate) trait Decode: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Adds to `text`, and returns how many bytes it used: the rest wait for more, unless `last`.
    fn decode(&mut self, bytes: &[u8], last: bool, text: &mut Text) -> Result<usize, Cause>;
}

pub(crate) struct Utf8;

impl Decode for Utf8 {
    fn decode(&mut self, bytes: &[u8], last: bool, text: &mut Text) -> Result<usize, Cause> {
        let used = if last { bytes.len() } else { whole(bytes) };
        text.push(&String::from_utf8_lossy(&bytes[..used]))?;
        Ok(used)
    }
}

/// A length that cuts no character of UTF-8 in two.
pub(super) fn whole(bytes: &[u8]) -> usize {
    let mut ending = bytes.iter().enumerate().rev().take(4);
    let last_start = ending.find(|&(_, byte)| byte & 0xc0 != 0x80);
    last_start.map_or(bytes.len(), |(at, _)| at)
}
