//! A variant as data, which can go where there are no files.

use std::path::PathBuf;

use parlour_sandbox::{ScriptError, ScriptText};
use serde::{Deserialize, Serialize};

use crate::script::{ScriptRunner, ScriptTable};

/// A script that has been read and not yet run.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ScriptFile {
    pub id: String,
    pub group: String,
    /// Its file, unless it is built in or came as data.
    #[serde(skip)]
    pub path: Option<PathBuf>,
    pub source: ScriptText,
    pub layout: Option<String>,
    /// About bytes of the script or the layout that could not be read.
    pub warnings: Vec<ScriptError>,
}

impl ScriptFile {
    /// Runs it, and returns its variant's table.
    pub fn run(&self, runner: &ScriptRunner) -> Result<ScriptTable, ScriptError> {
        runner.run(&self.source).map_err(|mut error| {
            // Bytes that could not be read may be the true cause.
            if let Some(warning) = self.warnings.iter().find(|warning| warning.file == error.file) {
                error.message = format!("{} ({})", error.message, warning.message);
            }
            error
        })
    }
}

/// The text of a variant's script and of all those that it extends. A search takes this to its
/// thread or worker, and rebuilds the variant there.
///
/// ```
/// use parlour_dark::{DealNumber, Library, Variant, VariantSource};
///
/// let script = "return variant { name = 'Cramped', extends = 'freecell', cells = { count = 2 } }";
/// let cramped = Library::shipped().load_text("cramped", script)?;
///
/// let sent: VariantSource = ron::from_str(&ron::to_string(cramped.source())?)?;
/// let rebuilt = Variant::from_source(&sent)?;
/// assert_eq!(rebuilt.deal(DealNumber::FIRST)?, cramped.deal(DealNumber::FIRST)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VariantSource {
    pub(crate) script: ScriptFile,
    /// Its parent, then that one's, and so on.
    pub(crate) ancestors: Vec<ScriptFile>,
}

impl VariantSource {
    pub(crate) fn new(script: ScriptFile, ancestors: Vec<ScriptFile>) -> VariantSource {
        let detached = |script| ScriptFile { path: None, ..script };
        VariantSource {
            script: detached(script),
            ancestors: ancestors.into_iter().map(detached).collect(),
        }
    }
}
