//! Follows `extends` to a variant's parents.

use parlour_sandbox::ScriptError;

use super::fields::{Field, Fields, Result};
use super::keys::VARIANT_KEYS;
use super::overlay::overlay_variant;
use crate::listing::{Listing, records_key};
use crate::script::{ScriptRunner, ScriptTable};
use crate::source::{ScriptFile, VariantSource};
use crate::variant::Ancestor;

const MAX_GENERATIONS: usize = 16;

/// A variant's table with all that it inherits.
pub(super) struct Inherited {
    pub table: ScriptTable,
    pub listing: Listing,
    /// The variant itself, then its parent, and so on.
    pub lineage: Vec<Ancestor>,
    /// Its scripts as they were run.
    pub source: VariantSource,
    /// What is allowed, and surely not meant.
    pub mistakes: Vec<ScriptError>,
    /// The nearest layout in the lineage.
    pub layout: Option<String>,
}

/// What a script says of itself, which its children do not inherit.
pub(crate) fn read_listing(found: &ScriptFile, table: &ScriptTable) -> Result<Listing> {
    let fields = Fields::root(table, &found.source).only(VARIANT_KEYS)?;
    let name = |field: &Field| field.line(80);
    Ok(Listing {
        id: found.id.clone(),
        key: records_key(&found.id, found.shipped),
        name: fields
            .read("name", name)?
            .ok_or_else(|| fields.error("the variant has no `name`"))?,
        aka: fields.read("aka", |field| field.list(name))?.unwrap_or_default(),
        group: found.group.clone(),
        hidden: fields.is_set("hidden")?,
        path: found.path.clone(),
        warnings: found.warnings.clone(),
    })
}

pub(super) fn gather(
    script: &ScriptRunner,
    first: &ScriptFile,
    mut find_parent: impl FnMut(&str, &ScriptFile) -> Result<ScriptFile>,
) -> Result<Inherited> {
    let (mut generations, mut lineage, mut listing) = (Vec::new(), Vec::<Ancestor>::new(), None);
    let (mut found, mut layout) = (first.clone(), None);
    let mut seen: Vec<ScriptFile> = Vec::new();
    loop {
        let table = found.run(script)?;
        let own = read_listing(&found, &table)?;
        let fields = Fields::root(&table, &found.source);
        let rules = fields.read("rules", Field::text)?.map(unwrap_lines).unwrap_or_default();
        let introduction = fields.read("introduction", read_introduction)?.unwrap_or_default();
        lineage.push(Ancestor { id: own.id.clone(), name: own.name.clone(), rules, introduction });
        match &mut listing {
            None => listing = Some(own),
            Some(listing) => listing.warnings.extend(own.warnings),
        }
        layout = layout.or_else(|| found.layout.clone());
        seen.push(found.clone());

        let parent = fields.read("extends", |field| {
            let parent = find_parent(field.text()?, &found);
            let parent = parent.map_err(|error| field.error(format!("fails: {error}")))?;
            if seen.iter().any(|script| script.source.file == parent.source.file) {
                let ids: Vec<_> = lineage.iter().map(|ancestor| ancestor.id.as_str()).collect();
                Err(field.error(format!("is cyclic: {} → {}", ids.join(" → "), parent.id)))
            } else if seen.len() >= MAX_GENERATIONS {
                Err(field.error(format!("goes back more than {MAX_GENERATIONS} scripts")))
            } else {
                Ok(parent)
            }
        })?;
        generations.push(table);
        match parent {
            Some(parent) => found = parent,
            None => break,
        }
    }
    let (mut table, mut parents, mut mistakes) =
        (generations.pop().unwrap_or_default(), Vec::new(), Vec::new());
    while let Some(child) = generations.pop() {
        parents.insert(0, table.clone());
        table = overlay_variant(table, child, &mut mistakes)?;
    }
    script.set_parents(parents)?;
    let source = VariantSource::new(seen.remove(0), seen);
    let listing = listing.expect("the loop runs at least once");
    Ok(Inherited { table, listing, lineage, source, mistakes, layout })
}

fn read_introduction(field: &Field) -> Result<Vec<String>> {
    let text = unwrap_lines(field.text()?);
    let lines = Vec::from_iter(text.split_terminator("\n\n").map(str::to_owned));
    match (lines.len(), Ancestor::INTRODUCTION_LINES) {
        (count, room) if count <= room => Ok(lines),
        (count, room) => {
            Err(field.error(format!("has {count} paragraphs, and there is room for {room}")))
        }
    }
}

/// Joins the lines of each paragraph, since scripts wrap and indent their text.
fn unwrap_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n\n")
}
