//! The engine as a GTP player, for `web/tools/gtp.mjs`.

use std::sync::Arc;
use std::time::Duration;

use outflank_engine::{Book, Engine, Level, Model, Options};
use outflank_gtp::{Session, Strength};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Gtp {
    session: Session,
    engine: Engine,
    model: Arc<Model>,
}

#[wasm_bindgen]
impl Gtp {
    /// A time in milliseconds overrides the level.
    #[wasm_bindgen(constructor)]
    pub fn new(
        model: &[u8],
        book: Option<Vec<u8>>,
        level: u8,
        move_time: Option<u32>,
        seed: u64,
    ) -> Result<Self, JsError> {
        let strength = match move_time {
            Some(time) => Strength::MoveTime(Duration::from_millis(time.into())),
            None => {
                Strength::Level(Level::new(level).ok_or_else(|| JsError::new("no such level"))?)
            }
        };
        let model = Arc::new(Model::from_bytes(model)?);
        let mut engine = Engine::new(Options::default());
        engine.set_model(model.clone());
        if let Some(book) = book {
            engine.set_book(Book::from_bytes(&book)?.into());
        }
        Ok(Self {
            session: Session::new(strength, seed),
            engine,
            model,
        })
    }

    pub fn reply(&mut self, line: &str) -> Option<String> {
        self.session.reply(line, &mut self.engine, &|| {
            Duration::from_secs_f64(now() / 1000.0)
        })
    }

    #[wasm_bindgen(js_name = hasQuit)]
    pub fn has_quit(&self) -> bool {
        self.session.has_quit()
    }

    /// Does the work of `outflank bench`, and returns its node count.
    pub fn bench(&self) -> f64 {
        outflank_engine::bench(self.model.clone()).nodes as f64
    }
}
