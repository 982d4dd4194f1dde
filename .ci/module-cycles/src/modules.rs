//! A crate as a tree of modules, each with the paths that it mentions.

use std::io;
use std::path::{Path, PathBuf};

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Lit, Meta, UseTree};

/// An index into [`Crate::modules`]. The root's is 0.
pub type ModuleId = usize;

type ReadFile<'a> = &'a dyn Fn(&Path) -> io::Result<String>;

pub struct Crate {
    pub modules: Vec<Module>,
}

pub struct Module {
    pub name: String,
    pub parent: Option<ModuleId>,
    pub file: PathBuf,
    pub mentions: Vec<Mention>,
}

/// A path in the source.
pub struct Mention {
    pub segments: Vec<String>,
    pub line: usize,
    pub kind: MentionKind,
}

#[derive(PartialEq)]
pub enum MentionKind {
    /// `use path;` or `use path as name;`, with the name that it binds.
    Use(String),
    /// `use path::*;`
    Glob,
    /// In a type, an expression, a macro's input or an attribute.
    Inline,
}

impl Crate {
    /// Reads the crate that starts in the file `root`.
    pub fn read(root: &Path, read: ReadFile) -> Result<Self, String> {
        let mut source = Self { modules: Vec::new() };
        let id = source.add("crate".into(), None, root);
        source.fill(id, &parse(root, read)?, folder_of(root), read)?;
        Ok(source)
    }

    pub fn child(&self, parent: ModuleId, name: &str) -> Option<ModuleId> {
        self.modules.iter().position(|module| module.parent == Some(parent) && module.name == name)
    }

    /// The modules from the root down to this one.
    pub fn ancestry(&self, id: ModuleId) -> Vec<ModuleId> {
        let mut line: Vec<_> =
            std::iter::successors(Some(id), |&id| self.modules[id].parent).collect();
        line.reverse();
        line
    }

    fn add(&mut self, name: String, parent: Option<ModuleId>, file: &Path) -> ModuleId {
        self.modules.push(Module { name, parent, file: file.into(), mentions: Vec::new() });
        self.modules.len() - 1
    }

    /// `folder` is where the files of this module's children lie.
    fn fill(
        &mut self,
        id: ModuleId,
        items: &[Item],
        folder: &Path,
        read: ReadFile,
    ) -> Result<(), String> {
        for item in items {
            let Item::Mod(child) = item else {
                Collector(&mut self.modules[id].mentions).visit_item(item);
                continue;
            };
            if is_for_tests(&child.attrs) {
                continue;
            }
            let name = child.ident.to_string();
            let (here, below) = (self.modules[id].file.clone(), folder.join(&name));
            let (file, below) = match stated_path(&child.attrs) {
                _ if child.content.is_some() => (here, below),
                Some(path) => {
                    let file = folder_of(&here).join(path);
                    (file.clone(), folder_of(&file).to_owned())
                }
                None if read(&below.join("mod.rs")).is_ok() => (below.join("mod.rs"), below),
                None => (below.with_extension("rs"), below),
            };
            let child_id = self.add(name, Some(id), &file);
            match &child.content {
                Some((_, items)) => self.fill(child_id, items, &below, read)?,
                None => self.fill(child_id, &parse(&file, read)?, &below, read)?,
            }
        }
        Ok(())
    }
}

fn parse(file: &Path, read: ReadFile) -> Result<Vec<Item>, String> {
    let text = read(file).map_err(|error| format!("{}: {error}", file.display()))?;
    syn::parse_file(&text)
        .map(|parsed| parsed.items)
        .map_err(|error| format!("{}:{}: {error}", file.display(), error.span().start().line))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<Ident>().is_ok_and(|condition| condition == "test")
    })
}

/// The file that `#[path = "…"]` names.
fn stated_path(attributes: &[Attribute]) -> Option<String> {
    attributes.iter().find_map(|attribute| {
        if let Meta::NameValue(pair) = &attribute.meta
            && pair.path.is_ident("path")
            && let Expr::Lit(value) = &pair.value
            && let Lit::Str(path) = &value.lit
        {
            return Some(path.value());
        }
        None
    })
}

/// Gathers the paths of one module. A `use` inside a function counts as the module's.
struct Collector<'a>(&'a mut Vec<Mention>);

impl Collector<'_> {
    fn push(&mut self, path: &[&Ident], kind: MentionKind) {
        let Some(last) = path.last() else { return };
        // A name on its own is local, or was counted where it was imported.
        if path.len() > 1 || kind != MentionKind::Inline {
            let segments = path.iter().map(ToString::to_string).collect();
            self.0.push(Mention { segments, line: last.span().start().line, kind });
        }
    }

    fn use_tree(&mut self, prefix: &[&Ident], tree: &UseTree) {
        let (ident, rename) = match tree {
            UseTree::Path(path) => {
                return self.use_tree(&[prefix, &[&path.ident]].concat(), &path.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.use_tree(prefix, tree));
            }
            UseTree::Glob(_) => return self.push(prefix, MentionKind::Glob),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(&rename.rename)),
        };
        let path = if ident == "self" { prefix.to_vec() } else { [prefix, &[ident]].concat() };
        if let Some(name) = rename.or(path.last().copied()) {
            self.push(&path, MentionKind::Use(name.to_string()));
        }
    }

    /// Finds paths in tokens that only a macro knows how to parse.
    fn tokens(&mut self, tokens: &TokenStream) {
        let tokens: Vec<_> = tokens.clone().into_iter().collect();
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in &tokens {
            if matches!(token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if colons != 2 || !matches!(token, TokenTree::Ident(_)) {
                self.push(&std::mem::take(&mut path), MentionKind::Inline);
            }
            colons = 0;
            match token {
                TokenTree::Ident(ident) => path.push(ident),
                TokenTree::Group(group) => self.tokens(&group.stream()),
                _ => {}
            }
        }
        self.push(&path, MentionKind::Inline);
    }
}

impl Visit<'_> for Collector<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if item.leading_colon.is_none() && !is_for_tests(&item.attrs) {
            self.use_tree(&[], &item.tree);
        }
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_fn(self, item);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.leading_colon.is_none() {
            let idents: Vec<_> = path.segments.iter().map(|segment| &segment.ident).collect();
            self.push(&idents, MentionKind::Inline);
        }
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.tokens(tokens);
    }

    // `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
