//! Text in any encoding to UTF-8. The tables are large, and few files need them.

use crate::failure::Failure;
use outflank_formats::{Encoding, Note, transcode};
use outflank_text::Message;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Decoded {
    text: String,
    /// What was assumed or lost.
    remarks: Vec<Message>,
}

/// `label` names the encoding that the user chose, if any.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], label: Option<String>) -> Result<Ts<Decoded>, Failure> {
    let chosen = label.map(|label| Encoding::for_label(&label).ok_or_else(Failure::bad_value));
    let (text, notes) = transcode(bytes, chosen.transpose()?);
    let remarks = notes.iter().map(Note::message).collect();
    Ok(Decoded { text, remarks }.into_ts()?)
}
