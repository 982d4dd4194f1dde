//! The commands for installing and removing.

use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use parlour_lua_game::suggestion;
use parlour_platform::cli::{Failure, input_name, print_json};
use parlour_platform::text::brief;
use serde_json::json;

use crate::contents::LIMITS;
use crate::installed::{IdInUse, InstalledPacks, RecordsChoice};
use crate::listing::{PackKind, PackListing};
use crate::pack::Pack;

pub fn install(
    file: &Path,
    answer: Option<RecordsChoice>,
    packs: &InstalledPacks,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> Result<(), Failure> {
    packs.check_writes()?;
    let pack = if file == "-" {
        let mut zip = Vec::new();
        input.take(LIMITS.packed + 1).read_to_end(&mut zip)?;
        Pack::from_zip(&zip, &input_name(file), packs)?
    } else {
        Pack::open(file, packs)?
    };
    let (new, refusal) = (&pack.listing, |cause| format!("{}: {cause}", input_name(file)));
    if packs.has(&pack) && answer.is_none() {
        return Ok(writeln!(out, "{} is installed already.", new.title())?);
    }
    // A new version of a game that has never been played takes nothing from anyone.
    let is_same = |old: &PackListing| (&old.name, &old.author) == (&new.name, &new.author);
    let in_use = packs.in_use(&pack).map_err(refusal)?;
    let in_use = in_use.filter(|it| it.has_records || !it.replaces.as_ref().is_some_and(is_same));
    let records = match (answer, in_use) {
        (Some(RecordsChoice::Fresh), Some(it)) if it.has_records && pack.game.is_none() => {
            return Err(refusal(
                "its statistics are kept with its game's, and cannot be put aside".into(),
            )
            .into());
        }
        (Some(answer), _) => answer,
        (None, Some(in_use)) => ask(new, &in_use, input)?,
        (None, None) => RecordsChoice::Keep,
    };
    packs.install(&pack, records).map_err(refusal)?;
    Ok(writeln!(out, "Installed {}.", new.title())?)
}

fn ask(
    new: &PackListing,
    in_use: &IdInUse,
    input: &mut impl BufRead,
) -> Result<RecordsChoice, Failure> {
    let can_start_afresh = in_use.has_records && matches!(new.kind, PackKind::Game(_));
    let (question, flags) = if can_start_afresh {
        (
            "Give it the records (y), put them aside (f), or stop (n)?",
            "--keep-records or --fresh-records",
        )
    } else {
        ("Go on (y), or stop (n)?", "--keep-records")
    };
    write!(io::stderr(), "Installing {}. {}\n{question} ", new.title(), in_use.explain(new))?;
    let mut line = Vec::new();
    if input.take(100).read_until(b'\n', &mut line)? == 0 {
        writeln!(io::stderr())?;
    }
    match line.trim_ascii().to_ascii_lowercase().as_slice() {
        b"y" | b"yes" => Ok(RecordsChoice::Keep),
        b"f" if can_start_afresh => Ok(RecordsChoice::Fresh),
        _ => Err(Failure::new(format!("nothing was installed; a script can answer with {flags}"))),
    }
}

pub fn list(json: bool, packs: &InstalledPacks, out: &mut impl Write) -> Result<(), Failure> {
    let listings = packs.list();
    let width = listings.iter().map(|listing| listing.id.chars().count()).max().unwrap_or_default();
    for listing in &listings {
        let PackListing { id, name, author, version, kind } = listing;
        let summary = listing.summary();
        let kind = match kind {
            PackKind::Game(_) => "game",
            PackKind::AddOns { .. } => "add-ons",
            PackKind::Single { .. } => "single",
            PackKind::Unusable(_) => "unusable",
        };
        if json {
            let line = json!({
                "id": id, "name": name, "version": version, "author": author,
                "kind": kind, "summary": summary,
            });
            print_json(out, &line)?;
        } else {
            let colon = if summary.is_empty() { "" } else { ": " };
            writeln!(out, "{id:width$}  {}{colon}{summary}", listing.title())?;
        }
    }
    Ok(())
}

pub fn remove(id: &str, packs: &InstalledPacks, out: &mut impl Write) -> Result<(), Failure> {
    let listings = packs.list();
    let listing = listings.iter().find(|listing| listing.id == id).ok_or_else(|| {
        if let Some(game) = packs.built_in.iter().find(|game| game.id == id) {
            return format!("{} is built in, and cannot be removed", game.name);
        }
        let hint = suggestion(id, listings.iter().map(|listing| listing.id.as_str()));
        format!("nothing is installed with the id \"{}\"{hint}", brief(id))
    })?;
    packs.remove(listing)?;
    Ok(writeln!(out, "Removed {}. Its records are kept.", listing.title())?)
}
