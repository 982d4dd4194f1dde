//! Runs recorded as a seed, a tuning and inputs.

mod file;

pub use file::ReplayError;

use crate::{Cave, Flight, Input, TICKS_PER_SECOND};

/// An input, and for how many ticks it was held.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Hold {
    input: Input,
    ticks: u32,
}

/// A recorded run. [`Display`](std::fmt::Display) writes its file, and [`Replay::read`] reads it.
///
/// ```
/// use parlour_cave_sim::{Cave, Input, Replay};
///
/// let mut replay = Replay::new(Cave::new(7.into()));
/// (0..600).for_each(|_| replay.record(Input::LIFT));
/// assert!(replay.play().outcome().crashed);
///
/// let file = replay.to_string();
/// assert_eq!(Replay::read(file.as_bytes())?, replay);
/// let error = Replay::read(&file.as_bytes()[..file.len() / 2]).unwrap_err();
/// assert!(error.to_string().contains("cut off"));
/// # Ok::<(), parlour_cave_sim::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    cave: Cave,
    holds: Vec<Hold>,
    ticks: u32,
}

impl Replay {
    /// The longest recording: twelve hours.
    pub const MOST_TICKS: u32 = 12 * 60 * 60 * TICKS_PER_SECOND;

    /// An empty recording of a run through `cave`.
    pub fn new(cave: Cave) -> Self {
        Self { cave, holds: Vec::new(), ticks: 0 }
    }

    /// Adds one tick's input, unless the recording has reached [`Replay::MOST_TICKS`].
    pub fn record(&mut self, input: Input) {
        if self.ticks == Self::MOST_TICKS {
            return;
        }
        self.ticks += 1;
        match self.holds.last_mut() {
            Some(hold) if hold.input == input => hold.ticks += 1,
            _ => self.holds.push(Hold { input, ticks: 1 }),
        }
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
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        let hold = self.remaining.last_mut()?;
        let input = hold.input;
        hold.ticks -= 1;
        if hold.ticks == 0 {
            self.remaining.pop();
        }
        Some(input)
    }
}
