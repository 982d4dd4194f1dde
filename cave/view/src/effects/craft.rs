//! A ship as it is drawn: its tilt, its flame and its trail.

use std::collections::VecDeque;

use bevy::prelude::*;
use parlour_cave_sim::{ShipLook, Thrust, Tracked, TrailLook, Vector};

use super::sprites::{Knot, SpriteBatch, SpriteShape};
use crate::{
    colours::colour,
    noise::hash,
    stage::{to_vec2, to_vector},
};

/// `SHIP_EXTENT` in the shader: half the side of the ship's square, in radii of its hitbox.
const SHIP_EXTENT: f32 = 3.2;
/// How far behind the ship's centre its nozzle is, in the same unit.
const NOZZLE: f32 = 2.0;
const TRAIL_TIME: f32 = 0.9;
/// How quickly the flame follows the controls. It swells rather than blinks when they are tapped.
const FLAME_RATE: f32 = 7.0;

#[derive(Default)]
pub struct Craft {
    /// From 0 to 1.
    pub lift: f32,
    /// From −1, braking, to 1, boosting.
    pub boost: f32,
    pub velocity: Vec2,
    angle: f32,
    /// Places of the nozzle, newest first, each with its age.
    trail: VecDeque<(Vector, f32)>,
}

impl Craft {
    /// Follows a ship that is drawn at `place`, or lets its trail fade if it is no longer flying.
    pub fn advance(&mut self, tracked: &Tracked, place: Option<Vector>, seconds: f32) {
        self.trail.iter_mut().for_each(|(_, age)| *age += seconds);
        self.trail.retain(|&(_, age)| age < TRAIL_TIME);
        let held = |control| f32::from(tracked.input.holds(control));
        self.lift.smooth_nudge(&held(Thrust::LIFT), FLAME_RATE, seconds);
        self.boost.smooth_nudge(&(held(Thrust::BOOST) - held(Thrust::BRAKE)), FLAME_RATE, seconds);
        if let Some(place) = place {
            self.velocity = to_vec2(tracked.flight.ship().velocity);
            self.angle.smooth_nudge(&(self.velocity.to_angle() * 0.8), 14.0, seconds);
            self.trail.push_front((self.nozzle(tracked, place), 0.0));
        }
    }

    pub fn heading(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    pub fn nozzle(&self, tracked: &Tracked, place: Vector) -> Vector {
        place - to_vector(self.heading() * NOZZLE * radius(tracked))
    }

    /// `glow` is the colour of the plain trail, and its strength for all.
    pub fn draw_trail(&self, sprites: &mut SpriteBatch, look: TrailLook, glow: Vec4) {
        let tint = |place: Vector| match look {
            TrailLook::Glow | TrailLook::Braid => glow.truncate(),
            TrailLook::Frost => colour(0x58c8ff),
            TrailLook::Stardust => colour(0xb890ff),
            TrailLook::Rainbow => {
                Color::hsl((place.x * 16.0).rem_euclid(360.0) as f32, 1.0, 0.55)
                    .to_linear()
                    .to_vec3()
                    * 2.0
            }
        };
        let strands: &[f64] = if look == TrailLook::Braid { &[-0.8, 0.8] } else { &[0.0] };
        for &twist in strands {
            let knot = |&(place, age): &(Vector, f32)| {
                let fresh = 1.0 - age / TRAIL_TIME;
                let spread = twist * f64::from((age * 8.0).min(1.0));
                Knot {
                    place: place + Vector::new(0.0, spread * (place.x * 0.8).sin()),
                    half_width: (0.2 + 0.55 * fresh) / strands.len() as f32,
                    colour: tint(place).extend(glow.w * fresh),
                }
            };
            sprites.ribbon(&self.trail.iter().map(knot).collect::<Vec<_>>());
        }
        if matches!(look, TrailLook::Stardust | TrailLook::Frost) {
            // One star for each metre, wherever the frames fell.
            let pairs = self.trail.iter().zip(self.trail.iter().skip(1));
            for (&(place, age), _) in
                pairs.filter(|(newer, older)| newer.0.x.floor() > older.0.x.floor())
            {
                let throw = |salt| hash(place.x as u32, salt);
                let drift = Vector::new(0.0, f64::from((throw(1) - 0.5) * 5.0 * age));
                let size = if look == TrailLook::Frost { 0.25 } else { 0.3 + 0.5 * throw(2) };
                let colour =
                    tint(place).lerp(Vec3::ONE, 0.5).extend(2.0 * (1.0 - age / TRAIL_TIME));
                sprites.round(SpriteShape::Star, place + drift, size, colour);
            }
        }
    }

    pub fn draw_flame(&self, sprites: &mut SpriteBatch, tracked: &Tracked, place: Vector) {
        let length = 1.1 + 1.5 * self.lift + 1.6 * self.boost.max(-0.3);
        let heat = colour(0xff8a28).lerp(colour(0x58b8ff), self.boost.max(0.0));
        for (scale, tint) in [(1.0, heat.extend(2.2)), (0.55, Vec4::splat(1.3))] {
            let centre =
                self.nozzle(tracked, place) - to_vector(self.heading() * length * scale * 0.35);
            sprites.add(
                SpriteShape::Glow,
                centre,
                Vec2::new(length, 0.55 + 0.3 * self.lift) * scale,
                self.angle,
                tint,
            );
        }
    }

    pub fn draw_hull(
        &self,
        sprites: &mut SpriteBatch,
        tracked: &Tracked,
        place: Vector,
        look: ShipLook,
        tint: Vec4,
    ) {
        let shape = match look {
            ShipLook::Rocket => SpriteShape::Rocket,
            ShipLook::Dart => SpriteShape::Dart,
            ShipLook::Saucer => SpriteShape::Saucer,
            ShipLook::Angler => SpriteShape::Angler,
            ShipLook::Gilded => SpriteShape::Gilded,
        };
        sprites.add(shape, place, Vec2::splat(SHIP_EXTENT * radius(tracked)), self.angle, tint);
    }
}

fn radius(tracked: &Tracked) -> f32 {
    tracked.flight.cave().tuning().hitbox_radius() as f32
}
