//! The sprites whose look follows from the run and the camera alone.

use bevy::prelude::*;
use parlour_cave_sim::{CaveRun, Life, Survey, Treasure, TreasureKind, Vector};

use super::sprites::{SpriteBatch, SpriteShape};
use crate::{
    colours::{RegionColours, colour},
    noise::hash,
    stage::to_vector,
};

const COIN_RADIUS: f32 = 0.75;
const MOTES: u32 = 90;

/// Specks of light adrift at many depths, each wrapping round the window.
pub fn draw_motes(sprites: &mut SpriteBatch, survey: &mut Survey, palette: &RegionColours) {
    let stage = sprites.stage;
    let half = to_vector(stage.half_size + 1.0);
    for mote in 0..MOTES {
        let nearness = hash(mote, 1);
        let parallax = f64::from(0.3 + 0.6 * nearness);
        let wrap = |salt, camera: f64, half: f64| {
            (f64::from(hash(mote, salt)) * 2.0 * half - camera * parallax).rem_euclid(2.0 * half)
                - half
        };
        let place = stage.centre
            + Vector::new(wrap(2, stage.centre.x, half.x), wrap(3, stage.centre.y, half.y));
        // They are behind the walls, so they fade out before they could blur an edge.
        let walls = survey.walls(place.x);
        let clear = ((walls.top - place.y).min(place.y - walls.bottom) - 1.0).min(1.0) as f32;
        if clear > 0.0 {
            let colour = palette.lip.extend(clear * (0.15 + 0.4 * hash(mote, 4)));
            sprites.round(SpriteShape::Glow, place, 0.12 + 0.2 * nearness, colour);
        }
    }
}

/// A flag at the distance to beat, with a line across the cave.
pub fn draw_flag(sprites: &mut SpriteBatch, survey: &mut Survey, x: f64) {
    if x > 0.0 && (sprites.stage.left() - 4.0..sprites.stage.right() + 1.0).contains(&x) {
        let (walls, gold) = (survey.walls(x), colour(0xffd870));
        let foot = Vector::new(x, walls.bottom);
        sprites.line(foot, Vector::new(x, walls.top), 0.4, gold.extend(0.3));
        sprites.line(foot, foot + Vector::new(0.0, 4.2), 0.3, Vec4::ONE);
        sprites.add(
            SpriteShape::Shard,
            foot + Vector::new(1.35, 3.3),
            Vec2::new(1.5, 1.0),
            0.0,
            gold.extend(0.95),
        );
    }
}

pub fn draw_treasures(sprites: &mut SpriteBatch, run: &CaveRun, reduced_motion: bool) {
    let ship = run.ship_of(&run.own);
    for treasure in run.flight().treasures() {
        let gone = match treasure.life {
            Life::Alive => 0.0,
            Life::Dying(share) => share as f32,
            Life::Dead => continue,
        };
        if treasure.kind == TreasureKind::Ring {
            let half_size =
                Vec2::new(0.5, 1.0) * (Treasure::RING_RADIUS as f32 + 0.35) * (1.0 + gone);
            let tint = colour(0x70e8ff);
            sprites.round(
                SpriteShape::Glow,
                treasure.position,
                4.0,
                tint.extend(0.25 * (1.0 - gone)),
            );
            sprites.add(
                SpriteShape::Hoop,
                treasure.position,
                half_size,
                0.0,
                tint.extend(1.0 - gone),
            );
            continue;
        }
        // Coins turn as the ship comes on, so that they rest when it does.
        let turn = ((treasure.position.x - 1.6 * ship.x) * 0.09).cos().abs() as f32;
        let turn = if reduced_motion { 1.0 } else { turn };
        let place = treasure.position.lerp(ship, f64::from(gone * gone));
        let half_size = Vec2::new(0.4 + 0.6 * turn, 1.0) * COIN_RADIUS * (1.0 - gone);
        sprites.round(SpriteShape::Glow, place, 1.7, colour(0xffb020).extend(0.4 * (1.0 - gone)));
        sprites.add(SpriteShape::Coin, place, half_size, 0.0, Vec4::ONE);
    }
}
