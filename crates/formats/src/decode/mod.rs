//! Bytes to text with `\n` line ends, a piece at a time.

mod any;
mod declared;
mod encoding;
mod text;
mod utf16;

use crate::{Cause, Error, MAX_BYTES, Note};

pub(crate) use any::AnyEncoding;
pub use encoding::Encoding;
pub(crate) use text::{Decode, Text, Utf8};
pub use utf16::encoding_of;

/// Decodes Unicode, or else the encoding that the text declares, or else the likeliest.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    Ok(decode_as(bytes, None)?.0)
}

/// The same, unless an encoding is `chosen`, and with what the user should be told about it.
pub fn decode_as(bytes: &[u8], chosen: Option<Encoding>) -> Result<(String, Vec<Note>), Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let mut text = Text::default();
    AnyEncoding::new(bytes, chosen).decode(bytes, true, &mut text)?;
    Ok((text.string, text.notes))
}

/// For [`Reader::of_utf8`](crate::Reader::of_utf8), which finds any damage in the same place.
#[doc(hidden)]
pub fn transcode(bytes: &[u8], chosen: Option<Encoding>) -> (String, Vec<Note>) {
    let mut text = Text::default();
    let ending = AnyEncoding::new(bytes, chosen).decode(bytes, true, &mut text);
    text.string.extend(ending.is_err().then_some('\0'));
    (text.string, text.notes)
}

/// Mends the line ends of what is text already.
pub(crate) fn tidy(string: &str) -> Result<String, Cause> {
    if string.len() > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    let mut text = Text::default();
    text.push(string)?;
    Ok(text.string)
}
