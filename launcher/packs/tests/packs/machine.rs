//! A data folder and a working folder, with one built-in game that takes add-ons.

use std::path::{Path, PathBuf};

use clap::Parser;
use parlour_packs::{GameCommand, InstalledPacks, Surroundings};
use parlour_platform::add_ons::{AddOns, BuiltInGame};
use parlour_platform::cli::Failure;
use parlour_platform::files;
use parlour_platform::store::Store;
use tempfile::TempDir;

#[derive(Parser)]
struct Typed {
    #[command(subcommand)]
    command: GameCommand,
}

pub struct Machine {
    pub packs: InstalledPacks,
    data: TempDir,
    work: TempDir,
}

/// A level is sound if it says so.
fn check_levels(folder: &Path) -> Result<Vec<String>, String> {
    let levels =
        files::list(folder).into_iter().filter(|it| it.extension().is_some_and(|it| it == "lua"));
    let check = |path: PathBuf| match std::fs::read_to_string(&path).unwrap().starts_with("sound") {
        true => Ok(path.file_stem().unwrap().to_string_lossy().into_owned()),
        false => Err(format!("{}:1: it is not sound", path.display())),
    };
    levels.map(check).collect()
}

pub fn game_text(id: &str, more: &str) -> String {
    format!(
        "return {{ id = '{id}', name = 'Toy', step = function() end, draw = function() end, {more} }}"
    )
}

impl Machine {
    pub fn new() -> Self {
        let (data, work) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let add_ons = AddOns {
            noun: "level",
            folder: "levels",
            extensions: &["lua", "ron"],
            check: check_levels,
        };
        let built_in =
            vec![BuiltInGame { id: "maze", name: "Maze".into(), add_ons: Some(add_ons) }];
        Self {
            packs: InstalledPacks(Surroundings { store: Store::at(&data), built_in }),
            data,
            work,
        }
    }

    pub fn work(&self, name: &str) -> PathBuf {
        self.work.path().join(name)
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.data.path().join(name)
    }

    /// Runs a command with an answer on its input. `@` stands for the working folder.
    pub fn answer(&self, command: &str, input: &[u8]) -> Result<String, String> {
        let folder = self.work("").display().to_string();
        let words = command.split(' ').map(|word| word.replace('@', &folder));
        let typed = Typed::try_parse_from(["game".into()].into_iter().chain(words)).unwrap();
        let mut out = Vec::new();
        match typed.command.run_with(&self.packs, &mut &input[..], &mut out) {
            Ok(()) => Ok(String::from_utf8(out).unwrap().replace(&folder, "@")),
            Err(Failure::Input(message)) => Err(message.replace(&folder, "@")),
            Err(other) => panic!("{other:?}"),
        }
    }

    pub fn run(&self, command: &str) -> Result<String, String> {
        self.answer(command, b"")
    }

    /// Makes `NAME.parlour` of a new folder with these files.
    pub fn pack(&self, name: &str, contents: &[(&str, &str)]) {
        std::fs::remove_dir_all(self.work(name)).ok();
        for (file, text) in contents {
            files::write(&self.work(name).join(file), text.as_bytes()).unwrap();
        }
        self.run(&format!("pack @{name} --output @{name}.parlour")).unwrap();
    }

    /// The files in the data folder, but for its lock.
    pub fn files(&self) -> Vec<String> {
        fn under(path: PathBuf) -> Vec<PathBuf> {
            if path.is_dir() {
                files::list(&path).into_iter().flat_map(under).collect()
            } else {
                vec![path]
            }
        }
        let name = |path: PathBuf| path.strip_prefix(&self.data).unwrap().display().to_string();
        under(self.data("")).into_iter().map(name).filter(|name| !name.ends_with(".lock")).collect()
    }
}
