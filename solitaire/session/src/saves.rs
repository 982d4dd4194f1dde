//! The files of each variant's games: the one in play, the one just given up, and those kept.

use std::collections::HashSet;

use parlour_dark::{Playthrough, SaveError, Variant};
use parlour_platform::entropy::random_u64;
use parlour_platform::store::{Folder, Store, file_stem};

pub(crate) struct Saves {
    folder: Folder,
    /// Under `--no-load`, the only variants whose games may be opened: those saved in this run.
    only: Option<HashSet<String>>,
}

fn in_play(key: &str) -> String {
    format!("saves/{}.ron", file_stem(key))
}

fn given_up(key: &str) -> String {
    format!("given-up/{}.ron", file_stem(key))
}

impl Saves {
    pub fn new(store: &Store) -> Saves {
        Saves { folder: store.folder("solitaire"), only: (!store.loads_games()).then(HashSet::new) }
    }

    fn ignores(&self, key: &str) -> bool {
        self.only.as_ref().is_some_and(|saved| !saved.contains(key))
    }

    /// A game that no longer opens is reported and kept.
    fn read(&self, file: &str, variant: &Variant) -> Option<Playthrough> {
        let loaded = Playthrough::load_with(&self.folder.read_text(file)?, variant.clone());
        let mut game = loaded.inspect_err(|error| self.reject(file, error)).ok()?;
        // Release 1 wrote no id, and none may be made up twice.
        if game.id().is_none() && game.is_under_way() {
            game.set_id(random_u64());
            self.folder.write_text(file, &game.save());
        }
        Some(game)
    }

    fn reject(&self, file: &str, error: &SaveError) {
        match error {
            SaveError::Newer(_) => self.folder.leave_whole(file, &error.to_string()),
            _ => self.folder.set_aside(file, &error.to_string()),
        }
    }

    pub fn load(&self, key: &str, variant: &Variant) -> Option<Playthrough> {
        (!self.ignores(key)).then(|| self.read(&in_play(key), variant))?
    }

    /// Writes the game in play, or that there is none yet.
    pub fn save(&mut self, key: &str, game: Option<&Playthrough>) {
        let file = in_play(key);
        if self.ignores(key) {
            // A game that was merely ignored does not give way to a deal that nobody has touched.
            if !game.is_some_and(Playthrough::is_under_way) {
                return;
            }
            self.only.iter_mut().for_each(|saved| drop(saved.replace(key.to_owned())));
            self.folder.peek(&file).inspect(|ignored| self.folder.add_version(&file, ignored));
        }
        match game {
            Some(game) => self.folder.write_text(&file, &game.save()),
            None => self.folder.remove(&file),
        }
    }

    /// Moves a game that no longer fits its script out of the way of the next save.
    pub fn set_aside(&mut self, key: &str, game: &Playthrough, error: &SaveError) {
        self.save(key, Some(game));
        self.reject(&in_play(key), error);
    }

    pub fn load_given_up(&self, key: &str, variant: &Variant) -> Option<Playthrough> {
        (!self.ignores(key)).then(|| self.read(&given_up(key), variant))?
    }

    pub fn save_given_up(&self, key: &str, game: &Playthrough) {
        self.folder.write_text(&given_up(key), &game.save());
    }

    pub fn remove_given_up(&self, key: &str) {
        self.folder.remove(&given_up(key));
    }

    /// Keeps a game beside the one in play, where another copy of Parlour would keep its own.
    pub fn keep(&self, key: &str, game: &Playthrough) {
        self.folder.add_version(&in_play(key), game.save().as_bytes());
    }

    /// The kept games with their files, the latest first. Those that have ended are cleared away.
    pub fn kept(&self, key: &str, variant: &Variant) -> Vec<(String, Playthrough)> {
        let files = self.folder.other_versions(&in_play(key)).into_iter().rev();
        let open = |file: String| {
            let game = self.read(&file, variant)?;
            if !game.is_under_way() {
                self.remove_kept(&file);
            }
            game.is_under_way().then_some((file, game))
        };
        files.filter(|_| !self.ignores(key)).filter_map(open).collect()
    }

    pub fn remove_kept(&self, file: &str) {
        self.folder.remove(file);
    }
}
