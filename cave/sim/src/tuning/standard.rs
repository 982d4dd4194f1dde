use std::{str::FromStr, sync::LazyLock};

use super::{check::check, values::TuningValues};
use crate::vector::Vector;

/// The numbers that shape the ship, the camera, the score and the caves of generator 1.
///
/// The default is the game's own, `cave/sim/tuning.ron`. Another is parsed from RON of that form.
///
/// ```
/// use parlour_cave_sim::Tuning;
///
/// let text = include_str!("../../tuning.ron");
/// assert_eq!(text.parse::<Tuning>()?, Tuning::default());
///
/// let weightless = text.replace("mass: 100.0", "mass: 0.0").parse::<Tuning>();
/// assert!(weightless.unwrap_err().to_string().contains("ship.mass"));
/// # Ok::<(), parlour_cave_sim::TuningError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning(pub(crate) TuningValues);

/// A tuning that cannot be read, or holds a value that cannot be simulated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad tuning: {0}")]
pub struct TuningError(String);

impl Tuning {
    /// The width and height of what the player is shown.
    pub fn view(&self) -> Vector {
        self.0.camera.view
    }

    /// How much of the view lies behind the ship.
    pub fn view_behind(&self) -> f64 {
        self.0.camera.view.x / 2.0 - self.0.camera.lead
    }

    /// The radius of the circle about the ship's position that must not touch a wall.
    pub fn hitbox_radius(&self) -> f64 {
        self.0.ship.hitbox_radius
    }

    pub(crate) fn checked(values: TuningValues) -> Result<Self, TuningError> {
        check(&values).map_err(TuningError)?;
        Ok(Self(values))
    }
}

impl Default for Tuning {
    fn default() -> Self {
        static STANDARD: LazyLock<Tuning> = LazyLock::new(|| {
            include_str!("../../tuning.ron").parse().expect("every test reads the built-in tuning")
        });
        STANDARD.clone()
    }
}

impl FromStr for Tuning {
    type Err = TuningError;

    fn from_str(text: &str) -> Result<Self, TuningError> {
        Self::checked(ron::from_str(text).map_err(|error| TuningError(error.to_string()))?)
    }
}
