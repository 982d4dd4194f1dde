//! Named files in one folder.

use std::path::{Component, Path, PathBuf};

use encoding_rs::UTF_8;
use ron::ser::PrettyConfig;
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Storage, file_stem};

/// A value that is kept in a file, as `(version: N, data: ...)` in RON.
pub trait Stored: Serialize + DeserializeOwned {
    /// Raise it when an older release could no longer read what this one writes.
    const VERSION: u32;

    /// Reads the `data` of a file with a lower version. By default it is read as it is.
    fn upgrade(_version: u32, ron: &str) -> Result<Self, String> {
        ron::from_str(ron).map_err(|error| error.code.to_string())
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// What a file of any version starts with.
#[derive(Deserialize)]
pub(crate) struct Versioned {
    pub version: u32,
}

/// A game's files, by names such as `"best.ron"` or `"saves/klondike.ron"`.
///
/// No method fails. A write is atomic and synced; one that the disk refuses is remembered,
/// reported to the player and tried again. A file that cannot be read is never overwritten.
///
/// ```
/// # use parlour_host::prelude::*;
/// #[derive(serde::Serialize, serde::Deserialize, Debug, PartialEq)]
/// struct Progress {
///     level: u32,
/// }
///
/// impl Stored for Progress {
///     const VERSION: u32 = 1;
/// }
///
/// let data = tempfile::tempdir()?;
/// let folder = Storage::at(data.path()).game(GameId::new("maze"));
/// folder.save("progress.ron", &Progress { level: 3 });
/// assert_eq!(folder.load("progress.ron"), Some(Progress { level: 3 }));
/// # std::io::Result::Ok(())
/// ```
#[derive(Clone)]
pub struct Folder {
    storage: Storage,
    path: PathBuf,
}

impl Folder {
    pub(super) fn new(storage: Storage, path: PathBuf) -> Self {
        Self { storage, path }
    }

    /// Where a file or folder of this name is. No name leads out of the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        let inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        if inside { self.path.join(name) } else { self.path.join(file_stem(name)) }
    }

    /// Reads a value. It is `None` if the file is missing, damaged or from a newer version.
    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        let text = self.read_text(name)?;
        let describe = |error: ron::error::SpannedError| {
            format!("line {}: {}", error.span.start.line, error.code)
        };
        let current = match ron::from_str::<Envelope<T>>(&text) {
            Ok(file) if file.version == T::VERSION => return Some(file.data),
            other => other,
        };
        let value = match ron::from_str::<Versioned>(&text) {
            Ok(file) if file.version > T::VERSION => {
                self.leave_whole(name, "it is from a newer version of Parlour");
                return None;
            }
            Ok(file) if file.version < T::VERSION => ron::from_str(&text)
                .map_err(describe)
                .and_then(|old: Envelope<&RawValue>| T::upgrade(old.version, old.data.get_ron())),
            _ if text.trim().is_empty() => Err("it is empty".into()),
            _ => current.map(|file| file.data).map_err(describe),
        };
        value.inspect_err(|reason| self.set_aside(name, reason)).ok()
    }

    /// Writes a value.
    pub fn save<T: Stored>(&self, name: &str, value: &T) {
        if !self.storage.writer().seen.contains(&self.path(name)) {
            // Whatever is there is protected as if the game had tried to load it.
            self.load::<T>(name);
        }
        let file = Envelope { version: T::VERSION, data: value };
        let style = PrettyConfig::new().depth_limit(3).new_line("\n");
        match ron::ser::to_string_pretty(&file, style) {
            Ok(text) => self.write_text(name, &(text + "\n")),
            Err(error) => self.warn(name, &format!("cannot be written: {error}.")),
        }
    }

    /// Reads a file that carries its own version. One that is not text is set aside.
    pub fn read_text(&self, name: &str) -> Option<String> {
        let bytes = self.read(name)?;
        // A byte-order mark overrides the encoding, so this reads UTF-16 too.
        let (text, _, malformed) = UTF_8.decode(&bytes);
        if malformed {
            self.set_aside(name, "it is not UTF-8 or UTF-16 text");
        }
        (!malformed).then(|| text.into_owned())
    }

    /// Writes a file that carries its own version.
    pub fn write_text(&self, name: &str, text: &str) {
        self.storage.writer().replace(self.path(name), Some(text.to_owned()));
    }

    /// Removes a file, unless it is to be left whole.
    pub fn remove(&self, name: &str) {
        self.storage.writer().replace(self.path(name), None);
    }

    /// The sorted names of the files in a subfolder, without temporary and set-aside ones.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let mut names = self.storage.writer().list(&self.path(subfolder));
        names.retain(|name| ![".tmp", ".bad", ".old"].iter().any(|end| name.ends_with(end)));
        names.sort();
        names
    }

    /// Renames a file that cannot be used to a name that is never reused, and tells the player.
    pub fn set_aside(&self, name: &str, reason: &str) {
        let aside = self.storage.writer().move_aside(&self.path(name), "bad");
        self.warn(name, &format!("cannot be used ({}). {}", brief(reason), kept(aside)));
    }

    /// Tells the player why a file is not used, and keeps this run from changing it.
    pub fn leave_whole(&self, name: &str, reason: &str) {
        if self.storage.writer().freeze(&self.path(name)) {
            let text = "is left as it is, and changes to it are not saved";
            self.warn(name, &format!("{text}: {}.", brief(reason)));
        }
    }

    pub(crate) fn read(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.path(name);
        let bytes = self.storage.writer().read(&path);
        self.storage.writer().seen.insert(path);
        bytes.inspect_err(|error| self.leave_whole(name, &error.to_string())).ok()?
    }

    pub(crate) fn append(&self, name: &str, lines: &str) {
        self.storage.writer().append(self.path(name), lines);
    }

    /// Replaces a partly readable file by what can be saved of it, and keeps the original.
    pub(crate) fn mend(&self, name: &str, damage: &str, mend: impl FnOnce(&[u8]) -> String) {
        let aside = self.storage.writer().mend(&self.path(name), mend);
        self.warn(name, &format!("{damage}. {}", kept(aside)));
    }

    pub(crate) fn retire(&self, name: &str) -> std::io::Result<Option<PathBuf>> {
        self.storage.writer().retire(&self.path(name))
    }

    pub(crate) fn warn(&self, name: &str, text: &str) {
        let path = self.path(name);
        let short = path.strip_prefix(self.storage.root()).unwrap_or(&path);
        self.storage.notices().warn(format!("{} {text}", short.display()));
    }
}

fn kept(aside: Option<PathBuf>) -> String {
    match aside {
        Some(path) => format!("The file as it was is kept in {}.", path.display()),
        None => "The file is left as it is.".into(),
    }
}

/// Text from a damaged file, made fit for one line of a notice.
pub(crate) fn brief(text: &str) -> String {
    const LONGEST: usize = 200;
    let printable =
        text.trim_end_matches('.').chars().map(|c| if c.is_control() { ' ' } else { c });
    printable.take(LONGEST).chain((text.chars().count() > LONGEST).then_some('…')).collect()
}
