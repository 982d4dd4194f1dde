//! What generator 2 promises of every cave.

use std::{collections::HashSet, time::Duration};

use parlour_cave_sim::{
    Autopilot, Cave, Flight, FlightEvent, Generator, Obstacle, ObstacleKind, PilotStyle,
    RegionKind, Replay, RockSurface, Survey, TICK, Thrust, Vector,
};
use proptest::prelude::*;

use crate::flying::{any_cave, fly, second, seeded};

/// Written when generator 2 was released. Never write it again: it holds later releases to that one.
const RELEASED: &str = include_str!("../samples/generator-2.ron");

fn any_second() -> impl Strategy<Value = Cave> {
    any_cave().prop_map(|cave| Cave::new(Generator::Second, cave.seed()))
}

fn perfect() -> Autopilot {
    Autopilot::new(Duration::ZERO)
}

/// Each event of a flight, with its time in seconds.
fn events(
    cave: Cave,
    mut pilot: Autopilot,
    extra: Thrust,
    distance: f64,
) -> Vec<(f64, FlightEvent)> {
    let (mut flight, mut all) = (Flight::new(cave), Vec::new());
    while flight.is_flying() && flight.distance() < distance {
        let time = f64::from(flight.ticks()) * TICK;
        all.extend(flight.step(pilot.steer(&flight) | extra).iter().map(|&event| (time, event)));
    }
    all
}

fn obstacles(survey: &mut Survey, to: f64) -> Vec<Obstacle> {
    let mut all = Vec::new();
    survey.visit(0.0, to, |contents| all.extend_from_slice(&contents.obstacles));
    all
}

/// How far a place is outside an obstacle as it stands when a ship is there, by sampling its edges.
fn clearance(obstacle: &Obstacle, at: Vector) -> f64 {
    let shape = obstacle.shape(at.x);
    let samples = shape
        .edges()
        .flat_map(|[from, to]| (0..=1000).map(move |step| from.lerp(to, f64::from(step) / 1000.0)));
    samples.map(|sample| (sample - at).length()).fold(f64::MAX, f64::min)
}

#[test]
fn the_released_replay_plays_the_same_to_the_last_bit() {
    let summary = Replay::read(RELEASED.as_bytes()).unwrap().play().summary();
    assert_eq!(
        (summary.distance, summary.score, summary.coins, summary.rings),
        (4802.959818083591, 24731, 384, 21)
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn each_nine_regions_hold_all_nine_kinds_and_none_comes_twice_running(cave in any_second()) {
        let kinds: Vec<_> = cave.regions().take(90).map(|region| region.kind).collect();
        prop_assert!(kinds.windows(2).all(|pair| pair[0] != pair[1]));
        prop_assert!(kinds.chunks(9).all(|nine| nine.iter().collect::<HashSet<_>>().len() == 9));
    }

    #[test]
    fn the_walls_are_continuous_and_open_and_obstacles_convex_and_within_their_region(
        cave in any_second(),
        first in prop_oneof![Just(0_i64), 0..2_000_000_000_i64],
    ) {
        let mut survey = Survey::new(cave);
        for post in first * 1600 - 100..(first + 18) * 1600 {
            let (here, next) = (survey.post(post), survey.post(post + 1));
            let step = (next.top - here.top).abs().max((next.bottom - here.bottom).abs());
            prop_assert!(step < 2.0 && here.aperture() > 3.0, "{here:?} at post {post}");
        }
        for start in (first..first + 18).map(|number| number as f64 * 400.0) {
            for obstacle in &survey.contents(start + 1.0).obstacles {
                let inset = (obstacle.centre.x - start).min(start + 400.0 - obstacle.centre.x);
                prop_assert!(inset > obstacle.half_width + 10.0, "{obstacle:?}");
                let edges: Vec<_> = obstacle.passing_shape().edges().map(|[from, to]| to - from).collect();
                let mut turns = edges.iter().zip(edges.iter().cycle().skip(1));
                prop_assert!(turns.all(|(a, b)| a.x * b.y - a.y * b.x > 0.0), "{obstacle:?}");
            }
        }
    }

    #[test]
    fn every_treasure_lies_in_the_open(cave in any_second()) {
        let mut survey = Survey::new(cave);
        for start in (0..27).chain(2000..2009).map(|number| f64::from(number) * 400.0) {
            for treasure in survey.contents(start).treasures.clone() {
                let (at, walls) = (treasure.position, survey.walls(treasure.position.x));
                prop_assert!(walls.bottom + 1.0 < at.y && at.y < walls.top - 1.0, "{treasure:?} in {walls:?}");
            }
        }
    }

    #[test]
    fn the_wide_way_of_a_fork_is_plainly_wider_and_the_narrow_way_holds_the_treasure(cave in any_second()) {
        let mut survey = Survey::new(cave);
        let mut forks = 0;
        for start in (0..27).map(|number| f64::from(number) * 400.0) {
            let contents = survey.contents(start).clone();
            for fork in &contents.forks {
                let walls = survey.walls((fork.span.start + fork.span.end) / 2.0);
                prop_assert!(((fork.y - walls.bottom) - (walls.top - fork.y)) * fork.narrow_side > 3.0);
                let within: Vec<_> = contents.treasures.iter().filter(|each| fork.span.contains(&each.position.x)).collect();
                prop_assert!(within.len() >= 15 && within.iter().all(|each| (each.position.y - fork.y) * fork.narrow_side > 0.0));
                forks += 1;
            }
        }
        prop_assert!(forks >= 9);
    }

    #[test]
    fn each_moving_thing_is_first_met_alone_and_in_a_wide_place(cave in any_second()) {
        let mut survey = Survey::new(cave);
        let all = obstacles(&mut survey, 7000.0);
        for kind in [ObstacleKind::Stalactite, ObstacleKind::Drifter, ObstacleKind::Jaw] {
            let x = all.iter().find(|each| each.kind == kind).unwrap().centre.x;
            let near = |other: &&Obstacle| other.centre.x != x && (other.centre.x - x).abs() - other.half_width < 35.0;
            prop_assert_eq!(all.iter().find(near), None);
            prop_assert!(survey.walls(x).aperture() > 16.0, "{kind:?} at {x}");
            let combined = |each: &Obstacle| {
                each.kind == kind && all.iter().any(|other| other.kind != kind && other.kind.moves() && (other.centre.x - each.centre.x).abs() < 40.0)
            };
            prop_assert!(all.iter().any(combined), "{kind:?} is never combined");
        }
    }
}

#[test]
fn something_new_comes_within_15_seconds_and_every_30_for_five_minutes() {
    for seed in 0..6 {
        let (mut seen, mut last_new, mut region) =
            (HashSet::new(), 0.0, second(seed).region(0.0).kind);
        let mut last_passed = (f64::MIN, ObstacleKind::Island);
        for (time, event) in events(second(seed), perfect(), Thrust::NONE, 8000.0) {
            // A kind of region, a kind of obstacle, one in a region that lacked it, or two together.
            let mut sights = Vec::new();
            match event {
                FlightEvent::RegionEntered(entered) => {
                    region = entered.kind;
                    sights.push((Some(region), None, None));
                }
                FlightEvent::Passed(kind) => {
                    sights.push((None, Some(kind), None));
                    sights.extend((region > RegionKind::Deeps).then_some((
                        Some(region),
                        Some(kind),
                        None,
                    )));
                    sights.extend((time - last_passed.0 < 1.9).then_some((
                        None,
                        Some(kind),
                        Some(last_passed.1),
                    )));
                    last_passed = (time, kind);
                }
                _ => {}
            }
            let known = seen.len();
            seen.extend(sights);
            if seen.len() > known && last_new < 300.0 {
                let limit = if known == 0 { 15.0 } else { 30.0 };
                assert!(
                    time - last_new <= limit,
                    "seed {seed}: nothing new from {last_new} s to {time} s"
                );
                last_new = time;
            }
        }
        assert!(last_new > 270.0, "seed {seed}: nothing new after {last_new} s");
    }
}

#[test]
fn a_warning_comes_a_second_before_the_fastest_ship_arrives() {
    let cave = second(1);
    let fastest = cave.cruise_speed(Cave::FARTHEST) + 9.0;
    let in_view = cave.tuning().view().x - cave.tuning().view_behind();
    assert!((in_view.min(Obstacle::WARNING) - 4.5) / fastest > 1.0);

    let events = events(cave, perfect(), Thrust::BOOST, 2500.0);
    for kind in [ObstacleKind::Stalactite, ObstacleKind::Drifter, ObstacleKind::Jaw] {
        let times = |wanted| {
            events.iter().filter(move |(_, event)| *event == wanted).map(|(time, _)| *time)
        };
        let leads: Vec<_> = times(FlightEvent::Warned(kind))
            .zip(times(FlightEvent::Passed(kind)))
            .map(|(warned, passed)| passed - warned)
            .collect();
        assert!(
            !leads.is_empty() && leads.iter().all(|lead| (1.3..3.0).contains(lead)),
            "{kind:?}: {leads:?}"
        );
    }
}

#[test]
fn a_moving_thing_is_where_its_warning_shows_while_the_ship_passes() {
    for obstacle in obstacles(&mut Survey::new(second(2)), 8000.0)
        .iter()
        .filter(|each| each.kind.moves() && each.kind != ObstacleKind::Rib)
    {
        for past in [-obstacle.half_width - 0.5, 0.0, obstacle.half_width + 0.5] {
            let (now, shown) = (obstacle.shape(obstacle.centre.x + past), obstacle.passing_shape());
            let strays = now
                .corners()
                .iter()
                .zip(shown.corners())
                .map(|(&now, &shown)| (now - shown).length());
            assert!(strays.fold(0.0, f64::max) < 0.35, "{obstacle:?}");
        }
        assert_ne!(obstacle.shape(obstacle.centre.x - 40.0), obstacle.passing_shape());
    }
}

#[test]
fn a_ship_crashes_on_an_obstacle_when_it_touches_it_and_not_before() {
    let mut hit = HashSet::new();
    for seed in 0..12 {
        let cave = second(seed);
        let mut survey = Survey::new(cave.clone());
        let all = obstacles(&mut survey, 4000.0);
        for kind in all.iter().map(|each| each.kind).collect::<HashSet<_>>() {
            // Straight at the first of its kind.
            let obstacle = all.iter().find(|each| each.kind == kind).unwrap();
            let walls = survey.walls(obstacle.centre.x);
            let aim = (obstacle.centre.y - 1.0).clamp(walls.bottom + 2.5, walls.top - 2.5);
            let mut flight = Flight::starting_at(cave.clone(), obstacle.centre.x - 28.0);
            while flight.is_flying() && flight.distance() < obstacle.centre.x + 10.0 {
                let ship = flight.ship();
                flight.step(Thrust::LIFT.when(ship.position.y + 0.3 * ship.velocity.y < aim));
            }
            if flight.crash().is_some_and(|crash| crash.surface == RockSurface::Obstacle(kind)) {
                let at = flight.ship().position;
                let near = all.iter().filter(|each| (each.centre.x - at.x).abs() < 40.0);
                let gap = near.map(|each| clearance(each, at)).fold(f64::MAX, f64::min);
                assert!((gap - 0.5).abs() < 0.06, "{kind:?} of seed {seed}: {gap}");
                hit.insert(kind);
            }
        }
    }
    assert!(hit.len() >= 4, "{hit:?}");
}

#[test]
fn a_ship_that_lets_go_floats_on_the_lake_and_rises_over_a_vent() {
    let cave = second(3);
    let start_of = |kind| cave.regions().find(|region| region.kind == kind).unwrap().start;
    let mut survey = Survey::new(cave.clone());
    let coast = |from: f64, piloted: f64, to: f64| {
        let mut flight = Flight::starting_at(cave.clone(), from);
        perfect().fly(&mut flight, piloted, |_| {});
        let before = flight.ship();
        while flight.is_flying() && flight.distance() < to {
            flight.step(Thrust::NONE);
        }
        assert!(flight.is_flying());
        (before, flight.ship())
    };
    let lake = start_of(RegionKind::Lake);
    let level = survey.contents(lake).water.unwrap();
    assert!((coast(lake, lake + 70.0, lake + 125.0).1.position.y - level).abs() < 0.2);

    let vents = start_of(RegionKind::Vents);
    let x = survey.contents(vents).vents[0].x;
    let (before, after) = coast(vents, x - 3.5, x + 3.5);
    assert!(after.velocity.y > before.velocity.y + 2.0 && after.position.y > before.position.y);
}

#[test]
fn the_strain_rises_for_ever_and_the_perfect_pilot_flies_its_limit() {
    let cave = second(4);
    assert!([0.0, 1e3, 5e3, 2e4, 1e5, 1e6].map(|x| cave.difficulty(x)).is_sorted_by(|a, b| a < b));
    for seed in 0..10 {
        let mut flight = Flight::starting_at(second(seed), 4e8);
        perfect().fly(&mut flight, 4e8 + 3600.0, |_| {});
        assert_eq!(flight.crash(), None, "seed {seed}");
    }
}

#[test]
fn the_safe_pilot_flies_3000_metres_of_200_seeds_by_the_wide_way() {
    for seed in 0..200 {
        let events = events(second(seed), Autopilot::default(), Thrust::NONE, 3000.0);
        let fault = events.iter().find(|(_, event)| {
            matches!(event, FlightEvent::DeathStarted(_) | FlightEvent::NarrowWayTaken)
        });
        assert_eq!(fault, None, "seed {seed}");
    }
}

#[test]
fn the_bold_pilot_takes_the_narrow_way_and_every_source_adds_up_to_its_score() {
    let bold = || Autopilot::default().style(PilotStyle::Bold);
    assert!(
        events(second(5), bold(), Thrust::NONE, 200.0)
            .iter()
            .any(|(_, event)| *event == FlightEvent::NarrowWayTaken)
    );
    let flight = fly(&second(5), bold(), 600.0, |_| Thrust::NONE, |_| {}).0;
    let (score, summary) = (flight.score(), flight.summary());
    assert!(summary.rings > 0 && score.skimming > 0 && score.boosting > 0, "{score:?}");
    assert_eq!(
        summary.score,
        summary.distance as u64
            + u64::from(20 * summary.coins + 100 * summary.rings)
            + score.skimming
            + score.boosting
    );
}

#[test]
fn boosting_pays_8_points_for_each_metre_gained_but_not_in_classic() {
    let after_ten_seconds = |cave: Cave, extra| {
        let (mut flight, mut pilot) = (Flight::new(cave), perfect());
        (0..1200).for_each(|_| _ = flight.step(pilot.steer(&flight) | extra));
        flight.score().boosting
    };
    // Boost adds 9 m/s, which takes the ship about a second to gain.
    assert!((8 * 78..8 * 86).contains(&after_ten_seconds(second(6), Thrust::BOOST)));
    assert_eq!(after_ten_seconds(second(6), Thrust::NONE), 0);
    assert_eq!(after_ten_seconds(Cave::classic(6.into()), Thrust::BOOST), 0);
}
