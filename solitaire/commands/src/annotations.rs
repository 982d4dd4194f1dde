//! The annotations for editors.

use parlour_dark::{scripts_folder, update_annotations};
use parlour_platform::cli::complain;
use parlour_platform::files;
use parlour_platform::store::Store;

/// Keeps them up to date, for a user who has a folder of scripts.
pub fn annotate(store: &Store) {
    let scripts = scripts_folder(store);
    if store.writes()
        && files::is_folder(&scripts)
        && let Err(error) = update_annotations(&scripts, &store.cache_dir())
    {
        complain(&format!("cannot write the annotations for editors: {error}"));
    }
}
