//! Lists moves. Bit masks pick out candidates, and the definition in `legal` has the last word.

use super::{Faces, Rules, SlotMove, Slots};
use crate::position::MAX_PILES;
use crate::{PileKind, Position};

/// Which moves to list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scope {
    /// Whether to list power moves, each of which equals several single moves.
    pub power: bool,
    /// Whether to leave out moves that differ from a listed one only by an exchange of twin piles,
    /// and moves that only make such an exchange. It must be off while hooks matter.
    pub distinct: bool,
}

impl Scope {
    pub const ALL: Scope = Scope { power: true, distinct: false };
}

impl Rules {
    /// Appends the moves that the rules permit. A hook may still refuse one when it is applied.
    pub fn generate(&self, position: &Position, scope: Scope, moves: &mut Vec<SlotMove>) {
        let all = self.all_slots();
        self.generate_among(position, scope, all, all, moves);
    }

    /// As [`Rules::generate`], for the moves from one set of piles to another.
    pub fn generate_among(
        &self,
        position: &Position,
        scope: Scope,
        sources: Slots,
        targets: Slots,
        moves: &mut Vec<SlotMove>,
    ) {
        let occupied = position.occupied();
        let unordered = match scope.distinct {
            true => Slots(u64::MAX) - self.ordered_piles(position),
            false => Slots::NONE,
        };

        // The cards that can be picked up: their piles, their faces, and how deep they lie.
        let (mut givers, mut offered) = (Slots::NONE, Faces::NONE);
        let mut hands = [(Faces::NONE, 0); MAX_PILES];
        for from in
            (occupied & sources).iter().filter(|&from| self.judge_source(position, from).is_ok())
        {
            let depth = self.liftable(position, from, scope.power);
            let faces =
                position.at(from).iter().rev().take(depth).map(|card| card.face()).collect();
            hands[from] = (faces, depth);
            offered |= faces;
            givers |= Slots::only(from);
        }

        for to in targets.iter() {
            let (pile, empty) = (&self.piles[to], !occupied.has(to));
            let mut sources = self.sources(position, to) & givers;
            if sources.is_empty() || position.height(to) >= pile.limit {
                continue;
            }
            if unordered.has(to) && empty && ((pile.twins & targets) - occupied).first() != Some(to)
            {
                continue;
            }
            if pile.suits.is_some() {
                let suits = sources.iter().map(|from| SlotMove::carry(from, to, self.ranks));
                moves.extend(suits.filter(|&mv| self.permits(position, mv)));
                continue;
            }
            let single = self.wanted(position, to, 1);
            let takes_runs = pile.id.kind == PileKind::Tableau;
            let several = if takes_runs { self.wanted(position, to, 2) } else { Faces::NONE };
            if !offered.meets(single | several) {
                sources = Slots::NONE;
            }
            for from in sources.iter().filter(|&from| hands[from].0.meets(single | several)) {
                let cards = position.at(from);
                let exchange = unordered.has(to) && empty && pile.twins.has(from);
                for count in 1..=if takes_runs { hands[from].1 } else { 1 } {
                    let face = cards[cards.len() - if pile.match_top { 1 } else { count }].face();
                    let mv = SlotMove::carry(from, to, count);
                    if (if count == 1 { single } else { several }).has(face)
                        && !(exchange && count == cards.len() && pile.refill.is_empty())
                        && !self.is_pairing(position, mv)
                        && self.permits(position, mv)
                    {
                        moves.push(mv);
                    }
                }
            }
        }

        if self.pair.is_some() {
            for to in (occupied & targets).iter() {
                let partners = (self.piles[to].partners & givers).iter();
                let pairs = partners.map(|from| SlotMove::carry(from, to, 1));
                moves.extend(
                    pairs.filter(|&mv| self.is_pairing(position, mv) && self.permits(position, mv)),
                );
            }
        }
        let taps = (self.tappable & sources & targets).iter().map(SlotMove::tap);
        moves.extend(taps.filter(|&mv| self.permits(position, mv)));
    }

    /// Every move in a scope that can be played, with the position that it leads to.
    pub fn successors(&self, position: &Position, scope: Scope) -> Vec<(SlotMove, Position)> {
        let mut moves = Vec::new();
        self.generate(position, scope, &mut moves);
        let faults = self.faults();
        // A broken hook may be slow to fail, and would fail for every move.
        let working = moves.into_iter().take_while(|_| self.faults() < faults + 8);
        working
            .filter_map(|mv| {
                let mut next = position.clone();
                self.apply(&mut next, mv).is_ok().then_some((mv, next))
            })
            .collect()
    }
}
