//! The slow work on a player's files, which runs on a thread or in a browser's worker.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use parlour_platform::jobs::{Cancel, Job, JobList};
use serde::{Deserialize, Serialize};

use crate::deck::drawn::DrawnDeck;
use crate::deck::part::DeckPart;
use crate::photo;

/// Adds the job that reads decks and pictures to those that a worker can do.
#[must_use]
pub fn register_jobs(jobs: JobList) -> JobList {
    jobs.with::<Convert>()
}

/// What a file is turned into.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Conversion {
    /// A deck's cards, so many pixels wide.
    Deck(u32),
    /// The few that a preview shows.
    Sample(u32),
    Photo,
}

/// Bytes travel as Base64, since messages are text.
#[derive(Serialize, Deserialize)]
pub(crate) struct Convert {
    conversion: Conversion,
    file: String,
}

impl Convert {
    pub fn new(conversion: Conversion, file: &[u8]) -> Convert {
        Convert { conversion, file: BASE64_STANDARD.encode(file) }
    }

    pub fn bytes_of(reply: &str) -> Vec<u8> {
        BASE64_STANDARD.decode(reply).unwrap_or_default()
    }
}

impl Job for Convert {
    const NAME: &'static str = "art-convert";
    /// The file to keep, or the reason for a refusal.
    type Reply = Result<String, String>;
    type Progress = ();

    fn run(self, cancel: &Cancel, _: &mut dyn FnMut(())) -> Self::Reply {
        let file = Convert::bytes_of(&self.file);
        let deck = |width, parts: Vec<DeckPart>| {
            let drawn = DrawnDeck::draw(&file, width, parts.into_iter(), cancel);
            drawn.map(|deck| deck.to_bytes()).map_err(|error| error.to_string())
        };
        let kept = match self.conversion {
            Conversion::Deck(width) => deck(width, DeckPart::all().collect()),
            Conversion::Sample(width) => {
                let faces = DrawnDeck::SAMPLE.map(DeckPart::of).into_iter();
                deck(width, faces.chain([DeckPart::Back]).collect())
            }
            Conversion::Photo => photo::prepare(&file).map_err(|error| error.to_string()),
        };
        Ok(BASE64_STANDARD.encode(kept?))
    }
}
