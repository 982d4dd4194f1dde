//! The replays that the player has named, and friends' files.

use std::path::PathBuf;

use parlour_platform::{store::Folder, text::printable};

use crate::replay::{Replay, ReplayError};

const SAVED: &str = "replays";
const LONGEST_NAME: usize = 60;

/// A file in the folder of [`SavedReplays`].
#[derive(Debug)]
pub struct SavedReplay {
    /// The file's name.
    pub file: String,
    /// Its run, or why that cannot be played.
    pub replay: Result<Replay, ReplayError>,
}

impl SavedReplay {
    /// Its name for players.
    pub fn name(&self) -> String {
        printable(self.file.strip_suffix(".ron").unwrap_or(&self.file))
    }
}

/// The folder of replays that the player keeps by name. Nothing in it is ever replaced.
#[derive(Clone)]
pub struct SavedReplays(Folder);

impl SavedReplays {
    /// Those in the game's folder.
    pub fn open(folder: Folder) -> Self {
        Self(folder)
    }

    /// Where the files are.
    pub fn path(&self) -> PathBuf {
        self.0.path(SAVED)
    }

    /// Every file, in order of name.
    pub fn list(&self) -> Vec<SavedReplay> {
        let read = |file: String| {
            let bytes = self.0.peek(&format!("{SAVED}/{file}")).unwrap_or_default();
            SavedReplay { replay: Replay::read(&bytes), file }
        };
        self.0.list(SAVED).into_iter().map(read).collect()
    }

    /// The name that a run gets unless the player gives another.
    pub fn usual_name(replay: &Replay) -> String {
        format!("cave-{}-score-{}", replay.cave().seed(), replay.play().score().total())
    }

    /// Writes a run under a name, with a number added if another run has it. Returns the file's name.
    pub fn save(&self, replay: &Replay, name: &str) -> String {
        let fits = |letter: &char| !r#"<>:"/\|?*"#.contains(*letter) && !letter.is_control();
        let name: String = printable(name).chars().filter(fits).take(LONGEST_NAME).collect();
        let name = name.trim_matches([' ', '.']);
        let stem = if name.is_empty() { Self::usual_name(replay) } else { name.to_owned() };
        let mut file = format!("{stem}.ron");
        for copy in 2.. {
            match self.0.peek(&format!("{SAVED}/{file}")) {
                None => break,
                Some(held) if Replay::read(&held).is_ok_and(|held| held == *replay) => return file,
                Some(_) => file = format!("{stem}-{copy}.ron"),
            }
        }
        self.0.write_text(&format!("{SAVED}/{file}"), &replay.to_string());
        file
    }

    /// Gives a saved run another name.
    pub fn rename(&self, file: &str, replay: &Replay, name: &str) {
        if self.save(replay, name) != file {
            self.delete(file);
        }
    }

    /// Deletes a file.
    pub fn delete(&self, file: &str) {
        self.0.update_bytes(&format!("{SAVED}/{file}"), |_| None);
    }
}
