//! The cave and the flight through it: a pure function of a generator, a seed and inputs.
//!
//! Lengths are metres, with x along the cave and y up. Time passes in ticks of [`TICK`] seconds.
//! A [`Flight`] has no clock and no window, and comes out the same on every platform. A
//! [`CaveSession`] adds the rules of a run: modes, ghosts, goals and what is kept.
//!
//! Measure a cave anywhere:
//!
//! ```
//! use parlour_cave_sim::{Cave, Seed};
//!
//! let cave = Cave::classic(Seed::new(7)?);
//! assert!(cave.walls(5_000.0).aperture() < cave.walls(0.0).aperture());
//! # Ok::<(), parlour_cave_sim::SeedError>(())
//! ```
//!
//! Let the autopilot fly it, record the run, and play the recording back:
//!
//! ```
//! use parlour_cave_sim::{Autopilot, Cave, Flight, Generator, Replay};
//!
//! let cave = Cave::new(Generator::NEWEST, "7".parse()?);
//! let mut replay = Replay::new(cave.clone());
//! let mut flight = Flight::new(cave);
//! let mut pilot = Autopilot::default();
//! while flight.is_flying() && flight.distance() < 500.0 {
//!     let input = pilot.steer(&flight);
//!     replay.record(input);
//!     flight.step(input);
//! }
//! assert!(!flight.summary().crashed);
//!
//! let file = replay.to_string();
//! assert_eq!(Replay::read(file.as_bytes())?.play().summary(), flight.summary());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autopilot;
mod cave;
mod flight;
mod generator;
mod generator1;
mod generator2;
mod pacer;
mod quote;
mod random;
mod replay;
mod seed;
mod session;
mod survey;
mod terrain;
mod thrust;
mod time;
mod tuning;
mod vector;

pub use autopilot::{Autopilot, PilotStyle};
pub use cave::Cave;
pub use flight::{Body, Contact, Flight, FlightEvent, FlightSummary, RockSurface, Score};
pub use generator::{Generator, GeneratorError};
pub use pacer::{Pace, Pacer};
pub use replay::{Playback, Replay, ReplayError};
pub use seed::{Seed, SeedError};
pub use session::{
    Best, CaveArchive, CaveGoal, CaveProgress, CaveRun, CaveRunPhase, CaveRunResult, CaveSession,
    Celebration, DailyRecord, FlightTally, Ghost, Leaderboard, Medal, MedalScores, Mode, ModeKind,
    Price, RunRecord, SavedReplay, SavedReplays, ShipLook, Tracked, TrailLook, daily_seed,
    day_of_seed,
};
pub use survey::Survey;
pub use terrain::{
    ConvexPolygon, Fork, Life, Obstacle, ObstacleKind, Region, RegionContents, RegionKind,
    Treasure, TreasureKind, Vent, Walls,
};
pub use thrust::Thrust;
pub use time::{TICK, TICKS_PER_SECOND};
pub use tuning::{Tuning, TuningError};
pub use vector::Vector;
