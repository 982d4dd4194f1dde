//! The steps of the search: one real choice each, with the moves that prepare and follow it.

use parlour_dark::Position;
use parlour_dark::internals::{Faces, MoveScope, Rules, SlotMove, Slots};

use crate::key::mix;
use crate::lazy::Waiters;
use crate::shape::{Regime, Shape};
use crate::talon::Talon;

/// One part of a step.
#[derive(Clone, Copy, Debug)]
pub enum Act {
    Move(SlotMove),
    /// Tap the stock until the waste holds this many cards.
    TurnTo(usize),
}

/// Is given each step's position, the piles that it may have changed, and its acts.
pub trait Visit: FnMut(&Position, Slots, &[Act]) {}
impl<F: FnMut(&Position, Slots, &[Act])> Visit for F {}

/// How many states of the foundations have their safe cards remembered.
const REMEMBERED: usize = 256;

pub struct Stepper<'a> {
    rules: &'a Rules,
    shape: &'a Shape,
    /// What holds in the position that is being expanded.
    regime: Regime,
    talon: Option<&'a Talon>,
    waiters: Waiters,
    safe: Faces,
    /// The acts of the step that is being made.
    acts: Vec<Act>,
    /// Spare lists, to save allocating.
    lists: Vec<Vec<SlotMove>>,
    /// The faces that are ready to go home, the base rank, and the faces that are then safe.
    known_safe: Vec<(Faces, u8, Faces)>,
}

impl<'a> Stepper<'a> {
    pub fn new(rules: &'a Rules, shape: &'a Shape, position: &Position) -> Stepper<'a> {
        Stepper {
            rules,
            shape,
            regime: shape.regime(rules, position),
            talon: None,
            waiters: Waiters::default(),
            safe: Faces::NONE,
            acts: Vec::new(),
            lists: Vec::new(),
            known_safe: vec![(Faces::NONE, 0, Faces::NONE); REMEMBERED],
        }
    }

    fn enter(&mut self, position: &Position) {
        let base_is_known = !self.rules.awaits_base(position);
        self.regime = self.shape.regime(self.rules, position);
        self.talon = self.shape.talon.as_ref().filter(|_| self.regime.plain && base_is_known);
        self.safe = self.safe_faces(position);
        self.acts.clear();
    }

    /// Makes the moves that need no thought in a starting position, and returns them.
    pub fn open(&mut self, position: &mut Position) -> Vec<Act> {
        self.enter(position);
        self.finish(position, self.shape.all);
        self.acts.clone()
    }

    /// Visits every step from a position, always in the same order.
    pub fn expand(&mut self, position: &Position, visit: &mut impl Visit) {
        self.enter(position);
        self.waiters = Waiters::of(self.rules, self.shape, position, self.regime);
        match (self.shape.hole, self.shape.feeder.filter(|_| self.regime.plain)) {
            (Some(hole), Some(stock)) => self.feed_hole(position, hole, stock, visit),
            _ => self.expand_onto(position, self.shape.all, Slots::NONE, visit),
        }
    }

    /// Visits the steps that go to some piles.
    fn expand_onto(
        &mut self,
        position: &Position,
        targets: Slots,
        touched: Slots,
        visit: &mut impl Visit,
    ) {
        let in_talon = self.talon.map_or(Slots::NONE, Talon::slots);
        self.try_moves(position, self.shape.all - in_talon, targets - in_talon, touched, visit);
        let Some(talon) = self.talon else { return };
        talon.find_turn(position, self.wanted_from(position, talon, targets), |turned| {
            self.acts.push(Act::TurnTo(turned.height(talon.waste)));
            let sources = if self.rules.pair.is_some() || talon.rules.open {
                in_talon
            } else {
                Slots::only(talon.waste)
            };
            self.try_moves(turned, sources, targets, touched | in_talon, visit);
            self.acts.pop();
            false
        });
    }

    /// Plays each card to the hole after the fewest deals that make it fit.
    fn feed_hole(
        &mut self,
        position: &Position,
        hole: usize,
        stock: usize,
        visit: &mut impl Visit,
    ) {
        let (both, deal) = (Slots::only(hole) | Slots::only(stock), SlotMove::tap(stock));
        let (mut dealt, mut targets) = (position.clone(), self.shape.all - Slots::only(stock));
        let mut waiting = position.occupied() - both;
        loop {
            let (wanted, takes) =
                (self.rules.wanted(&dealt, hole, 1), self.rules.piles[hole].sources);
            let fits = |&slot: &usize| dealt.top(slot).is_some_and(|top| wanted.has(top.face()));
            let fitting: Slots = (waiting & takes).iter().filter(fits).collect();
            let sources = if targets == Slots::only(hole) { fitting } else { waiting };
            if !sources.is_empty() {
                self.try_moves(&dealt, sources, targets, both, visit);
            }
            (waiting, targets) = (waiting - fitting, Slots::only(hole));
            if waiting.is_empty()
                || dealt.height(stock) == 0
                || self.rules.apply(&mut dealt, deal).is_err()
            {
                return;
            }
            self.acts.push(Act::Move(deal));
        }
    }

    /// The faces in the talon that may have a move to one of these piles.
    fn wanted_from(&self, position: &Position, talon: &Talon, targets: Slots) -> Faces {
        if self.rules.pair.is_some() {
            return self.rules.faces;
        }
        let from_slot = |slot: usize| {
            let pile = &self.rules.piles[slot];
            match self.rules.wanted(position, slot, 1) {
                _ if !pile.all_sources().has(talon.waste) => Faces::NONE,
                wanted if self.waiters.piles.has(talon.waste) && self.shape.tableau.has(slot) => {
                    wanted & self.waiters.useful
                }
                wanted if self.shape.foundations.has(slot) => wanted - self.waiters.early,
                wanted => wanted,
            }
        };
        targets.iter().fold(Faces::NONE, |faces, slot| faces | from_slot(slot))
    }

    fn try_moves(
        &mut self,
        position: &Position,
        sources: Slots,
        targets: Slots,
        touched: Slots,
        visit: &mut impl Visit,
    ) {
        let mut moves = self.lists.pop().unwrap_or_default();
        let scope = MoveScope { power: true, distinct: self.regime.plain };
        self.rules.generate_among(position, scope, sources, targets, &mut moves);
        for mv in moves.drain(..) {
            if mv.count > 0 || self.talon.is_none() {
                self.try_move(position, mv, touched, visit);
            }
        }
        self.lists.push(moves);
    }

    #[inline]
    fn try_move(
        &mut self,
        position: &Position,
        mv: SlotMove,
        mut touched: Slots,
        visit: &mut impl Visit,
    ) {
        let (rules, (from, to, count)) = (self.rules, mv.parts());
        let (mut then_home, mut must_build_on) = (None, false);
        if self.regime.plain && count > 0 && self.shape.tableau.has(to) {
            let cards = position.at(from);
            let head = cards[cards.len() - count].face();
            if self.shape.foundations.has(from) && self.is_needless_worry(position, from) {
                return;
            } else if self.waiters.piles.has(from) {
                if !self.waiters.useful.has(head) {
                    return;
                }
                must_build_on = !self.waiters.covers.has(head);
            } else if self.regime.loose_tails
                && self.shape.tableau.has(from)
                && count < rules.liftable(position, from, false)
            {
                let bared = cards[cards.len() - count - 1].face();
                let takes = |&home: &usize| {
                    position.height(home) < rules.ranks
                        && rules.wanted(position, home, 1).has(bared)
                };
                let Some(home) = self.shape.foundations.iter().find(takes) else { return };
                then_home = Some(SlotMove::carry(from, home, 1));
            }
        }
        if self.shape.foundations.has(to)
            && position.top(from).is_some_and(|top| self.waiters.early.has(top.face()))
        {
            return;
        }
        if self.regime.plain
            && self.shape.pairs_commute
            && from > to
            && rules.is_pairing(position, mv)
        {
            let listed =
                self.talon.is_none_or(|talon| !talon.slots().has(from) || talon.slots().has(to));
            if listed && rules.is_pairing(position, SlotMove::carry(to, from, 1)) {
                return;
            }
        }

        let (mut next, mark) = (position.clone(), self.acts.len());
        let mut play = |mv| {
            self.acts.push(Act::Move(mv));
            rules.apply(&mut next, mv).map(|changed| touched |= changed).is_ok()
        };
        if play(mv) && then_home.is_none_or(play) {
            if must_build_on {
                self.expand_onto(&next, Slots::only(to), touched, visit);
            } else {
                touched = self.finish(&mut next, touched);
                visit(&next, touched, &self.acts);
            }
        }
        self.acts.truncate(mark);
    }

    /// A card that would be safe to send straight home again is not worth taking back.
    fn is_needless_worry(&self, position: &Position, from: usize) -> bool {
        let (Some(homes), Some(card)) = (&self.rules.plain_foundations, position.top(from)) else {
            return false;
        };
        self.rules.quiet_piles(position).covers(self.shape.tableau)
            && homes.is_spare(card.face(), position.base(), homes.reached(position))
    }

    /// The faces that can go home now, and will never be missed.
    fn safe_faces(&mut self, position: &Position) -> Faces {
        let Some(homes) = self.rules.plain_foundations.as_ref().filter(|_| self.regime.plain)
        else {
            return Faces::NONE;
        };
        let ((home, ready), base) = (homes.reached(position), position.base());
        // Only ordinary faces go home, and those fit in half the bits.
        let key = Faces(ready.0 << 64 | home.0);
        let known = &mut self.known_safe[mix(ready.0 as u64) as usize % REMEMBERED];
        if (known.0, known.1) != (key, base) {
            let safe =
                (ready - home).iter().filter(|&face| homes.is_spare(face, base, (home, ready)));
            *known = (key, base, safe.collect());
        }
        known.2
    }

    /// Collects every safe card, and brings an endless talon to its standard state.
    #[inline]
    fn finish(&mut self, position: &mut Position, mut touched: Slots) -> Slots {
        let shows_safe = |slot| position.top(slot).is_some_and(|top| self.safe.has(top.face()));
        if self.rules.plain_foundations.is_some()
            && (touched.meets(self.shape.foundations) || touched.iter().any(shows_safe))
        {
            while let Some(changed) = self.collect_one(position) {
                touched |= changed;
            }
        }
        touched | self.talon.map_or(Slots::NONE, |talon| talon.rewind(position))
    }

    fn collect_one(&mut self, position: &mut Position) -> Option<Slots> {
        let safe = Some(self.safe_faces(position)).filter(|safe| !safe.is_empty())?;
        let (rules, foundations, quiet) =
            (self.rules, self.shape.foundations, self.rules.quiet_piles(position));
        let way_home = |position: &Position, from: usize| {
            let face = position.top(from).map(|top| top.face()).filter(|&face| safe.has(face))?;
            let homes =
                foundations.iter().filter(|&home| rules.wanted(position, home, 1).has(face));
            homes.map(|home| SlotMove::carry(from, home, 1)).find(|&mv| rules.permits(position, mv))
        };
        let (mut found, mut touched) =
            (quiet.iter().find_map(|from| way_home(position, from)), Slots::NONE);
        if let Some(talon) = self.talon {
            if found.is_none() && talon.is_endless() && quiet.has(talon.waste) {
                let mut shown = None;
                talon.find_turn(position, safe, |turned| {
                    found = way_home(turned, talon.waste);
                    shown = found.map(|_| turned.clone());
                    found.is_some()
                });
                *position = shown?;
            }
            if talon.slots().has(found?.from.into()) {
                self.acts.push(Act::TurnTo(position.height(talon.waste)));
                touched = talon.slots();
            }
        }
        self.acts.push(Act::Move(found?));
        Some(touched | rules.apply(position, found?).ok()?)
    }
}
