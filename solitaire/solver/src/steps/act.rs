//! The parts of a step.

use parlour_dark::internals::SlotMove;

#[derive(Clone, Copy, Debug)]
pub enum Act {
    Move(SlotMove),
    /// Tap the stock until the waste is so high. A search that turns an endless stock back to its
    /// start does not know how many taps that really takes.
    TurnTo {
        height: u8,
        taps: u8,
    },
}

impl Act {
    /// How many moves it is.
    #[inline]
    pub fn moves(self) -> u32 {
        match self {
            Act::Move(_) => 1,
            Act::TurnTo { taps, .. } => taps.into(),
        }
    }
}
