//! Where the cave's metres fall in the window.

use bevy::prelude::*;
use parlour_cave_sim::Vector;

/// The part of the cave that a window shows.
///
/// The simulation's view always fits, and its right edge is the window's. So a wider window shows
/// more of what is behind the ship, and never more of what is ahead.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub centre: Vector,
    pub half_size: Vec2,
    /// The window's size in logical pixels.
    pub window: Vec2,
}

impl Stage {
    pub fn new(window: Vec2, view: Vector, camera: Vector) -> Self {
        let window = window.max(Vec2::ONE);
        let metres_per_pixel = (to_vec2(view) / window).max_element();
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

    const VIEW: Vector = Vector::new(64.0, 36.0);

    #[test]
    fn every_window_shows_the_whole_view_and_no_further_ahead() {
        for window in [[1280.0, 720.0], [5120.0, 1440.0], [600.0, 1000.0], [0.0, 0.0]] {
            let stage = Stage::new(window.into(), VIEW, Vector::new(100.0, 0.0));
            assert!((stage.right() - 132.0).abs() < 1e-4, "{window:?}");
            assert!(stage.left() < 68.001 && stage.half_size.y > 17.999, "{window:?}");
        }
    }

    #[test]
    fn a_hundredth_of_a_pixel_shows_at_100_kilometres() {
        let stage = Stage::new(Vec2::new(1280.0, 720.0), VIEW, Vector::new(100_000.0, 0.0));
        let pixel = stage.pixel(Vector::new(100_001.000_5, 1.0));
        assert!(pixel.abs_diff_eq(Vec2::new(660.01, 340.0), 0.001), "{pixel}");
    }
}
