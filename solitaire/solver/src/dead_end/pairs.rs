//! A quick proof that a pairing game, such as Pyramid, is lost.
//!
//! Each card that must go needs a partner of its own, which neither lies on it nor under it. This
//! holds where cards only ever leave their piles to be removed, or go round in the stock.

use parlour_dark::internals::{Faces, Goal, Rules, Slots};
use parlour_dark::{Face, PileKind, Position};

/// A set of the cards in play, by their order in the position.
type Cards = u64;

pub struct PairTest {
    /// For each face, those that it pairs with either way round.
    mates: Vec<Faces>,
    /// The faces that can be discarded alone.
    loners: Faces,
    must_go: Slots,
    in_play: Slots,
    /// For each pile, those whose cards are never playable together with its own.
    apart: Vec<Slots>,
}

impl PairTest {
    pub fn of(rules: &Rules) -> Option<PairTest> {
        let discards = rules.slots(PileKind::Discard);
        let in_play = rules.all_slots() - discards;
        let is_still = |slot: usize| {
            let pile = &rules.piles[slot];
            !pile.takes_cards() && pile.refill.is_empty() && !pile.close_up
        };
        let is_final = |slot: usize| {
            let pile = &rules.piles[slot];
            !pile.gives && pile.suits.is_none() && pile.follows.is_none()
        };
        let fits = in_play.iter().all(is_still)
            && discards.iter().all(is_final)
            && rules.base.is_none()
            && rules.slots(PileKind::Foundation).is_empty()
            && rules.stock.as_ref().is_none_or(|stock| stock.deal_to.is_empty())
            && rules.pack.len() <= Cards::BITS as usize;
        let must_go = match rules.goal {
            Goal::Clear(kind @ (PileKind::Tableau | PileKind::Reserve), _) => rules.slots(kind),
            Goal::Home(cards) if cards == rules.pack.len() => in_play,
            _ => return None,
        };

        let mut above: Vec<_> = rules.piles.iter().map(|pile| pile.covered_by).collect();
        for via in 0..above.len() {
            let beyond = above[via];
            above.iter_mut().filter(|covers| covers.has(via)).for_each(|covers| *covers |= beyond);
        }
        let apart = |slot: usize| match rules.kind(slot) {
            PileKind::Stock | PileKind::Waste => Slots::NONE,
            _ => {
                (0..above.len())
                    .filter(|&other| other == slot || above[other].has(slot))
                    .collect::<Slots>()
                    | above[slot]
            }
        };
        let pair = rules.pair.as_ref().filter(|_| fits)?;
        let mates = |face| {
            pair.on(face, 0)
                | rules.faces.iter().filter(|&other| pair.on(other, 0).has(face)).collect()
        };
        Some(PairTest {
            mates: Face::all().map(mates).collect(),
            loners: discards
                .iter()
                .fold(Faces::NONE, |all, slot| all | rules.piles[slot].space.alone(0)),
            must_go,
            in_play,
            apart: (0..above.len()).map(apart).collect(),
        })
    }

    pub fn is_dead(&self, position: &Position) -> bool {
        let (mut in_pile, mut of_face) = ([0 as Cards; 64], [0 as Cards; Face::COUNT]);
        let (mut cards, mut present) = (Vec::with_capacity(64), Faces::NONE);
        for slot in self.in_play.iter() {
            for face in position.at(slot).iter().map(|card| card.face()) {
                in_pile[slot] |= 1 << cards.len();
                of_face[face.index()] |= 1 << cards.len();
                present |= Faces::only(face);
                cards.push((slot, face));
            }
        }
        let occupied = position.occupied();
        let (mut partners, mut owners) = ([0; 64], [None; 64]);
        let mut needy = cards
            .iter()
            .enumerate()
            .filter(|(_, (slot, face))| self.must_go.has(*slot) && !self.loners.has(*face));
        !needy.all(|(card, &(slot, face))| {
            let fitting = (present & self.mates[face.index()])
                .iter()
                .fold(0, |all, other| all | of_face[other.index()]);
            let blocked = (self.apart[slot] & occupied)
                .iter()
                .fold(1 << card, |all, other| all | in_pile[other]);
            partners[card] = fitting & !blocked;
            find_partner(card, &partners, &mut owners, &mut 0)
        })
    }
}

/// Gives a card a partner, if need be by finding another for the card that has it.
fn find_partner(
    card: usize,
    partners: &[Cards; 64],
    owners: &mut [Option<usize>; 64],
    tried: &mut Cards,
) -> bool {
    while partners[card] & !*tried != 0 {
        let partner = (partners[card] & !*tried).trailing_zeros() as usize;
        *tried |= 1 << partner;
        if owners[partner].is_none_or(|owner| find_partner(owner, partners, owners, tried)) {
            owners[partner] = Some(card);
            return true;
        }
    }
    false
}
