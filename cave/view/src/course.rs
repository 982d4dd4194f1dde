//! The modes of play: which cave is flown, and by whom.

use jiff::{Timestamp, tz::TimeZone};
use parlour_cave_sim::{Cave, Replay, Seed};

/// Endless caves have numbers short enough to tell a friend, and too long to be a date.
const ENDLESS_SEEDS: std::ops::Range<u32> = 100_000_000..1_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Course {
    /// A new cave for every run.
    Endless,
    Daily,
    Seed(Seed),
    /// The cave of a replay, against its ghost.
    Race(Replay),
    Watch(Replay),
    Autopilot(Seed),
}

impl Course {
    /// The cave for the next run.
    pub fn cave(&self) -> Cave {
        match self {
            Self::Endless => {
                let bits = rand::TryRng::try_next_u32(&mut rand::rngs::SysRng)
                    .unwrap_or_else(|_| Timestamp::now().subsec_nanosecond().unsigned_abs());
                Cave::new((ENDLESS_SEEDS.start + bits % ENDLESS_SEEDS.len() as u32).into())
            }
            Self::Daily => Cave::new(daily_seed(Timestamp::now())),
            Self::Seed(seed) | Self::Autopilot(seed) => Cave::new(*seed),
            Self::Race(replay) | Self::Watch(replay) => replay.cave().clone(),
        }
    }

    /// Whether the player is at the controls.
    pub fn is_played(&self) -> bool {
        !matches!(self, Self::Watch(_) | Self::Autopilot(_))
    }

    /// The variant under which its rounds are recorded.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Endless => "endless",
            Self::Daily => "daily",
            Self::Seed(_) => "seed",
            Self::Race(_) => "race",
            Self::Watch(_) => "watch",
            Self::Autopilot(_) => "autopilot",
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Endless => "Endless",
            Self::Daily => "Daily cave",
            Self::Seed(_) => "Chosen cave",
            Self::Race(_) => "Ghost race",
            Self::Watch(_) => "Replay",
            Self::Autopilot(_) => "Autopilot",
        }
    }
}

/// The date in UTC as a number, such as 20270131, so that any past day's cave can be typed.
fn daily_seed(now: Timestamp) -> Seed {
    let date = now.to_zoned(TimeZone::UTC).date();
    let number =
        i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day());
    number.unsigned_abs().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_cave_changes_at_midnight_in_utc() {
        let seed = |time: &str| daily_seed(time.parse().unwrap()).get();
        assert_eq!(seed("2027-01-31T23:59:59Z"), 20_270_131);
        assert_eq!(seed("2027-02-01T12:59:59+13:00"), 20_270_131);
        assert_eq!(seed("2027-01-31T16:00:00-08:00"), 20_270_201);
    }
}
