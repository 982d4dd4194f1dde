//! Shares the search for a winnable deal among many, where most are left undecided.
//!
//! Each deal gets a glance. Those that come nearest to a win climb a step, and are tried for longer.

use parlour_dark::DealNumber;

/// How many positions a deal gets on the lowest step, and how many times more on each higher one.
const GLANCE: u64 = 300;
const GROWTH: u64 = 6;
/// One in so many climbs, so that each step has an equal share of the time.
const CLIMBERS: usize = GROWTH as usize;

#[derive(Default)]
struct Step {
    /// The undecided deals that have not climbed, each with the least work that was left.
    waiting: Vec<(u32, DealNumber)>,
    climbed: usize,
}

#[derive(Default)]
pub struct DealLadder(Vec<Step>);

impl DealLadder {
    /// How many positions a deal gets on a step.
    pub fn effort(step: usize) -> u64 {
        GLANCE.saturating_mul(GROWTH.saturating_pow(step as u32))
    }

    /// Notes a deal that was tried on a step, and left undecided.
    pub fn add(&mut self, step: usize, deal: DealNumber, least_work: u32) {
        self.0.resize_with(self.0.len().max(step + 1), Step::default);
        self.0[step].waiting.push((least_work, deal));
    }

    /// A deal that is due to climb, and its new step.
    pub fn climb(&mut self) -> Option<(usize, DealNumber)> {
        let is_due = |step: &Step| (step.waiting.len() + step.climbed) / CLIMBERS > step.climbed;
        let from = self.0.iter().rposition(is_due)?;
        let Step { waiting, climbed } = &mut self.0[from];
        let best = (0..waiting.len()).min_by_key(|&it| waiting[it].0)?;
        *climbed += 1;
        Some((from + 1, waiting.swap_remove(best).1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_of_every_six_climbs() {
        let (mut ladder, mut climbs) = (DealLadder::default(), Vec::new());
        for number in 1..=36 {
            // Deal 15 is the nearest of all.
            ladder.add(0, DealNumber::new(number).unwrap(), number.abs_diff(15) as u32);
            while let Some((step, deal)) = ladder.climb() {
                climbs.push((step, deal.get()));
                ladder.add(step, deal, deal.get().abs_diff(15) as u32);
            }
        }
        assert_eq!(climbs, [(1, 6), (1, 12), (1, 15), (1, 14), (1, 16), (1, 13), (2, 15)]);
    }
}
