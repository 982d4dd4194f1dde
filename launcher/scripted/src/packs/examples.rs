//! The games that come with Parlour, to be installed by whoever wants them.

use include_dir::{Dir, include_dir};
use parlour_packs::{Pack, Surroundings};

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");

/// One whose id is a built-in game's is left out.
pub fn examples(around: &Surroundings) -> Vec<Pack> {
    let pack = |folder: &Dir| {
        let name =
            |path: &std::path::Path| path.file_name().unwrap_or_default().display().to_string();
        let files = folder.files().map(|file| (name(file.path()), file.contents().to_vec()));
        Pack::from_files(files.collect(), &name(folder.path()), around).ok()
    };
    EXAMPLES.dirs().filter_map(pack).collect()
}
