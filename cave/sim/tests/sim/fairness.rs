use std::time::Duration;

use parlour_cave_sim::{Autopilot, Cave, Flight, Seed, TICKS_PER_SECOND, Thrust};

use crate::flying::fly;

fn distance_flown(seed: u64, pilot: Autopilot) -> f64 {
    let cave = Cave::classic(Seed::new(seed).unwrap());
    fly(&cave, pilot, 5000.0, |_| Thrust::NONE, |_| {}).0.distance()
}

#[test]
fn the_autopilot_flies_5000_metres_of_1000_seeds() {
    let greatest = Seed::MAX.get();
    let seeds: Vec<_> = (0..300)
        .chain(greatest - 299..=greatest)
        .chain((1..=396).map(|step| greatest / 397 * step))
        .chain([(1 << 31) - 1, 1 << 31, (1 << 32) - 1, 1 << 32])
        .collect();
    assert_eq!(seeds.len(), 1000);
    let crashed: Vec<_> = seeds
        .into_iter()
        .filter(|&seed| distance_flown(seed, Autopilot::default()) < 5000.0)
        .collect();
    assert_eq!(crashed, [0_u64; 0]);
}

#[test]
fn the_classic_autopilot_flies_as_it_did_in_the_first_release() {
    let flown =
        fly(&Cave::classic(7.into()), Autopilot::default(), 5000.0, |_| Thrust::NONE, |_| {})
            .0
            .summary();
    assert_eq!(
        (flown.distance, flown.score, flown.coins, flown.ticks),
        (5000.215048556565, 10140, 257, 24614)
    );
}

#[test]
fn slower_pilots_die_sooner() {
    let totals = [250, 500, 600, 800, 1200].map(|reaction| {
        let pilot = Autopilot::new(Duration::from_millis(reaction));
        (0..12).map(|seed| distance_flown(seed, pilot.clone())).sum::<f64>()
    });
    assert!(totals.is_sorted_by(|quicker, slower| quicker > slower), "{totals:?}");
}

#[test]
fn holding_lift_or_doing_nothing_crashes_within_seconds_but_not_at_once() {
    for seed in 0..100_u32 {
        for input in [Thrust::NONE, Thrust::LIFT, Thrust::LIFT | Thrust::BRAKE, Thrust::BOOST] {
            let mut flight = Flight::new(Cave::classic(seed.into()));
            (0..3 * TICKS_PER_SECOND).for_each(|_| _ = flight.step(input));
            let summary = flight.summary();
            assert!(summary.crashed && summary.ticks > TICKS_PER_SECOND, "{summary:?}");
        }
    }
}

#[test]
fn the_view_always_shows_the_ship_and_half_a_second_of_cave() {
    for (seed, extra) in (0..12_u32).flat_map(|seed| [(seed, Thrust::NONE), (seed, Thrust::BOOST)])
    {
        let cave = Cave::classic(seed.into());
        let half = cave.tuning().view() * 0.5;
        let mut survey = parlour_cave_sim::Survey::new(cave.clone());
        let watch = |flight: &Flight| {
            let (ship, centre) = (flight.ship(), flight.camera().position);
            let ahead = ship.position.x + 0.5 * ship.velocity.x;
            let walls = survey.walls(ahead);
            assert!(ahead < centre.x + half.x && ship.position.x > centre.x - half.x + 2.0);
            assert!((ship.position.y - centre.y).abs() < half.y - 2.0);
            assert!((walls.middle() - centre.y).abs() < half.y, "{walls:?} from {centre:?}");
        };
        fly(&cave, Autopilot::new(Duration::ZERO), 6000.0, |_| extra, watch);
    }
}
