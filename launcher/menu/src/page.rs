//! The launcher's pages, by name.

use bevy::prelude::*;
use parlour_host::icons;

/// The page that the launcher shows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    /// A tile for each game.
    #[default]
    Games,
    /// Totals, charts and past rounds.
    Statistics,
    /// The host's settings and each game's.
    Settings,
    /// Each game's bindings.
    Controls,
}

impl Page {
    pub(crate) const ALL: [Self; 4] =
        [Self::Games, Self::Statistics, Self::Settings, Self::Controls];

    pub(crate) fn icon_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Games => (icons::SQUARES_FOUR, "Games"),
            Self::Statistics => (icons::CHART_LINE_UP, "Statistics"),
            Self::Settings => (icons::GEAR_SIX, "Settings"),
            Self::Controls => (icons::GAME_CONTROLLER, "Controls"),
        }
    }

    pub(crate) fn widest(self) -> f32 {
        match self {
            Self::Games => 1480.0,
            Self::Statistics => 980.0,
            Self::Settings | Self::Controls => 760.0,
        }
    }
}
