//! Ways to fly that the tests share.

use parlour_cave_sim::{Autopilot, Cave, Flight, Generator, Replay, Seed, Thrust};
use proptest::{prelude::*, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn any_cave() -> impl Strategy<Value = Cave> {
    (0..=Seed::MAX.get()).prop_map(|seed| Cave::classic(Seed::new(seed).unwrap()))
}

/// Flies to a crash or to `distance`, with `extra` added to the pilot's lift, and shows `watch`
/// the flight after each tick.
pub fn fly(
    cave: &Cave,
    mut pilot: Autopilot,
    distance: f64,
    extra: impl Fn(u32) -> Thrust,
    mut watch: impl FnMut(&Flight),
) -> (Flight, Replay) {
    let (mut flight, mut replay) = (Flight::new(cave.clone()), Replay::new(cave.clone()));
    while flight.is_flying() && flight.distance() < distance {
        let input = pilot.steer(&flight) | extra(flight.summary().ticks);
        replay.record(input);
        flight.step(input);
        watch(&flight);
    }
    (flight, replay)
}

/// A run of the usual autopilot that boosts and brakes in turn.
pub fn varied_run(cave: &Cave, distance: f64) -> (Flight, Replay) {
    let extra = |tick| [Thrust::NONE, Thrust::BOOST, Thrust::BRAKE][tick as usize / 100 % 3];
    fly(cave, Autopilot::default(), distance, extra, |_| {})
}

pub fn second(seed: u32) -> Cave {
    Cave::new(Generator::Second, seed.into())
}

pub fn any_cave_of_either_generator() -> impl Strategy<Value = Cave> {
    (any_cave(), any::<bool>()).prop_map(|(cave, classic)| {
        if classic { cave } else { Cave::new(Generator::Second, cave.seed()) }
    })
}
