//! A pack that has been read and found sound.

use std::path::Path;

use parlour_lua_game::{LuaGame, MAIN_FILE};
use parlour_platform::archive::{ZipFault, ZipFiles, write_zip};
use parlour_platform::files;
use parlour_platform::text::brief;

use crate::add_ons::AddOnFolder;
use crate::contents::{LIMITS, has_extension, read_path, unzip};
use crate::listing::PackListing;
use crate::manifest::PackManifest;
use crate::surroundings::Surroundings;

/// A game or some add-ons, whole in memory. Every error names the file and the cause.
#[derive(Clone)]
pub struct Pack {
    /// What it is.
    pub listing: PackListing,
    /// Its game, if it is one.
    pub game: Option<LuaGame>,
    pub(crate) files: ZipFiles,
}

impl Pack {
    /// Reads a folder, a `.parlour` file, or one add-on with the files that go with it.
    ///
    /// # Errors
    /// Why it is refused.
    pub fn open(path: &Path, around: &Surroundings) -> Result<Self, String> {
        let origin = path.display().to_string();
        let mut kinds = around.takers().map(|(_, add_ons)| add_ons.extensions);
        let files = match kinds.find(|kind| files::is_file(path) && has_extension(&origin, kind)) {
            _ if path.ends_with(MAIN_FILE) => Err("a game is its whole folder; name that".into()),
            Some(extensions) => read_single(path, extensions),
            None => read_path(path),
        };
        let name = files::canonical(path).file_stem().unwrap_or_default().display().to_string();
        Self::new(files.map_err(|cause| format!("{origin}: {cause}"))?, &origin, &name, around)
    }

    /// Reads a `.parlour` file that is in memory.
    ///
    /// # Errors
    /// Why it is refused.
    pub fn from_zip(zip: &[u8], origin: &str, around: &Surroundings) -> Result<Self, String> {
        Self::from_files(unzip(zip).map_err(|cause| format!("{origin}: {cause}"))?, origin, around)
    }

    /// Reads files that are in memory.
    ///
    /// # Errors
    /// Why they are refused.
    pub fn from_files(
        files: ZipFiles,
        origin: &str,
        around: &Surroundings,
    ) -> Result<Self, String> {
        Self::new(files, origin, origin.split('.').next().unwrap_or_default(), around)
    }

    /// Add-ons that do not say what they are called go by the `name` of their folder or file.
    fn new(
        mut files: ZipFiles,
        origin: &str,
        name: &str,
        around: &Surroundings,
    ) -> Result<Self, String> {
        let fault = |cause: String| format!("{origin}: {cause}");
        let manifest = PackManifest::read(&files).map_err(fault)?;
        if files.contains_key(MAIN_FILE) {
            let game = LuaGame::load(&files, origin).map_err(|error| error.with_traceback())?;
            around.check_id(&game.declaration().id).map_err(fault)?;
            PackManifest::default().write(&mut files);
            return Ok(Self {
                listing: PackListing::of_game(game.declaration()),
                game: Some(game),
                files,
            });
        }
        let folders = around.takers();
        let mut folders =
            folders.map(|(game, add_ons)| AddOnFolder { game, add_ons, store: &around.store });
        let folder = folders.find(|folder| files.keys().any(|path| folder.is_add_on(path)));
        let folder = folder.ok_or_else(|| {
            fault(format!("it has no {MAIN_FILE}, and nothing for a built-in game"))
        })?;
        let said = |text: &str, otherwise: &str| match text.trim() {
            "" => brief(otherwise),
            text => brief(&text.chars().take(60).collect::<String>()),
        };
        let id = said(&manifest.id, &name.to_lowercase().replace([' ', '_'], "-"));
        around.check_id(&id).and_then(|()| around.check_writes()).map_err(fault)?;
        let (name, author) = (said(&manifest.name, name), said(&manifest.author, ""));
        let (version, kind) = (said(&manifest.version, "1"), folder.check(&files, origin)?);
        let listing = PackListing { id, name, author, version, kind };
        let PackListing { id, name, author, version, .. } = listing.clone();
        PackManifest { id, name, author, version, ..manifest }.write(&mut files);
        Ok(Self { listing, game: None, files })
    }

    /// Its file. The same contents always give the same bytes.
    ///
    /// # Errors
    /// If that would be larger than a pack may be.
    pub fn to_zip(&self) -> Result<Vec<u8>, String> {
        let size: usize = self.files.values().map(Vec::len).sum();
        let fits = size as u64 <= LIMITS.unpacked && self.files.len() <= LIMITS.files;
        let zip = write_zip(&self.files, None).ok();
        let zip = zip.filter(|zip| fits && zip.len() as u64 <= LIMITS.packed);
        zip.ok_or_else(|| ZipFault::TooLarge(LIMITS).to_string())
    }
}

/// A file, and those beside it that have its name and one of these extensions.
fn read_single(path: &Path, extensions: &[&str]) -> Result<ZipFiles, String> {
    let kin = extensions.iter().map(|extension| path.with_extension(extension));
    let kin = kin
        .filter(|other| files::is_file(other) && files::canonical(other) != files::canonical(path));
    let read = |path: std::path::PathBuf| {
        let name = path.file_name().unwrap_or_default().display().to_string();
        let bytes = files::read(&path, LIMITS.packed).map_err(|error| format!("{name} {error}"))?;
        Ok((name, bytes))
    };
    kin.chain([path.to_owned()]).map(read).collect()
}
