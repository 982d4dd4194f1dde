//! The sprites whose look follows from the run and the camera alone.

use bevy::prelude::*;
use parlour_cave_sim::{Life, Survey, Vector};

use super::{Shape, Sprites, sprites::Knot};
use crate::{
    noise::hash,
    run::Run,
    scene::{Palette, colour},
    stage::to_vector,
};

const COIN_RADIUS: f32 = 0.75;
const MOTES: u32 = 90;

/// Specks of light adrift at many depths, each wrapping round the window.
pub fn draw_motes(sprites: &mut Sprites, survey: &mut Survey, palette: &Palette) {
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
            sprites.round(Shape::Glow, place, 0.12 + 0.2 * nearness, colour);
        }
    }
}

/// A line across the cave at the distance to beat.
pub fn draw_best(sprites: &mut Sprites, run: &Run) {
    let x = run.best.distance;
    if x > 0.0 && (sprites.stage.left() - 1.0..sprites.stage.right() + 1.0).contains(&x) {
        let walls = run.flight().cave().walls(x);
        let knot = |y| Knot {
            place: Vector::new(x, y),
            half_width: 0.5,
            colour: colour(0xffe08a).extend(0.45),
        };
        sprites.ribbon(&[knot(walls.bottom), knot(walls.top)]);
    }
}

pub fn draw_coins(sprites: &mut Sprites, run: &Run, reduced_motion: bool) {
    let ship = run.ship_of(&run.own);
    for coin in run.flight().coins() {
        let gone = match coin.life {
            Life::Alive => 0.0,
            Life::Dying(share) => share as f32,
            Life::Dead => continue,
        };
        // Coins turn as the ship comes on, so that they rest when it does.
        let turn = if reduced_motion {
            1.0
        } else {
            ((coin.position.x - 1.6 * ship.x) * 0.09).cos().abs() as f32
        };
        let place = coin.position.lerp(ship, f64::from(gone * gone));
        let half_size = Vec2::new(0.4 + 0.6 * turn, 1.0) * COIN_RADIUS * (1.0 - gone);
        sprites.round(Shape::Glow, place, 2.0, colour(0xffb020).extend(0.4 * (1.0 - gone)));
        sprites.add(Shape::Coin, place, half_size, 0.0, Vec4::ONE);
    }
}
