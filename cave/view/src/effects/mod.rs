//! All that moves in the cave for the eye alone. None of it has a say in the run.

mod craft;
mod features;
mod particles;
mod props;
mod sprites;
mod state;

pub use sprites::SpriteBatch;
pub use state::{CaveEffects, plugin};
