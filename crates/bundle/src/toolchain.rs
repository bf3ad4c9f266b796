//! Finding or installing a Rust toolchain that can build WebAssembly.

use crate::process::{clean_command, find_program, run};
use anyhow::{Context, Result, bail};
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

/// Whether the user's own toolchain may be changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rustup {
    MayAddTarget,
    LeaveAlone,
}

/// A toolchain that has the WebAssembly standard library.
pub struct Toolchain {
    /// The programs of a toolchain in the cache; `None` for the user's own.
    bin: Option<PathBuf>,
}

impl Toolchain {
    /// Prefers the user's toolchain, then one from conda-forge in the cache, then `rustup`.
    pub fn set_up(rustup: Rustup) -> Result<Self> {
        if own_toolchain_has_target() {
            return Ok(Self { bin: None });
        }
        if let Some(prefix) = cached_toolchain()? {
            return Ok(Self {
                bin: Some(programs_in(&prefix)?),
            });
        }
        if let (Rustup::MayAddTarget, Some(program)) = (rustup, find_program("rustup")) {
            eprintln!("Adding the {TARGET} target with rustup");
            run(Command::new(program).args(["target", "add", TARGET]))?;
            return Ok(Self { bin: None });
        }
        bail!(
            "the page needs Rust's WebAssembly standard library, which is not installed. \
             Run `rustup target add {TARGET}`, or install your system's package for that target, \
             or put micromamba on the PATH; then try again"
        )
    }

    pub(crate) fn cargo(&self) -> Result<Command> {
        let Some(bin) = &self.bin else {
            return Ok(clean_command(
                env::var_os("CARGO").unwrap_or("cargo".into()),
            ));
        };
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = std::iter::once(bin.clone()).chain(env::split_paths(&inherited));
        let mut cargo = clean_command(cargo_in(bin));
        cargo
            .env("PATH", env::join_paths(path)?)
            .env_remove("CARGO");
        Ok(cargo)
    }
}

fn cargo_in(folder: &Path) -> PathBuf {
    folder.join(format!("cargo{EXE_SUFFIX}"))
}

/// Where a conda environment keeps Rust's programs. On Windows that is under `Library`.
fn programs_in(prefix: &Path) -> Result<PathBuf> {
    [prefix.join("bin"), prefix.join("Library").join("bin")]
        .into_iter()
        .find(|folder| cargo_in(folder).is_file())
        .with_context(|| {
            let prefix = prefix.display();
            format!("the toolchain in {prefix} has no cargo: delete that folder and try again")
        })
}

fn own_toolchain_has_target() -> bool {
    let output = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// The toolchain that all checkouts share, installed first if micromamba is there to do it.
fn cached_toolchain() -> Result<Option<PathBuf>> {
    let Some(cache) = cache_folder() else {
        return Ok(None);
    };
    let prefix = cache.join(format!("rust-{CONDA_RUST}"));
    // Written last, so that an interrupted installation is never trusted.
    let ready = prefix.join(".ready");
    if ready.exists() {
        return Ok(Some(prefix));
    }
    let Some(micromamba) = find_program("micromamba") else {
        return Ok(None);
    };
    let _lock = lock(&cache).with_context(|| format!("cannot write to {}", cache.display()))?;
    if !ready.exists() {
        eprintln!(
            "Installing Rust {CONDA_RUST} for WebAssembly from conda-forge into {}",
            prefix.display()
        );
        if prefix.exists() {
            fs::remove_dir_all(&prefix)?;
        }
        run(Command::new(micromamba)
            .args([
                "create",
                "--yes",
                "--quiet",
                "--channel",
                "conda-forge",
                "--prefix",
            ])
            .arg(&prefix)
            .arg(format!("rust={CONDA_RUST}"))
            .arg(format!("rust-std-{TARGET}={CONDA_RUST}"))
            .stdout(io::stderr()))?;
        File::create(ready)?;
    }
    Ok(Some(prefix))
}

fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("lock"))?;
    file.lock()?;
    Ok(file)
}

fn cache_folder() -> Option<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .filter(|path| path.is_absolute());
    Some(
        named
            .or_else(|| Some(env::home_dir()?.join(".cache")))?
            .join("outflank"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_programs_are_found_in_the_unix_and_the_windows_layout() {
        for layout in ["bin", "Library/bin"] {
            let prefix = tempfile::tempdir().unwrap();
            // An environment on Windows has both folders.
            for folder in ["bin", "Library/bin"] {
                fs::create_dir_all(prefix.path().join(folder)).unwrap();
            }
            assert!(programs_in(prefix.path()).is_err());
            let folder = prefix.path().join(layout);
            File::create(cargo_in(&folder)).unwrap();
            assert_eq!(programs_in(prefix.path()).unwrap(), folder);
        }
    }
}
