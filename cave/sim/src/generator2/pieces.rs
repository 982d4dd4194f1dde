//! The pieces of a region that stand still. Each starts and ends in the middle of the cave.

use super::{
    builder::{REST, ROUGH, RegionBuilder, SMOOTH},
    strain::cruise_speed,
};
use crate::{
    terrain::{
        ConvexPolygon, Fork, Obstacle, ObstacleKind, ObstacleMotion, RegionKind, TreasureKind,
        Vent, Walls,
    },
    vector::Vector,
};

/// The middle of the cave keeps about this near to the height of the borders.
const HEADROOM: f64 = 16.0;

const ISLAND_LENGTH: f64 = 50.0;
const ISLAND_THICKNESS: f64 = 5.0;

/// A rise of `size`, the other way from the last unless that would stray too far.
fn turn(cave: &mut RegionBuilder, size: f64) -> f64 {
    cave.heading = -cave.heading;
    if (cave.at.y + cave.heading * size).abs() > HEADROOM.max(size) {
        cave.heading = -cave.at.y.signum();
    }
    cave.heading * size
}

/// A slope whose length and mean steepness lie within bounds, at times with coins down its middle.
pub(super) fn slope(cave: &mut RegionBuilder, lengths: [f64; 2], steepness: [f64; 2], width: f64) {
    let length = cave.random.between(lengths[0], lengths[1]);
    let size = length * cave.random.between(steepness[0], steepness[1]);
    let (from, rise) = (cave.at, turn(cave, size));
    // A faster ship gets the same time for it.
    cave.go(length * (cruise_speed(from.x) / 22.0).max(1.0), rise, width);
    if width > 1.0 || cave.random.chance(0.25) {
        cave.coins(from, cave.at);
    }
}

/// A steep step. The wall that gives way does so first.
pub(super) fn step(cave: &mut RegionBuilder) {
    let size = cave.aperture() * cave.random.between(0.3, 0.4);
    let (rise, half) = (turn(cave, size), 0.55 * cave.aperture());
    cave.go_to(8.0, 0.0, 2.0 * half, ROUGH);
    let both =
        Walls { top: cave.at.y + half + rise.max(0.0), bottom: cave.at.y - half + rise.min(0.0) };
    cave.carve(2.5, both, ROUGH);
    cave.carve(7.0, both, ROUGH);
    cave.go_to(2.5, rise, 2.0 * half, ROUGH);
    cave.go_to(8.0, 0.0, 2.0 * half, ROUGH);
}

/// How far off the middle a gap may lie, at random.
pub(super) fn stray(cave: &mut RegionBuilder, gap: f64) -> f64 {
    let most = ((cave.aperture() - gap) / 2.0 - 1.0).clamp(0.0, 2.0);
    cave.random.between(-most, most)
}

/// Lights the place `x` from both walls, where the region is dark.
pub(super) fn light(cave: &mut RegionBuilder, x: f64) {
    if cave.region.kind == RegionKind::Dark {
        let hangs = cave.random.chance(0.5);
        cave.lights.extend([(x - 5.0, hangs), (x + 5.0, !hangs)]);
    }
}

/// A stalactite and a stalagmite, with the least gap between their tips.
pub(super) fn gate(cave: &mut RegionBuilder) {
    let gap = cave.gap() * cave.random.between(1.0, 1.2);
    let centre = cave.at + Vector::new(17.0, stray(cave, gap));
    cave.tips
        .extend([1.0, -1.0].map(|side| (centre + Vector::new(0.0, side * gap / 2.0), side > 0.0)));
    light(cave, centre.x);
    if cave.random.chance(0.4) {
        cave.coins(centre - Vector::new(4.5, 0.0), centre + Vector::new(4.6, 0.0));
    }
    cave.go(8.0, 0.0, 1.0);
    cave.go(20.0, 0.0, 1.0);
}

/// A ring or a line of coins, close to a wall.
pub(super) fn lure(cave: &mut RegionBuilder, kind: TreasureKind, width: f64) {
    let aperture = width * cave.aperture();
    let near_wall = cave.random.sign() * (aperture / 2.0 - 2.3);
    cave.go_to(10.0, 0.0, aperture, SMOOTH);
    let start = cave.at + Vector::new(3.0, near_wall);
    match kind {
        TreasureKind::Coin => cave.coins(start, start + Vector::new(18.1, 0.0)),
        TreasureKind::Ring => cave.place(kind, start + Vector::new(9.0, 0.0)),
    }
    cave.go_to(24.0, 0.0, aperture, SMOOTH);
}

/// An island, with a wide way on one side and a narrow one, full of treasure, on the other.
pub(super) fn fork(cave: &mut RegionBuilder) {
    let narrow = (0.6 * cave.gap()).max(4.0);
    let (wide, side) = (narrow + 4.5, cave.random.sign());
    let y = cave.at.y + side * (wide - narrow) / 2.0;
    // How far the island reaches from its spine, at a share of its length.
    let girth = |share: f64| 2.0 * ISLAND_THICKNESS * share * (1.0 - share);
    let walls = |girth: f64| {
        let [above, below] = if side > 0.0 { [narrow, wide] } else { [wide, narrow] };
        Walls { top: y + girth + above, bottom: y - girth - below }
    };
    let approach = cave.at;
    cave.carve(18.0, walls(1.5), SMOOTH);
    let start = cave.at.x;
    cave.carve(ISLAND_LENGTH / 2.0, walls(girth(0.5)), SMOOTH);
    cave.carve(ISLAND_LENGTH / 2.0, walls(1.5), SMOOTH);
    cave.go(12.0, 0.0, 1.1);

    let corner = |index: u32| {
        let (below, step) = (index < 7, index % 7);
        let jitter = if step == 0 { 0.0 } else { cave.random.between(-0.4, 0.4) };
        let share = (f64::from(step) + jitter) / 7.0;
        Vector::new((share - 0.5) * ISLAND_LENGTH, -girth(share)) * if below { 1.0 } else { -1.0 }
    };
    let outline = ConvexPolygon::new((0..14).map(corner));
    let centre = Vector::new(start + ISLAND_LENGTH / 2.0, y);
    cave.contents.obstacles.push(Obstacle::new(
        ObstacleKind::Island,
        centre,
        outline,
        ObstacleMotion::Still,
    ));
    cave.contents.forks.push(Fork { span: start..start + ISLAND_LENGTH, y, narrow_side: side });

    // A trail leads in from the middle, so that the narrow way shows before the island does.
    let way = |share: f64| {
        Vector::new(
            start + share * ISLAND_LENGTH,
            y + side * (girth(share).max(0.8) + narrow / 2.0),
        )
    };
    cave.coins(approach + Vector::new(1.4, side), way(0.0) - Vector::new(1.5, 0.0));
    for step in 0..=16 {
        let kind = if step == 8 { TreasureKind::Ring } else { TreasureKind::Coin };
        cave.place(kind, way(f64::from(step) / 16.0));
    }
}

/// A vent, past which the cave rises as the ship does, and the way down again.
pub(super) fn vent(cave: &mut RegionBuilder) {
    cave.go(8.0, 0.0, 1.1);
    let x = cave.at.x + Vent::HALF_WIDTH;
    cave.contents.vents.push(Vent { x });
    let from = cave.at;
    cave.go(20.0, 4.0, 1.15);
    if cave.random.chance(0.5) {
        cave.place(TreasureKind::Ring, cave.at + Vector::new(0.0, 0.22 * cave.aperture()));
    } else {
        cave.coins(from, cave.at);
    }
    let fall = (4.0 + 0.3 * from.y).clamp(2.0, 6.0);
    cave.go(10.0, 0.0, 1.15);
    cave.go(26.0, -fall, 1.0);
}

/// A stretch of ceiling so low that the ship had best float under it.
pub(super) fn low_roof(cave: &mut RegionBuilder, level: f64) {
    let roof = Walls { top: level + (0.7 * cave.gap()).max(3.0) + SMOOTH, bottom: level };
    cave.carve(24.0, roof, SMOOTH);
    let start = Vector::new(cave.at.x - 2.0, level + 0.5);
    cave.coins(start, start + Vector::new(18.1, 0.0));
    cave.carve(14.0, roof, SMOOTH);
    cave.go(16.0, 0.0, 1.0);
}

/// A rock that stands out of the water, to be hopped over.
pub(super) fn reef(cave: &mut RegionBuilder, level: f64) {
    let height = (cave.aperture() - 1.3 * cave.gap() - ROUGH).clamp(2.5, 5.0);
    let tip = Vector::new(cave.at.x + 12.0, level + height);
    cave.tips.push((tip, false));
    cave.place(TreasureKind::Ring, tip + Vector::new(0.0, 2.4));
    cave.go(20.0, 0.0, 1.0);
}

/// A row of pillars in a tall hall, each broken at another height.
pub(super) fn pillars(cave: &mut RegionBuilder, count: u32) {
    const SPACING: f64 = 35.0;
    let hall = 1.9 * cave.aperture();
    cave.go_to(8.0, 0.0, 1.3 * cave.aperture(), ROUGH);
    for _ in 0..count {
        let gap = cave.gap() * cave.random.between(1.1, 1.3);
        let size = cave.random.between(1.2, 2.0);
        let centre = cave.at + Vector::new(0.6 * SPACING, turn(cave, size));
        for side in [1.0, -1.0] {
            let chip = cave.random.between(0.5, 1.4);
            let corners = [
                (-2.4, 30.0),
                (-1.5, chip),
                (-0.7, 0.0),
                (0.8, 0.15),
                (1.5, 1.9 - chip),
                (2.4, 30.0),
            ];
            let outline = ConvexPolygon::new(corners.map(|(x, y)| Vector::new(x, y) * side));
            let end = centre + Vector::new(0.0, side * gap / 2.0);
            cave.contents.obstacles.push(Obstacle::new(
                ObstacleKind::Pillar,
                end,
                outline,
                ObstacleMotion::Still,
            ));
        }
        let kind = if cave.random.chance(0.25) { TreasureKind::Ring } else { TreasureKind::Coin };
        cave.place(kind, centre);
        cave.go_to(SPACING, 0.0, hall, ROUGH);
    }
    cave.go(14.0, 0.0, REST);
}
