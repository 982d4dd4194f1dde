//! Sparks, bursts and wreckage.

use bevy::prelude::*;
use parlour_cave_sim::{Contact, Survey, Vector};

use super::sprites::{SpriteBatch, SpriteShape};
use crate::{
    colours::colour,
    noise::Dice,
    stage::{to_vec2, to_vector},
};

/// A spark is drawn as long as the way it goes in this many seconds.
const STREAK_TIME: f32 = 0.03;

#[derive(Clone, Copy)]
struct Particle {
    shape: SpriteShape,
    place: Vector,
    velocity: Vec2,
    /// The share of its speed that it loses in a second, as an exponent.
    drag: f32,
    gravity: f32,
    /// At birth and at death.
    radius: [f32; 2],
    colour: Vec4,
    angle: f32,
    spin: f32,
    age: f32,
    lifetime: f32,
}

impl Particle {
    fn new(
        shape: SpriteShape,
        place: Vector,
        radius: [f32; 2],
        colour: Vec4,
        lifetime: f32,
    ) -> Self {
        let velocity = Vec2::ZERO;
        Self {
            shape,
            place,
            velocity,
            drag: 0.0,
            gravity: 0.0,
            radius,
            colour,
            angle: 0.0,
            spin: 0.0,
            age: 0.0,
            lifetime,
        }
    }

    fn thrown(self, velocity: Vec2, drag: f32, gravity: f32) -> Self {
        Self { velocity, drag, gravity, ..self }
    }
}

#[derive(Default)]
pub struct Particles {
    all: Vec<Particle>,
    dice: Dice,
    /// Halves the numbers thrown.
    pub sparse: bool,
}

impl Particles {
    pub fn advance(&mut self, survey: &mut Survey, seconds: f32) {
        self.all.retain_mut(|particle| {
            particle.age += seconds;
            particle.angle += particle.spin * seconds;
            particle.velocity.y -= particle.gravity * seconds;
            particle.velocity *= (-particle.drag * seconds).exp();
            let next = particle.place + to_vector(particle.velocity * seconds);
            let mut in_rock = || {
                let walls = survey.walls(next.x);
                !(walls.bottom..walls.top).contains(&next.y)
            };
            if particle.shape == SpriteShape::Shard && in_rock() {
                particle.velocity *= Vec2::new(0.6, -0.45);
                particle.spin *= 0.7;
            } else {
                particle.place = next;
            }
            particle.age < particle.lifetime
        });
    }

    pub fn draw(&self, sprites: &mut SpriteBatch) {
        for particle in &self.all {
            let spent = particle.age / particle.lifetime;
            let radius = particle.radius[0].lerp(particle.radius[1], 1.0 - (1.0 - spent).powi(3));
            let (stretch, angle, strength) = match particle.shape {
                SpriteShape::Glow => (
                    particle.velocity.length() * STREAK_TIME,
                    particle.velocity.to_angle(),
                    1.0 - spent,
                ),
                SpriteShape::Shard => (0.0, particle.angle, 1.0),
                _ => (0.0, 0.0, (1.0 - spent).powi(2)),
            };
            let colour = particle.colour * Vec3::ONE.extend(strength);
            sprites.add(
                particle.shape,
                particle.place,
                Vec2::new(radius + stretch, radius),
                angle,
                colour,
            );
        }
    }

    /// About `expected` throws: a fraction is a chance of one more.
    fn throw(&mut self, expected: f32, mut make: impl FnMut(&mut Dice) -> Particle) {
        let expected = if self.sparse { expected / 2.0 } else { expected };
        for _ in 0..(expected + self.dice.between(0.0, 1.0)) as u32 {
            self.all.push(make(&mut self.dice));
        }
    }

    pub fn exhaust(&mut self, count: f32, nozzle: Vector, velocity: Vec2) {
        self.throw(count, |dice| {
            let place = nozzle + to_vector(dice.scatter(0.0, 0.3));
            Particle::new(
                SpriteShape::Glow,
                place,
                [0.26, 0.08],
                colour(0xffb45a).extend(1.6),
                dice.between(0.25, 0.55),
            )
            .thrown(velocity + dice.scatter(0.0, 3.5), 3.0, 0.0)
        });
    }

    pub fn sparks(&mut self, count: f32, contact: Contact, ship_velocity: Vec2) {
        self.throw(count, |dice| {
            let velocity = ship_velocity * dice.between(0.05, 0.75)
                + to_vec2(contact.normal) * dice.between(1.0, 9.0)
                + dice.scatter(0.0, 3.0);
            let heat = colour(0xff9a30).lerp(colour(0xfff6d0), dice.between(0.0, 1.0));
            let place = contact.point - to_vector(ship_velocity * dice.between(0.0, 0.03));
            Particle::new(
                SpriteShape::Glow,
                place,
                [0.22, 0.08],
                heat.extend(3.0),
                dice.between(0.25, 0.7),
            )
            .thrown(velocity, 1.5, 14.0)
        });
    }

    pub fn coin_burst(&mut self, place: Vector) {
        let gold = colour(0xffd24a);
        self.all.push(Particle::new(SpriteShape::Ring, place, [0.6, 2.0], gold.extend(0.9), 0.4));
        self.throw(12.0, |dice| {
            Particle::new(
                SpriteShape::Glow,
                place,
                [0.3, 0.1],
                gold.extend(2.5),
                dice.between(0.3, 0.65),
            )
            .thrown(dice.scatter(4.0, 12.0) + Vec2::X * 5.0, 4.0, 6.0)
        });
    }

    pub fn ring_burst(&mut self, place: Vector) {
        let tint = colour(0x9cf4ff);
        self.all.push(Particle::new(SpriteShape::Ring, place, [1.6, 4.5], tint.extend(1.2), 0.55));
        self.throw(20.0, |dice| {
            Particle::new(
                SpriteShape::Star,
                place,
                [0.55, 0.2],
                tint.extend(2.0),
                dice.between(0.5, 0.9),
            )
            .thrown(dice.scatter(6.0, 15.0) + Vec2::X * 9.0, 3.0, 0.0)
        });
    }

    /// Drops thrown up from the water's surface.
    pub fn spray(&mut self, count: f32, place: Vector, ship_velocity: Vec2) {
        self.throw(count, |dice| {
            let velocity =
                Vec2::new(ship_velocity.x * dice.between(0.1, 0.6), dice.between(3.0, 10.0));
            Particle::new(
                SpriteShape::Glow,
                place,
                [0.24, 0.12],
                colour(0xc8f4ff).extend(1.6),
                dice.between(0.3, 0.6),
            )
            .thrown(velocity, 1.0, 30.0)
        });
    }

    /// Grit that trickles from shaking rock, or flies where rock has struck.
    pub fn grit(&mut self, count: f32, place: Vector, speed: f32) {
        self.throw(count, |dice| {
            let place = place + to_vector(Vec2::X * dice.between(-2.0, 2.0));
            Particle::new(
                SpriteShape::Glow,
                place,
                [0.2, 0.12],
                colour(0xffe6c8).extend(1.3),
                dice.between(0.35, 0.7),
            )
            .thrown(dice.scatter(0.0, speed), 1.0, 22.0)
        });
    }

    /// A `gentle` crash has its wreckage but no fireball or shock wave.
    pub fn crash(&mut self, place: Vector, contact: Contact, ship_velocity: Vec2, gentle: bool) {
        let away = to_vec2(contact.normal);
        self.throw(14.0, |dice| {
            Particle::new(
                SpriteShape::Smoke,
                place,
                [0.8, dice.between(2.0, 3.6)],
                colour(0x0c0a12).extend(0.8),
                dice.between(1.4, 2.6),
            )
            .thrown(away * 3.0 + dice.scatter(1.0, 7.0), 2.0, -2.5)
        });
        if !gentle {
            self.throw(26.0, |dice| {
                let heat = colour(0xff4a10).lerp(colour(0xffb040), dice.between(0.0, 1.0));
                Particle::new(
                    SpriteShape::Glow,
                    place,
                    [1.0, dice.between(1.6, 3.6)],
                    heat.extend(0.9),
                    dice.between(0.45, 1.0),
                )
                .thrown(
                    away * 4.0 + ship_velocity * 0.15 + dice.scatter(2.0, 12.0),
                    4.0,
                    -4.0,
                )
            });
            self.all.push(Particle::new(
                SpriteShape::Ring,
                place,
                [1.0, 13.0],
                colour(0xfff0dc).extend(0.8),
                0.8,
            ));
        }
        self.throw(110.0, |dice| {
            let heat = colour(0xff7a20).lerp(colour(0xfff0c0), dice.between(0.0, 1.0));
            Particle::new(
                SpriteShape::Glow,
                place,
                [0.26, 0.08],
                heat.extend(3.0),
                dice.between(0.5, 1.8),
            )
            .thrown(
                away * 9.0 + ship_velocity.with_y(0.0) * 0.3 + dice.scatter(3.0, 30.0),
                2.0,
                10.0,
            )
        });
        self.throw(18.0, |dice| {
            let paint = [0xf4f2ff, 0xff7c38, 0xd8d8e8, 0x58c8f8][dice.between(0.0, 3.4) as usize];
            let shard = Particle::new(
                SpriteShape::Shard,
                place,
                [dice.between(0.2, 0.5); 2],
                colour(paint).extend(1.0),
                f32::INFINITY,
            );
            Particle { spin: dice.between(-14.0, 14.0), ..shard }.thrown(
                away * 7.0 + ship_velocity.with_y(0.0) * 0.4 + dice.scatter(2.0, 11.0),
                0.7,
                26.0,
            )
        });
    }
}
