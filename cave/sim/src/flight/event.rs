use crate::{
    terrain::{ObstacleKind, Region},
    vector::Vector,
};

/// What the ship is near or has hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RockSurface {
    /// The upper wall.
    Ceiling,
    /// The lower wall.
    Floor,
    /// Rock that stands apart from the walls.
    Obstacle(ObstacleKind),
}

impl RockSurface {
    /// Its name for players, as in "Hit the ceiling".
    pub fn name(self) -> &'static str {
        match self {
            Self::Ceiling => "the ceiling",
            Self::Floor => "the floor",
            Self::Obstacle(kind) => kind.name(),
        }
    }
}

/// A place on the rock that the ship is near or has hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The point on the rock.
    pub point: Vector,
    /// The direction from there to the ship, of length 1.
    pub normal: Vector,
    /// Whose point it is.
    pub surface: RockSurface,
}

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum FlightEvent {
    /// The ship took the coin at this place.
    CoinTaken(Vector),
    /// The ship flew through the ring at this place.
    RingTaken(Vector),
    /// The multiplier for skimming rose to this.
    MultiplierRose(u32),
    /// The ship crossed into this region.
    RegionEntered(Region),
    /// Something that moves lies over a second ahead.
    Warned(ObstacleKind),
    /// Something struck the floor or its twin, at this x.
    Struck(ObstacleKind, f64),
    /// The ship has left an obstacle, or a pair of them, behind.
    Passed(ObstacleKind),
    /// The ship came out of a fork by the narrow way.
    NarrowWayTaken,
    /// The ship went into or came out of water here.
    Splashed(Vector),
    /// The ship hit the rock here.
    DeathStarted(Contact),
    /// The crash has played out.
    DeathFinished,
}
