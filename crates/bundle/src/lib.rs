//! Builds the web page: the WebAssembly modules, then the Vite bundle around them.
//!
//! `cargo xtask` runs this in the checkout. The `site` crate's build script runs it on a copy.

mod files;
mod places;
mod process;
mod toolchain;
mod wasm;
mod web;

pub use files::{files_under, mirror};
pub use places::Build;
pub use process::{clean_command, find_program, run};
pub use toolchain::{Rustup, Toolchain};
pub use web::npm;

use anyhow::Result;
use std::path::PathBuf;
use std::thread;
use wasm::PAGE_MODULES;

impl Build {
    /// Builds everything, and returns the folder that holds the finished site.
    pub fn site(&self, toolchain: &Toolchain) -> Result<PathBuf> {
        // One waits for the network and the other for the processor.
        thread::scope(|scope| {
            let packages = scope.spawn(|| self.packages());
            self.compile_all(PAGE_MODULES, toolchain)?;
            packages.join().expect("installing does not panic")
        })?;
        self.bind_all(PAGE_MODULES)?;
        self.page()
    }
}
