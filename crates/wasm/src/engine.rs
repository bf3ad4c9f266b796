//! The engine as the worker holds it. Other files add methods of their own.

use std::sync::Arc;

use outflank_engine::{Book, CannotMove, Control, DataError, Level, Model, Options};
use outflank_text::Message;
use wasm_bindgen::prelude::*;

use crate::failure::Failure;
use crate::js;

/// With the model and the book, this keeps the module well under 128 MB.
const TABLE_MEGABYTES: usize = 32;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: u8);
}

/// In WebKit a terminated worker's WebAssembly runs on until it calls a built-in that can throw.
/// A plain function will not do, nor will `performance.now`, once they have been optimised.
fn call_out() {
    parse(0);
}

#[wasm_bindgen]
pub struct Engine(pub(crate) outflank_engine::Engine);

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        outflank_engine::set_pulse(call_out);
        Self(outflank_engine::Engine::new(Options {
            threads: 1,
            table_megabytes: TABLE_MEGABYTES,
        }))
    }

    /// Takes the model. Throws if it is damaged.
    pub fn learn(&mut self, model: &[u8]) -> Result<(), Failure> {
        let model = Model::from_bytes(model).map_err(|error| bad_file("model", error))?;
        self.0.set_model(Arc::new(model));
        Ok(())
    }

    /// Takes the book that the stronger levels open from. Throws if it is damaged.
    #[wasm_bindgen(js_name = learnBook)]
    pub fn learn_book(&mut self, book: &[u8]) -> Result<(), Failure> {
        self.0.set_book(Arc::new(read_book(book)?));
        Ok(())
    }

    /// A level's move. The same position, level and seed always give the same one.
    #[wasm_bindgen(js_name = chooseMove, unchecked_return_type = "Square")]
    pub fn choose_move(&mut self, position: &str, level: u8, seed: u32) -> Result<String, Failure> {
        let position = js::position(position)?;
        let level = self::level(level)?;
        self.0.clear();
        let mut control = Control::default();
        let square = self
            .0
            .choose_move(&position, level, seed.into(), &mut control)?;
        Ok(square.to_string())
    }
}

pub(crate) fn level(number: u8) -> Result<Level, Failure> {
    Ok(Level::new(number)
        .ok_or_else(|| Message::new("formats-no-such-level").with("level", number))?)
}

pub(crate) fn read_book(file: &[u8]) -> Result<Book, Failure> {
    Book::from_bytes(file).map_err(|error| bad_file("book", error))
}

pub(crate) fn bad_file(file: &str, error: DataError) -> Failure {
    let message = match error {
        DataError::Version {
            found, supported, ..
        } => Message::new("formats-data-version")
            .with("found", found)
            .with("supported", supported),
        _ => Message::new("formats-data-damaged"),
    };
    message.text("file", file).into()
}

impl From<CannotMove> for Failure {
    fn from(why: CannotMove) -> Self {
        Self(match why {
            CannotMove::NoLegalMove => Message::new("formats-no-legal-move"),
            CannotMove::NeedsModel(level) => {
                Message::new("formats-needs-model").with("level", level.number())
            }
        })
    }
}
