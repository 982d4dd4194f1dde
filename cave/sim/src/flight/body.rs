//! The ship and the camera, and the forces on them.

use crate::{
    terrain::Medium,
    thrust::Thrust,
    time::TICK,
    tuning::values::{CameraTuning, ShipTuning},
    vector::{Vector, smooth},
};

/// Where something with mass is, and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// In metres.
    pub position: Vector,
    /// In metres a second.
    pub velocity: Vector,
}

impl Body {
    /// One tick of semi-implicit Euler under the sum of `forces`.
    fn push<const N: usize>(&mut self, mass: f64, forces: [Vector; N]) {
        let sum = forces.into_iter().fold(Vector::default(), |sum, force| sum + force);
        self.velocity = self.velocity + sum * (TICK / mass);
        self.position = self.position + self.velocity * TICK;
    }

    /// Moves the ship through the tick with the number `tick`.
    pub(crate) fn fly(&mut self, ship: &ShipTuning, medium: Medium, input: Thrust, tick: u32) {
        let held = |control, force| if input.holds(control) { force } else { 0.0 };
        let eased = smooth(f64::from(tick) * TICK / ship.ease_in_time);

        let weight = Vector::new(0.0, -ship.mass * ship.gravity * eased);
        let lift = Vector::new(0.0, held(Thrust::LIFT, ship.lift) * eased);
        let drag = Vector::new(-ship.drag.x * self.velocity.x, -ship.drag.y * self.velocity.y);
        let thrust = ship.drag.x * medium.cruise_speed + held(Thrust::BOOST, ship.boost)
            - held(Thrust::BRAKE, ship.brake);
        // The engine never gives less than keeps up the least speed against drag.
        let engine = Vector::new(thrust.max(ship.drag.x * ship.least_speed), 0.0);
        let current =
            Vector::new(0.0, ship.mass * (medium.push - medium.damping * self.velocity.y));
        self.push(ship.mass, [weight, lift, drag, engine, current]);
    }

    /// Moves the camera through a tick, given the ship's place before it and speed during it.
    pub(super) fn follow(&mut self, camera: &CameraTuning, ship: Body) {
        let target = ship.position + Vector::new(camera.lead, 0.0);
        let pull = ((target - self.position) * camera.stiffness).capped(camera.greatest_pull);
        let friction = self.velocity * -camera.friction;
        // With friction at the ship's speed made up for, keeping pace needs no pull, so no lag.
        let allowance = ship.velocity * camera.friction;
        self.push(camera.mass, [pull, friction, allowance]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::Tuning;

    /// How far the camera is behind its place at each tick, following a ship at a steady speed.
    fn lags(speed: f64, head_start: f64) -> Vec<f64> {
        let tuning = Tuning::default().0.camera;
        let mut ship =
            Body { position: Vector::new(head_start, 0.0), velocity: Vector::new(speed, 0.0) };
        let mut camera =
            Body { position: Vector::new(tuning.lead, 0.0), velocity: Vector::default() };
        let step = |_| {
            camera.follow(&tuning, ship);
            ship.position = ship.position + ship.velocity * TICK;
            ship.position.x + tuning.lead - camera.position.x
        };
        (0..3000).map(step).collect()
    }

    #[test]
    fn the_camera_catches_up_without_lag_or_overshoot() {
        for (speed, head_start) in [(0.0, 8.0), (12.0, 0.0), (38.0, 0.0), (29.0, 60.0)] {
            let lags = lags(speed, head_start);
            assert!(lags.iter().all(|&lag| lag > -1e-6), "overshot at {speed} m/s");
            assert!(lags[lags.len() - 1].abs() < 1e-6, "lags at {speed} m/s");
        }
    }

    #[test]
    fn the_pull_on_the_camera_is_capped() {
        let first_move = |head_start: f64| head_start - lags(0.0, head_start)[0];
        assert!((first_move(4.0) - 2.0 * first_move(2.0)).abs() < 1e-9);
        assert!((first_move(400.0) - first_move(200.0)).abs() < 1e-9);
    }
}
