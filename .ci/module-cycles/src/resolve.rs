//! Which modules a path imports from.

use crate::modules::{Crate, Mention, MentionKind, ModuleId};

/// How many imports of imports are followed, since globs may lead round and round.
const DEEPEST: u8 = 6;

/// The modules that `mention`, written in `from`, depends on: each one that re-exports a part of
/// the path, and the one that has its item. Modules that it only passes through are not among them.
pub fn imports(source: &Crate, from: ModuleId, mention: &Mention) -> Vec<ModuleId> {
    let mut imported = Vec::new();
    let mut path = &mention.segments[..];
    // An inline path never ends in a module, though a function may share a module's name.
    if mention.kind == MentionKind::Inline {
        path = &path[..path.len() - 1];
    }
    if let Some(module) = follow(source, from, path, DEEPEST, &mut imported) {
        // Naming an ancestor takes nothing from it yet: the paths that start with that name may.
        let only_named =
            matches!(mention.kind, MentionKind::Use(_)) && source.ancestry(from).contains(&module);
        if !only_named {
            imported.push(module);
        }
    }
    imported
}

/// The module that `path` names, if it names one of this crate.
fn follow(
    source: &Crate,
    from: ModuleId,
    path: &[String],
    depth: u8,
    imported: &mut Vec<ModuleId>,
) -> Option<ModuleId> {
    path.iter().try_fold(from, |module, name| match name.as_str() {
        "crate" => Some(0),
        "self" => Some(module),
        "super" => source.modules[module].parent,
        name => source.child(module, name).or_else(|| {
            imported.push(module);
            imported_module(source, module, name, depth.checked_sub(1)?)
        }),
    })
}

/// The module that a `use` in `module` has given this name.
fn imported_module(source: &Crate, module: ModuleId, name: &str, depth: u8) -> Option<ModuleId> {
    let mentions = &source.modules[module].mentions;
    let binds = |mention: &&Mention| matches!(&mention.kind, MentionKind::Use(it) if it == name);
    if let Some(import) = mentions.iter().find(binds) {
        return follow(source, module, &import.segments, depth, &mut Vec::new());
    }
    mentions.iter().filter(|mention| mention.kind == MentionKind::Glob).find_map(|glob| {
        let path = [&glob.segments[..], &[name.to_owned()]].concat();
        follow(source, module, &path, depth, &mut Vec::new())
    })
}
