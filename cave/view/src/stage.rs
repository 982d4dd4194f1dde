//! Where the cave's metres fall in the window.

use bevy::prelude::*;
use parlour_cave_sim::{Tuning, Vector};

/// The metres behind the ship that an upright window shows.
const UPRIGHT_BEHIND: f64 = 6.0;

/// The part of the cave that a window shows.
///
/// All of the simulation's view that is ahead of the ship fits, and its right edge is the window's. So a wider window shows
/// more of what is behind the ship, and never more of what is ahead. An upright one leaves out most
/// of what is behind, so that the rest is larger.
#[derive(Clone, Copy, Debug)]
pub struct CaveStage {
    pub centre: Vector,
    pub half_size: Vec2,
    /// The window's size in logical pixels.
    pub window: Vec2,
}

impl CaveStage {
    pub fn new(window: Vec2, tuning: &Tuning, camera: Vector) -> Self {
        let (window, view) = (window.max(Vec2::ONE), tuning.view());
        let spare = (tuning.view_behind() - UPRIGHT_BEHIND).max(0.0);
        let needed = view - Vector::new(if window.x < window.y { spare } else { 0.0 }, 0.0);
        let metres_per_pixel = (to_vec2(needed) / window).max_element();
        let half_size = window * metres_per_pixel / 2.0;
        let centre = Vector::new(camera.x + view.x / 2.0 - f64::from(half_size.x), camera.y);
        Self { centre, half_size, window }
    }

    /// Metres from the centre. The subtraction is in `f64`, so that 100 km in is as steady as 1 m.
    pub fn local(&self, place: Vector) -> Vec2 {
        to_vec2(place - self.centre)
    }

    /// Logical pixels from the top left.
    pub fn pixel(&self, place: Vector) -> Vec2 {
        (self.local(place) / self.half_size * Vec2::new(0.5, -0.5) + 0.5) * self.window
    }

    pub fn left(&self) -> f64 {
        self.centre.x - f64::from(self.half_size.x)
    }

    pub fn right(&self) -> f64 {
        self.centre.x + f64::from(self.half_size.x)
    }
}

pub fn to_vec2(vector: Vector) -> Vec2 {
    Vec2::new(vector.x as f32, vector.y as f32)
}

pub fn to_vector(vector: Vec2) -> Vector {
    Vector::new(vector.x.into(), vector.y.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_shows_the_ship_and_the_same_way_ahead() {
        for window in [[1280.0, 720.0], [5120.0, 1440.0], [600.0, 1000.0], [0.0, 0.0]] {
            let stage = CaveStage::new(window.into(), &Tuning::default(), Vector::new(100.0, 0.0));
            assert!((stage.right() - 132.0).abs() < 1e-4, "{window:?}");
            let behind = if window[0] < window[1] { 80.001 } else { 68.001 };
            assert!(stage.left() < behind && stage.half_size.y > 17.999, "{window:?}");
        }
    }

    #[test]
    fn a_hundredth_of_a_pixel_shows_at_100_kilometres() {
        let stage = CaveStage::new(
            Vec2::new(1280.0, 720.0),
            &Tuning::default(),
            Vector::new(100_000.0, 0.0),
        );
        let pixel = stage.pixel(Vector::new(100_001.000_5, 1.0));
        assert!(pixel.abs_diff_eq(Vec2::new(660.01, 340.0), 0.001), "{pixel}");
    }
}
