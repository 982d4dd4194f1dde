use parlour_platform::files::ReadError;

/// Why a replay cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// Reading failed.
    #[error("it {0}")]
    Unreadable(ReadError),
    /// The file or the run is longer than any that Parlour writes.
    #[error("the replay is too large: the limits are 16 MiB and 12 hours of flight")]
    TooLarge,
    /// The file stops before its end.
    #[error("the replay is empty or cut off: get the whole file again")]
    CutOff,
    /// The file has brackets within brackets, past any use.
    #[error(
        "not a valid cave replay: its brackets are nested too deeply, where a replay's go only 6 deep"
    )]
    TooDeep,
    /// A later release wrote it.
    #[error("the replay comes from a newer Parlour ({0}): update to play it")]
    Newer(String),
    /// The file is something else, or was damaged.
    #[error("not a valid cave replay: {0}")]
    Invalid(String),
    /// The run in a link is not whole.
    #[error("the run in this challenge is cut off or damaged: get the whole link again")]
    DamagedCode,
}
