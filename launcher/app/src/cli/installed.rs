//! Finds the installed games before the command line is parsed, since they are part of its grammar.

use std::ffi::OsString;
use std::path::Path;

use parlour_host::launcher::Games;
use parlour_platform::store::Store;

/// The arguments that say where the files are, and the places of those that are no options.
pub fn sort_arguments(args: &[OsString]) -> (Vec<&OsString>, Vec<usize>) {
    let (mut options, mut words) = (Vec::new(), Vec::new());
    for (index, arg) in args.iter().enumerate().skip(1) {
        let starts = |start: &str| arg.as_encoded_bytes().starts_with(start.as_bytes());
        if args[index - 1] == "--data-dir" || starts("--data-dir") || arg == "--no-save" {
            options.push(arg);
        } else if !starts("-") {
            words.push(index);
        }
    }
    (options, words)
}

/// Adds the games that a command may name. For `play PATH`, it puts that game's id in the path's
/// place.
pub fn add_games(games: &mut Games, store: &Store, args: &mut [OsString], words: &[usize]) {
    match *words {
        [command, ..] if args[command] == "stats" => games.add_installed(store),
        [command, ref rest @ ..] if args[command] == "play" => {
            let path =
                rest.first().filter(|&&at| games.named(&args[at].to_string_lossy()).is_none());
            games.add_installed(store);
            if let Some((&at, id)) =
                path.and_then(|at| Some((at, games.add_path(Path::new(&args[*at]))?)))
            {
                args[at] = id.as_str().into();
            }
        }
        _ => {}
    }
}
