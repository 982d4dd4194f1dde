//! Reads and writes a settings file, and tells the player what is wrong with it.

use parlour_platform::store::Folder;
use parlour_platform::text::{brief, decode};

use super::document::{Document, Pairs, fresh_text};

const FILE: &str = "settings.ron";
const VERSION: &str = "version";
const LARGEST: usize = 256 << 10;

/// What some settings made of a file's fields.
#[derive(Default)]
pub(super) struct Reading {
    /// Every setting, as it is now.
    pub in_use: Pairs,
    /// Fields whose values are not used.
    pub bad: Pairs,
    /// Keys that this version does not know.
    pub unknown: Vec<String>,
}

/// Gives `accept` the fields that can be read, and mends the file if there is more.
pub(super) fn load<T>(
    folder: &Folder,
    version: u32,
    accept: impl FnOnce(Pairs) -> (T, Reading),
) -> T {
    let Some(bytes) = folder.peek(FILE) else { return accept(Vec::new()).0 };
    if bytes.len() > LARGEST {
        folder.leave_whole(FILE, &format!("it is larger than the limit of {} KB", LARGEST >> 10));
        return accept(Vec::new()).0;
    }
    let decoded = decode(&bytes);
    let (complaint, document) = (decoded.complaint(), Document::read(decoded.text));
    let (settings, reading) = accept(without_version(&document));
    if is_newer(&document, version) {
        folder.leave_whole(FILE, "it is from a newer version of Parlour");
        return settings;
    }
    let bad = reading.bad.iter().map(|(key, value)| format!("{key}: {value}"));
    let mistakes = quoted(document.stray_lines().map(str::to_owned).chain(bad));
    let damage = match complaint {
        _ if !document.is_whole() => Some("is empty, cut off or damaged".to_owned()),
        _ if !mistakes.is_empty() => {
            Some(format!("has a bad value, which is not used: {mistakes}"))
        }
        complaint => complaint.map(|complaint| format!("is not all text: {complaint}")),
    };
    if !reading.unknown.is_empty() {
        let keys = quoted(reading.unknown.into_iter());
        folder.warn(FILE, &format!("has an unknown key, which is kept: {keys}."));
    }
    if let Some(damage) = damage {
        let changes = reading.bad.iter().map(|(key, _)| change(key, &reading.in_use)).collect();
        let edit = Edit { version, changes, all: reading.in_use, tidy: true };
        let damage = format!("{damage}. What could be read is in use");
        folder.mend(FILE, &damage, move |bytes| edit.applied_to(bytes));
    }
    settings
}

/// Writes the settings that differ from `before` into the file as it is by then, so that comments
/// and another copy's changes stay.
pub(super) fn save(folder: &Folder, version: u32, before: &Pairs, after: Pairs) {
    let set = after.iter().filter(|pair| !before.contains(pair));
    let removed = before.iter().filter(|(key, _)| after.iter().all(|(other, _)| other != key));
    let changes = set.chain(removed).map(|(key, _)| change(key, &after)).collect();
    let edit = Edit { version, changes, all: after, tidy: false };
    folder
        .update_bytes(FILE, move |bytes| Some(edit.applied_to(&bytes.unwrap_or_default()).into()));
}

struct Edit {
    version: u32,
    changes: Vec<(String, Option<String>)>,
    /// For a new file.
    all: Pairs,
    tidy: bool,
}

impl Edit {
    fn applied_to(&self, bytes: &[u8]) -> String {
        let text = decode(bytes).text;
        let document = Document::read(text.clone());
        if is_newer(&document, self.version) {
            return text;
        }
        let version = (VERSION.to_owned(), self.version.to_string());
        let mut changes = self.changes.clone();
        changes.push((version.0.clone(), Some(version.1.clone())));
        // Among enough mistakes, such as a quote that never ends, a change might not read back.
        let reads_back = |text: &String| {
            let pairs = Document::read(text.clone()).pairs();
            changes.iter().all(|wanted| change(&wanted.0, &pairs) == *wanted)
        };
        document.with(&changes, self.tidy).filter(reads_back).unwrap_or_else(|| {
            let mut unknown = without_version(&document);
            unknown.retain(|(key, _)| self.all.iter().all(|(known, _)| known != key));
            fresh_text([&version].into_iter().chain(&self.all).chain(&unknown))
        })
    }
}

fn change(key: &str, pairs: &Pairs) -> (String, Option<String>) {
    let value = pairs.iter().rfind(|(other, _)| other == key).map(|(_, value)| value.clone());
    (key.to_owned(), value)
}

fn without_version(document: &Document) -> Pairs {
    document.pairs().into_iter().filter(|(key, _)| key != VERSION).collect()
}

fn is_newer(document: &Document, version: u32) -> bool {
    let written = document.pairs().into_iter().rfind(|(key, _)| key == VERSION);
    written.and_then(|(_, number)| number.parse().ok()) > Some(u64::from(version))
}

fn quoted(texts: impl Iterator<Item = String>) -> String {
    brief(&texts.map(|text| format!("`{text}`")).collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    const PIECES: [&str; 22] = [
        "(",
        ")",
        ",",
        "\n",
        "\n",
        "\r",
        " ",
        "zoom: 1.5",
        "volume: 0.5",
        "vsync:",
        "true",
        "é",
        "\"",
        "// ",
        "/*",
        "*/",
        "0",
        "[",
        "version: 1,",
        "Name",
        "\r\n",
        ",\n",
    ];

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn whatever_was_typed_a_change_is_kept(pieces in vec(select(&PIECES), 0..24), tidy: bool) {
            let zoom = ("zoom".to_owned(), "2.0".to_owned());
            let all = vec![zoom.clone()];
            let edit = Edit { version: u32::MAX, changes: vec![change("zoom", &all)], all, tidy };
            let text = edit.applied_to(format!("(\n{}\n)", pieces.concat()).as_bytes());
            let read = Document::read(text.clone()).pairs().into_iter().rfind(|(key, _)| key == "zoom");
            prop_assert_eq!(read, Some(zoom), "{}", text);
        }
    }
}
