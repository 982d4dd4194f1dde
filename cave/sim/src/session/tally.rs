use std::collections::BTreeMap;

use crate::{
    flight::{Flight, FlightEvent},
    terrain::{ObstacleKind, RegionKind},
    thrust::Thrust,
};

/// What goals are measured by in a flight, beyond its summary.
#[derive(Clone, Debug, Default)]
pub struct FlightTally {
    /// The most metres skimmed in one streak, and those of the present one.
    pub(super) longest_skim: f64,
    skim: f64,
    pub(super) greatest_multiplier: u32,
    pub(super) narrow_ways: u32,
    pub(super) boosted: f64,
    pub(super) floated: f64,
    /// The most metres between two streaks, and where the last one ended.
    pub(super) longest_clear: f64,
    clear_from: f64,
    pub(super) passed: BTreeMap<ObstacleKind, u32>,
    /// The regions reached, in order. All but the last have been flown through.
    pub(super) regions: Vec<RegionKind>,
    pub(super) beat_ghost: bool,
    wet: bool,
    x: f64,
}

impl FlightTally {
    pub(super) fn new(flight: &Flight) -> Self {
        let x = flight.distance();
        Self { regions: vec![flight.cave().region(x).kind], x, clear_from: x, ..Self::default() }
    }

    /// Counts the tick that `flight` has just made.
    pub(super) fn tick(&mut self, flight: &Flight, input: Thrust, events: &[FlightEvent]) {
        let metres = flight.distance() - std::mem::replace(&mut self.x, flight.distance());
        for event in events {
            match *event {
                FlightEvent::NarrowWayTaken => self.narrow_ways += 1,
                FlightEvent::Passed(kind) => *self.passed.entry(kind).or_default() += 1,
                FlightEvent::RegionEntered(region) => self.regions.push(region.kind),
                FlightEvent::Splashed(_) => self.wet = !self.wet,
                _ => {}
            }
        }
        if flight.skim().is_some() {
            (self.skim, self.clear_from) = (self.skim + metres, self.x);
        } else if flight.multiplier() == 0 {
            self.skim = 0.0;
        }
        self.longest_skim = self.longest_skim.max(self.skim);
        self.longest_clear = self.longest_clear.max(self.x - self.clear_from);
        self.greatest_multiplier = self.greatest_multiplier.max(flight.multiplier());
        self.boosted += if input.holds(Thrust::BOOST) { metres } else { 0.0 };
        self.floated += if self.wet { metres } else { 0.0 };
    }
}
