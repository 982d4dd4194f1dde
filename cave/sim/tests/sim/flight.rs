use std::time::Duration;

use parlour_cave_sim::{Autopilot, Cave, Flight, FlightEvent, Life, Survey, Thrust, Vector};
use proptest::prelude::*;

use crate::flying::{any_cave, fly, seeded, varied_run};

/// The distance to the walls, found by sampling them every centimetre.
fn clearance(survey: &mut Survey, at: Vector) -> f64 {
    let distances = (-100..=100).flat_map(|step| {
        let x = at.x + f64::from(step) / 100.0;
        let walls = survey.walls(x);
        [walls.top, walls.bottom].map(|y| (Vector::new(x, y) - at).length())
    });
    distances.fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_ship_crashes_when_it_touches_and_never_leaves_the_cave(
        cave in any_cave(),
        presses in prop::collection::vec((any::<[bool; 3]>(), 1..30_usize), 60),
    ) {
        let (mut flight, mut survey) = (Flight::new(cave.clone()), Survey::new(cave));
        let inputs = presses.into_iter().flat_map(|([lift, boost, brake], ticks)| {
            vec![Thrust::LIFT.when(lift) | Thrust::BOOST.when(boost) | Thrust::BRAKE.when(brake); ticks]
        });
        for input in inputs.chain([Thrust::LIFT; 600]) {
            flight.step(input);
            let at = flight.ship().position;
            let walls = survey.walls(at.x);
            prop_assert!(walls.bottom < at.y && at.y < walls.top);
            prop_assert!(clearance(&mut survey, at) >= 0.5 - 1e-6);
            if !flight.is_flying() {
                break;
            }
        }
        prop_assert!(clearance(&mut survey, flight.ship().position) < 0.502);
    }
}

#[test]
fn boost_and_brake_change_the_speed_down_to_the_least() {
    let speeds = |extra| {
        let mut speeds = Vec::new();
        let watch = |flight: &Flight| speeds.push(flight.ship().velocity.x);
        fly(&Cave::classic(1.into()), Autopilot::default(), 80.0, |_| extra, watch);
        speeds
    };
    let [braked, plain, boosted] = [Thrust::BRAKE, Thrust::NONE, Thrust::BOOST].map(speeds);
    assert!(braked.iter().all(|&speed| speed == 12.0));
    assert!((plain[plain.len() - 1] - 17.3).abs() < 0.2);
    assert!((boosted[boosted.len() - 1] - 26.3).abs() < 0.2);
}

#[test]
fn a_death_starts_plays_and_finishes_and_the_camera_comes_to_rest() {
    let mut flight = Flight::new(Cave::classic(1.into()));
    while !matches!(flight.step(Thrust::NONE), [.., FlightEvent::DeathStarted(_)]) {}
    let at_the_crash = flight.summary();
    assert_eq!(flight.life(), Life::Dying(0.0));

    let later: Vec<_> = (0..1200).map(|_| flight.step(Thrust::LIFT).to_vec()).collect();
    assert_eq!(later.concat(), [FlightEvent::DeathFinished]);
    assert!(later.iter().position(|events| !events.is_empty()).unwrap().abs_diff(144) <= 1);
    assert_eq!((flight.life(), flight.summary()), (Life::Dead, at_the_crash));
    assert!(flight.camera().velocity.length() < 1e-3);
}

#[test]
fn a_coin_is_taken_once_and_goes_through_dying_to_dead() {
    let (mut flight, mut pilot) = (Flight::new(Cave::classic(1.into())), Autopilot::default());
    let place = loop {
        if let [FlightEvent::CoinTaken(place)] = *flight.step(pilot.steer(&flight)) {
            break place;
        }
    };
    let mut lives = Vec::new();
    for _ in 0..60 {
        lives.push(flight.treasures().find(|coin| coin.position == place).unwrap().life);
        assert!(!flight.step(pilot.steer(&flight)).contains(&FlightEvent::CoinTaken(place)));
    }
    assert_eq!((lives[0], lives[59]), (Life::Dying(0.0), Life::Dead));
    assert!(matches!(lives[24], Life::Dying(share) if (share - 0.5).abs() < 1e-9));
}

#[test]
fn the_score_is_distance_coins_and_skimming() {
    let pilot = Autopilot::new(Duration::from_millis(500));
    let (flight, _) = fly(&Cave::classic(1.into()), pilot, 5000.0, |_| Thrust::NONE, |_| {});
    let summary = flight.summary();
    assert!(summary.coins > 0 && flight.score().skimming > 0);
    assert_eq!(
        summary.score,
        summary.distance as u64 + 20 * u64::from(summary.coins) + flight.score().skimming
    );
}

#[test]
fn coins_far_behind_are_forgotten() {
    let (flight, _) = varied_run(&Cave::classic(1.into()), 2000.0);
    assert!(flight.distance() >= 2000.0);
    assert!(flight.treasures().all(|coin| (1800.0..2400.0).contains(&coin.position.x)));
}
