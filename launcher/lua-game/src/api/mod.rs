//! What a game's scripts can call.

mod area;
mod call;
mod canvas;
mod context;
mod draw;
mod maths;
mod play;
mod state;

pub(crate) use context::Stage;
pub use context::{SoundRequest, Viewer};
pub(crate) use state::GameState;
pub use state::api_signatures;

/// The API's annotations for LuaLS.
pub const ANNOTATIONS: &str = include_str!("../../parlour.d.lua");
