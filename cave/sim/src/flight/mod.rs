//! One flight through a cave, a tick at a time.

mod body;
mod collision;
mod event;
mod landmarks;
mod score;
mod skim;
mod state;
mod treasures;

pub use body::Body;
pub use event::{Contact, FlightEvent, RockSurface};
pub use score::{FlightSummary, Score};
pub use state::Flight;
