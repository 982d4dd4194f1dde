//! A card's best place, for a tap on it.

use crate::moves::Move;
use crate::pile::{PileId, PileKind};
use crate::position::Position;
use crate::refusal::Refusal;
use crate::slot_move::SlotMove;
use crate::variant::Variant;

impl Variant {
    /// The tap that a touch on the deepest of a pile's top cards is, legal or not.
    pub fn tap_on(&self, position: &Position, pile: PileId, count: u8) -> Move {
        match position.slot(pile).is_some_and(|slot| self.rules.piles[slot].tap_any_card) {
            true if count > 1 => Move::TapCard { pile, depth: count },
            _ => Move::Tap(pile),
        }
    }

    /// Why a tap on a pile's top cards does nothing, if only a hook is in its way.
    pub fn hook_refusal(&self, position: &Position, from: PileId, count: u8) -> Option<Refusal> {
        let (source, others) = (position.slot(from)?, 0..self.rules.piles.len());
        let carries =
            others.filter(|_| count > 0).map(|to| SlotMove::carry(source, to, count.into()));
        let tap = self.rules.by_slots(position, self.tap_on(position, from, count));
        let mut moves = tap.into_iter().chain(carries);
        moves.find_map(|mv| self.rules.hook_refusal(position, mv))
    }

    /// The legal moves of a pile's top cards, the best place first: home, then a pile to build on,
    /// then a space, then a cell. Among equals, the next pile along comes first, so that repeated
    /// taps try each in turn.
    pub fn destinations(&self, position: &Position, from: PileId, count: u8) -> Vec<Move> {
        let (rules, slots) = (&self.rules, self.rules.piles.len());
        let Some(source) = position.slot(from).filter(|_| count > 0) else { return Vec::new() };
        let mut moves: Vec<_> =
            (0..slots).map(|to| SlotMove::carry(source, to, count.into())).collect();
        moves.retain(|&mv| rules.permits(position, mv) && rules.play(position, mv).is_ok());
        moves.sort_by_key(|&mv| {
            let (to, cards) = (usize::from(mv.to), position.at(source));
            let suit = cards[cards.len() - usize::from(count)].face().suit();
            let whole_pile = cards.len() == usize::from(count);
            let rank = match (rules.kind(to), position.top(to)) {
                (PileKind::Foundation, _) => 0,
                _ if rules.is_pairing(position, mv) => 0,
                // A joker is worth more in play than on its discard.
                (PileKind::Discard, _) if suit.is_none() => 6,
                (PileKind::Discard, _) => 0,
                (_, Some(top)) if top.face().suit() == suit => 1,
                (_, Some(_)) => 2,
                (_, None) if whole_pile && rules.piles[to].twins.has(source) => 7,
                (PileKind::Cell, None) => 5,
                // One card takes up less in a cell than in a space.
                (_, None)
                    if count == 1
                        && from.kind == PileKind::Tableau
                        && rules.wanted(position, to, 1).covers(rules.faces) =>
                {
                    6
                }
                (_, None) => 3,
            };
            (rank, if rules.kind(to) == from.kind { (to + slots - source) % slots } else { to })
        });
        moves.into_iter().map(|mv| rules.named(mv)).collect()
    }
}
