//! Finding or installing the browsers, and the Valkey or Redis server, for the tests.

use crate::commands::output;
use anyhow::{Context, Result};
use outflank_bundle::{Build, clean_command, find_program, npm, run};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

/// The usual names of each program, by the environment variable that overrides them.
const PROGRAMS: &str = include_str!("../../web/tests/programs.json");

/// Debian's packages for a program. The whole of Chromium loads pages of its own with each test's
/// window, which makes the tests take much longer than its headless shell does.
const DEBIAN: [(&str, &[&str]); 5] = [
    ("CHROMIUM", &["chromium-headless-shell"]),
    ("FIREFOX", &["firefox-esr"]),
    ("REDIS", &["redis-server"]),
    ("XVFB", &["xvfb"]),
    (
        "WEBKIT_DRIVER",
        &[
            "webkit2gtk-driver",
            "gstreamer1.0-plugins-base",
            "gstreamer1.0-plugins-good",
        ],
    ),
];

/// The program that a variable names, or else the first of its usual names that is installed.
pub fn find(build: &Build, variable: &str) -> Option<PathBuf> {
    let programs: HashMap<&str, Vec<&str>> =
        serde_json::from_str(PROGRAMS).expect("programs.json is lists of names");
    let locate = |name: &&str| {
        if name.contains('/') {
            Some(build.workspace.join(name)).filter(|path| path.is_file())
        } else {
            find_program(name)
        }
    };
    let named = env::var_os(variable).filter(|path| !path.is_empty());
    named
        .map(PathBuf::from)
        .or_else(|| programs[variable].iter().find_map(locate))
}

/// Installs what it can of what is missing. A failure is told here, and costs only the checks
/// that need that program.
pub fn install_missing(build: &Build) {
    let tell = |result: Result<()>| result.unwrap_or_else(|error| eprintln!("{error:#}"));
    // Before Debian's package, which would also start a service.
    tell(valkey(build));
    let missing: Vec<_> = DEBIAN
        .iter()
        .filter(|(variable, _)| find(build, variable).is_none())
        .collect();
    if !missing.is_empty() && is_root_on_debian() {
        tell(apt_get(&["update"]));
        for (_, packages) in missing {
            eprintln!("Installing {} with apt-get", packages.join(", "));
            tell(apt_get(&[&["install"], *packages].concat()));
        }
    }
    tell(geckodriver(build));
}

/// An installed Chromium, or else Playwright's. The npm packages must be in place.
pub fn chromium(build: &Build) -> Result<PathBuf> {
    match find(build, "CHROMIUM") {
        Some(path) => Ok(path),
        None => from_playwright(&build.web)
            .context("the browser tests need Chromium: install it, or give its path in CHROMIUM"),
    }
}

fn is_root_on_debian() -> bool {
    let user = Command::new("id").arg("-u").output();
    Path::new("/etc/debian_version").exists() && user.is_ok_and(|user| user.stdout == b"0\n")
}

fn apt_get(arguments: &[&str]) -> Result<()> {
    run(Command::new("apt-get")
        .args(["-qq", "--yes", "--no-install-recommends"])
        .args(arguments)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .stdout(Stdio::null()))
}

fn valkey(build: &Build) -> Result<()> {
    let (None, Some(micromamba)) = (find(build, "REDIS"), find_program("micromamba")) else {
        return Ok(());
    };
    let prefix = build.workspace.join("target/valkey");
    eprintln!("Installing Valkey into {}", prefix.display());
    run(clean_command(micromamba)
        .args("create --yes --quiet --channel conda-forge valkey-server --prefix".split(' '))
        .arg(prefix)
        .stdout(io::stderr()))
}

/// Debian has no package of Firefox's driver.
fn geckodriver(build: &Build) -> Result<()> {
    if find(build, "FIREFOX").is_none() || find(build, "GECKODRIVER").is_some() {
        return Ok(());
    }
    let prefix = build.workspace.join("target/geckodriver");
    eprintln!("Installing geckodriver into {}", prefix.display());
    let (program, arguments) = match find_program("micromamba") {
        Some(micromamba) => (
            micromamba,
            "create --yes --quiet --channel conda-forge geckodriver --prefix",
        ),
        None => (
            "cargo".into(),
            "install --debug --locked geckodriver --root",
        ),
    };
    run(clean_command(program)
        .args(arguments.split(' '))
        .arg(prefix)
        .stdout(io::stderr()))
}

fn from_playwright(web: &Path) -> Result<PathBuf> {
    eprintln!("Installing Chromium into Playwright's cache");
    run(npm(web)?.args([
        "exec",
        "--no",
        "--",
        "playwright-core",
        "install",
        "--no-shell",
        "chromium",
    ]))?;
    let script = "require('playwright-core').chromium.executablePath()";
    let mut node = Command::new("node");
    let path = PathBuf::from(output(node.current_dir(web).args(["--print", script]))?.trim());
    path.is_file()
        .then_some(path)
        .context("Playwright did not say where its Chromium is")
}
