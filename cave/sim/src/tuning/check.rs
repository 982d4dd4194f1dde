//! A replay brings its own tuning, so each value is held to a range in which the simulation
//! stays finite and a tick stays cheap.

use std::ops::RangeInclusive;

use super::values::{
    Bounds, CameraTuning, CaveTuning, CoinTuning, Ramp, ScoreTuning, ShipTuning, StyleTuning,
    TuningValues,
};

type Checked = Result<(), String>;
type Range = RangeInclusive<f64>;

fn number(name: &str, value: f64, range: Range) -> Checked {
    if range.contains(&value) {
        return Ok(());
    }
    // Written out in full, a wild value would be hundreds of digits long.
    let value = if value.abs() < 1e9 { value.to_string() } else { format!("{value:e}") };
    Err(format!("{name} is {value}, but must be from {} to {}", range.start(), range.end()))
}

fn ramp(name: &str, ramp: Ramp, range: Range) -> Checked {
    number(&format!("{name}.start"), ramp.start, range.clone())?;
    number(&format!("{name}.end"), ramp.end, range)
}

fn bounds(name: &str, Bounds { least, greatest }: Bounds, range: Range) -> Checked {
    ramp(&format!("{name}.least"), least, range.clone())?;
    number(&format!("{name}.greatest.start"), greatest.start, least.start..=*range.end())?;
    number(&format!("{name}.greatest.end"), greatest.end, least.end..=*range.end())
}

fn within(name: &str, checked: Checked) -> Checked {
    checked.map_err(|fault| format!("{name}.{fault}"))
}

pub(super) fn check(values: &TuningValues) -> Checked {
    within("cave", values.cave.check())?;
    within("coins", values.coins.check())?;
    within("ship", values.ship.check())?;
    within("camera", values.camera.check())?;
    within("score", values.score.check())
}

impl CaveTuning {
    fn check(&self) -> Checked {
        number("full_difficulty", self.full_difficulty, 1.0..=1e6)?;
        number("lowest", self.lowest, -1000.0..=1000.0)?;
        number("highest", self.highest, self.lowest + 1.0..=1001.0)?;
        number("region_length", self.region_length, 100.0..=2000.0)?;
        number("calm_length", self.calm_length, 10.0..=self.region_length / 3.0)?;
        number("run_in", self.run_in, self.calm_length..=self.region_length / 2.0)?;
        number("calm_widening", self.calm_widening, 0.0..=1.0)?;
        ramp("aperture", self.aperture, 1.0..=self.highest - self.lowest)?;
        number("carving_reach", self.carving_reach, 0.0..=10.0)?;
        ramp("roughness", self.roughness, 0.0..=20.0)?;
        number("roughness_wavelength", self.roughness_wavelength, 1.0..=1000.0)?;
        let spikes = &self.spikes;
        ramp("spikes.chance", spikes.chance, 0.0..=1.0)?;
        number("spikes.least_section", spikes.least_section, 10.0..=2000.0)?;
        ramp("spikes.height", spikes.height, 0.0..=1.0)?;
        number("spikes.shrink_on_slopes", spikes.shrink_on_slopes, 0.0..=10.0)?;
        number("spikes.half_width", spikes.half_width, 0.25..=self.calm_length)?;
        number("spikes.hollow", spikes.hollow, 0.0..=2.0)?;
        number("spikes.hollow_half_width", spikes.hollow_half_width, 1.0..=self.calm_length)?;
        within("random", self.random.check())?;
        within("sinusoidal", self.sinusoidal.check())?;
        within("square_wave", self.square_wave.check())?;
        within("long_slopes", self.long_slopes.check())
    }
}

impl StyleTuning {
    fn check(&self) -> Checked {
        bounds("flat", self.flat, 1.0..=1000.0)?;
        bounds("slant", self.slant, 1.0..=1000.0)?;
        bounds("slope", self.slope, 0.01..=10.0)?;
        number("rounding", self.rounding, 0.01..=0.5)?;
        number("aperture", self.aperture, 0.25..=4.0)
    }
}

impl CoinTuning {
    fn check(&self) -> Checked {
        number("radius", self.radius, 0.0..=5.0)?;
        number("spacing", self.spacing, 1.0..=100.0)?;
        number("chance", self.chance, 0.0..=1.0)?;
        let least = self.least_in_line.into();
        number("least_in_line", least, 1.0..=100.0)?;
        number("greatest_in_line", self.greatest_in_line.into(), least..=100.0)?;
        number("stray", self.stray, 0.0..=0.5)?;
        number("dying_time", self.dying_time, 0.01..=10.0)
    }
}

impl ShipTuning {
    fn check(&self) -> Checked {
        let mass = self.mass;
        number("mass", mass, 0.1..=1e6)?;
        number("hitbox_radius", self.hitbox_radius, 0.05..=2.0)?;
        number("gravity", self.gravity, 0.0..=200.0)?;
        number("lift", self.lift, 0.0..=400.0 * mass)?;
        number("drag.x", self.drag.x, 0.5 * mass..=20.0 * mass)?;
        number("drag.y", self.drag.y, 0.0..=20.0 * mass)?;
        ramp("cruise_speed", self.cruise_speed, 1.0..=200.0)?;
        number("least_speed", self.least_speed, 1.0..=200.0)?;
        number("boost", self.boost, 0.0..=100.0 * mass)?;
        number("brake", self.brake, 0.0..=100.0 * mass)?;
        number("ease_in_time", self.ease_in_time, 0.01..=10.0)?;
        number("dying_time", self.dying_time, 0.01..=10.0)
    }
}

impl CameraTuning {
    fn check(&self) -> Checked {
        let mass = self.mass;
        number("mass", mass, 0.1..=1e6)?;
        number("stiffness", self.stiffness, 0.1 * mass..=400.0 * mass)?;
        number("friction", self.friction, 0.5 * mass..=40.0 * mass)?;
        number("greatest_pull", self.greatest_pull, mass..=1000.0 * mass)?;
        number("view.x", self.view.x, 16.0..=100.0)?;
        number("view.y", self.view.y, 9.0..=100.0)?;
        number("lead", self.lead, 0.0..=self.view.x / 2.0)
    }
}

impl ScoreTuning {
    fn check(&self) -> Checked {
        number("per_metre", self.per_metre, 0.0..=1000.0)?;
        number("per_coin", self.per_coin, 0.0..=1e6)?;
        number("skim_range", self.skim_range, 0.0..=5.0)?;
        number("skim_per_metre", self.skim_per_metre, 0.0..=1000.0)?;
        number("skim_step_time", self.skim_step_time, 0.01..=60.0)?;
        number("skim_grace_time", self.skim_grace_time, 0.0..=60.0)?;
        number("greatest_multiplier", self.greatest_multiplier.into(), 1.0..=100.0)
    }
}
