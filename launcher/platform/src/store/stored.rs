//! Values in files that state their format's version.

use ron::ser::PrettyConfig;
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text::brief;

/// A value that is kept in a file, as `(version: N, data: ...)` in RON.
pub trait Stored: Serialize + DeserializeOwned {
    /// Raise it when an older release could no longer read what this one writes.
    const VERSION: u32;

    /// Reads the `data` of a file with a lower version. By default it is read as it is.
    fn upgrade(_version: u32, ron: &str) -> Result<Self, String> {
        ron::from_str(ron).map_err(|error| ron_cause(&error.code))
    }
}

/// What a file of any version starts with.
#[derive(Deserialize)]
pub struct Versioned {
    /// The version of its format.
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub(super) enum Unusable {
    Newer,
    Damaged(String),
}

pub(super) fn parse<T: Stored>(text: &str) -> Result<T, Unusable> {
    let describe = |error: ron::error::SpannedError| {
        format!("line {}: {}", error.span.start.line, ron_cause(&error.code))
    };
    let current = match ron::from_str::<Envelope<T>>(text) {
        Ok(file) if file.version == T::VERSION => return Ok(file.data),
        other => other,
    };
    let value = match ron::from_str::<Versioned>(text) {
        Ok(file) if file.version > T::VERSION => return Err(Unusable::Newer),
        Ok(file) if file.version < T::VERSION => ron::from_str(text)
            .map_err(describe)
            .and_then(|old: Envelope<&RawValue>| T::upgrade(old.version, old.data.get_ron())),
        _ if text.trim().is_empty() => Err("it is empty".into()),
        _ => current.map(|file| file.data).map_err(describe),
    };
    value.map_err(Unusable::Damaged)
}

/// Reads a value from a file that is outside the store.
///
/// # Errors
/// What is wrong with it.
pub fn parse_stored<T: Stored>(text: &str) -> Result<T, String> {
    parse(text).map_err(|unusable| match unusable {
        Unusable::Newer => "it is from a newer version of Parlour".into(),
        Unusable::Damaged(reason) => brief(&reason),
    })
}

/// A value as the store writes it.
///
/// # Errors
/// If it has something that RON cannot hold.
pub fn stored_text<T: Stored>(value: &T) -> Result<String, ron::Error> {
    let style = PrettyConfig::new().depth_limit(3).new_line("\n");
    ron::ser::to_string_pretty(&Envelope { version: T::VERSION, data: value }, style)
        .map(|text| text + "\n")
}

/// What is wrong with some RON, in a player's words.
pub fn ron_cause(error: &ron::Error) -> String {
    match error {
        ron::Error::ExceededRecursionLimit => "its brackets are nested too deeply".into(),
        error => error.to_string(),
    }
}
