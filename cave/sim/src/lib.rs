//! The cave and the flight through it: a pure function of a seed and inputs.
//!
//! Lengths are metres, with x along the cave and y up. Time passes in ticks of [`TICK`] seconds.
//! There is no clock and no window here, and a run comes out the same on every platform.
//!
//! Measure a cave anywhere:
//!
//! ```
//! use parlour_cave_sim::{Cave, Seed};
//!
//! let cave = Cave::new(Seed::new(7)?);
//! assert!(cave.walls(5_000.0).aperture() < cave.walls(0.0).aperture());
//! # Ok::<(), parlour_cave_sim::SeedError>(())
//! ```
//!
//! Let the autopilot fly it, record the run, and play the recording back:
//!
//! ```
//! use parlour_cave_sim::{Autopilot, Cave, Flight, Replay};
//!
//! let cave = Cave::new("7".parse()?);
//! let mut replay = Replay::new(cave.clone());
//! let mut flight = Flight::new(cave);
//! let mut pilot = Autopilot::default();
//! while flight.is_flying() && flight.distance() < 500.0 {
//!     let input = pilot.steer(&flight);
//!     replay.record(input);
//!     flight.step(input);
//! }
//! assert!(!flight.outcome().crashed);
//!
//! let file = replay.to_string();
//! assert_eq!(Replay::read(file.as_bytes())?.play().outcome(), flight.outcome());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autopilot;
mod cave;
mod flight;
mod input;
mod pacer;
mod random;
mod replay;
mod seed;
mod tuning;
mod vector;

pub use autopilot::Autopilot;
pub use cave::{Cave, Region, Style, Survey, Walls};
pub use flight::{Body, Coin, Contact, Event, Flight, Life, Outcome};
pub use input::Input;
pub use pacer::{Frame, Pacer};
pub use replay::{Playback, Replay, ReplayError};
pub use seed::{Seed, SeedError};
pub use tuning::{Tuning, TuningError};
pub use vector::Vector;

/// How many times a second the simulation steps.
pub const TICKS_PER_SECOND: u32 = 120;

/// The length of one step of the simulation, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
