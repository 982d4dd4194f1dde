use std::time::Duration;

use crate::{thrust::Thrust, time::TICKS_PER_SECOND};

/// The most that one frame may advance. A slower machine gets slow motion, not blind flight.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// A frame is a stall if it takes this long, and several times as long as the one before.
const STALL: Duration = Duration::from_millis(250);

/// A tick, in the unit of `Pacer::owed`.
const WHOLE_TICK: u64 = 1_000_000_000;

/// What a frame should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Step this many times, taking each tick's input from [`Pacer::input`].
    Ticks(u32),
    /// The machine stood still, so the player saw nothing: step no ticks.
    Stalled,
}

/// Turns frames of any length into ticks, and loses no press between them.
///
/// ```
/// use std::time::Duration;
/// use parlour_cave_sim::{Pace, Thrust, Pacer};
///
/// let mut pacer = Pacer::default();
/// // A tap, during a frame too short to hold a tick.
/// assert_eq!(pacer.frame(Duration::from_millis(5), Thrust::LIFT), Pace::Ticks(0));
/// assert_eq!(pacer.frame(Duration::from_millis(12), Thrust::NONE), Pace::Ticks(2));
/// assert_eq!([pacer.input(), pacer.input()], [Thrust::LIFT, Thrust::NONE]);
///
/// assert_eq!(pacer.frame(Duration::from_secs(3), Thrust::NONE), Pace::Stalled);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pacer {
    /// Time not yet stepped, in billionths of a tick, so that no rounding builds up.
    owed: u64,
    last_frame: Duration,
    held: Thrust,
    unspent: Thrust,
}

impl Pacer {
    /// Takes a frame's length, and the controls that were down at any time in it.
    pub fn frame(&mut self, elapsed: Duration, controls: Thrust) -> Pace {
        self.held = controls;
        self.unspent = self.unspent | controls;
        let last_frame = std::mem::replace(&mut self.last_frame, elapsed);
        if elapsed >= STALL && elapsed / 4 > last_frame {
            return Pace::Stalled;
        }
        self.owed += elapsed.min(LONGEST_FRAME).as_nanos() as u64 * u64::from(TICKS_PER_SECOND);
        let ticks = self.owed / WHOLE_TICK;
        self.owed %= WHOLE_TICK;
        Pace::Ticks(ticks as u32)
    }

    /// The input for the next tick: what is held, and any press that no tick has had.
    pub fn input(&mut self) -> Thrust {
        self.held | std::mem::take(&mut self.unspent)
    }

    /// How far, from 0 to 1, to draw things from the last tick but one towards the last.
    pub fn blend(&self) -> f64 {
        self.owed as f64 / WHOLE_TICK as f64
    }
}
