//! Cards that wait until they are wanted.
//!
//! A card in the pool, or on a foundation, loses nothing by staying there. Any win can be reordered
//! so that it comes to the tableau only just before something is built on it, or to uncover a lower
//! foundation card that is wanted in the same way. Likewise, a pool card need go home only to make
//! way for a card of its suit that is at hand elsewhere, or when nothing else is left.

use parlour_dark::internals::{Faces, Rules, Slots};
use parlour_dark::{Card, Face, PileKind, Position};

use crate::shape::{Regime, Shape};

/// The waiting cards of one position, and which of them are worth moving.
#[derive(Clone, Copy, Default)]
pub struct Waiters {
    /// The piles whose cards wait.
    pub piles: Slots,
    /// The faces that could lead, alone or with other waiting cards, to a real move.
    pub useful: Faces,
    /// Those of them that lie on a useful card in a foundation.
    pub covers: Faces,
    /// The faces that are not worth sending home yet.
    pub early: Faces,
}

fn faces(cards: &[Card]) -> Faces {
    cards.iter().map(|card| card.face()).collect()
}

impl Waiters {
    pub fn of(rules: &Rules, shape: &Shape, position: &Position, regime: Regime) -> Waiters {
        if shape.pool.is_empty() || !regime.plain || !regime.ordered.is_empty() {
            return Waiters::default();
        }
        let in_nobodys_way =
            |&slot: &usize| rules.kind(slot) != PileKind::Reserve || position.height(slot) == 1;
        let piles: Slots = shape.pool.iter().filter(in_nobodys_way).collect();
        let (base, build) = (position.base(), &rules.piles[0].build);
        let cards_in = |slot: usize| match rules.kind(slot) {
            PileKind::Waste => faces(position.at(slot)) | faces(position.cards_of(PileKind::Stock)),
            _ => faces(position.at(slot)),
        };
        let waiting = piles.iter().fold(Faces::NONE, |all, slot| all | cards_in(slot));
        let early = early(rules, shape, position, piles, waiting);
        let mut blocked = Faces::NONE;
        let mut placeable = shape
            .tableau
            .iter()
            .fold(Faces::NONE, |all, slot| all | rules.wanted(position, slot, 1))
            & waiting;
        let mut fresh = placeable;
        while !fresh.is_empty() {
            let lodgers = fresh.iter().fold(Faces::NONE, |all, face| all | build.on(face, base));
            fresh = (lodgers & waiting) - placeable;
            placeable |= fresh;
        }
        for slot in (piles & shape.foundations).iter() {
            let cards = position.at(slot);
            let free = cards.iter().rev().take_while(|card| placeable.has(card.face())).count();
            blocked |= faces(&cards[..cards.len() - free]);
        }
        let placeable = placeable - blocked;
        if placeable.is_empty() {
            return Waiters { piles, early, ..Waiters::default() };
        }

        let movers = (shape.all - piles).iter().filter(|&slot| rules.piles[slot].gives);
        let mut wanted = movers.fold(Faces::NONE, |all, slot| {
            let cards = position.at(slot);
            all | match rules.kind(slot) {
                PileKind::Waste => cards_in(slot),
                PileKind::Stock => faces(cards),
                _ if cards.is_empty() => Faces::NONE,
                PileKind::Tableau if regime.loose_tails && shape.single_pack => {
                    heads(rules, shape, position, slot)
                }
                _ => faces(&cards[cards.len() - rules.liftable(position, slot, true)..]),
            }
        });
        let (mut useful, mut covers) = (Faces::NONE, Faces::NONE);
        loop {
            let mut fresh: Faces = (placeable - useful)
                .iter()
                .filter(|&face| build.on(face, base).meets(wanted))
                .collect();
            if fresh.is_empty() {
                return Waiters { piles, useful, covers, early };
            }
            for slot in (piles & shape.foundations).iter() {
                let cards = position.at(slot);
                if let Some(lowest) = cards.iter().position(|card| fresh.has(card.face())) {
                    covers |= faces(&cards[lowest + 1..]);
                }
            }
            fresh |= covers;
            (useful, wanted) = (useful | fresh, wanted | fresh);
        }
    }
}

/// The waiting cards that could go home, but would only lead up to a card that is out of reach.
fn early(rules: &Rules, shape: &Shape, position: &Position, piles: Slots, waiting: Faces) -> Faces {
    let others = shape.all - piles - shape.foundations;
    let in_talon = shape.talon.as_ref().map_or(Slots::NONE, |talon| talon.slots());
    let in_play = if piles.meets(in_talon) { others - in_talon } else { others };
    let at_hand = in_play.iter().fold(Faces::NONE, |all, slot| {
        let cards = position.at(slot);
        let depth = if in_talon.has(slot) || cards.is_empty() {
            cards.len()
        } else {
            rules.liftable(position, slot, false)
        };
        all | faces(&cards[cards.len() - depth..])
    });
    let Some(home) = shape.foundations.first().filter(|_| shape.single_pack && !at_hand.is_empty())
    else {
        return Faces::NONE;
    };
    let (base, build) = (position.base(), &rules.piles[home].build);
    let leads_nowhere = |&first: &Face| {
        let mut suit = std::iter::successors(Some(first), |&face| build.on(face, base).first())
            .take(rules.ranks);
        suit.find(|&face| !waiting.has(face)).is_none_or(|face| !at_hand.has(face))
    };
    let next = shape
        .foundations
        .iter()
        .fold(Faces::NONE, |all, slot| all | rules.wanted(position, slot, 1));
    (next & waiting).iter().filter(leads_nowhere).collect()
}

/// The cards of a pile's top run that are worth moving: its head, and any on a card that can go home.
fn heads(rules: &Rules, shape: &Shape, position: &Position, slot: usize) -> Faces {
    let cards = position.at(slot);
    let run = &cards[cards.len() - rules.liftable(position, slot, false)..];
    let goes_home = |card: Card| {
        shape.foundations.iter().any(|home| rules.wanted(position, home, 1).has(card.face()))
    };
    let parts = run.windows(2).filter(|pair| goes_home(pair[0])).map(|pair| pair[1].face());
    parts.chain([run[0].face()]).collect()
}
