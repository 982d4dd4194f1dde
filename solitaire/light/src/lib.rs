//! Parlour's solitaire table: the plugin that draws the cards and takes the player's input.
//!
//! The rules are `parlour_dark`'s. A move is committed there at once; this crate is handed the
//! position, works out where each card belongs, and moves it there.

mod arguments;
mod art;
mod input;
mod orders;
mod play;
mod scripts;
mod settings;
mod sounds;
mod task;
#[cfg(test)]
mod tests;
mod ui;
mod view;

// Open to Parlour's own command line, tests and benchmarks. They may change in any release.
#[doc(hidden)]
pub mod layout;
#[doc(hidden)]
pub use scripts::scripts_folder;

use bevy::prelude::*;
use parlour_host::prelude::*;

use orders::Order;

/// The id of the game, in `parlour play solitaire` and in the data folder.
pub const SOLITAIRE: GameId = GameId::new("solitaire");

/// Solitaire, as a game for Parlour's launcher.
pub struct SolitairePlugin;

/// The order of one frame. The panels are drawn after it, and their buttons act in the next.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Time passes, and scripts that have changed are taken in.
    Prepare,
    /// Gestures and orders become moves.
    Input,
    /// Moves are made for the player, and the game is saved.
    Play,
    /// The position and the frame's events become pictures and sounds.
    Show,
    /// The events are forgotten.
    Tidy,
}

impl GamePlugin for SolitairePlugin {
    fn game(&self) -> Game {
        Game::new(SOLITAIRE, "Solitaire")
            .summary("Over a hundred games of patience, with deals that can be won")
            .picture(include_bytes!("../../../assets/pictures/solitaire.png"))
            .arguments::<arguments::SolitaireArguments>()
            .settings::<settings::SolitaireSettings>()
            .actions(Order::ALL.iter().map(|order| order.action()))
            .figures([Figure::TIME, Figure::MOVES, Figure::PERCENT])
    }
}

impl Plugin for SolitairePlugin {
    fn build(&self, app: &mut App) {
        let steps = (Step::Prepare, Step::Input, Step::Play, Step::Show, Step::Tidy);
        app.configure_sets(Update, steps.chain().run_if(playing(SOLITAIRE))).add_plugins((
            scripts::plugin,
            input::plugin,
            play::plugin,
            view::plugin,
            sounds::plugin,
            ui::plugin,
        ));
    }
}
