//! Guesses how far a position is from the win, pile by pile. It orders the search and nothing more.

use parlour_dark::internals::{Faces, Lift, Rules, Slots};
use parlour_dark::{Card, Face, PileKind, Position};

use crate::weights::{Feature, Weights};

/// More than any face's index, and a power of two so that indexing needs no check.
const FACES: usize = 128;

/// How a card lies on the one beneath.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    Run,
    Loose,
    Break,
}

pub struct Scorer<'a> {
    rules: &'a Rules,
    pub weights: Weights,
    foundations: Slots,
    /// The tableau piles and the cells.
    rooms: Slots,
    base: u8,
    /// How late each face goes home, from 0.
    lateness: [u8; FACES],
    /// By the face beneath and the face above, in the last of the tableau's piles.
    links: Vec<[Link; FACES]>,
}

/// What the foundations say of the other cards.
#[derive(Clone, Copy, PartialEq)]
pub struct Outlook {
    /// The faces that could go home now.
    pub next: Faces,
    spread: i32,
}

impl<'a> Scorer<'a> {
    pub fn new(rules: &'a Rules, weights: Weights) -> Scorer<'a> {
        let foundations = rules.slots(PileKind::Foundation);
        Scorer {
            rules,
            weights,
            foundations,
            rooms: rules.slots(PileKind::Tableau) | rules.slots(PileKind::Cell),
            base: u8::MAX,
            lateness: [0; FACES],
            links: vec![[Link::Break; FACES]; FACES],
        }
    }

    /// Works out the tables for a position's base rank.
    #[inline]
    pub fn follow_base(&mut self, position: &Position) {
        let base = position.base();
        if std::mem::replace(&mut self.base, base) == base {
            return;
        }
        let pile = &self.rules.piles[position.slots(PileKind::Tableau).last().unwrap_or(0)];
        let run = if let Lift::Run(run) = &pile.lift { run } else { &pile.build };
        for face in self.rules.faces.iter() {
            let by_rank = face.rank().map_or(0, |rank| (rank + 12 - base.max(1) + 1) % 13);
            let by_homes =
                self.rules.plain_foundations.as_ref().map(|homes| homes.level(face, base).min(12));
            self.lateness[face.index()] = by_homes.unwrap_or(by_rank);
            let links = &mut self.links[face.index()];
            links.fill(Link::Break);
            for above in pile.build.on(face, base).iter() {
                links[above.index()] =
                    if run.on(face, base).has(above) { Link::Run } else { Link::Loose };
            }
        }
    }

    #[inline]
    pub fn outlook(&self, position: &Position) -> Outlook {
        let (mut next, mut lowest, mut highest) = (Faces::NONE, usize::MAX, 0);
        for slot in self.foundations.iter() {
            let height = position.height(slot);
            if height < self.rules.piles[slot].limit {
                next |= self.rules.wanted(position, slot, 1);
            }
            (lowest, highest) = (lowest.min(height), highest.max(height));
        }
        Outlook { next, spread: highest.saturating_sub(lowest) as i32 }
    }

    /// The part of the score that belongs to no one pile.
    #[inline]
    pub fn overall(&self, position: &Position, outlook: Outlook, to_do: usize) -> i32 {
        let passes = i32::from(position.state()[Position::PASSES_BYTE]);
        let kinship = match self.weights[Feature::Kinship] {
            0 => 0,
            weight => weight * self.kinship(position) / 8,
        };
        let has_room = self.rooms.iter().any(|slot| position.height(slot) == 0);
        kinship
            + i32::from(!has_room) * self.weights[Feature::NoRoom]
            + to_do.min(1_000) as i32 * self.weights[Feature::ToDo]
            + passes * self.weights[Feature::Pass]
            + outlook.spread * self.weights[Feature::Spread]
    }

    #[inline]
    pub fn pile(&self, position: &Position, slot: usize, outlook: Outlook) -> i32 {
        let (weights, height) = (&self.weights, position.height(slot) as i32);
        let comes_round = || self.rules.stock.as_ref().is_some_and(|stock| stock.redeals.is_none());
        match self.rules.kind(slot) {
            _ if height == 0 => 0,
            PileKind::Foundation | PileKind::Discard => 0,
            PileKind::Cell => weights[Feature::InCell] + self.aside(position.at(slot)),
            PileKind::Stock => height * weights[Feature::InStock],
            PileKind::Reserve => {
                let (cards, goes_home) =
                    (position.at(slot).iter().rev(), |card: &&Card| outlook.next.has(card.face()));
                let burial: i32 = (0..)
                    .zip(cards)
                    .filter(|(_, card)| goes_home(card))
                    .map(|(above, _)| above)
                    .sum();
                height * weights[Feature::InReserve] + burial * weights[Feature::Burial]
            }
            PileKind::Waste if comes_round() => height * weights[Feature::InStock],
            PileKind::Waste => height * weights[Feature::InWaste] + self.aside(position.at(slot)),
            PileKind::Tableau => self.disorder(position, slot, outlook),
        }
    }

    /// How many ways one tableau top could go on another, however far apart they are.
    fn kinship(&self, position: &Position) -> i32 {
        let tops = || {
            position
                .slots(PileKind::Tableau)
                .filter_map(|slot| Some((slot, position.top(slot)?.face())))
        };
        let faces: Faces = tops().map(|(_, face)| face).collect();
        tops()
            .map(|(slot, face)| {
                (self.rules.piles[slot].build.on(face, self.base) & faces).len() as i32
            })
            .sum()
    }

    /// The harm in cards that are set aside in a cell or a waste.
    #[inline]
    fn aside(&self, cards: &[Card]) -> i32 {
        let (mut earliness, mut blockers, mut beneath) = (0, 0, i32::MAX);
        for card in cards {
            let lateness = i32::from(self.lateness[card.face().index() % FACES]);
            earliness += 12 - lateness;
            blockers += i32::from(lateness > beneath);
            beneath = lateness;
        }
        earliness * self.weights[Feature::EarlyAside] / 4
            + blockers * self.weights[Feature::WasteBlocker]
    }

    #[inline]
    fn disorder(&self, position: &Position, slot: usize, outlook: Outlook) -> i32 {
        let (weights, cards) = (&self.weights, position.at(slot));
        let index = |face: Face| face.index() % FACES;
        let (mut hidden, mut breaks, mut loose, mut burial, mut burden) = (0, 0, 0, 0, 0);
        let (mut blockers, mut built_blockers, mut suit_blockers) = (0, 0, 0);
        let (mut soonest, mut soonest_in_suit) = (i32::MAX, [i32::MAX; 4]);
        let (mut links, mut above) = (&[Link::Run; FACES], cards.len() as i32);
        for card in cards {
            let face = index(card.face());
            let (lateness, link) = (i32::from(self.lateness[face]), links[face]);
            let is_break = link == Link::Break;
            above -= 1;
            hidden += i32::from(!card.is_face_up());
            breaks += i32::from(is_break);
            loose += i32::from(link == Link::Loose);
            blockers += i32::from((lateness > soonest) & is_break);
            built_blockers += i32::from((lateness > soonest) & !is_break);
            suit_blockers += i32::from(lateness > soonest_in_suit[face % 4]);
            burial += above
                * (outlook.next.0 as u64)
                    .checked_shr(face as u32)
                    .map_or(0, |bits| bits as i32 & 1);
            burden += above * (12 - lateness) * i32::from(lateness < soonest);
            soonest = soonest.min(lateness);
            soonest_in_suit[face % 4] = soonest_in_suit[face % 4].min(lateness);
            links = &self.links[face];
        }
        let (height, footing) =
            (cards.len() as i32, 12 - i32::from(self.lateness[index(cards[0].face())]));
        weights[Feature::Occupied]
            + hidden * weights[Feature::Hidden]
            + breaks * weights[Feature::Break]
            + loose * weights[Feature::LooseLink]
            + blockers * weights[Feature::Blocker]
            + built_blockers * weights[Feature::BuiltBlocker]
            + suit_blockers * weights[Feature::SuitBlocker]
            + burial * weights[Feature::Burial]
            + burden * weights[Feature::Burden] / 32
            + footing * weights[Feature::LowFooting] / 4
            + height * height * weights[Feature::Height] / 8
    }
}
