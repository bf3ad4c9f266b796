//! The notices that the crates inside a release ask to be passed on.

use crate::commands::{cargo, output};
use anyhow::{Context, Result};
use outflank_bundle::Build;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Each licence text once, under the crates that carry it.
pub fn gather(build: &Build) -> Result<String> {
    let tree = [
        "tree",
        "--package=outflank",
        "--package=outflank-wasm",
        "--edges=normal,no-proc-macro",
        "--prefix=none",
    ];
    let shipped = output(&mut cargo(build, &tree))?;
    let metadata = output(&mut cargo(build, &["metadata", "--format-version=1"]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut users: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"]
        .as_array()
        .context("cargo listed no packages")?
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if shipped.lines().any(|line| line == title) {
            let mut texts = licence_texts(Path::new(field("manifest_path")))?;
            texts.extend(
                texts
                    .is_empty()
                    .then(|| format!("Licence: {}\n", field("license"))),
            );
            texts
                .into_iter()
                .for_each(|text| users.entry(text).or_default().push(title.clone()));
        }
    }
    let sections = users
        .iter()
        .map(|(text, crates)| format!("== {} ==\n\n{text}\n", crates.join(", ")));
    Ok(sections.collect())
}

fn licence_texts(manifest: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(manifest.with_file_name(""))? {
        let entry = entry?;
        if entry
            .file_name()
            .to_string_lossy()
            .to_uppercase()
            .starts_with("LICEN")
            && entry.path().is_file()
        {
            texts.push(fs::read_to_string(entry.path())?);
        }
    }
    Ok(texts)
}
