//! All of a game's pictures and sounds, by name.

use std::collections::BTreeMap;

use parlour_platform::archive::ZipFiles;
use parlour_platform::wav::{self, SAMPLE_RATE};
use parlour_sandbox::{ScriptError, excerpt, suggestion};

use super::sheet::SpriteSheet;
use super::tone::synthesise;
use crate::declaration::TableFields;
use crate::scripts::{file_in, stem_of};

const MOST_PIXELS: u32 = 16 << 20;
const MOST_SECONDS: u32 = 180;

/// Things in order, with their places by name.
pub(crate) struct NamedList<T> {
    pub items: Vec<T>,
    places: BTreeMap<Vec<u8>, u32>,
}

impl<T> Default for NamedList<T> {
    fn default() -> Self {
        Self { items: Vec::new(), places: BTreeMap::new() }
    }
}

impl<T> NamedList<T> {
    /// Returns whether the name was free.
    fn add(&mut self, name: &str, item: T) -> bool {
        self.items.push(item);
        self.places.insert(name.into(), self.items.len() as u32 - 1).is_none()
    }

    /// The place of a name, or a message about the `kind` of thing that is missing.
    pub fn find(&self, kind: &str, name: &[u8]) -> Result<u32, String> {
        self.places.get(name).copied().ok_or_else(|| {
            let name = String::from_utf8_lossy(name);
            let known = self.places.keys().filter_map(|known| str::from_utf8(known).ok());
            format!("there is no {kind} `{}`{}", excerpt(&name), suggestion(&name, known))
        })
    }
}

#[derive(Default)]
pub(crate) struct GameMedia {
    pub sheets: NamedList<SpriteSheet>,
    pub sounds: NamedList<Vec<f32>>,
}

impl GameMedia {
    /// Reads the files, and the game's `sounds` and `sheets`.
    pub fn load(
        files: &ZipFiles,
        origin: &str,
        sounds: Option<TableFields>,
        sheets: Option<TableFields>,
    ) -> Result<Self, ScriptError> {
        let (mut media, mut pixels) = (Self::default(), MOST_PIXELS);
        for (path, bytes) in files {
            let added = if let Some(name) = stem_of(path, "png") {
                SpriteSheet::decode(bytes, &mut pixels).map(|sheet| media.sheets.add(name, sheet))
            } else if let Some(name) = stem_of(path, "wav") {
                wav::decode(bytes, MOST_SECONDS).and_then(|samples| media.add_sound(name, samples))
            } else {
                continue;
            };
            let added =
                added.and_then(|free| free.then_some(()).ok_or("has another's name".into()));
            added
                .map_err(|words| ScriptError::new(file_in(origin, path), format!("it {words}")))?;
        }
        sounds.map(|fields| media.add_tones(fields)).transpose()?;
        sheets.map(|fields| media.cut_sheets(fields)).transpose()?;
        Ok(media)
    }

    fn add_sound(&mut self, name: &str, samples: Vec<f32>) -> Result<bool, String> {
        let free = self.sounds.add(name, samples);
        if self.sounds.items.iter().map(Vec::len).sum::<usize>()
            > (MOST_SECONDS * SAMPLE_RATE) as usize
        {
            return Err(format!(
                "takes the game's sounds past their limit of {MOST_SECONDS} seconds"
            ));
        }
        Ok(free)
    }

    fn add_tones(&mut self, mut sounds: TableFields) -> Result<(), ScriptError> {
        for name in sounds.names() {
            let Some(tone) = sounds.table(&name)? else { continue };
            match self.add_sound(&name, synthesise(tone)?) {
                Ok(true) => {}
                Ok(false) => return Err(sounds.fault(&name, "has the name of a WAV file")),
                Err(words) => return Err(sounds.fault(&name, words)),
            }
        }
        Ok(())
    }

    fn cut_sheets(&mut self, mut sheets: TableFields) -> Result<(), ScriptError> {
        for name in sheets.names() {
            let place = self.sheets.find("picture", name.as_bytes());
            let place = place.map_err(|cause| sheets.fault(&name, format!("is wrong: {cause}")))?;
            let Some(frame) = sheets.pair(&name, 1.0..=2048.0)? else { continue };
            let sheet = &mut self.sheets.items[place as usize];
            sheet.frame = frame.map(|side| side as u32);
            let [width, height] = sheet.size;
            if !width.is_multiple_of(sheet.frame[0]) || !height.is_multiple_of(sheet.frame[1]) {
                let words = format!("does not divide the picture, which is {width} by {height}");
                return Err(sheets.fault(&name, words));
            }
        }
        Ok(())
    }
}
