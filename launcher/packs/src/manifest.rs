//! The file in which a pack says what it needs, and a pack of add-ons what it is.

use parlour_lua_game::{API_VERSION, needs_newer_parlour};
use parlour_platform::archive::ZipFiles;
use parlour_platform::store::ron_cause;
use parlour_platform::text::{brief, decode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) const MANIFEST_FILE: &str = "pack.ron";

/// A game says all but `api` in its own table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PackManifest {
    pub api: u64,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub id: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub version: String,
}

/// What a manifest of any version has.
#[derive(Default, Deserialize)]
#[serde(default)]
struct NeededApi {
    api: u64,
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    ron::from_str(text).map_err(|error| {
        format!("{MANIFEST_FILE}:{}: {}", error.span.start.line, brief(&ron_cause(&error.code)))
    })
}

impl PackManifest {
    /// The manifest among these files. Where there is none, all is left unsaid.
    pub fn read(files: &ZipFiles) -> Result<Self, String> {
        let Some(bytes) = files.get(MANIFEST_FILE) else { return Ok(Self::default()) };
        let decoded = decode(bytes);
        if let Some(complaint) = decoded.complaint() {
            return Err(format!("{MANIFEST_FILE}: {complaint}"));
        }
        match parse::<NeededApi>(&decoded.text)?.api {
            api if api > API_VERSION.into() => Err(format!("it {}", needs_newer_parlour(api))),
            _ => parse(&decoded.text),
        }
    }

    pub fn write(self, files: &mut ZipFiles) {
        let manifest = Self { api: API_VERSION.into(), ..self };
        let style = ron::ser::PrettyConfig::new().new_line("\n");
        let text = ron::ser::to_string_pretty(&manifest, style).unwrap_or_default();
        files.insert(MANIFEST_FILE.into(), format!("{text}\n").into_bytes());
    }
}
