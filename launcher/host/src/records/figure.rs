//! What rounds are measured by.

use super::outcome::Outcome;
use crate::intern::TEXTS;

/// A number that a game reports for each round, and how to rank and show it.
///
/// ```
/// use parlour_host::Figure;
/// const FUEL: Figure = Figure::new("fuel", "Fuel used").lower_is_better().unit("l");
/// assert_eq!(FUEL.format(1234.0), "1,234 l");
/// assert_eq!(Figure::TIME.format(93.5), "1:33");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    id: &'static str,
    name: &'static str,
    unit: &'static str,
    pub(super) lower_is_better: bool,
    pub(super) wins_only: bool,
}

impl Figure {
    /// Seconds taken to win.
    pub const TIME: Self = Self::new("time", "Time").lower_is_better().wins_only().unit("s");
    /// Moves taken to win.
    pub const MOVES: Self = Self::new("moves", "Moves").lower_is_better().wins_only();
    /// How much was completed, from 0 to 100.
    pub const PERCENT: Self = Self::new("percent", "Complete").unit("%");
    /// Points.
    pub const SCORE: Self = Self::new("score", "Score");
    /// Metres.
    pub const DISTANCE: Self = Self::new("distance", "Distance").unit("m");

    /// A figure of which more is better. The id is stored, so it must never change.
    pub const fn new(id: &'static str, name: &'static str) -> Self {
        Self { id, name, unit: "", lower_is_better: false, wins_only: false }
    }

    /// As [`new`](Self::new) with a [`unit`](Self::unit), for a figure that was read from a file.
    pub fn from_text(id: &str, name: &str, unit: &str) -> Self {
        Self::new(TEXTS.get(id), TEXTS.get(name)).unit(TEXTS.get(unit))
    }

    /// Ranks the least as best.
    #[must_use]
    pub const fn lower_is_better(mut self) -> Self {
        self.lower_is_better = true;
        self
    }

    /// Counts only won rounds towards the best and the average.
    #[must_use]
    pub const fn wins_only(mut self) -> Self {
        self.wins_only = true;
        self
    }

    /// Shown after the number. With `"s"`, it is shown as minutes and seconds.
    #[must_use]
    pub const fn unit(mut self, unit: &'static str) -> Self {
        self.unit = unit;
        self
    }

    /// The key under which it is stored.
    pub const fn id(self) -> &'static str {
        self.id
    }

    /// Its name for players.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Whether a round with this outcome counts towards the best and the average.
    pub fn counts(self, outcome: Outcome) -> bool {
        !self.wins_only || outcome == Outcome::Won
    }

    /// A value as players read it.
    pub fn format(self, value: f64) -> String {
        match self.unit {
            "s" => clock(value),
            "" | "%" => format!("{}{}", number(value), self.unit),
            unit => format!("{} {unit}", number(value)),
        }
    }
}

/// A share from 0 to 1, as a percentage. It says 100% or 0% only when that is exact.
pub fn percent(share: f64) -> String {
    let whole = (share * 100.0).round();
    format!("{}%", if share > 0.0 && share < 1.0 { whole.clamp(1.0, 99.0) } else { whole })
}

fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Whole and grouped in thousands, but for a tenth on small numbers.
fn number(value: f64) -> String {
    let tenths = (value * 10.0).round();
    if tenths.abs() < 100.0 && tenths % 10.0 != 0.0 {
        return format!("{:.1}", tenths / 10.0);
    }
    let mut digits = format!("{:.0}", value.abs().round());
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    if tenths < 0.0 { format!("-{digits}") } else { digits }
}
