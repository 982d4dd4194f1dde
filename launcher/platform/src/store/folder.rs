//! Named files in one folder.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::change::Change;
use super::handle::Handle;
use super::name::file_stem;
use super::stored::{self, Stored, Unusable};
use super::writer::OTHER;
use crate::files::FileKind;
use crate::text::{brief, decode};

/// A game's files, by names such as `"best.ron"` or `"saves/klondike.ron"`.
///
/// No method fails. A write is atomic and synced, and reads see it at once. One that the disk
/// refuses is remembered, reported to the player and tried again. A file that cannot be read is
/// never overwritten.
///
/// Nor is a file that another copy of Parlour has changed since this one loaded it. This copy then
/// keeps its own version under another name, unseen by the game, and later runs find that among the
/// [`other_versions`](Self::other_versions). Where the two should be merged, use
/// [`update`](Self::update).
///
/// ```
/// # use parlour_platform::store::{Store, Stored};
/// #[derive(serde::Serialize, serde::Deserialize, Debug, PartialEq)]
/// struct Progress {
///     level: u32,
/// }
///
/// impl Stored for Progress {
///     const VERSION: u32 = 1;
/// }
///
/// # let data = tempfile::tempdir()?;
/// # let folder = Store::at(data.path()).folder("maze");
/// folder.save("progress.ron", &Progress { level: 3 });
/// assert_eq!(folder.load("progress.ron"), Some(Progress { level: 3 }));
/// # std::io::Result::Ok(())
/// ```
#[derive(Clone)]
pub struct Folder {
    handle: Handle,
    path: PathBuf,
}

impl Folder {
    pub(super) fn new(handle: Handle, path: PathBuf) -> Self {
        Self { handle, path }
    }

    /// Where a file or folder of this name is. No name leads out of the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        let inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        if inside { self.path.join(name) } else { self.path.join(file_stem(name)) }
    }

    /// Reads a value. It is `None` if the file is missing, damaged or from a newer version.
    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        let report = |unusable: &Unusable| match unusable {
            Unusable::Newer => self.leave_whole(name, "it is from a newer version of Parlour"),
            Unusable::Damaged(reason) => self.set_aside(name, reason),
        };
        stored::parse(&self.read_text(name)?).inspect_err(report).ok()
    }

    /// Writes a value.
    pub fn save<T: Stored>(&self, name: &str, value: &T) {
        self.protect::<T>(name);
        match stored::stored_text(value) {
            Ok(text) => self.write_text(name, &text),
            Err(error) => self.warn(name, &format!("cannot be written: {error}.")),
        }
    }

    /// Changes a value as it is on disk at the moment of writing, whichever copy of Parlour wrote
    /// it. `None` stands for no file. `update` may be called more than once, on any thread.
    pub fn update<T: Stored>(
        &self,
        name: &str,
        update: impl Fn(Option<T>) -> Option<T> + Send + Sync + 'static,
    ) {
        self.protect::<T>(name);
        self.update_bytes(name, move |bytes| {
            let parsed = bytes.as_ref().map(|bytes| stored::parse(&decode(bytes).text));
            // What has become unusable since it was loaded is left for the next load to report.
            let Ok(value) = parsed.transpose() else { return bytes };
            stored::stored_text(&update(value)?).map(String::into_bytes).ok().or(bytes)
        });
    }

    /// Whatever is there is protected as if the game had tried to load it.
    fn protect<T: Stored>(&self, name: &str) {
        if !self.handle.writer.queue().seen.contains_key(&self.path(name)) {
            self.load::<T>(name);
        }
    }

    /// Reads a file that carries its own version. One that is not text is set aside.
    pub fn read_text(&self, name: &str) -> Option<String> {
        let decoded = decode(&self.read(name, true)?);
        decoded
            .complaint()
            .inspect(|reason| self.set_aside(name, reason))
            .is_none()
            .then_some(decoded.text)
    }

    /// Writes a file that carries its own version.
    pub fn write_text(&self, name: &str, text: &str) {
        self.write_bytes(name, text.as_bytes());
    }

    /// Looks at a file. Unlike loading, this gives no right to replace what another copy wrote.
    pub fn peek(&self, name: &str) -> Option<Vec<u8>> {
        self.read(name, false)
    }

    fn read(&self, name: &str, adopt: bool) -> Option<Vec<u8>> {
        let bytes = self.handle.writer.read(&self.path(name), adopt);
        bytes.inspect_err(|error| self.leave_whole(name, &error.to_string())).ok()?
    }

    /// Writes a file that is not text.
    pub fn write_bytes(&self, name: &str, bytes: &[u8]) {
        self.handle.change(self.path(name), Change::Set(Some(bytes.to_owned())));
    }

    /// As [`update`](Self::update), for a file in a format of its own.
    pub fn update_bytes(
        &self,
        name: &str,
        update: impl Fn(Option<Vec<u8>>) -> Option<Vec<u8>> + Send + Sync + 'static,
    ) {
        self.handle.change(self.path(name), Change::Update(Arc::new(update)));
    }

    /// Adds whole lines to a file, after those that any copy of Parlour has added.
    pub fn append(&self, name: &str, lines: &str) {
        self.handle.change(self.path(name), Change::Append(lines.into()));
    }

    /// Removes a file, unless it is to be left whole or another copy has changed it.
    pub fn remove(&self, name: &str) {
        self.handle.change(self.path(name), Change::Set(None));
    }

    /// The sorted names of the files in a subfolder, without temporary and set-aside ones.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let is_extra = |name: &str| {
            name.rsplit_once('.')
                .is_some_and(|(_, end)| ["tmp", "bad", "old", OTHER].contains(&end))
        };
        self.list_all(subfolder).into_iter().filter(|name| !is_extra(name)).collect()
    }

    /// The sorted names of all the files in a subfolder.
    pub fn list_all(&self, subfolder: &str) -> Vec<String> {
        self.names(subfolder, FileKind::File)
    }

    /// The sorted names of the folders in a subfolder.
    pub fn list_folders(&self, subfolder: &str) -> Vec<String> {
        self.names(subfolder, FileKind::Folder)
    }

    fn names(&self, subfolder: &str, kind: FileKind) -> Vec<String> {
        let paths = self.handle.writer.list(&self.path(subfolder), kind);
        paths.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect()
    }

    /// The names of the versions of a file that other copies of Parlour have kept, in order of name,
    /// which starts with the time. Each is a file like any other.
    pub fn other_versions(&self, name: &str) -> Vec<String> {
        let (subfolder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        let (start, end) = (format!("{file}."), format!(".{OTHER}"));
        let names = self.list_all(subfolder).into_iter();
        let versions = names.filter(|name| name.starts_with(&start) && name.ends_with(&end));
        versions.map(|name| format!("{subfolder}{name}")).collect()
    }

    /// Keeps these contents among the [`other_versions`](Self::other_versions) of a file.
    pub fn add_version(&self, name: &str, bytes: &[u8]) {
        let path = self.handle.writer.unused_name(&self.path(name), OTHER);
        self.handle.change(path, Change::Set(Some(bytes.to_owned())));
    }

    /// Renames a file that cannot be used to a name that is never reused, and tells the player.
    pub fn set_aside(&self, name: &str, reason: &str) {
        let aside = self.keep_as(name, "bad", Change::MoveTo);
        self.warn(name, &format!("cannot be used ({}). {}", brief(reason), kept(aside)));
    }

    /// Replaces a partly readable file by what `mend` saves of it, keeps the original, and tells the
    /// player of the `damage`.
    pub fn mend(
        &self,
        name: &str,
        damage: &str,
        mend: impl Fn(&[u8]) -> String + Send + Sync + 'static,
    ) {
        let aside = self.keep_as(name, "bad", Change::CopyTo);
        self.update_bytes(name, move |bytes| {
            Some(mend(&bytes?).into_bytes()).filter(|text| !text.is_empty())
        });
        self.warn(name, &format!("{damage}. {}", kept(aside)));
    }

    /// Puts a sound file aside so that a new one starts, and returns where, if anything is saved.
    pub fn retire(&self, name: &str) -> Option<PathBuf> {
        self.keep_as(name, "old", Change::MoveTo)
    }

    fn keep_as(&self, name: &str, ending: &str, how: fn(PathBuf) -> Change) -> Option<PathBuf> {
        let aside = self.handle.writer.unused_name(&self.path(name), ending);
        self.handle.change(self.path(name), how(aside.clone())).then_some(aside)
    }

    /// Tells the player why a file is not used, and keeps this run from changing it.
    pub fn leave_whole(&self, name: &str, reason: &str) {
        if self.handle.writer.queue().frozen.insert(self.path(name)) {
            let text = "is left as it is, and changes to it are not saved";
            self.warn(name, &format!("{text}: {}.", brief(reason)));
        }
    }

    /// Tells the player something about a file. The text follows its name.
    pub fn warn(&self, name: &str, text: &str) {
        let (writer, path) = (&self.handle.writer, self.path(name));
        let short = path.strip_prefix(&writer.root).unwrap_or(&path);
        writer.notices.warn(format!("{} {text}", short.display()));
    }
}

fn kept(aside: Option<PathBuf>) -> String {
    match aside {
        Some(path) => format!("The file as it was is kept in {}.", path.display()),
        None => "The file is left as it is.".into(),
    }
}
