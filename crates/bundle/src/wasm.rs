//! The WebAssembly modules and their JavaScript bindings.

use crate::Build;
use crate::files::unless_fresh;
use crate::process::run;
use crate::toolchain::{TARGET, Toolchain};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, io};
use wasm_bindgen_cli_support::Bindgen;

struct Module {
    /// The feature of `outflank-wasm`, and the folder under `web/src/wasm`.
    name: &'static str,
    profile: &'static str,
    flags: &'static [&'static str],
}

/// Downloaded before the first move.
const RULES: Module = Module {
    name: "rules",
    profile: "wasm-small",
    flags: &[],
};

const RECORDS: Module = Module {
    name: "records",
    ..RULES
};

const ENGINE: Module = Module {
    name: "engine",
    profile: "wasm",
    flags: &["-Ctarget-feature=+simd128"],
};

/// For `web/tools/gtp.mjs`, which measures the page's engine and so is built like it.
const GTP: Module = Module {
    name: "gtp",
    ..ENGINE
};

impl Build {
    /// Brings `web/src/wasm` up to date: the page's modules, and the one for `web/tools`.
    pub fn wasm(&self, toolchain: &Toolchain) -> Result<()> {
        self.modules(&[RULES, RECORDS, ENGINE, GTP], toolchain)
    }

    pub(crate) fn page_modules(&self, toolchain: &Toolchain) -> Result<()> {
        self.modules(&[RULES, RECORDS, ENGINE], toolchain)
    }

    fn modules(&self, modules: &[Module], toolchain: &Toolchain) -> Result<()> {
        for module in modules {
            let compiled = self.compile(module, toolchain)?;
            let folder = self.web.join("src/wasm").join(module.name);
            unless_fresh(&compiled, &folder, || bind(&compiled, &folder))
                .with_context(|| format!("cannot write the {} module's bindings", module.name))?;
        }
        Ok(())
    }

    fn compile(&self, module: &Module, toolchain: &Toolchain) -> Result<PathBuf> {
        eprintln!("Building the {} module", module.name);
        let mut flags: Vec<String> = module.flags.iter().map(|&flag| flag.into()).collect();
        if let Some(home) = env::home_dir() {
            // Panic messages hold source paths, and a published site should not name the user.
            flags.push(format!("--remap-path-prefix={}=~", home.display()));
        }
        run(toolchain
            .cargo()?
            .current_dir(&self.workspace)
            .args([
                "build",
                "--package",
                "outflank-wasm",
                "--profile",
                module.profile,
                "--target",
                TARGET,
            ])
            .args(["--no-default-features", "--features", module.name])
            .args(self.locked.then_some("--locked"))
            .arg("--target-dir")
            .arg(&self.target)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .stdout(io::stderr()))?;
        Ok(self
            .target
            .join(TARGET)
            .join(module.profile)
            .join("outflank_wasm.wasm"))
    }
}

fn bind(compiled: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(compiled)
        .out_name("outflank")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
