//! The launcher's pages, by name.

use bevy::prelude::*;
use parlour_host::{LauncherPages, icons};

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
    /// One of the [`LauncherPages`], by its icon and its name.
    Added(&'static str, &'static str),
}

impl Page {
    pub(crate) fn all(added: &LauncherPages) -> Vec<Self> {
        let added = added.0.iter().map(|page| Self::Added(page.icon, page.name));
        [Self::Games, Self::Statistics, Self::Settings, Self::Controls]
            .into_iter()
            .chain(added)
            .collect()
    }

    pub(crate) fn icon_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Games => (icons::SQUARES_FOUR, "Games"),
            Self::Statistics => (icons::CHART_LINE_UP, "Statistics"),
            Self::Settings => (icons::GEAR_SIX, "Settings"),
            Self::Controls => (icons::GAME_CONTROLLER, "Controls"),
            Self::Added(icon, name) => (icon, name),
        }
    }

    pub(crate) fn widest(self) -> f32 {
        match self {
            Self::Games => 1480.0,
            Self::Statistics => 980.0,
            Self::Settings | Self::Controls | Self::Added(..) => 760.0,
        }
    }
}
