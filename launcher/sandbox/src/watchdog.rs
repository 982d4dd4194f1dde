//! Stops a script that is contrived to make single instructions slow, as by keys that collide in one
//! of Lua's tables. No count of work can see that.
//!
//! It is beyond the reach of any other script: a whole budget takes a small fraction of a second,
//! and a machine that stalls or sleeps adds only [`LONGEST_GAP`] each time, however long it is away.

use std::time::Duration;

use parlour_platform::clock::Stopwatch;

const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_GAP: Duration = Duration::from_millis(50);
/// Most calls end within this many looks, and never read the clock.
const UNTIMED_LOOKS: u32 = 8;

/// The time that one call has been running, from one look at its meter to the next.
#[derive(Default)]
pub(crate) struct Watchdog {
    looks: u32,
    since_last_look: Option<Stopwatch>,
    running: Duration,
}

impl Watchdog {
    pub fn look(&mut self) {
        self.looks = self.looks.saturating_add(1);
        if self.looks > UNTIMED_LOOKS
            && let Some(gap) = self.since_last_look.replace(Stopwatch::start())
        {
            self.add(gap.elapsed());
        }
    }

    fn add(&mut self, gap: Duration) {
        self.running += gap.min(LONGEST_GAP);
    }

    pub fn has_run_out(&self) -> bool {
        self.running > PATIENCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_nights_asleep_are_not_a_slow_script() {
        let mut watchdog = Watchdog::default();
        (0..100).for_each(|_| watchdog.add(Duration::from_secs(8 * 60 * 60)));
        assert!(!watchdog.has_run_out());
        (0..600).for_each(|_| watchdog.add(Duration::from_millis(10)));
        assert!(watchdog.has_run_out());
    }
}
