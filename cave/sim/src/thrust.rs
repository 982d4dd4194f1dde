use std::ops::BitOr;

/// The controls that are held during one tick. Combine them with `|`.
///
/// ```
/// use parlour_cave_sim::Thrust;
///
/// let input = Thrust::LIFT | Thrust::BOOST.when(true) | Thrust::BRAKE.when(false);
/// assert!(input.holds(Thrust::BOOST));
/// assert!(!input.holds(Thrust::BRAKE));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thrust(u8);

impl Thrust {
    /// Nothing is held.
    pub const NONE: Self = Self(0);
    /// Push the ship up.
    pub const LIFT: Self = Self(1);
    /// Push the ship forward.
    pub const BOOST: Self = Self(2);
    /// Hold the ship back, down to its least speed.
    pub const BRAKE: Self = Self(4);

    /// Whether all of `controls` are held.
    pub fn holds(self, controls: Self) -> bool {
        self.0 & controls.0 == controls.0
    }

    /// These controls if `held`, and otherwise none.
    pub fn when(self, held: bool) -> Self {
        if held { self } else { Self::NONE }
    }

    pub(crate) fn toggled(self, controls: Self) -> Self {
        Self(self.0 ^ controls.0)
    }
}

impl BitOr for Thrust {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
