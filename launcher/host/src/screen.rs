//! Which game is open, and whether it is paused.

use bevy::prelude::*;

use crate::game_id::GameId;

/// What the window shows. A game's `OnExit` also runs when the player quits.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The launcher's own pages.
    #[default]
    Launcher,
    /// A game.
    Playing(GameId),
}

impl Screen {
    /// The game that is open, if any.
    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Launcher => None,
            Self::Playing(id) => Some(id),
        }
    }
}

impl GameId {
    /// The state in which this game is open, for `OnEnter` and `OnExit`.
    pub const fn screen(self) -> Screen {
        Screen::Playing(self)
    }

    /// A component that despawns its entity when the player leaves this game.
    pub const fn scoped(self) -> DespawnOnExit<Screen> {
        DespawnOnExit(self.screen())
    }
}

/// Whether the open game is paused. Virtual time, and so `FixedUpdate`, stops while it is.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Playing(_))]
pub enum Pause {
    /// The game has the input.
    #[default]
    Running,
    /// The pause menu has it.
    Paused,
}

/// A run condition: this game is open, paused or not.
pub fn playing(id: GameId) -> impl FnMut(Res<State<Screen>>) -> bool + Clone {
    move |screen| *screen == id.screen()
}

/// A run condition: this game is open and not paused.
pub fn running(
    id: GameId,
) -> impl FnMut(Res<State<Screen>>, Option<Res<State<Pause>>>) -> bool + Clone {
    move |screen, pause| {
        *screen == id.screen() && pause.is_some_and(|pause| *pause == Pause::Running)
    }
}

/// Triggered between one screen's `OnExit` and the next one's `OnEnter`, with the new screen.
#[derive(Event)]
pub struct ScreenChanged(pub Screen);
