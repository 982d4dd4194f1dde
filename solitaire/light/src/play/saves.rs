//! One saved game for each variant.

use std::collections::{BTreeMap, HashSet};
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use parlour_dark::{Playthrough, SaveError, Variant};
use parlour_host::{Folder, Storage, file_stem};

use crate::SOLITAIRE;

/// A file's name, and its text or nothing to remove it.
type Change = (String, Option<String>);

pub struct Saves {
    folder: Folder,
    /// Under `--no-load`, the only games that may be opened: those saved in this run.
    only: Option<HashSet<String>>,
    /// A synced write can take longer than a frame, so a thread does it.
    writer: Option<(Sender<Change>, JoinHandle<()>)>,
}

fn file_name(source: &str) -> String {
    format!("saves/{}.ron", file_stem(source))
}

impl Saves {
    pub fn new(storage: &Storage) -> Saves {
        let only = (!storage.loads_games()).then(HashSet::new);
        Saves { folder: storage.game(SOLITAIRE), only, writer: None }
    }

    fn ignores(&self, source: &str) -> bool {
        self.only.as_ref().is_some_and(|saved| !saved.contains(source))
    }

    /// A variant's game. One that no longer opens is reported and kept.
    pub fn load(&mut self, source: &str, variant: &Variant) -> Option<Playthrough> {
        self.flush();
        let name = Some(file_name(source)).filter(|_| !self.ignores(source))?;
        let loaded = Playthrough::load_with(&self.folder.read_text(&name)?, variant.clone());
        loaded.inspect_err(|error| self.reject(source, error)).ok()
    }

    /// Keeps the next save from replacing one that does not open.
    pub fn reject(&mut self, source: &str, error: &SaveError) {
        self.flush();
        match error {
            SaveError::Newer(_) => self.folder.leave_whole(&file_name(source), &error.to_string()),
            _ => self.folder.set_aside(&file_name(source), &error.to_string()),
        }
    }

    pub fn save(&mut self, source: &str, game: &Playthrough) {
        // A game that was merely ignored does not give way to a deal that nobody has touched.
        if game.is_under_way() || !self.ignores(source) {
            self.only.iter_mut().for_each(|saved| drop(saved.replace(source.to_owned())));
            self.write((file_name(source), Some(game.save())));
        }
    }

    pub fn remove(&mut self, source: &str) {
        if !self.ignores(source) {
            self.write((file_name(source), None));
        }
    }

    fn write(&mut self, change: Change) {
        let (sender, _) = self.writer.get_or_insert_with(|| {
            let ((sender, changes), folder) = (channel::<Change>(), self.folder.clone());
            let write_all = move || {
                while let Ok(first) = changes.recv() {
                    let latest: BTreeMap<_, _> =
                        std::iter::once(first).chain(changes.try_iter()).collect();
                    for (name, text) in latest {
                        match text {
                            Some(text) => folder.write_text(&name, &text),
                            None => folder.remove(&name),
                        }
                    }
                }
            };
            (sender, std::thread::spawn(write_all))
        });
        sender.send(change).expect("the writer runs until its sender is dropped");
    }

    /// Waits until all is on the disk.
    pub fn flush(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.flush();
    }
}
