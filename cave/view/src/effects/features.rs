//! What shows the player a vent, a gust, a crystal, or a rock that is about to move.

use std::f32::consts::PI;

use bevy::prelude::*;
use parlour_cave_sim::{Obstacle, ObstacleKind, RegionKind, Survey, Vector, Vent};

use super::sprites::{Knot, SpriteBatch, SpriteShape};
use crate::{
    colours::{RegionColours, colour},
    noise::hash,
};

/// Things this far outside the window may still reach into it.
const MARGIN: f64 = 10.0;

/// `time` moves what is only for show, and stands still under reduced motion.
pub fn draw(sprites: &mut SpriteBatch, survey: &mut Survey, ship_x: f64, time: f32) {
    let (left, right) = (sprites.stage.left() - MARGIN, sprites.stage.right() + MARGIN);
    let (mut vents, mut crystals, mut coming) = (Vec::new(), Vec::new(), Vec::new());
    survey.visit(left, right, |contents| {
        vents.extend(contents.vents.iter().filter(|vent| (left..right).contains(&vent.x)));
        crystals
            .extend(contents.crystals.iter().filter(|crystal| (left..right).contains(&crystal.x)));
        coming.extend(contents.obstacles_between(ship_x, ship_x + Obstacle::WARNING).cloned());
    });
    draw_gusts(sprites, survey);
    vents.into_iter().for_each(|vent| draw_vent(sprites, survey, vent, time));
    crystals.into_iter().for_each(|crystal| draw_crystal(sprites, survey, crystal));
    for obstacle in coming.iter().filter(|obstacle| is_announced(obstacle)) {
        draw_warning(sprites, survey, obstacle, obstacle.centre.x - ship_x);
    }
}

/// Ribs breathe in plain sight, and need no sign.
fn is_announced(obstacle: &Obstacle) -> bool {
    obstacle.kind.moves() && obstacle.kind != ObstacleKind::Rib
}

/// The places on the ceiling from which grit trickles, over rock that is about to move.
pub fn shaking(survey: &mut Survey, ship_x: f64) -> Vec<Vector> {
    let (left, right) = (ship_x + Obstacle::WARNING / 2.0, ship_x + Obstacle::WARNING);
    let mut places = Vec::new();
    survey.visit(left, right, |contents| {
        let rocks = contents.obstacles_between(left, right);
        let shakes =
            |rock: &&Obstacle| matches!(rock.kind, ObstacleKind::Stalactite | ObstacleKind::Jaw);
        places.extend(rocks.filter(shakes).map(|rock| rock.centre.x));
    });
    places.into_iter().map(|x| Vector::new(x, survey.walls(x).top)).collect()
}

/// A dashed outline of where it will be as the ship passes, with a sign in it. While that is beyond
/// the window's edge, the sign waits there.
fn draw_warning(sprites: &mut SpriteBatch, survey: &mut Survey, obstacle: &Obstacle, ahead: f64) {
    const DASH: f64 = 0.9;
    let strength =
        ((ahead - 6.0) / 8.0).min((Obstacle::WARNING - ahead) / 3.0).clamp(0.0, 1.0) as f32;
    let walls = survey.walls(obstacle.centre.x);
    let in_air = |place: &Vector| (walls.bottom..walls.top).contains(&place.y);
    let (mut low, mut high) = (f64::MAX, f64::MIN);
    for [from, to] in obstacle.passing_shape().edges() {
        let dashes = ((to - from).length() / DASH).ceil();
        for dash in (0..dashes as u32).map(f64::from) {
            let ends = [0.2, 0.8].map(|share| from.lerp(to, (dash + share) / dashes));
            if ends.iter().all(in_air) {
                sprites.line(ends[0], ends[1], 0.32, Vec4::ONE.with_w(0.95 * strength));
                (low, high) = (low.min(ends[0].y), high.max(ends[0].y));
            }
        }
    }
    if low <= high {
        let place =
            Vector::new(obstacle.centre.x.min(sprites.stage.right() - 1.6), (low + high) / 2.0);
        sprites.round(SpriteShape::Warning, place, 1.15, Vec4::ONE.with_w(strength));
    }
}

/// A plume from the floor, with arrows that rise in it.
fn draw_vent(sprites: &mut SpriteBatch, survey: &mut Survey, vent: Vent, time: f32) {
    let (walls, tint) = (survey.walls(vent.x), colour(0xf4ffb0));
    let at = |across: f64, share: f32| {
        Vector::new(vent.x + across, walls.bottom + f64::from(share) * walls.aperture())
    };
    let size = Vec2::new(1.5 * Vent::HALF_WIDTH as f32, 0.75 * walls.aperture() as f32);
    sprites.add(SpriteShape::Glow, at(0.0, 0.35), size, 0.0, tint.extend(0.22));
    sprites.add(
        SpriteShape::Glow,
        at(0.0, 0.0),
        Vec2::new(5.5, 1.6),
        0.0,
        colour(0xffd040).extend(1.6),
    );
    for wisp in 0..26 {
        let share = (hash(wisp, 1) + time * (0.9 + 0.7 * hash(wisp, 2))).fract();
        let across =
            f64::from(2.0 * hash(wisp, 3) - 1.0) * Vent::HALF_WIDTH * f64::from(0.6 + 0.35 * share);
        sprites.add(
            SpriteShape::Glow,
            at(across, 0.1 + 0.8 * share),
            Vec2::new(0.2, 1.8),
            0.0,
            tint.extend(0.8 * (PI * share).sin()),
        );
    }
    for arrow in 0..3_u8 {
        let share = ((f32::from(arrow) + 0.5) / 3.0 + 0.5 * time).fract();
        let tip = at(0.0, 0.15 + 0.7 * share);
        for side in [-1.0, 1.0] {
            sprites.line(
                tip,
                tip + Vector::new(side * 1.7, -1.2),
                0.4,
                tint.extend(0.75 * (PI * share).sin()),
            );
        }
    }
}

/// Streamlines, which bulge the way that the air pushes, and show more the harder it does.
fn draw_gusts(sprites: &mut SpriteBatch, survey: &mut Survey) {
    const LENGTH: f64 = 18.0;
    let (first, last) = (sprites.stage.left() / LENGTH - 2.0, sprites.stage.right() / LENGTH);
    for number in first.max(0.0) as u32..=last as u32 {
        for lane in 0..2 {
            let start = (f64::from(number) + f64::from(hash(number, 10 + lane))) * LENGTH;
            let across = 0.2 + 0.3 * (f64::from(lane) + f64::from(hash(number, 20 + lane)));
            let pushes: Vec<_> =
                (0..=18).map(|step| survey.cave().gust(start + f64::from(step))).collect();
            let strength = pushes.iter().fold(0.0, |most, push| push.abs().max(most)) as f32 / 20.0;
            if strength == 0.0 {
                continue;
            }
            let (from, to) = (survey.walls(start), survey.walls(start + LENGTH));
            let height = |walls: parlour_cave_sim::Walls| walls.bottom + across * walls.aperture();
            let knot = |(step, push): (usize, &f64)| {
                let share = step as f64 / LENGTH;
                let place = Vector::new(
                    start + step as f64,
                    height(from).lerp(height(to), share) + 0.05 * push,
                );
                let walls = survey.walls(place.x);
                let clear =
                    (walls.top - place.y).min(place.y - walls.bottom).clamp(0.0, 1.0) as f32;
                let colour = Vec4::ONE.with_w(0.16 * strength * clear * (PI * share as f32).sin());
                Knot { place, half_width: 0.22, colour }
            };
            sprites.ribbon(&pushes.iter().enumerate().map(knot).collect::<Vec<_>>());
        }
    }
}

/// A cluster that is set into the rock, so that nothing of it stands in the ship's way.
fn draw_crystal(sprites: &mut SpriteBatch, survey: &mut Survey, place: Vector) {
    let into_rock = (place.y - survey.walls(place.x).middle()).signum();
    let tint = RegionColours::of(RegionKind::Dark).crystal;
    sprites.round(SpriteShape::Glow, place + Vector::new(0.0, into_rock), 6.0, tint.extend(0.16));
    for (across, lean, size) in [(-0.9, 0.55, 0.95), (1.0, -0.6, 1.05), (0.0, 0.05, 1.5)] {
        let centre = place + Vector::new(across, into_rock * (3.0 - f64::from(size)));
        sprites.add(
            SpriteShape::Crystal,
            centre,
            Vec2::new(0.4, 1.0) * size,
            -lean * into_rock as f32,
            tint.extend(1.0),
        );
    }
}
