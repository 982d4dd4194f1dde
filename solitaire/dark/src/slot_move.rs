//! Moves as the rules and the solver hold them.

#![allow(missing_docs, reason = "public for the solver alone, and hidden from the manual")]

/// A [`Move`](crate::Move) by slots. A tap has a count of 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotMove {
    pub from: u8,
    pub to: u8,
    pub count: u8,
    /// How many cards lie on the one that a tap is on.
    pub above: u8,
}

impl SlotMove {
    #[inline]
    pub fn carry(from: usize, to: usize, count: usize) -> SlotMove {
        SlotMove { from: from as u8, to: to as u8, count: count as u8, above: 0 }
    }

    #[inline]
    pub fn tap(slot: usize) -> SlotMove {
        SlotMove::carry(slot, slot, 0)
    }

    /// The place from the top of the card that it taps, or 0 if it carries cards.
    #[inline]
    pub(crate) fn tapped(self) -> u8 {
        if self.count == 0 { self.above + 1 } else { 0 }
    }

    /// The source, the destination and the count.
    #[inline]
    pub fn parts(self) -> (usize, usize, usize) {
        (self.from.into(), self.to.into(), self.count.into())
    }
}
