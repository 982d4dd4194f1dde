//! A quick proof that a game with one hole, such as Golf, is lost.
//!
//! Each card that must go to the hole needs a card of its own to follow there: the hole's top
//! card, one from the stock, or another that must go. If there are too few, or some cards can only
//! follow each other, no order of play can help.

use parlour_dark::internals::{Faces, Goal, Rules};
use parlour_dark::{Face, PileKind, Position};

use crate::shape::Shape;

pub struct HoleTest {
    hole: usize,
    /// For each face, those that it can follow.
    leaders: [Faces; Face::COUNT],
}

/// A pairing of cards with those that they follow, counted by face.
struct Matching<'a> {
    leaders: &'a [Faces; Face::COUNT],
    /// How many cards of each face nothing follows yet.
    free: [u8; Face::COUNT],
    present: Faces,
    /// Each leader, and the face that follows it.
    pairs: Vec<(Face, Face)>,
}

impl HoleTest {
    pub fn of(rules: &Rules, shape: &Shape) -> Option<HoleTest> {
        let hole = shape.hole?;
        let has_shelter = rules
            .piles
            .iter()
            .any(|pile| pile.id.kind != PileKind::Foundation && pile.takes_cards());
        let only_tableau = rules
            .piles
            .iter()
            .all(|pile| pile.id.kind != PileKind::Reserve && pile.id.kind != PileKind::Waste);
        let must_go = match rules.goal {
            Goal::Home(cards) => cards == rules.pack.len(),
            _ => !has_shelter && rules.slots(PileKind::Cell).is_empty(),
        };
        let mut leaders = [Faces::NONE; Face::COUNT];
        for leader in rules.faces.iter() {
            for face in rules.piles[hole].build.on(leader, 0).iter() {
                leaders[face.index()] |= Faces::only(leader);
            }
        }
        (must_go && only_tableau).then_some(HoleTest { hole, leaders })
    }

    pub fn is_dead(&self, position: &Position) -> bool {
        let Some(top) = position.top(self.hole) else { return false };
        let faces = |kind| position.cards_of(kind).iter().map(|card| card.face());
        let waiting = || faces(PileKind::Tableau).chain(faces(PileKind::Cell));
        let given = || faces(PileKind::Stock).chain([top.face()]);

        let (mut reached, mut unreached): (Faces, Faces) = (given().collect(), waiting().collect());
        let present = reached | unreached;
        while !unreached.is_empty() {
            let next: Faces =
                unreached.iter().filter(|face| self.leaders[face.index()].meets(reached)).collect();
            if next.is_empty() {
                return true;
            }
            (reached, unreached) = (reached | next, unreached - next);
        }

        let pairs = Vec::with_capacity(position.cards().len());
        let mut matching =
            Matching { leaders: &self.leaders, free: [0; Face::COUNT], present, pairs };
        waiting().chain(given()).for_each(|face| matching.free[face.index()] += 1);
        !waiting().all(|face| matching.place(face, &mut Faces::default()))
    }
}

impl Matching<'_> {
    /// Finds a leader for one more card, if need be by finding another for one that has it.
    fn place(&mut self, face: Face, tried: &mut Faces) -> bool {
        let leaders = (self.leaders[face.index()] & self.present) - *tried;
        if let Some(leader) = leaders.iter().max_by_key(|leader| self.free[leader.index()])
            && self.free[leader.index()] > 0
        {
            self.free[leader.index()] -= 1;
            self.pairs.push((leader, face));
            return true;
        }
        *tried |= leaders;
        (0..self.pairs.len()).any(|index| {
            let (leader, rival) = self.pairs[index];
            let yields = leaders.has(leader) && self.place(rival, tried);
            if yields {
                self.pairs[index].1 = face;
            }
            yields
        })
    }
}
