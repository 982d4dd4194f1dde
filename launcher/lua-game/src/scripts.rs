//! A game's Lua files.

use std::hash::Hasher;

use fnv::FnvHasher;
use parlour_platform::archive::ZipFiles;
use parlour_platform::text::decode;
use parlour_sandbox::{ScriptError, ScriptText, excerpt, suggestion};

/// The file that makes a folder a game.
pub const MAIN_FILE: &str = "game.lua";
const MOST_BYTES: usize = 1 << 20;

/// How messages name a file of the game that was read from `origin`.
pub(crate) fn file_in(origin: &str, path: &str) -> String {
    format!("{}/{path}", origin.trim_end_matches(['/', '\\']))
}

/// A path without its extension, if it has this one.
pub(crate) fn stem_of<'a>(path: &'a str, extension: &str) -> Option<&'a str> {
    path.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case(extension)).map(|it| it.0)
}

pub(crate) struct GameScripts {
    pub main: ScriptText,
    /// The others, with the names by which they are required.
    pub modules: Vec<(String, ScriptText)>,
    /// Bytes that are not UTF-8 are most often in a name or a comment, so they are no error.
    pub warnings: Vec<ScriptError>,
}

impl GameScripts {
    pub fn read(files: &ZipFiles, origin: &str) -> Result<Self, ScriptError> {
        let (mut modules, mut warnings, mut room) = (Vec::new(), Vec::new(), MOST_BYTES);
        for (path, bytes) in files {
            let Some(name) = stem_of(path, "lua") else { continue };
            let file = file_in(origin, path);
            let fault = |cause: &str| ScriptError::new(&file, cause);
            let too_much = "it takes the game's Lua past its limit of 1 MB";
            room = room.checked_sub(bytes.len()).ok_or_else(|| fault(too_much))?;
            let decoded = decode(bytes);
            if decoded.text.contains('\0') {
                return Err(fault("it is not text; if it should be, save it as UTF-8"));
            }
            warnings.extend(decoded.complaint().as_deref().map(fault));
            let text = decoded.text.replace("\r\n", "\n").replace('\r', "\n");
            modules.push((name.replace('/', "."), ScriptText::new(file, text)));
        }
        let main = modules.iter().position(|(name, _)| name == "game");
        let main =
            main.ok_or_else(|| ScriptError::new(origin, format!("it has no {MAIN_FILE}")))?;
        Ok(Self { main: modules.remove(main).1, modules, warnings })
    }

    /// The script for `require(name)`.
    pub fn find(&self, name: &str) -> Result<&ScriptText, String> {
        let wanted = name.replace('/', ".");
        let found = self.modules.iter().find(|(known, _)| *known == wanted);
        found.map(|(_, script)| script).ok_or_else(|| {
            let hint = suggestion(name, self.modules.iter().map(|(known, _)| known.as_str()));
            format!("the game has no other Lua file called `{}`{hint}", excerpt(name))
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &ScriptText> {
        [&self.main].into_iter().chain(self.modules.iter().map(|(_, script)| script))
    }

    pub fn digest(&self) -> u64 {
        let mut hash = FnvHasher::default();
        self.all().for_each(|script| hash.write(script.text.as_bytes()));
        hash.finish()
    }
}
