//! The modes of play: which cave is flown, and by whom.

use serde::{Deserialize, Serialize};

use crate::{
    autopilot::PilotStyle, cave::Cave, generator::Generator, replay::Replay, seed::Seed,
    terrain::RegionKind,
};

/// What the player asks to fly or watch.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// A new cave for every run.
    Endless(Generator),
    /// Today's cave, which is the same for everyone.
    Daily(Generator),
    /// This cave. Today's counts as the daily.
    Chosen(Cave),
    /// The cave of a replay, against its ghost.
    Race(Replay),
    /// A new cave for every run, from the start of a region of this kind. Nothing is recorded.
    Practice(RegionKind),
    /// A replay.
    Watch(Replay),
    /// The autopilot, in the cave of this seed or else a new one.
    Autopilot(Generator, Option<Seed>, PilotStyle),
}

impl Default for Mode {
    fn default() -> Self {
        Self::Endless(Generator::NEWEST)
    }
}

impl Mode {
    /// Whether the player is at the controls.
    pub fn is_played(&self) -> bool {
        !matches!(self, Self::Watch(_) | Self::Autopilot(..))
    }

    /// Where its runs are ranked, if they are recorded.
    pub fn leaderboard(&self) -> Option<Leaderboard> {
        let (kind, generator) = match self {
            Self::Endless(generator) => (ModeKind::Endless, *generator),
            Self::Daily(generator) => (ModeKind::Daily, *generator),
            Self::Chosen(cave) => (ModeKind::Chosen, cave.generator()),
            Self::Race(replay) => (ModeKind::Race, replay.cave().generator()),
            Self::Practice(_) | Self::Watch(_) | Self::Autopilot(..) => return None,
        };
        Some(Leaderboard { kind, generator })
    }

    /// Its name for players.
    pub fn title(&self) -> &'static str {
        match (self, self.leaderboard()) {
            (_, Some(board)) => board.title(),
            (Self::Practice(_), _) => "Practice",
            (Self::Watch(_), _) => "Replay",
            _ => "Autopilot",
        }
    }
}

/// A mode whose runs are recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ModeKind {
    /// [`Mode::Endless`].
    Endless,
    /// [`Mode::Daily`].
    Daily,
    /// [`Mode::Chosen`].
    Chosen,
    /// [`Mode::Race`].
    Race,
}

/// One mode of one generator. Each has statistics and best runs of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Leaderboard {
    /// The mode.
    pub kind: ModeKind,
    /// The generator.
    pub generator: Generator,
}

impl Leaderboard {
    /// Every one, those of the newest generator first.
    pub fn all() -> impl Iterator<Item = Self> {
        use ModeKind::*;
        [Generator::Second, Generator::Classic].into_iter().flat_map(|generator| {
            [Endless, Daily, Chosen, Race].map(|kind| Self { kind, generator })
        })
    }

    /// The variant under which its rounds are stored.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    /// Its name for players.
    pub fn title(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match (self.generator, self.kind) {
            (Generator::Classic, ModeKind::Endless) => ("endless", "Classic"),
            (Generator::Classic, ModeKind::Daily) => ("daily", "Classic daily"),
            (Generator::Classic, ModeKind::Chosen) => ("seed", "Classic chosen"),
            (Generator::Classic, ModeKind::Race) => ("race", "Classic race"),
            (Generator::Second, ModeKind::Endless) => ("endless-2", "Endless"),
            (Generator::Second, ModeKind::Daily) => ("daily-2", "Daily cave"),
            (Generator::Second, ModeKind::Chosen) => ("seed-2", "Chosen cave"),
            (Generator::Second, ModeKind::Race) => ("race-2", "Ghost race"),
        }
    }
}
