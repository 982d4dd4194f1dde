//! Reads and writes a settings file, which people also edit by hand.

use encoding_rs::UTF_8;
use ron::ser::PrettyConfig;

use super::Settings;
use super::fields::{Fields, join};
use crate::Folder;
use crate::storage::brief;

const FILE: &str = "settings.ron";

type Pairs = Vec<(String, String)>;

/// A settings file, with the keys in it that this version does not know.
pub(super) struct SettingsFile {
    folder: Folder,
    unknown: Pairs,
}

impl SettingsFile {
    pub fn load<S: Settings>(folder: Folder) -> (Self, S) {
        let mut file = Self { folder, unknown: Vec::new() };
        let Some(bytes) = file.folder.read(FILE) else { return (file, S::default()) };
        let mut fields = Fields::split(&UTF_8.decode(&bytes).0.replace('\r', "\n"));
        let version = fields.pairs.extract_if(.., |(key, _)| key == "version").last();
        let newer =
            version.and_then(|(_, number)| number.parse().ok()) > Some(u64::from(S::VERSION));

        let mut mistakes: Vec<_> = fields.stray.iter().map(|text| quote(text)).collect();
        let settings = file.accept(fields.pairs, &mut mistakes);
        let damage = match mistakes.as_slice() {
            _ if newer => {
                file.folder.leave_whole(FILE, "it is from a newer version of Parlour");
                return (file, settings);
            }
            _ if !fields.complete => Some("is empty, cut off or damaged".to_owned()),
            [] => None,
            some => {
                Some(format!("has a bad value, which is not used: {}", brief(&some.join(", "))))
            }
        };
        if let Some(damage) = damage {
            let damage = format!("{damage}. What could be read is in use");
            file.folder.mend(FILE, &damage, |_| file.text(&settings));
        }
        if !file.unknown.is_empty() {
            let keys: Vec<_> = file.unknown.iter().map(|(key, _)| quote(key)).collect();
            let text = format!("has an unknown key, which is kept: {}.", brief(&keys.join(", ")));
            file.folder.warn(FILE, &text);
        }
        (file, settings)
    }

    /// Starts from the defaults, and takes each field that reads.
    fn accept<S: Settings>(&mut self, written: Pairs, mistakes: &mut Vec<String>) -> S {
        let mut settings = S::default();
        for (key, value) in written {
            let mut pairs = pairs_of(&settings);
            let known = pairs.extract_if(.., |(other, _)| *other == key).count() > 0;
            pairs.push((key.clone(), value.clone()));
            match ron::from_str::<S>(&join(&pairs)) {
                // A field that is skipped when empty is known only by its effect.
                Ok(read) if known || read != settings => settings = read,
                Err(_) if known => mistakes.push(quote(&format!("{key}: {value}"))),
                _ => self.unknown.push((key, value)),
            }
        }
        let as_written = pairs_of(&settings);
        settings.mend();
        let mended = pairs_of(&settings);
        let changed = as_written.iter().filter(|pair| !mended.contains(pair));
        mistakes.extend(changed.map(|(key, value)| quote(&format!("{key}: {value}"))));
        settings
    }

    pub fn save<S: Settings>(&self, settings: &S) {
        self.folder.write_text(FILE, &self.text(settings));
    }

    fn text<S: Settings>(&self, settings: &S) -> String {
        let version = [("version".to_owned(), S::VERSION.to_string())];
        join(version.iter().chain(&pairs_of(settings)).chain(&self.unknown))
    }
}

fn pairs_of<S: Settings>(settings: &S) -> Pairs {
    let one_line_each = PrettyConfig::new().depth_limit(1).new_line("\n");
    let text = ron::ser::to_string_pretty(settings, one_line_each).unwrap_or_default();
    Fields::split(&text).pairs
}

fn quote(text: &str) -> String {
    format!("`{text}`")
}
