use crate::{
    terrain::RegionKind,
    tuning::values::{CaveTuning, StyleTuning},
};

/// A way to place the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathStyle {
    /// Lengths, slopes and directions are all drawn at random.
    Random,
    Sinusoidal,
    /// Level runs at two heights, joined by steep steps.
    SquareWave,
    /// Long climbs and dives across the whole height of the world.
    LongSlopes,
}

impl PathStyle {
    pub const ALL: [Self; 4] = [Self::Random, Self::Sinusoidal, Self::SquareWave, Self::LongSlopes];

    pub fn kind(self) -> RegionKind {
        match self {
            Self::Random => RegionKind::Embers,
            Self::Sinusoidal => RegionKind::Tides,
            Self::SquareWave => RegionKind::Steps,
            Self::LongSlopes => RegionKind::Deeps,
        }
    }

    pub fn bounds(self, tuning: &CaveTuning) -> &StyleTuning {
        match self {
            Self::Random => &tuning.random,
            Self::Sinusoidal => &tuning.sinusoidal,
            Self::SquareWave => &tuning.square_wave,
            Self::LongSlopes => &tuning.long_slopes,
        }
    }
}
