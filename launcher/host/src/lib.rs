//! All that a Parlour game may use.
//!
//! A game is an ordinary Bevy plugin that also describes itself. In return it gets a tile, a
//! [`Screen`] of its own, [`Pause`], [`Settings`], rebindable [`Actions`], statistics from its
//! [`Records`] and safe [`Storage`].
//!
//! ```
//! use bevy::prelude::*;
//! use parlour_host::{prelude::*, testing::TestApp};
//!
//! const BELL: GameId = GameId::new("bell");
//! const RING: Action = Action::new("ring", "Ring", &[Binding::key(KeyCode::Space)]);
//!
//! struct BellPlugin;
//!
//! impl GamePlugin for BellPlugin {
//!     fn game(&self) -> Game {
//!         Game::new(BELL, "Bell").summary("Ring it to win").actions([RING])
//!     }
//! }
//!
//! impl Plugin for BellPlugin {
//!     fn build(&self, app: &mut App) {
//!         app.add_systems(Update, ring.run_if(running(BELL)));
//!     }
//! }
//!
//! fn ring(actions: Res<Actions>, mut records: ResMut<Records>) {
//!     if actions.just_pressed(RING) {
//!         records.record(BELL, Round::new("classic", Outcome::Won));
//!     }
//! }
//!
//! let data = tempfile::tempdir()?;
//! let mut app = TestApp::new(BellPlugin, data.path());
//! app.enter(&[]);
//! app.tap(KeyCode::Space);
//! assert_eq!(app.world().resource::<Records>().summary(BELL, None).won, 1);
//! # std::io::Result::Ok(())
//! ```

mod appearance;
mod frames;
mod game;
mod gui;
mod input;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod navigation;
mod notices;
mod records;
mod registry;
mod screen;
mod session;
mod settings;
mod sound;
mod storage;
pub mod testing;
mod window;

pub use bevy_egui::{EguiPrimaryContextPass, egui};
pub use egui_phosphor::regular as icons;

pub use frames::Frames;
pub use game::{Arguments, Game, GameId, GamePlugin};
pub use gui::{Gui, GuiState, theme, widgets};
pub use input::{Action, Actions, Binding};
pub use notices::Notices;
pub use records::{Figure, Outcome, Records, Round, Summary};
pub use screen::{GameScope, Launch, Pause, Screen, playing, running};
pub use settings::{Preferences, Settings};
pub use sound::{Sound, Sounds};
pub use storage::{Folder, Storage, Stored, file_stem};
pub use window::MainCamera;

/// What most games need, for `use parlour_host::prelude::*`.
pub mod prelude {
    pub use crate::{
        Action, Actions, Arguments, Binding, EguiPrimaryContextPass, Figure, Folder, Frames, Game,
        GameId, GamePlugin, GameScope, Gui, GuiState, Launch, MainCamera, Notices, Outcome, Pause,
        Preferences, Records, Round, Screen, Settings, Sound, Sounds, Storage, Stored, Summary,
        egui, file_stem, icons, playing, running, theme, widgets,
    };
}

/// What the launcher's own crates need. It is not for games, and may change in any release.
#[doc(hidden)]
pub mod launcher {
    pub use crate::game::Description;
    pub use crate::input::{Controls, Device, HOST_CONTROLS, HelpRequested, Inputs};
    pub use crate::notices::{Notice, take_notices};
    pub use crate::records::{Ledger, Variant, percent, reset_records};
    pub use crate::registry::{Games, Registry};
    pub use crate::screen::Quit;
    pub use crate::session::Session;
    pub use crate::settings::show_settings;
    pub use crate::storage::Access;
    pub use crate::window::window_plugin;
}
