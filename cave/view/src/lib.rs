//! Parlour's cave flyer: the Bevy plugin that shows [`parlour_cave_sim`] and takes the controls.
//!
//! Each frame reads the controls, steps the simulation by whole ticks, and draws the cave between
//! the last two of them.

mod archive;
mod arguments;
mod controls;
mod course;
mod effects;
mod hud;
mod noise;
mod play;
mod run;
mod scene;
mod settings;
mod sound;
mod stage;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use parlour_host::prelude::*;

/// The cave flyer's id, on the command line and in the user's folder.
pub const CAVE: GameId = GameId::new("cave");

const COINS: Figure = Figure::new("coins", "Coins");

/// The cave flyer.
pub struct CavePlugin;

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Take the controls and advance the run.
    Fly,
    /// Answer what happened with particles and sound.
    React,
    /// Hand the picture to the renderer.
    Draw,
}

impl GamePlugin for CavePlugin {
    fn game(&self) -> Game {
        Game::new(CAVE, "Cave")
            .summary("One button, an endless cave, and one more go")
            .picture(include_bytes!("../../../assets/pictures/cave.png"))
            .arguments::<arguments::CaveArguments>()
            .settings::<settings::CaveSettings>()
            .actions(controls::ACTIONS)
            .figures([Figure::SCORE, Figure::DISTANCE, COINS])
    }
}

impl Plugin for CavePlugin {
    fn build(&self, app: &mut App) {
        let steps = (Step::Fly, Step::React.run_if(running(CAVE)), Step::Draw);
        app.configure_sets(Update, steps.chain().run_if(playing(CAVE)));
        app.add_plugins((play::plugin, effects::plugin, scene::plugin, sound::plugin, hud::plugin));
    }
}
