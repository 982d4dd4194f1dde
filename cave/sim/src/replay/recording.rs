//! Runs recorded as a cave and inputs.

use crate::{cave::Cave, flight::Flight, thrust::Thrust, time::TICKS_PER_SECOND};

/// An input, and for how many ticks it was held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hold {
    pub input: Thrust,
    pub ticks: u32,
}

/// A recorded run. [`Display`](std::fmt::Display) writes its file, and [`Replay::read`] reads it.
///
/// ```
/// use parlour_cave_sim::{Cave, Thrust, Replay};
///
/// let mut replay = Replay::new(Cave::classic(7.into()));
/// (0..600).for_each(|_| replay.record(Thrust::LIFT));
/// assert!(replay.play().summary().crashed);
///
/// let file = replay.to_string();
/// assert_eq!(Replay::read(file.as_bytes())?, replay);
/// let error = Replay::read(&file.as_bytes()[..file.len() / 2]).unwrap_err();
/// assert!(error.to_string().contains("cut off"));
/// # Ok::<(), parlour_cave_sim::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// When it was flown, in seconds since 1970 (UTC), if that is known.
    pub flown_at: Option<i64>,
    cave: Cave,
    pub(super) holds: Vec<Hold>,
    ticks: u32,
}

impl Replay {
    /// The longest recording: twelve hours.
    pub const MOST_TICKS: u32 = 12 * 60 * 60 * TICKS_PER_SECOND;

    /// An empty recording of a run through `cave`.
    pub fn new(cave: Cave) -> Self {
        Self { cave, holds: Vec::new(), ticks: 0, flown_at: None }
    }

    /// Adds one tick's input, unless the recording has reached [`Replay::MOST_TICKS`].
    pub fn record(&mut self, input: Thrust) {
        if self.ticks == Self::MOST_TICKS {
            return;
        }
        self.extend(Hold { input, ticks: 1 });
    }

    pub(super) fn extend(&mut self, more: Hold) {
        self.ticks += more.ticks;
        match self.holds.last_mut() {
            Some(hold) if hold.input == more.input => hold.ticks += more.ticks,
            _ if more.ticks > 0 => self.holds.push(more),
            _ => {}
        }
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The cave, with the tuning under which the run was flown.
    pub fn cave(&self) -> &Cave {
        &self.cave
    }

    /// The inputs, a tick each.
    pub fn playback(&self) -> Playback {
        Playback { remaining: self.holds.iter().rev().copied().collect() }
    }

    /// Flies the run to its crash or its last input.
    pub fn play(&self) -> Flight {
        let mut flight = Flight::new(self.cave.clone());
        for input in self.playback() {
            if !flight.is_flying() {
                break;
            }
            flight.step(input);
        }
        flight
    }
}

/// The inputs of a [`Replay`], a tick each.
#[derive(Clone, Debug)]
pub struct Playback {
    /// The next is last.
    remaining: Vec<Hold>,
}

impl Iterator for Playback {
    type Item = Thrust;

    fn next(&mut self) -> Option<Thrust> {
        let hold = self.remaining.last_mut()?;
        let input = hold.input;
        hold.ticks -= 1;
        if hold.ticks == 0 {
            self.remaining.pop();
        }
        Some(input)
    }
}
