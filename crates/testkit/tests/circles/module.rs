//! What one source file names.

use std::collections::BTreeMap;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, ItemUse, UseTree, Visibility};

/// A path's segments. A module's own starts with `crate`.
pub type Name = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// What each name from a `use` stands for.
    pub imports: BTreeMap<String, Name>,
    /// Every path in its code. To re-export an item is not to depend on it.
    pub mentions: Vec<Name>,
    /// How many inline modules deep the visitor is.
    depth: usize,
}

impl Module {
    pub fn read(source: &str) -> Self {
        let mut file = syn::parse_file(source).unwrap();
        file.items.retain(|item| match item {
            Item::Mod(module) => !module.attrs.iter().any(is_for_tests),
            Item::Use(import) => !import.attrs.iter().any(is_for_tests),
            _ => true,
        });
        let mut module = Self::default();
        module.visit_file(&file);
        module
    }

    /// An inline module counts as part of its file.
    fn seen_from_file(&self, mut path: Name) -> Name {
        let ups = path.iter().take_while(|&segment| segment == "super");
        let inner = ups.count().min(self.depth);
        path.drain(..inner);
        path
    }

    fn import(&mut self, tree: &UseTree, mut path: Name, is_private: bool) {
        let alias = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_private);
            }
            UseTree::Group(group) => {
                let items = group.items.iter();
                return items.for_each(|tree| self.import(tree, path.clone(), is_private));
            }
            UseTree::Glob(_) => None,
            UseTree::Name(name) if name.ident == "self" => path.last().cloned(),
            UseTree::Name(name) => {
                path.push(name.ident.to_string());
                path.last().cloned()
            }
            UseTree::Rename(rename) => {
                path.push(rename.ident.to_string());
                Some(rename.rename.to_string())
            }
        };
        let path = self.seen_from_file(path);
        if is_private {
            self.mentions.push(path.clone());
        }
        // A name that stands for itself is another crate's.
        if let Some(alias) = alias.filter(|alias| path.first() != Some(alias) || path.len() > 1) {
            self.imports.insert(alias, path);
        }
    }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let list = attribute.meta.require_list();
    list.is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, import: &ItemUse) {
        let is_private = matches!(import.vis, Visibility::Inherited);
        self.import(&import.tree, Name::new(), is_private);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.depth += 1;
        visit::visit_item_mod(self, module);
        self.depth -= 1;
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single word is a local name, or one from a `use`.
        let name = Name::from_iter(path.segments.iter().map(|it| it.ident.to_string()));
        if name.len() > 1 || self.imports.contains_key(&name[0]) {
            self.mentions.push(self.seen_from_file(name));
        }
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}
}
