//! Reads the files of a folder or a zip, within the limits of a pack.

use std::hash::Hasher;
use std::path::Path;

use fnv::FnvHasher;
use parlour_lua_game::{LuaGame, MAIN_FILE, RunRecording, ScriptError};
use parlour_platform::archive::{self, ZipFault, ZipFiles, ZipLimits};
use parlour_platform::files::{self, ReadError};
use parlour_platform::store::{file_stem, parse_stored};
use parlour_platform::text::{brief, decode};

use crate::manifest::PackManifest;

/// Of a pack's file.
pub const EXTENSION: &str = "parlour";
/// Of the files that a game reads.
pub const WATCHED_EXTENSIONS: &[&str] = &["lua", "png", "wav", EXTENSION];
/// What is packed from a folder. Text is for a licence, a note, and a variant's tests.
const PACKED_EXTENSIONS: [&str; 7] = ["lua", "png", "wav", "ron", "txt", "md", "test"];
pub(crate) const LIMITS: ZipLimits = ZipLimits { packed: 16 << 20, unpacked: 32 << 20, files: 500 };
/// So that a folder that was named by mistake, such as a home, is refused quickly.
const MOST_ENTRIES: usize = 5_000;
const LARGEST_REPLAY: u64 = 16 << 20;

pub(crate) fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let found = path.rsplit_once('.').map(|(_, extension)| extension);
    found.is_some_and(|found| extensions.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

/// Whether a path leads to what may be a game: a folder with its main file, or a pack.
pub fn is_game_path(path: &Path) -> bool {
    files::is_file(&path.join(MAIN_FILE))
        || files::is_file(path) && has_extension(&path.to_string_lossy(), &[EXTENSION])
}

/// The id under which a game is played from a path. Its own might be another game's, whose records
/// it has not been given.
pub fn draft_id(path: &Path) -> String {
    let path = files::canonical(path);
    let name = file_stem(&path.file_stem().unwrap_or_default().to_string_lossy());
    let readable: String = name.chars().take_while(|c| *c != '_').take(24).collect();
    let mut hash = FnvHasher::default();
    hash.write(path.as_os_str().as_encoded_bytes());
    format!("draft-{readable}-{:08x}", hash.finish() as u32)
}

/// Reads the game in a folder or a pack.
///
/// # Errors
/// The first fault in its files.
pub fn load_game(path: &Path) -> Result<LuaGame, ScriptError> {
    let origin = path.display().to_string();
    let fault = |cause| ScriptError::new(&origin, cause);
    let files = read_path(path).map_err(fault)?;
    PackManifest::read(&files).map_err(fault)?;
    LuaGame::load(&files, &origin)
}

/// Reads a replay from a file.
///
/// # Errors
/// A sentence that names the file and the cause.
pub fn read_replay(path: &Path) -> Result<RunRecording, String> {
    let name = path.display();
    let bytes = files::read(path, LARGEST_REPLAY).map_err(|error| format!("{name} {error}"))?;
    parse_stored(&decode(&bytes).text).map_err(|cause| format!("{name} is not a replay: {cause}"))
}

pub(crate) fn read_path(path: &Path) -> Result<ZipFiles, String> {
    if files::is_folder(path) {
        let mut reader = FolderReader {
            root: &files::canonical(path),
            files: ZipFiles::new(),
            bytes_left: LIMITS.unpacked,
            entries_left: MOST_ENTRIES,
        };
        return reader.add(path, "").map(|()| reader.files);
    }
    unzip(&files::read(path, LIMITS.packed).map_err(|error| format!("it {error}"))?)
}

/// A zip's files. One that a person made of a whole folder has that folder's name taken off.
pub(crate) fn unzip(zip: &[u8]) -> Result<ZipFiles, String> {
    let files = archive::read_zip(zip, LIMITS).map_err(|fault| fault.to_string())?;
    let top = files.keys().next().and_then(|path| path.split_inclusive('/').next());
    let is_shared = |top: &&str| top.ends_with('/') && files.keys().all(|it| it.starts_with(top));
    let cut = top.filter(is_shared).map_or(0, str::len);
    Ok(files.into_iter().map(|(path, bytes)| (path[cut..].to_owned(), bytes)).collect())
}

struct FolderReader<'a> {
    root: &'a Path,
    files: ZipFiles,
    bytes_left: u64,
    entries_left: usize,
}

impl FolderReader<'_> {
    fn add(&mut self, folder: &Path, prefix: &str) -> Result<(), String> {
        let too_large = || ZipFault::TooLarge(LIMITS).to_string();
        for path in files::list(folder) {
            self.entries_left = self.entries_left.checked_sub(1).ok_or_else(too_large)?;
            let name = format!("{prefix}{}", path.file_name().unwrap_or_default().display());
            let is_folder = files::is_folder(&path);
            if archive::is_hidden(&name) || !is_folder && !has_extension(&name, &PACKED_EXTENSIONS)
            {
                continue;
            } else if !files::canonical(&path).starts_with(self.root) {
                return Err(ZipFault::Outside(name).to_string());
            }
            archive::check_name(&name).map_err(|fault| fault.to_string())?;
            if is_folder {
                self.add(&path, &format!("{name}/"))?;
                continue;
            }
            let bytes = files::read(&path, self.bytes_left).map_err(|error| match error {
                ReadError::TooLarge(_) => too_large(),
                error => format!("{} {error}", brief(&name)),
            })?;
            self.bytes_left -= bytes.len() as u64;
            self.files.insert(name, bytes);
            // With room for the manifest.
            if self.files.len() >= LIMITS.files {
                return Err(too_large());
            }
        }
        Ok(())
    }
}
