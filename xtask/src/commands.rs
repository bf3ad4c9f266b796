//! The steps that several tasks share.

use anyhow::{Result, ensure};
use outflank_bundle::{Build, Rustup, Toolchain};
use std::env;
use std::process::{Command, Stdio};

pub fn toolchain() -> Result<Toolchain> {
    Toolchain::set_up(Rustup::MayAddTarget)
}

pub fn page(build: &Build) -> Result<()> {
    build.site(&toolchain()?).map(drop)
}

/// A cargo command that embeds the page already built, where it would otherwise build another.
pub fn cargo(build: &Build, arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .current_dir(&build.workspace)
        .env("OUTFLANK_BUNDLE", build.web.join("dist"))
        .args(arguments);
    cargo
}

pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
