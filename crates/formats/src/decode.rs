//! Bytes to text with `\n` line ends, a piece at a time.

use crate::{Cause, Error, MAX_BYTES};

/// What Windows-1252 has at 0x80 to 0x9f. The rest of it is Latin-1.
const WINDOWS_1252: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

const UTF_16_LE: &str = "utf-16le";
const UTF_16_BE: &str = "utf-16be";

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let mut text = String::new();
    Decoder::for_start(bytes).decode(bytes, true, &mut text)?;
    Ok(text)
}

/// The WHATWG label of the Unicode encoding that a text starts in.
#[doc(hidden)]
pub fn encoding_of(bytes: &[u8]) -> &'static str {
    // Without a mark, UTF-16 shows by the zero halves of its ASCII characters.
    let pairs = || bytes.as_chunks::<2>().0.iter().take(256);
    let zeros = |half: usize| pairs().filter(|pair| pair[half] == 0).count();
    let is_high =
        |half: usize| zeros(half) * 4 > pairs().count() && zeros(1 - half) * 2 < zeros(half);
    match bytes {
        [0xff, 0xfe, ..] => UTF_16_LE,
        [0xfe, 0xff, ..] => UTF_16_BE,
        _ if is_high(1) => UTF_16_LE,
        _ if is_high(0) => UTF_16_BE,
        _ => "utf-8",
    }
}

pub(crate) struct Decoder {
    /// How two bytes make a unit, if the text is UTF-16.
    utf16: Option<fn([u8; 2]) -> u16>,
    after_return: bool,
}

impl Decoder {
    pub fn for_start(bytes: &[u8]) -> Self {
        let utf16: Option<fn([u8; 2]) -> u16> = match encoding_of(bytes) {
            UTF_16_LE => Some(u16::from_le_bytes),
            UTF_16_BE => Some(u16::from_be_bytes),
            _ => None,
        };
        Self {
            utf16,
            after_return: false,
        }
    }

    /// Adds to `text`, and returns how many bytes it used: a character cut in two waits for more.
    pub fn decode(&mut self, bytes: &[u8], last: bool, text: &mut String) -> Result<usize, Cause> {
        match self.utf16 {
            Some(unit) => {
                let mut pairs = bytes.as_chunks().0;
                if let [whole @ .., end] = pairs
                    && !last
                    && (0xd800..0xdc00).contains(&unit(*end))
                {
                    pairs = whole;
                }
                for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
                    self.push(character.unwrap_or(char::REPLACEMENT_CHARACTER), text)?;
                }
                Ok(pairs.len() * 2)
            }
            // Decided byte by byte, since collections are pasted together from both kinds.
            None => {
                let mut used = 0;
                for chunk in bytes.utf8_chunks() {
                    chunk.valid().chars().try_for_each(|c| self.push(c, text))?;
                    used += chunk.valid().len();
                    if last || used + chunk.invalid().len() < bytes.len() {
                        let mut legacy = chunk.invalid().iter().map(windows_1252);
                        legacy.try_for_each(|c| self.push(c, text))?;
                        used += chunk.invalid().len();
                    }
                }
                Ok(used)
            }
        }
    }

    fn push(&mut self, character: char, text: &mut String) -> Result<(), Cause> {
        let after_return = std::mem::replace(&mut self.after_return, character == '\r');
        match character {
            '\0' => return Err(Cause::NotText),
            '\n' if after_return => {}
            '\u{feff}' | '\x1a' => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            _ => text.push(character),
        }
        Ok(())
    }
}

pub(crate) fn windows_1252(&byte: &u8) -> char {
    let special = byte
        .checked_sub(0x80)
        .and_then(|index| WINDOWS_1252.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}
