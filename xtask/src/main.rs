//! `cargo xtask`: sets up what is missing, then builds, serves, tests or packages Outflank.

mod checks;
mod commands;
mod licences;
mod package;
mod programs;

use anyhow::Result;
use checks::Missing;
use commands::{cargo, page, toolchain};
use outflank_bundle::{Build, run};
use std::env;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask TASK

  run [OPTIONS]  build everything and serve the game; takes the options of `outflank serve`
  test           build everything and run every check; with --all-browsers, a browser or
                 store that cannot be installed fails its check instead of skipping it
  package        build a release archive for this system, and print its path
  wasm           build the WebAssembly modules into web/src/wasm
  web            build the whole page into web/dist";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let build = checkout();
    let result = match arguments[..] {
        ["run", ref options @ ..] => page(&build).and_then(|()| serve(&build, options)),
        ["test"] => checks::run_all(&build, Missing::Skip),
        ["test", "--all-browsers"] => checks::run_all(&build, Missing::Fail),
        ["package"] => page(&build).and_then(|()| package::write(&build)),
        ["wasm"] => toolchain().and_then(|toolchain| build.wasm(&toolchain)),
        ["web"] => page(&build),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = result {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn checkout() -> Build {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask is in the workspace");
    Build {
        workspace: workspace.into(),
        web: workspace.join("web"),
        target: workspace.join("target/wasm-build"),
        locked: false,
    }
}

fn serve(build: &Build, options: &[&str]) -> Result<()> {
    eprintln!("Building the server");
    run(cargo(build, &["run", "--package", "outflank", "--", "serve"]).args(options))
}
