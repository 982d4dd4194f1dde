//! Rock that stands apart from the outer walls, and how it moves.

use std::{f64::consts::TAU, ops::Range};

use super::polygon::ConvexPolygon;
use crate::vector::{Vector, smooth};

/// A stalactite falls while the ship comes from this far before it to this far.
const FALL: Range<f64> = -26.0..-9.0;
/// Jaws close to their gap, and slam shut once the ship is through.
const CLOSE: Range<f64> = -27.0..-7.0;
const SLAM: Range<f64> = 5.5..11.0;
/// The metres of flight in one breath of the throat, and in one swing of a drifting rock.
const BREATH: f64 = 62.0;
const SWING: f64 = 90.0;

/// What an [`Obstacle`] is.
// Goals are stored by the place of a kind in this list, so add to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ObstacleKind {
    /// The rock round which the cave forks.
    Island,
    /// Half of a broken pillar.
    Pillar,
    /// A stalactite that shakes and falls.
    Stalactite,
    /// One of a pair of rocks that close.
    Jaw,
    /// A rock that drifts.
    Drifter,
    /// One of the throat's ribs.
    Rib,
}

impl ObstacleKind {
    /// Its name for players, as in "Hit a drifting rock".
    pub fn name(self) -> &'static str {
        match self {
            Self::Island => "an island",
            Self::Pillar => "a pillar",
            Self::Stalactite => "a falling stalactite",
            Self::Jaw => "the closing rocks",
            Self::Drifter => "a drifting rock",
            Self::Rib => "a rib of the throat",
        }
    }

    /// Whether it moves, and so gives warning.
    pub fn moves(self) -> bool {
        !matches!(self, Self::Island | Self::Pillar)
    }
}

/// How an obstacle strays from where it is as the ship passes. Heights are upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ObstacleMotion {
    Still,
    /// It hangs this much higher until it falls.
    Fall(f64),
    /// It waits at the height `open`, and ends at `shut`.
    Close {
        open: f64,
        shut: f64,
    },
    /// It swings this far each way, and turns by `spin` for each metre of flight.
    Drift {
        swing: f64,
        spin: f64,
    },
    /// It draws back this far with each breath.
    Breathe(f64),
}

/// A rock that kills as the walls do.
///
/// Its motion follows the ship's x and no clock. So it is in the same place whenever a ship passes
/// it, at any speed, and that place can be shown beforehand.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    /// What it is.
    pub kind: ObstacleKind,
    /// Where it is as the ship passes.
    pub centre: Vector,
    /// How far it reaches to the left and right of its centre.
    pub half_width: f64,
    /// About its centre.
    outline: ConvexPolygon,
    motion: ObstacleMotion,
}

impl Obstacle {
    /// How far before a moving obstacle its warning starts: over a second at the greatest speed.
    pub const WARNING: f64 = 52.0;

    pub(crate) fn new(
        kind: ObstacleKind,
        centre: Vector,
        outline: ConvexPolygon,
        motion: ObstacleMotion,
    ) -> Self {
        let turns = matches!(motion, ObstacleMotion::Drift { .. });
        let reach = |corner: &Vector| if turns { corner.length() } else { corner.x.abs() };
        let half_width = outline.corners().iter().map(reach).fold(0.0, f64::max);
        Self { kind, centre, half_width, outline, motion }
    }

    /// Its outline when the ship is at `ship_x`.
    pub fn shape(&self, ship_x: f64) -> ConvexPolygon {
        let past = ship_x - self.centre.x;
        let share =
            |span: Range<f64>| ((past - span.start) / (span.end - span.start)).clamp(0.0, 1.0);
        let shake = |until: f64| {
            let shaking = (-Self::WARNING..until).contains(&past);
            if shaking { 0.16 * libm::sin((past - until) * 1.9) } else { 0.0 }
        };
        let offset = match self.motion {
            ObstacleMotion::Still => Vector::default(),
            ObstacleMotion::Fall(height) => {
                Vector::new(shake(FALL.start), height * (1.0 - share(FALL) * share(FALL)))
            }
            ObstacleMotion::Close { open, shut } => Vector::new(
                shake(CLOSE.start),
                open * (1.0 - smooth(share(CLOSE))) + shut * share(SLAM) * share(SLAM),
            ),
            ObstacleMotion::Breathe(depth) => {
                Vector::new(0.0, depth * (0.5 + 0.5 * libm::sin(ship_x * TAU / BREATH)))
            }
            ObstacleMotion::Drift { swing, spin } => {
                // It passes the ship at the end of a swing, where it is slowest.
                let rise = swing * (1.0 - libm::cos(past * TAU / SWING));
                let (sin, cos) = libm::sincos(spin * past);
                return self.outline.map(|Vector { x, y }| {
                    self.centre + Vector::new(x * cos - y * sin, x * sin + y * cos + rise)
                });
            }
        };
        self.outline.map(|corner| self.centre + offset + corner)
    }

    /// Its outline where it leaves the least room as a ship passes, which its warning shows.
    pub fn passing_shape(&self) -> ConvexPolygon {
        self.outline.map(|corner| self.centre + corner)
    }

    /// The ship's x at which it strikes the floor or its twin, if it does.
    pub(crate) fn strikes_at(&self) -> Option<f64> {
        match self.motion {
            ObstacleMotion::Fall(_) => Some(self.centre.x + FALL.end),
            ObstacleMotion::Close { .. } => Some(self.centre.x + SLAM.end),
            _ => None,
        }
    }
}
