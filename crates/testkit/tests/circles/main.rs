//! No modules of a crate depend on each other in a circle: neither files, nor whole folders.

mod module;

use module::{Module, Name};
use outflank_testkit::rust_files;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

struct Crate(BTreeMap<Name, Module>);

type Graph = BTreeMap<Name, BTreeSet<Name>>;

impl Crate {
    fn read(source: &Path) -> Self {
        let modules = rust_files(source).into_iter().map(|file| {
            let path = file.strip_prefix(source).unwrap().with_extension("");
            let mut name = vec!["crate".to_owned()];
            name.extend(path.iter().map(|part| part.to_string_lossy().into()));
            name.pop_if(|last| ["lib", "main", "mod"].contains(&last.as_str()));
            (name, Module::read(&fs::read_to_string(file).unwrap()))
        });
        Self(modules.collect())
    }

    /// The module that defines what `path` names, through any re-exports.
    fn home(&self, from: &Name, path: &[String]) -> Name {
        let Some((first, rest)) = path.split_first() else {
            return from.clone();
        };
        let child = [from, &path[..1]].concat();
        let imported = self.0[from].imports.get(first);
        let next = match (first.as_str(), imported) {
            ("crate", _) => from[..1].to_vec(),
            ("super", _) => from[..from.len() - 1].to_vec(),
            ("self", _) => from.clone(),
            _ if self.0.contains_key(&child) => child,
            (_, Some(import)) if import[0] != *first => {
                return self.home(from, &[import, rest].concat());
            }
            _ => return from.clone(),
        };
        self.home(&next, rest)
    }

    /// Who depends on whom: between files, and between the folders that hold them.
    fn graphs(&self) -> [Graph; 2] {
        let [mut files, mut folders] = [Graph::new(), Graph::new()];
        for (from, module) in &self.0 {
            let homes = module.mentions.iter().map(|path| self.home(from, path));
            for to in homes.filter(|to| to != from) {
                if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                    let folder = folders.entry(from[..=fork].to_vec()).or_default();
                    folder.insert(to[..=fork].to_vec());
                }
                files.entry(from.clone()).or_default().insert(to);
            }
        }
        [files, folders]
    }
}

/// The shortest way from a module back to itself.
fn circle(graph: &Graph, start: &Name) -> Option<String> {
    let mut ways = vec![vec![start]];
    let mut seen = BTreeSet::new();
    let mut next = 0;
    while let Some(way) = ways.get(next).cloned() {
        for to in graph.get(way[way.len() - 1]).into_iter().flatten() {
            if to == start {
                let names = way.iter().chain([&start]).map(|name| name.join("::"));
                return Some(Vec::from_iter(names).join(" -> "));
            } else if to > start && seen.insert(to) {
                // Earlier modules have reported their circles already.
                ways.push([&way[..], &[to]].concat());
            }
        }
        next += 1;
    }
    None
}

fn circles(source: &Path) -> BTreeSet<String> {
    let graphs = Crate::read(source).graphs();
    let each = graphs
        .iter()
        .flat_map(|graph| graph.keys().filter_map(|start| circle(graph, start)));
    each.collect()
}

#[test]
fn no_crate_has_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let crates = root.join("crates").read_dir().unwrap();
    let mut found = Vec::new();
    for folder in crates
        .map(|entry| entry.unwrap().path())
        .chain([root.join("xtask")])
    {
        let name = folder.file_name().unwrap().display();
        found.extend(
            circles(&folder.join("src"))
                .iter()
                .map(|it| format!("{name}: {it}")),
        );
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn circles_among(files: &[(&str, &str)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (path, source) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    Vec::from_iter(circles(folder.path()))
}

#[test]
fn a_circle_is_found_through_a_re_export_but_not_through_tests() {
    let with_b = |b| {
        let lib = "mod a; mod b; pub use a::A;";
        let a = "pub struct A(crate::b::B);";
        circles_among(&[("lib.rs", lib), ("a.rs", a), ("b.rs", b)])
    };
    assert_eq!(
        with_b("use crate::{A};"),
        ["crate::a -> crate::b -> crate::a"]
    );
    assert!(with_b("#[cfg(test)] mod tests { use crate::A; }").is_empty());
}

#[test]
fn a_circle_is_found_with_a_parent_and_between_folders() {
    let parent = [
        ("lib.rs", "fn f() { a::g() }"),
        ("a.rs", "fn g() { super::f() }"),
    ];
    assert_eq!(circles_among(&parent), ["crate -> crate::a -> crate"]);
    let folders = [
        ("lib.rs", ""),
        ("a/mod.rs", ""),
        ("a/low.rs", ""),
        ("a/high.rs", "use crate::b::B;"),
        ("b.rs", "use crate::a::low::Low;"),
    ];
    assert_eq!(
        circles_among(&folders),
        ["crate::a -> crate::b -> crate::a"]
    );
}
