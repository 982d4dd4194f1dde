//! The layers of far-off rock that drift by behind the cave.

use bevy::prelude::*;

use crate::{
    noise::{cell_hash, tiling},
    stage::CaveStage,
};

/// A layer repeats after this many metres of its own.
const PERIOD: f64 = 320.0;
const SAMPLES: usize = 4096;
/// The least share of its opening that a layer leaves.
const LEAST_OPENING: f32 = 0.35;

/// A skyline of stalactites over one of stalagmites.
pub struct BackdropLayer {
    /// How far it moves for each metre that the camera does.
    parallax: f64,
    /// Ceiling and floor, over one period.
    heights: Vec<Vec2>,
}

/// The near, middle and far layers.
pub fn layers() -> [BackdropLayer; 3] {
    [
        BackdropLayer::new(0.5, 10.0, 44, 100),
        BackdropLayer::new(0.28, 7.0, 70, 200),
        BackdropLayer::new(0.12, 4.4, 110, 300),
    ]
}

impl BackdropLayer {
    /// A layer whose walls stand about `opening` from its middle, each with `spires` to a period.
    fn new(parallax: f64, opening: f32, spires: i32, salt: u32) -> Self {
        let sample = |index| {
            let at = index as f32 / SAMPLES as f32;
            let bumps = |count, salt| tiling(Vec2::new(at, 0.0), IVec2::new(count, 1), salt) - 0.5;
            let wall = |salt| {
                let rough = 0.5 * bumps(spires / 3, salt)
                    + 0.12 * bumps(spires * 2, salt + 1)
                    + 0.035 * bumps(spires * 9, salt + 2);
                let spires =
                    0.5 * spire(at, spires, salt + 3) + 0.2 * spire(at, spires * 3, salt + 5);
                // The two never come near each other, or they would seem to bar the way.
                (1.0 + rough - spires).max(LEAST_OPENING)
            };
            let drift = 3.0 * bumps(9, salt + 30);
            Vec2::new(wall(salt), -wall(salt + 10)) * opening + drift
        };
        Self { parallax, heights: (0..SAMPLES).map(sample).collect() }
    }

    /// The ceiling and floor at `x` metres right of the stage's centre, as heights above it.
    pub fn at(&self, stage: &CaveStage, x: f32) -> Vec2 {
        let place = (stage.centre.x * self.parallax + f64::from(x)).rem_euclid(PERIOD) / PERIOD
            * SAMPLES as f64;
        let [before, after] = [0, 1].map(|step| self.heights[(place as usize + step) % SAMPLES]);
        before.lerp(after, place.fract() as f32) - (stage.centre.y * self.parallax * 0.4) as f32
    }
}

/// The height, from 0 to 1, of a row of `count` spires, most of them small.
fn spire(at: f32, count: i32, salt: u32) -> f32 {
    let place = at * count as f32;
    let random = |salt| cell_hash(IVec2::new(place as i32, 0), IVec2::new(count, 1), salt);
    let (height, tip) = (random(salt).powi(2), 0.35 + 0.3 * random(salt + 1));
    let nearness = (1.0 - (place.fract() - tip).abs() / 0.35).max(0.0);
    height * nearness * (0.3 + 0.7 * nearness)
}
