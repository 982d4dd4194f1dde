//! Moves as the rules and the solver hold them.

#![allow(missing_docs, reason = "public for the solver alone, and hidden from the manual")]

use crate::sets::WideSlots;

/// Which kind of [`Move`](crate::Move) a [`SlotMove`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveKind {
    /// A carry or a tap.
    #[default]
    Plain,
    Buried,
    Swap,
    Remove,
    Choose,
}

/// A [`Move`](crate::Move) by slots. Only one that carries cards has a count above 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotMove {
    pub from: u8,
    pub to: u8,
    pub count: u8,
    /// How many cards lie on the one that is tapped or buried; or the number of a choice.
    pub above: u8,
    pub kind: MoveKind,
    /// With `above`, a bit for each slot before `to` that a removal chooses, the nearest first.
    pub others: [u8; 3],
}

impl SlotMove {
    /// How far before the last pile of a removal the others may lie, but for the first.
    pub(crate) const REMOVAL_SPAN: usize = u32::BITS as usize;

    #[inline]
    pub fn carry(from: usize, to: usize, count: usize) -> SlotMove {
        SlotMove { from: from as u8, to: to as u8, count: count as u8, ..SlotMove::default() }
    }

    #[inline]
    pub fn tap(slot: usize) -> SlotMove {
        SlotMove::carry(slot, slot, 0)
    }

    /// `depth` is the card's place from the top, from 1.
    pub(crate) fn buried(from: usize, depth: usize, to: usize) -> SlotMove {
        let above = depth.saturating_sub(1) as u8;
        SlotMove { above, kind: MoveKind::Buried, ..SlotMove::carry(from, to, 1) }
    }

    pub fn swap(a: usize, b: usize) -> SlotMove {
        SlotMove { kind: MoveKind::Swap, ..SlotMove::carry(a.min(b), a.max(b), 0) }
    }

    pub(crate) fn choose(option: u8) -> SlotMove {
        SlotMove { above: option, kind: MoveKind::Choose, ..SlotMove::default() }
    }

    /// `None` for piles that lie too far apart.
    pub(crate) fn remove(chosen: WideSlots) -> Option<SlotMove> {
        let (from, to) = (chosen.first()?, chosen.iter().last()?);
        let mut bits = 0;
        for slot in chosen.iter().filter(|&slot| slot != from && slot != to) {
            bits |= 1_u32.checked_shl((to - 1 - slot) as u32)?;
        }
        let [above, others @ ..] = bits.to_le_bytes();
        Some(SlotMove { above, others, kind: MoveKind::Remove, ..SlotMove::carry(from, to, 0) })
    }

    /// The piles that a removal chooses, or else the source and the destination.
    pub(crate) fn piles(self) -> WideSlots {
        let ((from, to, _), [a, b, c]) = (self.parts(), self.others);
        let is_removal = self.kind == MoveKind::Remove;
        let bits = if is_removal { u32::from_le_bytes([self.above, a, b, c]) } else { 0 };
        let between = WideSlots(bits.into()).iter().filter_map(|gap| to.checked_sub(gap + 1));
        between.chain([from, to]).collect()
    }

    #[inline]
    pub fn is_tap(self) -> bool {
        self.count == 0 && self.kind == MoveKind::Plain
    }

    /// The place from the top of the card that it taps, or 0 if it is no tap.
    #[inline]
    pub(crate) fn tapped(self) -> u8 {
        if self.is_tap() { self.above + 1 } else { 0 }
    }

    /// The place from the top of the deepest card that it carries, or 0.
    #[inline]
    pub(crate) fn depth(self) -> usize {
        if self.kind == MoveKind::Buried { usize::from(self.above) + 1 } else { self.count.into() }
    }

    /// Its kind as scripts spell it.
    pub(crate) fn kind_name(self) -> &'static str {
        match self.kind {
            MoveKind::Plain if self.count == 0 => "tap",
            MoveKind::Plain | MoveKind::Buried => "carry",
            MoveKind::Swap => "swap",
            MoveKind::Remove => "remove",
            MoveKind::Choose => "choice",
        }
    }

    /// The source, the destination and the count.
    #[inline]
    pub fn parts(self) -> (usize, usize, usize) {
        (self.from.into(), self.to.into(), self.count.into())
    }
}
