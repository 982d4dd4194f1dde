//! How often a game can be won, from a sample of deals.

use std::fmt;

use crate::solution::Verdict;

/// How sure an interval is to hold the true rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Confidence {
    /// 95%.
    Percent95,
    /// 99.9%.
    Permille999,
}

/// A count of verdicts.
///
/// ```
/// use parlour_solver::{Confidence, WinRate};
///
/// let rate = WinRate { winnable: 81, lost: 182, unknown: 0 };
/// let (least, most) = rate.interval(Confidence::Percent95);
/// assert_eq!(format!("{least:.4} to {most:.4}"), "0.2553 to 0.3662");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinRate {
    /// Deals that can be won.
    pub winnable: u64,
    /// Deals that cannot.
    pub lost: u64,
    /// Deals left undecided.
    pub unknown: u64,
}

impl WinRate {
    /// Counts one more deal.
    pub fn add(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Winnable => &mut self.winnable,
            Verdict::Lost => &mut self.lost,
            Verdict::Unknown => &mut self.unknown,
        } += 1;
    }

    /// How many deals were counted.
    pub fn total(&self) -> u64 {
        self.winnable + self.lost + self.unknown
    }

    /// Wilson's interval for the winnable share, from 0 to 1. Undecided deals count as lost for its
    /// lower end, and as winnable for its upper end.
    pub fn interval(&self, confidence: Confidence) -> (f64, f64) {
        let z: f64 = match confidence {
            Confidence::Percent95 => 1.959_964,
            Confidence::Permille999 => 3.290_527,
        };
        let total = self.total() as f64;
        let end = |wins: u64, side: f64| {
            let wins = wins as f64;
            let spread = z * (wins * (total - wins) / total.max(1.0) + z * z / 4.0).sqrt();
            ((wins + z * z / 2.0 + side * spread) / (total + z * z)).clamp(0.0, 1.0)
        };
        (end(self.winnable, -1.0), end(self.winnable + self.unknown, 1.0))
    }
}

impl fmt::Display for WinRate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let WinRate { winnable, lost, unknown } = *self;
        let share = 100.0 * winnable as f64 / self.total().max(1) as f64;
        let (least, most) = self.interval(Confidence::Percent95);
        write!(
            f,
            "{winnable} winnable, {lost} lost, {unknown} unknown: win rate {share:.2}% \
             (95% confidence interval {:.2}% to {:.2}%)",
            100.0 * least,
            100.0 * most
        )
    }
}
