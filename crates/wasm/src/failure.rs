//! What the bindings throw: a plain `{ id, args }`, which the page words.

use outflank_formats::stored;
use outflank_rules::IllegalMove;
use outflank_text::Message;
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub struct Failure(pub(crate) Message);

impl Failure {
    /// A value that its TypeScript type should have ruled out.
    pub fn bad_value() -> Self {
        Self(Message::new("formats-bad-value"))
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(message): Failure) -> Self {
        let serializer = serde_wasm_bindgen::Serializer::new();
        message.serialize(&serializer).unwrap_or_else(Self::from)
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl From<IllegalMove> for Failure {
    fn from(why: IllegalMove) -> Self {
        Self(stored::refusal(why))
    }
}

impl From<tsify::Error> for Failure {
    fn from(_: tsify::Error) -> Self {
        Self::bad_value()
    }
}
