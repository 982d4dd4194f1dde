//! A whole game in Lua, with no screen: what it declares, its steps, and the list of what it draws.
//!
//! A step depends only on how the run began and on the inputs, so a [`RunRecording`] of those is
//! both the replay and the saved game.
//!
//! ```
//! use parlour_lua_game::{LuaGame, LuaRun, RunStart, TickInput, Viewer};
//!
//! let text = r#"
//!   local game = { id = "bell", name = "Bell", figures = { "rings" } }
//!   game.actions = { { id = "ring", name = "Ring", keys = { "Space" } } }
//!   function game.step()
//!     if input.pressed("ring") then figures.rings = figures.rings + 1 end
//!   end
//!   function game.draw() draw.text(figures.rings, 320, 180) end
//!   return game"#;
//! let game = LuaGame::load(&[("game.lua".into(), text.into())].into(), "bell")?;
//! let mut run = LuaRun::start(&game, &RunStart::new(617))?;
//! run.step(TickInput { held: 1, pressed: 1, ..TickInput::default() })?;
//! assert_eq!(run.figures()?, [1.0]);
//! assert_eq!(run.draw(&Viewer::default())?.commands.len(), 1);
//! # Ok::<(), parlour_lua_game::ScriptError>(())
//! ```

mod api;
mod colour;
mod declaration;
mod drawing;
mod game;
mod input;
mod media;
mod plain;
mod random;
mod recording;
mod run;
mod scripts;
mod session;
mod trial;

pub use api::{ANNOTATIONS, SoundRequest, Viewer, api_signatures};
pub use colour::{CanvasColour, THEME_COLOURS};
pub use declaration::{
    API_VERSION, CONTROL_NAMES, Declaration, DeclaredAction, DeclaredFigure, DeclaredSetting,
    DeclaredValues, check_game_id, needs_newer_parlour,
};
pub use drawing::{DrawCommand, Drawing, DrawnShape, TextAlign, TextFont};
pub use game::{LuaGame, TILE_FILE};
pub use input::{InputLatch, PointerInput, TickInput};
pub use media::SpriteSheet;
pub use parlour_sandbox::{PrintedLine, ScriptError, suggestion};
pub use plain::PlainValue;
pub use recording::{LAST_SEED, RunRecording, RunStart, TICKS_PER_SECOND, daily_seed};
pub use run::{LuaRun, RunResult};
pub use scripts::MAIN_FILE;
pub use session::{LuaEvent, LuaRound, LuaSession, REPLAYS, RunArchive, RunPhase};
pub use trial::{TrialReport, check, play_at_random, play_recording};
