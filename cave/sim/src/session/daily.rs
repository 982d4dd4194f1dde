//! The daily cave: its seed, its medals and the player's past days.

use std::time::Duration;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::{
    autopilot::{Autopilot, PilotStyle},
    cave::Cave,
    flight::Flight,
    seed::Seed,
};

/// The autopilots that set the medals stop here, if they get so far.
const MEDAL_DISTANCE: f64 = 6000.0;

/// The date in UTC as a number, such as 20270131, so that any past day's cave can be typed.
pub fn daily_seed(now: Timestamp) -> Seed {
    let date = now.to_zoned(TimeZone::UTC).date();
    let number =
        i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day());
    number.unsigned_abs().into()
}

/// The day whose daily cave has this seed, if there is one.
pub fn day_of_seed(seed: Seed) -> Option<Date> {
    let number = seed.get();
    Date::new((number / 10_000).try_into().ok()?, (number / 100 % 100) as i8, (number % 100) as i8)
        .ok()
}

/// A prize for a score in the daily cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    /// The lowest.
    Bronze,
    /// The middle one.
    Silver,
    /// The highest.
    Gold,
}

impl Medal {
    /// Every medal, from the lowest.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Its name for players.
    pub fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }
}

/// The score that each medal takes in one cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalScores([u64; 3]);

impl MedalScores {
    /// The scores of three autopilots, in order, down to a whole hundred: the safe one at 600 and
    /// 400 ms, and the bold one at 350 ms.
    pub fn of(cave: &Cave) -> Self {
        let pilots = [(600, PilotStyle::Safe), (400, PilotStyle::Safe), (350, PilotStyle::Bold)];
        let mut scores = pilots.map(|(reaction, style)| {
            let mut flight = Flight::new(cave.clone());
            Autopilot::new(Duration::from_millis(reaction)).style(style).fly(
                &mut flight,
                MEDAL_DISTANCE,
                |_| {},
            );
            flight.score().total() / 100 * 100
        });
        scores.sort_unstable();
        // No medal is a gift, or comes with the one below.
        let mut least = 500;
        Self(scores.map(|score| {
            let score = score.max(least);
            least = score + 500;
            score
        }))
    }

    /// The score that wins `medal`.
    pub fn needed(self, medal: Medal) -> u64 {
        self.0[medal as usize]
    }

    /// The best medal that `score` wins.
    pub fn won_by(self, score: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.needed(medal))
    }
}

/// How the player did in one day's cave, on that day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyRecord {
    /// The cave's seed, which is the date.
    pub seed: Seed,
    /// Runs flown.
    pub attempts: u32,
    /// The best score.
    pub score: u64,
    /// The best medal.
    pub medal: Option<Medal>,
}

/// How many days running have been flown, up to today or yesterday. `days` has the latest first.
pub(super) fn streak(days: &[DailyRecord], today: Seed) -> u32 {
    let Some(today) = day_of_seed(today) else { return 0 };
    let mut flown =
        days.iter().filter_map(|day| day_of_seed(day.seed)).filter(|&day| day <= today).peekable();
    let latest = if flown.peek() == Some(&today) { Some(today) } else { today.yesterday().ok() };
    let wanted = std::iter::successors(latest, |day| day.yesterday().ok());
    flown.zip(wanted).take_while(|(flown, wanted)| flown == wanted).count() as u32
}
