use parlour_cave_sim::Mode;

/// What the player did in the dialog.
pub enum ChooserPick {
    Start(Mode),
    /// Something with the listed replay at this place.
    Replay(usize, ReplayAction),
    /// Another tab or leaderboard, which needs its replays listed.
    Relist,
    OpenFile,
    Close,
}

#[derive(Clone, PartialEq)]
pub enum ReplayAction {
    Watch,
    Race,
    Challenge,
    Download,
    /// Keep it among the saved replays, under this name.
    Name(String),
    Delete,
}
