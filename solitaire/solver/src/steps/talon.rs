//! [`Shortcut::LateTaps`]: treats every card that taps can bring up as if it were at hand.
//!
//! [`Shortcut::LateTaps`]: crate::shortcuts::Shortcut::LateTaps

use parlour_dark::internals::FaceMask;

use super::act::Act;
use super::stepper::Stepper;
use crate::board::{Board, RulePhase};
use crate::shortcuts::SearchRole;

impl Stepper {
    pub(super) fn waste_height(&self, phase: &RulePhase, board: &Board) -> u8 {
        let waste = phase.rules.stock.as_ref().and_then(|stock| stock.waste);
        waste.map_or(0, |waste| self.mover.store[board.piles[waste]].height)
    }

    /// Visits each state that taps can reach and that shows a wanted face, until `visit` returns
    /// true and keeps the acts. A state is met on its earliest pass only, since a pass in hand does
    /// no harm.
    pub(super) fn find_turn(
        &mut self,
        phase: &RulePhase,
        board: &Board,
        wanted: FaceMask,
        mut visit: impl FnMut(&mut Stepper, &Board) -> bool,
    ) -> bool {
        let Some(stock) = &phase.rules.stock else { return false };
        let Some(waste) = stock.waste else { return false };
        let (store, piles) = (&self.mover.store, [stock.slot, waste].map(|slot| board.piles[slot]));
        if !(store[piles[0]].faces | store[piles[1]].faces).meets(wanted) {
            return false;
        }
        let start = usize::from(store[piles[1]].height);
        let total = start + usize::from(store[piles[0]].height);
        // Whether the card on top of a waste of each height is wanted.
        let mut is_wanted = [false; 256];
        for pile in store.downwards(piles[0]) {
            is_wanted[(total + 1 - usize::from(pile.height)) % 256] = wanted.has(pile.face());
        }
        for pile in store.downwards(piles[1]) {
            is_wanted[usize::from(pile.height)] = wanted.has(pile.face());
        }
        let shows_wanted =
            |height: usize| is_wanted[height] || (stock.open && is_wanted[height + 1]);

        let rest = (total - start).div_ceil(stock.draw);
        let unseen = match board.has_pass(phase) {
            true if start.is_multiple_of(stock.draw) => start,
            true => total,
            false => 0,
        };
        let this_pass = (0..=rest).map(|taps| (total.min(start + taps * stock.draw), taps));
        let next_pass = (0..unseen).step_by(stock.draw).zip(rest + 1..);
        let (mut turned, mut drawn, mut is_recycled) = (self.copy_of(board), start, false);
        let mut is_done = false;
        for (height, taps) in this_pass.chain(next_pass).filter(|&(height, _)| shows_wanted(height))
        {
            if taps > rest && !std::mem::replace(&mut is_recycled, true) {
                turned.recycle(&mut self.mover.store, phase, stock);
                drawn = 0;
            }
            turned.draw(&mut self.mover.store, phase, stock, height - drawn);
            drawn = height;
            self.acts.push(Act::TurnTo { height: height as u8, taps: taps.min(255) as u8 });
            is_done = visit(self, &turned);
            if is_done {
                break;
            }
            self.acts.pop();
        }
        self.spare_boards.push(turned);
        is_done
    }

    /// Turns an endless stock back to its start, if taps lead from there to where it is now: from
    /// a whole number of draws, or from its end.
    #[inline]
    pub(super) fn rewind(&mut self, phase: &RulePhase, board: &mut Board) {
        let Some(stock) = phase.rules.stock.as_ref().filter(|_| board.touched.meets(phase.talon))
        else {
            return;
        };
        let drawn = usize::from(self.waste_height(phase, board));
        let is_on_the_round = drawn.is_multiple_of(stock.draw) || !board.occupied.has(stock.slot);
        if stock.redeals.is_none()
            && drawn > 0
            && is_on_the_round
            && phase.role != SearchRole::Shortener
        {
            board.recycle(&mut self.mover.store, phase, stock);
        }
    }
}
