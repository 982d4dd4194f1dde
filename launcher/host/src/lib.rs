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

mod abilities;
mod appearance;
mod controls;
mod file_requests;
// A browser has no signals, and its page deals with a lost graphics context.
#[cfg(not(target_arch = "wasm32"))]
mod forced_exit;
mod frames;
mod game;
mod game_id;
mod gui;
mod input;
mod install;
mod intern;
mod jobs;
mod launch;
mod links;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod navigation;
mod notices;
mod pages;
mod picture;
mod pointers;
mod product;
mod quit;
mod records;
mod registering;
mod registry;
mod scope;
mod screen;
mod settings;
mod sound;
mod storage;
mod tasks;
pub mod testing;
mod transitions;
mod window;

pub use bevy_egui::{EguiPrimaryContextPass, egui};
pub use egui_phosphor::regular as icons;
pub use parlour_platform as platform;
pub use parlour_platform::store::{Folder, Stored, file_stem};

pub use abilities::Abilities;
pub use controls::Actions;
pub use file_requests::{ChooseFile, FileOpened, LauncherFiles, OfferFile, OpenFile};
pub use frames::Frames;
pub use game::{Arguments, Game, GamePlugin, GameSource};
pub use game_id::GameId;
pub use gui::{Gui, GuiState, theme, widgets};
pub use input::{Action, Binding};
pub use jobs::Jobs;
pub use launch::Launch;
pub use links::{NowPlaying, OpenLink, Paste, Pasted, Share, ShareLine, ShareLink, ShareRequests};
pub use notices::Notices;
pub use pages::{LauncherPage, LauncherPages};
pub use picture::image_from_png;
pub use pointers::{PointerEvent, PointerId, PointerPhase, Pointers};
pub use product::Product;
pub use records::{Figure, Outcome, Records, Round, ShowStatistics, StatisticsReset, Summary};
pub use registering::{Register, Unregister};
pub use scope::GameScope;
pub use screen::{Pause, Screen, ScreenChanged, playing, running};
pub use settings::{Preferences, Setting, SettingKind, SettingValue, SettingValues, Settings};
pub use sound::{Sound, Sounds};
pub use storage::{SaveNow, Storage};
pub use tasks::Pending;
pub use window::MainCamera;

/// What most games need, for `use parlour_host::prelude::*`.
pub mod prelude {
    pub use crate::{
        Abilities, Action, Actions, Arguments, Binding, EguiPrimaryContextPass, Figure, FileOpened,
        Folder, Frames, Game, GameId, GamePlugin, GameScope, Gui, GuiState, Jobs, Launch,
        MainCamera, Notices, NowPlaying, Outcome, Pause, PointerPhase, Pointers, Preferences,
        Records, Round, SaveNow, Screen, Settings, Share, Sound, Sounds, Storage, Stored, Summary,
        egui, file_stem, icons, image_from_png, playing, running, theme, widgets,
    };
}

/// What the launcher's own crates need. It is not for games, and may change in any release.
#[doc(hidden)]
pub mod launcher {
    pub use crate::controls::{Controls, HOST_CONTROLS, HelpRequested};
    pub use crate::game::{Description, PictureSource, Shortcut, Subcommand};
    pub use crate::input::{Device, Inputs, KeyboardLayout, letter_or_digit};
    pub use crate::install::Games;
    pub use crate::quit::{Quit, Unsaved};
    pub use crate::records::{Ledger, VariantTotals, percent, reset_records};
    pub use crate::registering::Reload;
    pub use crate::registry::Registry;
    pub use crate::settings::show_settings;
    pub use crate::window::{LastRun, window_plugin};
}
