//! Treats every card that taps on the stock can bring up as if it were at hand.

use parlour_dark::Position;
use parlour_dark::internals::{Faces, Slots, StockRules};

/// A stock and waste whose taps can be put off until one of their cards is played.
#[derive(Clone, Debug)]
pub struct Talon {
    pub rules: StockRules,
    pub waste: usize,
}

impl Talon {
    #[inline]
    pub fn slots(&self) -> Slots {
        Slots::only(self.rules.slot) | Slots::only(self.waste)
    }

    /// Whether it can be gone through without limit.
    #[inline]
    pub fn is_endless(&self) -> bool {
        self.rules.redeals.is_none()
    }

    /// Visits each state that taps can reach and that shows a wanted face, until `visit` returns
    /// true. A state is met on its earliest pass only, since a pass in hand does no harm.
    pub fn find_turn(
        &self,
        position: &Position,
        wanted: Faces,
        mut visit: impl FnMut(&Position) -> bool,
    ) {
        let (rules, stock, waste) =
            (&self.rules, position.at(self.rules.slot), position.at(self.waste));
        let (start, total) = (waste.len(), waste.len() + stock.len());
        let shows_wanted = |height: usize| match height {
            _ if rules.open => true,
            0 => false,
            _ if height <= start => wanted.has(waste[height - 1].face()),
            _ => wanted.has(stock[total - height].face()),
        };
        let mut turned = None;
        let mut try_height = |height: usize, recycled: bool, in_hand: &mut Option<Position>| {
            let turned = in_hand.get_or_insert_with(|| {
                let mut turned = position.clone();
                if recycled {
                    rules.turn(&mut turned, total);
                    rules.recycle(&mut turned);
                }
                turned
            });
            rules.turn(turned, height - turned.height(self.waste));
            if rules.open {
                rules.tidy(turned);
            }
            visit(turned)
        };
        let mut this_pass = (start..total).step_by(rules.draw).chain([total]);
        if this_pass.any(|height| shows_wanted(height) && try_height(height, false, &mut turned)) {
            return;
        }
        if rules.has_pass(position) {
            let unseen = if start.is_multiple_of(rules.draw) { start } else { total };
            let mut turned = None;
            (0..unseen)
                .step_by(rules.draw)
                .any(|height| shows_wanted(height) && try_height(height, true, &mut turned));
        }
    }

    /// Turns an endless talon back to its start, if taps lead from there to where it is now: from
    /// a whole number of draws, or from its end. Returns the piles that change.
    #[inline]
    pub fn rewind(&self, position: &mut Position) -> Slots {
        let drawn = position.height(self.waste);
        let on_the_round =
            drawn.is_multiple_of(self.rules.draw) || position.height(self.rules.slot) == 0;
        if !self.is_endless() || drawn == 0 || !on_the_round {
            return Slots::NONE;
        }
        self.rules.recycle(position);
        if self.rules.open {
            self.rules.tidy(position);
        }
        self.slots()
    }
}
