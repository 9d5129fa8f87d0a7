//! What each file imports, traced to the file that defines it.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::{
    Item, ItemMod, ItemUse, UseTree, Visibility,
    visit::{self, Visit},
};

use crate::sources::Source;

/// A path as its segments. A module's path starts with `crate`.
type Path = Vec<String>;

/// A path that a file writes, in a `use` or in its code.
pub struct Import<'a> {
    pub file: &'a str,
    pub path: Path,
    /// `None` for a module, a local name or anything from another crate.
    pub item: Option<Definition<'a>>,
    pub is_reexport: bool,
}

pub struct Definition<'a> {
    pub file: &'a str,
    pub name: String,
}

pub fn imports(sources: &[Source]) -> Vec<Import<'_>> {
    let mut tree = Tree::default();
    for (file, text) in sources {
        let syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
        let parts = file.trim_end_matches(".rs").split('/').skip(1);
        let parts = parts.filter(|part| !matches!(*part, "mod" | "lib"));
        tree.add(
            file,
            ["crate"].into_iter().chain(parts).map(String::from).collect(),
            &syntax.items,
        );
    }
    let mut imports = Vec::new();
    for (at, module) in &tree.0 {
        let uses = module.uses.iter().map(|it| (&it.path, it.is_public));
        for (path, is_reexport) in uses.chain(module.paths.iter().map(|path| (path, false))) {
            let item = match tree.resolve(at, path, &mut Vec::new()) {
                Some(Target::Item(item)) => Some(item),
                Some(Target::Module(_)) | None => None,
            };
            imports.push(Import { file: module.file, path: path.clone(), item, is_reexport });
        }
    }
    imports
}

/// One leaf of a `use`. A glob has `*` as its name and as its last segment.
struct Use {
    name: String,
    path: Path,
    is_public: bool,
}

#[derive(Default)]
struct Module<'a> {
    file: &'a str,
    defined: BTreeSet<String>,
    uses: Vec<Use>,
    /// The paths in its code.
    paths: BTreeSet<Path>,
}

enum Target<'a> {
    Module(Path),
    Item(Definition<'a>),
}

#[derive(Default)]
struct Tree<'a>(BTreeMap<Path, Module<'a>>);

fn joined(path: &[String], name: impl ToString) -> Path {
    [path, &[name.to_string()]].concat()
}

impl<'a> Tree<'a> {
    fn add(&mut self, file: &'a str, at: Path, items: &[Item]) {
        let mut module = Module { file, ..Module::default() };
        for item in items {
            if let Item::Mod(ItemMod { ident, content: Some((_, items)), .. }) = item {
                self.add(file, joined(&at, ident), items);
            } else {
                module.defined.extend(name_of(item).map(ToString::to_string));
                module.visit_item(item);
            }
        }
        self.0.insert(at, module);
    }

    /// `pending` holds the names being looked up, since globs and `use some_macro;` lead back to them.
    fn resolve(&self, from: &Path, path: &[String], pending: &mut Vec<Path>) -> Option<Target<'a>> {
        let mut at = from.clone();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => at.truncate(1),
                "super" => drop(at.pop()),
                "self" => {}
                _ => match self.look_up(&at, name, index + 1 == path.len(), pending) {
                    Some(Target::Module(module)) => at = module,
                    Some(item) => return Some(item),
                    None if index == 0 => return None,
                    // A macro defines it there, or it is a glob.
                    None => return self.item(&at, name),
                },
            }
        }
        Some(Target::Module(at))
    }

    fn item(&self, at: &Path, name: &str) -> Option<Target<'a>> {
        Some(Target::Item(Definition { file: self.0.get(at)?.file, name: name.to_owned() }))
    }

    fn look_up(
        &self,
        at: &Path,
        name: &str,
        is_last: bool,
        pending: &mut Vec<Path>,
    ) -> Option<Target<'a>> {
        let full = joined(at, name);
        let child = self.0.keys().any(|module| module.starts_with(&full));
        let child = child.then(|| Target::Module(full.clone()));
        // A function may share its name with a module, but cannot be in the middle of a path.
        if (child.is_some() && !is_last) || pending.contains(&full) || name == "*" {
            return child;
        }
        let module = self.0.get(at)?;
        if module.defined.contains(name) {
            return self.item(at, name);
        }
        pending.push(full);
        let named = |name| module.uses.iter().filter(move |it| it.name == name);
        let found = named(name).find_map(|it| self.resolve(at, &it.path, pending)).or(child);
        let found = found.or_else(|| {
            named("*").find_map(|glob| {
                match self.resolve(at, &glob.path[..glob.path.len() - 1], pending)? {
                    Target::Module(source) => self.look_up(&source, name, is_last, pending),
                    Target::Item(_) => None,
                }
            })
        });
        pending.pop();
        found
    }
}

fn name_of(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(it) => Some(&it.ident),
        Item::Enum(it) => Some(&it.ident),
        Item::Fn(it) => Some(&it.sig.ident),
        Item::Macro(it) => it.ident.as_ref(),
        Item::Static(it) => Some(&it.ident),
        Item::Struct(it) => Some(&it.ident),
        Item::Trait(it) => Some(&it.ident),
        Item::Type(it) => Some(&it.ident),
        _ => None,
    }
}

impl Module<'_> {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree, is_public: bool) {
        let (name, path) = match tree {
            UseTree::Path(it) => {
                return self.add_use(&joined(prefix, &it.ident), &it.tree, is_public);
            }
            UseTree::Group(it) => {
                return it.items.iter().for_each(|tree| self.add_use(prefix, tree, is_public));
            }
            UseTree::Name(it) if it.ident == "self" => {
                (prefix.last().unwrap().clone(), joined(prefix, "self"))
            }
            UseTree::Name(it) => (it.ident.to_string(), joined(prefix, &it.ident)),
            UseTree::Rename(it) => (it.rename.to_string(), joined(prefix, &it.ident)),
            UseTree::Glob(_) => ("*".to_owned(), joined(prefix, "*")),
        };
        self.uses.push(Use { name, path, is_public });
    }
}

impl Visit<'_> for Module<'_> {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&[], &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The insides of macros and attributes, which are not parsed.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let (mut paths, mut punctuation) = (Vec::<Path>::new(), String::new());
        for token in tokens.clone() {
            match (&token, punctuation.as_str(), paths.last_mut()) {
                (TokenTree::Punct(mark), ..) => {
                    punctuation.push(mark.as_char());
                    continue;
                }
                (TokenTree::Ident(_), ".", _) => {}
                (TokenTree::Ident(name), "::", Some(path)) => path.push(name.to_string()),
                (TokenTree::Ident(name), ..) => paths.push(vec![name.to_string()]),
                (TokenTree::Group(group), ..) => self.visit_token_stream(&group.stream()),
                (TokenTree::Literal(_), ..) => {}
            }
            punctuation.clear();
        }
        self.paths.extend(paths);
    }
}
