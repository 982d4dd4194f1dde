use crate::{time::TICK, tuning::values::ScoreTuning};

/// The bonus for skimming the walls.
#[derive(Clone, Debug, Default)]
pub(super) struct SkimStreak {
    pub bonus: f64,
    /// Zero between streaks.
    pub multiplier: u32,
    time_skimming: f64,
    time_away: f64,
}

impl SkimStreak {
    /// Scores a tick in which the ship flew `metres`.
    pub fn tick(&mut self, tuning: &ScoreTuning, skimming: bool, metres: f64) {
        if skimming {
            self.time_away = 0.0;
            self.time_skimming += TICK;
            let steps = (self.time_skimming / tuning.skim_step_time) as u32;
            self.multiplier = steps.saturating_add(1).min(tuning.greatest_multiplier);
            self.bonus += metres * tuning.skim_per_metre * f64::from(self.multiplier);
        } else {
            self.time_away += TICK;
            if self.time_away > tuning.skim_grace_time {
                *self = Self { bonus: self.bonus, ..Self::default() };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::Tuning;

    #[test]
    fn a_streak_grows_to_its_cap_survives_a_hop_and_lapses() {
        let tuning = Tuning::default().0.score;
        let mut streak = SkimStreak::default();
        let mut fly = |skimming, seconds: f64| {
            let before = streak.bonus;
            (0..(seconds / TICK).round() as u32).for_each(|_| streak.tick(&tuning, skimming, 0.25));
            (streak.multiplier, streak.bonus - before)
        };
        assert_eq!(fly(true, 0.3), (1, 9.0 * 2.0));
        assert_eq!(fly(true, 0.3).0, 2);
        assert_eq!(fly(false, 1.0), (2, 0.0));
        assert_eq!(fly(true, 5.0).0, 8);
        assert_eq!(fly(true, 0.3), (8, 9.0 * 2.0 * 8.0));
        assert_eq!(fly(false, 2.0), (0, 0.0));
    }
}
