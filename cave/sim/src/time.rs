/// How many times a second the simulation steps.
pub const TICKS_PER_SECOND: u32 = 120;

/// The length of one step of the simulation, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
