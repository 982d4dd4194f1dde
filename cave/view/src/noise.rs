//! Randomness for looks and sound. None of it reaches the simulation.

use bevy::prelude::*;

/// From 0 to 1, the same for the same arguments.
pub fn hash(a: u32, b: u32) -> f32 {
    let mut bits = a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca77).rotate_left(13);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// The hash of a cell in a grid that repeats every `period` cells. The cell must lie in the first
/// two periods, which spares a division in the hottest loop of baking.
pub fn cell_hash(cell: IVec2, period: IVec2, salt: u32) -> f32 {
    let cell = IVec2::select(cell.cmpge(period), cell - period, cell);
    hash((cell.y * period.x + cell.x) as u32, salt)
}

/// Smooth noise from 0 to 1 that repeats over the unit square, with `period` bumps to a side.
pub fn tiling(at: Vec2, period: IVec2, salt: u32) -> f32 {
    let at = at * period.as_vec2();
    let cell = at.as_ivec2();
    let within = at - cell.as_vec2();
    let ease = within * within * (3.0 - 2.0 * within);
    let corner = |x, y| cell_hash(cell + IVec2::new(x, y), period, salt);
    let row = |y| corner(0, y).lerp(corner(1, y), ease.x);
    row(0).lerp(row(1), ease.y)
}

/// A stream of throws.
#[derive(Default)]
pub struct Dice(u32);

impl Dice {
    pub fn between(&mut self, least: f32, greatest: f32) -> f32 {
        self.0 = self.0.wrapping_add(1);
        least.lerp(greatest, hash(self.0, 1))
    }

    /// In any direction, with a length between the two.
    pub fn scatter(&mut self, least: f32, greatest: f32) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU)) * self.between(least, greatest)
    }
}
