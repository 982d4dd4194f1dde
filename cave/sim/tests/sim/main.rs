//! The simulation, through its public interface.

mod cave;
mod fairness;
mod flight;
mod pacing;
mod replays;

use parlour_cave_sim::{Autopilot, Cave, Flight, Input, Replay, Seed};
use proptest::{prelude::*, test_runner::RngSeed};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..Default::default()
    }
}

fn any_cave() -> impl Strategy<Value = Cave> {
    (0..=Seed::MAX.get()).prop_map(|seed| Cave::new(Seed::new(seed).unwrap()))
}

/// Flies to a crash or to `distance`, with `extra` added to the pilot's lift, and shows `watch`
/// the flight after each tick.
fn fly(
    cave: &Cave,
    mut pilot: Autopilot,
    distance: f64,
    extra: impl Fn(u32) -> Input,
    mut watch: impl FnMut(&Flight),
) -> (Flight, Replay) {
    let (mut flight, mut replay) = (Flight::new(cave.clone()), Replay::new(cave.clone()));
    while flight.is_flying() && flight.distance() < distance {
        let input = pilot.steer(&flight) | extra(flight.outcome().ticks);
        replay.record(input);
        flight.step(input);
        watch(&flight);
    }
    (flight, replay)
}

/// A run of the usual autopilot that boosts and brakes in turn.
fn varied_run(cave: &Cave, distance: f64) -> (Flight, Replay) {
    let extra = |tick| [Input::NONE, Input::BOOST, Input::BRAKE][tick as usize / 100 % 3];
    fly(cave, Autopilot::default(), distance, extra, |_| {})
}
