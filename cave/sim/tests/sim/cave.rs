use std::collections::HashSet;

use parlour_cave_sim::{Cave, Seed, Survey, Tuning};
use proptest::prelude::*;

use crate::flying::{any_cave, any_cave_of_either_generator, seeded};

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_order_of_sampling_changes_nothing(
        cave in any_cave_of_either_generator(),
        places in prop::collection::vec(prop_oneof![-100.0..2000.0, 0.0..1e9], 60),
    ) {
        let mut survey = Survey::new(cave.clone());
        for &x in places.iter().chain(places.iter().rev()) {
            prop_assert_eq!(survey.walls(x), cave.walls(x));
        }
    }

    #[test]
    fn the_walls_are_continuous_open_and_within_the_world(
        cave in any_cave(),
        first_post in prop_oneof![Just(-200_i64), 0..4_000_000_000_i64],
    ) {
        let mut survey = Survey::new(cave);
        for post in first_post..first_post + 24_000 {
            let (here, next) = (survey.post(post), survey.post(post + 1));
            let step = (next.top - here.top).abs().max((next.bottom - here.bottom).abs());
            prop_assert!(step / Cave::POST_SPACING < 7.0, "a step of {step} at post {post}");
            prop_assert!(here.aperture() > 4.0, "{here:?} at post {post}");
            prop_assert!(here.top <= 26.0 && here.bottom >= -26.0, "{here:?} at post {post}");
        }
    }

    #[test]
    fn each_four_regions_hold_all_four_styles_and_none_comes_twice_running(cave in any_cave()) {
        let styles: Vec<_> = (0..80).map(|n| cave.region(f64::from(n) * 400.0 + 1.0).kind).collect();
        prop_assert!(styles.windows(2).all(|pair| pair[0] != pair[1]));
        prop_assert!(styles.chunks(4).all(|four| four.iter().collect::<HashSet<_>>().len() == 4));
    }
}

#[test]
fn an_overhang_is_taken_off_and_the_floor_follows() {
    let smooth = include_str!("../../tuning.ron")
        .replace("roughness: (start: 1.7, end: 3.0)", "roughness: (start: 0.0, end: 0.0)")
        .replace("chance: (start: 0.2, end: 0.35)", "chance: (start: 0.0, end: 0.0)");
    let mut survey = Survey::new(Cave::with_tuning(1.into(), smooth.parse::<Tuning>().unwrap()));
    let at_the_top =
        (20_000..100_000).map(|post| survey.post(post)).filter(|walls| walls.top > 26.0 - 1e-9);
    let apertures: Vec<_> = at_the_top.map(|walls| (walls.top, walls.aperture())).collect();
    assert!(!apertures.is_empty());
    assert!(apertures.iter().all(|&(top, aperture)| top < 26.0 + 1e-9 && aperture > 12.7 - 1e-9));
}

/// The mean aperture and the mean bend of the floor over four regions of twenty caves.
fn aperture_and_roughness(from: f64) -> (f64, f64) {
    let first = (from / Cave::POST_SPACING) as i64;
    let (mut aperture, mut roughness) = (0.0, 0.0);
    for seed in 0..20_u32 {
        let mut survey = Survey::new(Cave::classic(seed.into()));
        for post in first..first + 6400 {
            let [before, here, after] = [-1, 0, 1].map(|by| survey.post(post + by));
            aperture += here.aperture();
            roughness += (before.bottom + after.bottom - 2.0 * here.bottom).abs();
        }
    }
    (aperture / 128_000.0, roughness / 128_000.0)
}

#[test]
fn difficulty_grows_plainly_and_levels_off_by_5000_metres() {
    let [early, middle, late, far] = [0.0, 1600.0, 6400.0, 160_000.0].map(aperture_and_roughness);
    assert!(early.0 > middle.0 * 1.25 && middle.0 > late.0 * 1.2, "{early:?} {middle:?} {late:?}");
    assert!(early.1 < middle.1 && middle.1 < late.1, "{early:?} {middle:?} {late:?}");
    assert!((late.0 / far.0 - 1.0).abs() < 0.03 && (late.1 / far.1 - 1.0).abs() < 0.05);
    assert_eq!([0.0, 5000.0, 1e6].map(|x| Cave::classic(0.into()).difficulty(x)), [0.0, 1.0, 1.0]);
}

#[test]
fn every_bit_of_the_seed_matters() {
    let seeds = (0..53).map(|bit| 1 << bit).chain([0, Seed::MAX.get()]);
    let ceilings =
        seeds.map(|seed| Cave::classic(Seed::new(seed).unwrap()).walls(10.0).top.to_bits());
    assert_eq!(ceilings.collect::<HashSet<_>>().len(), 55);
}

#[test]
fn any_x_has_finite_walls() {
    for x in [f64::MIN, f64::MAX, f64::INFINITY, f64::NEG_INFINITY, Cave::FARTHEST, -0.0] {
        assert!(Cave::classic(Seed::MAX).walls(x).aperture() > 4.0, "{x}");
    }
}
