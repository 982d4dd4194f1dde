//! The pieces of which each kind of region is made. A stretch of rest comes first, then strain.

use super::{
    builder::{REST, ROUGH, RegionBuilder},
    carving::Carving,
    hazards::{hazard, ribs},
    order::{familiar, group, introduced, region},
    pieces::{fork, gate, light, low_roof, lure, pillars, reef, slope, step, vent},
};
use crate::{
    seed::Seed,
    terrain::{RegionContents, RegionKind, TreasureKind},
};

/// A hazard is first met in a cave this many times as wide as usual.
const FIRST_MEETING: f64 = 1.3;

/// The length of the slopes down to a lake and up from it.
const SHORE: f64 = 44.0;

pub(crate) fn plan(seed: Seed, number: u64) -> (Carving, RegionContents) {
    let mut cave = RegionBuilder::new(seed, region(seed, number));
    rest(&mut cave);
    if let Some(new) = introduced(number) {
        cave.go(12.0, 0.0, FIRST_MEETING);
        hazard(&mut cave, new, FIRST_MEETING);
        cave.go(16.0, 0.0, REST);
    }
    let grouped = group(number);
    grouped.iter().for_each(|&each| hazard(&mut cave, each, 1.1));

    let familiar = familiar(cave.region);
    let spare = if cave.contents.water.is_some() { SHORE / 4.0 } else { 0.0 };
    let (mut turn, mut misfits) = (0, 0);
    while misfits < 4 {
        let fitted = cave.attempt(spare, |cave| {
            if turn % 3 == 1 && !familiar.is_empty() {
                let chosen = familiar[cave.random.below(familiar.len())];
                hazard(cave, chosen, 1.0);
            } else {
                own_piece(cave, turn);
            }
        });
        turn += 1;
        misfits += u32::from(!fitted);
    }
    if cave.contents.water.is_none() {
        while cave.attempt(0.0, |cave| slope(cave, [20.0, 26.0], [0.12, 0.2], REST)) {}
    }
    cave.finish(seed)
}

/// The wide start of a region, which offers a choice or a ring.
fn rest(cave: &mut RegionBuilder) {
    let first = cave.region.number == 0;
    cave.go(if first { 44.0 } else { 24.0 }, 0.0, REST);
    match cave.region.kind {
        RegionKind::Lake => {
            // The water lies below the floor at the borders, and half an aperture below the middle.
            let level = -REST * cave.aperture() / 2.0 - ROUGH - 0.5;
            cave.contents.water = Some(level);
            cave.go(SHORE, level + cave.aperture() / 2.0, 1.0);
        }
        _ if first => {
            slope(cave, [28.0, 32.0], [0.08, 0.12], REST);
            fork(cave);
        }
        RegionKind::Embers | RegionKind::Tides | RegionKind::Steps | RegionKind::Deeps
            if cave.region.number % 9 != 6 =>
        {
            fork(cave);
        }
        _ => lure(cave, TreasureKind::Ring, REST),
    }
}

/// The next of the pieces that give a region its character.
fn own_piece(cave: &mut RegionBuilder, turn: u32) {
    let tight = turn % 3 == 2;
    match cave.region.kind {
        RegionKind::Lake => {
            let level = cave.contents.water.unwrap_or_default();
            low_roof(cave, level);
            if !tight {
                reef(cave, level);
            }
        }
        RegionKind::Pillars => pillars(cave, if turn == 0 { 4 } else { 2 }),
        RegionKind::Throat => ribs(cave, if turn == 0 { 10 } else { 6 }),
        _ if tight => gate(cave),
        RegionKind::Embers => {
            cave.heading = cave.random.sign();
            slope(cave, [20.0, 32.0], [0.12, 0.26], 1.0);
            if cave.random.chance(0.4) {
                lure(cave, TreasureKind::Coin, 1.0);
            }
        }
        RegionKind::Tides => (0..2).for_each(|_| slope(cave, [24.0, 30.0], [0.2, 0.27], 1.0)),
        RegionKind::Steps => (0..2).for_each(|_| step(cave)),
        RegionKind::Deeps => slope(cave, [50.0, 76.0], [0.22, 0.28], 1.0),
        RegionKind::Dark => {
            light(cave, cave.at.x + 16.0);
            slope(cave, [28.0, 40.0], [0.12, 0.22], 1.0);
        }
        RegionKind::Vents => vent(cave),
    }
}
