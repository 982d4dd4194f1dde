//! The pieces of a region that move. Each is placed by where it will be as the ship passes.

use std::f64::consts::TAU;

use super::{
    builder::{RegionBuilder, SMOOTH},
    order::Hazard,
    pieces::{light, stray},
    strain::cruise_speed,
};
use crate::{
    random::RandomStream,
    terrain::{ConvexPolygon, Obstacle, ObstacleKind, ObstacleMotion, TreasureKind},
    vector::Vector,
};

/// One hazard, in a cave `width` times as wide as usual, and leaving that much more of a gap.
pub(super) fn hazard(cave: &mut RegionBuilder, hazard: Hazard, width: f64) {
    let gap = width * cave.gap() * cave.random.between(1.1, 1.3);
    let aperture = (width * cave.aperture()).max(gap + 5.0);
    let middle = cave.at + Vector::new(20.0, 0.0);
    cave.go_to(12.0, 0.0, aperture, SMOOTH);
    light(cave, middle.x);
    match hazard {
        Hazard::Stalactite => stalactite(cave, middle, aperture, gap),
        Hazard::Drifter => drifter(cave, middle, aperture, gap),
        Hazard::Jaws => jaws(cave, middle, aperture, gap),
    }
    // Time to settle before the next thing.
    cave.go_to(0.85 * cruise_speed(middle.x).max(21.0), 0.0, aperture, SMOOTH);
}

fn add(
    cave: &mut RegionBuilder,
    kind: ObstacleKind,
    centre: Vector,
    outline: ConvexPolygon,
    motion: ObstacleMotion,
) {
    cave.contents.obstacles.push(Obstacle::new(kind, centre, outline, motion));
}

/// It hangs from the ceiling, and ends with its point in the floor.
fn stalactite(cave: &mut RegionBuilder, middle: Vector, aperture: f64, gap: f64) {
    const BURIED: f64 = 2.0;
    let standing = (aperture - gap - SMOOTH).min(0.48 * aperture);
    let length = standing + BURIED;
    let corners = [
        (-1.9, -0.6),
        (-1.2, -0.5 * length),
        (0.0, -length),
        (1.3, -0.45 * length),
        (1.9, -0.5),
        (0.9, 0.0),
        (-1.0, 0.0),
    ];
    let outline = ConvexPolygon::new(corners.map(|(x, y)| Vector::new(x, y)));
    let top = middle + Vector::new(0.0, standing - aperture / 2.0);
    add(
        cave,
        ObstacleKind::Stalactite,
        top,
        outline,
        ObstacleMotion::Fall(aperture - standing + 1.2),
    );
    cave.place(TreasureKind::Coin, top + Vector::new(0.0, 1.8));
}

/// It swings across the cave, and passes the ship on one side of the middle.
fn drifter(cave: &mut RegionBuilder, middle: Vector, aperture: f64, gap: f64) {
    let radius = cave.random.between(2.0, 2.6);
    let side = cave.random.sign();
    let off_middle = (gap + SMOOTH + radius - aperture / 2.0).max(0.15 * aperture).max(2.2);
    let spin = cave.random.sign() * 0.03;
    let outline = boulder(&mut cave.random, 9, Vector::new(radius, 0.85 * radius));
    let centre = middle + Vector::new(0.0, side * off_middle);
    add(
        cave,
        ObstacleKind::Drifter,
        centre,
        outline,
        ObstacleMotion::Drift { swing: -side * off_middle, spin },
    );
    cave.place(TreasureKind::Ring, centre - Vector::new(0.0, side * (radius + 2.0)));
}

/// Two rocks come out of the walls, leave a gap for the ship, and slam shut behind it.
fn jaws(cave: &mut RegionBuilder, middle: Vector, aperture: f64, gap: f64) {
    let off_middle = stray(cave, gap + 2.0);
    for side in [1.0, -1.0] {
        let corners = [(-3.2, 24.0), (-3.0, 1.8), (-1.5, 0.0), (1.5, 0.0), (3.0, 1.8), (3.2, 24.0)];
        let outline = ConvexPolygon::new(corners.map(|(x, y)| Vector::new(x, y) * side));
        let face = off_middle + side * gap / 2.0;
        // Open, it still shows beyond the wall.
        let open = side * (aperture / 2.0 - 1.3) - face;
        let motion = ObstacleMotion::Close { open, shut: -side * gap / 2.0 };
        add(cave, ObstacleKind::Jaw, middle + Vector::new(0.0, face), outline, motion);
    }
    cave.place(TreasureKind::Coin, middle + Vector::new(0.0, off_middle));
}

/// Pairs of ribs along a gentle wave, which all breathe together.
pub(super) fn ribs(cave: &mut RegionBuilder, count: u32) {
    const SPACING: f64 = 8.0;
    const HALF_SIZE: Vector = Vector::new(4.4, 7.0);
    let gap = (1.25 * cave.gap()).min(0.55 * cave.aperture()).max(4.0);
    let sway = cave.random.sign() * 1.3;
    cave.go(14.0, 0.0, 1.05);
    for rib in 0..count {
        let wave = sway * libm::sin(f64::from(rib) * TAU / 10.0);
        let middle = cave.at + Vector::new((f64::from(rib) + 0.5) * SPACING, wave);
        for side in [1.0, -1.0] {
            let outline = boulder(&mut cave.random, 14, HALF_SIZE);
            let centre = middle + Vector::new(0.0, side * (gap / 2.0 + HALF_SIZE.y));
            add(
                cave,
                ObstacleKind::Rib,
                centre,
                outline,
                ObstacleMotion::Breathe(side * (0.9 + 0.2 * gap)),
            );
        }
        cave.place(TreasureKind::Coin, middle);
    }
    cave.go(f64::from(count) * SPACING + 8.0, 0.0, 1.05);
}

/// Corners at uneven steps round an ellipse.
fn boulder(random: &mut RandomStream, corners: u32, half_size: Vector) -> ConvexPolygon {
    ConvexPolygon::new((0..corners).map(|corner| {
        let turns = (f64::from(corner) + random.between(-0.3, 0.3)) / f64::from(corners);
        let (sin, cos) = libm::sincos(turns * TAU);
        Vector::new(sin * half_size.x, -cos * half_size.y)
    }))
}
