//! The engines that work through the puzzles, one to a thread.

use std::sync::Arc;

use anyhow::Result;
use outflank_engine::{Engine, Model};
use rayon::prelude::*;

use super::entry::Entry;
use crate::{files, progress};

pub fn engine(model: &Arc<Model>) -> Engine {
    files::engine(Some(model), 8)
}

pub fn for_each(
    entries: &mut [Entry],
    model: &Arc<Model>,
    step: fn(&mut Engine, &mut Entry) -> Result<()>,
) -> Result<()> {
    let bar = progress::bar("puzzles", entries.len());
    entries.par_iter_mut().try_for_each_init(
        || engine(model),
        |engine, entry| step(engine, entry).inspect(|()| bar.inc(1)),
    )
}
