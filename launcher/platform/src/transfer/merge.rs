//! Adding an export's files to those that are there.

use std::fmt;

use super::layout::{Files, ROUNDS, SESSION, TransferError};
use super::listing::FileListing;
use super::rounds;
use super::unpack::unpack;
use crate::store::{Folder, Store};
use crate::text::{brief, decode};

/// What an import added. It prints as a sentence or two for the player.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Rounds that were not there.
    pub rounds: usize,
    /// Other files that were not there.
    pub files: usize,
    /// Files that were there with other contents. Each stays, and has gained another version.
    pub differing: Vec<String>,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MOST_NAMED: usize = 3;
        if *self == Self::default() {
            return write!(f, "Everything in that file is here already.");
        }
        let [rounds, files] = [(self.rounds, "round"), (self.files, "file")]
            .map(|(count, thing)| format!("{count} {thing}{}", if count == 1 { "" } else { "s" }));
        write!(f, "Added {rounds} and {files}.")?;
        if !self.differing.is_empty() {
            let named: Vec<_> =
                self.differing.iter().take(MOST_NAMED).map(|path| brief(path)).collect();
            let more = match self.differing.len() - named.len() {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            let named = named.join(", ");
            write!(
                f,
                " Where the two differ, both are kept and yours stays in use: {named}{more}."
            )?;
        }
        Ok(())
    }
}

/// Merges an [`export`](super::export) into the store. Rounds are merged in order of time, and no
/// other file is replaced: one that differs is kept among its
/// [`other_versions`](Folder::other_versions).
///
/// # Errors
/// If the zip is damaged, too large or has paths outside its folder. Then nothing has changed.
pub fn import(store: &Store, zip: &[u8]) -> Result<Imported, TransferError> {
    let (top, files) = (store.top(), unpack(zip)?);
    let ours = FileListing::of(&top);
    files.keys().try_for_each(|path| check_place(&ours, &files, original_name(path)))?;
    let mut imported = Imported::default();
    for (path, bytes) in files {
        if path.split_once('/').is_some_and(|(_, name)| name == ROUNDS) {
            imported.rounds += add_rounds(&top, &path, decode(&bytes).text);
        } else {
            add_file(&top, &ours, original_name(&path), bytes, &mut imported);
        }
    }
    Ok(imported)
}

/// Refuses a file where a folder is, or the reverse, since writing it could never succeed.
fn check_place(ours: &FileListing, theirs: &Files, path: &str) -> Result<(), TransferError> {
    let mut above = path.match_indices('/').map(|(slash, _)| &path[..slash]);
    let file = above.find(|above| theirs.contains_key(*above) || ours.files.contains(*above));
    let clash = file.or(ours.folders.contains(path).then_some(path));
    clash.map_or(Ok(()), |path| Err(TransferError::Clash(path.into())))
}

/// The file of which `NAME.TIME.other` is a version.
fn original_name(path: &str) -> &str {
    let original = path.strip_suffix(".other").and_then(|rest| rest.rsplit_once('.'));
    original.filter(|(_, time)| !time.contains('/')).map_or(path, |(original, _)| original)
}

fn add_rounds(top: &Folder, path: &str, theirs: String) -> usize {
    let text = |bytes: Option<Vec<u8>>| decode(&bytes.unwrap_or_default()).text;
    let Some(count) = rounds::count_new(&text(top.peek(path)), &theirs) else { return 0 };
    top.update_bytes(path, move |ours| Some(rounds::merge(&text(ours), &theirs).into_bytes()));
    count
}

fn add_file(top: &Folder, ours: &FileListing, path: &str, bytes: Vec<u8>, imported: &mut Imported) {
    let here = top.peek(path);
    let versions = ours.files.range(format!("{path}.")..format!("{path}/"));
    let mut versions = versions.filter(|version| original_name(version) == path);
    // The window's size and the words beside Continue describe this machine.
    let is_local = path == SESSION || path.ends_with("/continue.ron");
    if here.is_none() && !ours.files.contains(path) {
        imported.files += 1;
        top.update_bytes(path, move |here| here.or_else(|| Some(bytes.clone())));
    } else if !is_local
        && here.as_ref() != Some(&bytes)
        && versions.all(|version| top.peek(version).as_ref() != Some(&bytes))
    {
        top.add_version(path, &bytes);
        if !imported.differing.iter().any(|known| known == path) {
            imported.differing.push(path.into());
        }
    }
}
