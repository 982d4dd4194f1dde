//! The steps of the search: one real choice each, with the moves that prepare and follow it.

use parlour_dark::internals::{Faces, Rules, Scope, SlotMove, Slots};
use parlour_dark::{PileKind, Position};

use crate::shape::{Regime, Shape, Talon};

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

pub struct Stepper<'a> {
    rules: &'a Rules,
    shape: &'a Shape,
    /// Spare lists, to save allocating.
    lists: Vec<Vec<SlotMove>>,
    acts: Vec<Act>,
}

impl<'a> Stepper<'a> {
    pub fn new(rules: &'a Rules, shape: &'a Shape) -> Stepper<'a> {
        Stepper { rules, shape, lists: Vec::new(), acts: Vec::new() }
    }

    /// Makes the moves that need no thought in a starting position, and returns them.
    pub fn open(&mut self, position: &mut Position) -> Vec<Act> {
        self.acts.clear();
        self.finish(position, self.shape.all);
        self.acts.clone()
    }

    /// Visits every step from a position, always in the same order.
    pub fn expand(&mut self, position: &Position, visit: &mut impl Visit) {
        self.acts.clear();
        let regime = self.shape.regime(self.rules, position);
        self.expand_onto(position, regime, None, Slots::NONE, visit);
    }

    fn talon(&self, position: &Position, regime: Regime) -> Option<Talon> {
        let base_is_known = self.rules.base.is_none() || position.base_rank().is_some();
        self.shape.talon.filter(|_| regime.plain && base_is_known)
    }

    /// Visits the steps that build on one pile, or all steps.
    fn expand_onto(
        &mut self,
        position: &Position,
        regime: Regime,
        onto: Option<usize>,
        touched: Slots,
        visit: &mut impl Visit,
    ) {
        let talon = self.talon(position, regime);
        let in_talon =
            talon.map_or(Slots::NONE, |talon| Slots::only(talon.stock) | Slots::only(talon.waste));
        let targets = onto.map_or(self.shape.all, Slots::only);
        let mut moves = self.lists.pop().unwrap_or_default();
        let scope = Scope { power: true, distinct: regime.plain };
        self.rules.generate_among(
            position,
            scope,
            self.shape.all - in_talon,
            targets - in_talon,
            &mut moves,
        );
        for mv in moves.drain(..) {
            self.try_move(position, regime, mv, touched, visit);
        }
        if let Some(talon) = talon {
            let wanted = self.wanted_from(position, talon, targets);
            self.each_turn(position, talon, wanted, |stepper, turned| {
                stepper.rules.generate_among(turned, scope, in_talon, targets, &mut moves);
                for mv in moves.drain(..).filter(|mv| mv.count > 0) {
                    stepper.try_move(turned, regime, mv, touched | in_talon, visit);
                }
                false
            });
        }
        self.lists.push(moves);
    }

    /// The faces in the talon that may have a move to one of these piles.
    fn wanted_from(&self, position: &Position, talon: Talon, targets: Slots) -> Faces {
        if self.rules.pair.is_some() || self.rules.piles[talon.stock].gives {
            return Faces(u128::MAX);
        }
        let takers = targets.iter().filter(|&slot| {
            let pile = &self.rules.piles[slot];
            (pile.sources | pile.space_sources).has(talon.waste)
        });
        takers.fold(Faces::NONE, |faces, slot| faces | self.rules.wanted(position, slot, 1))
    }

    /// Tries each state that taps can reach and that shows a wanted face, until told to stop. A
    /// state is met on its earliest pass only, since a pass in hand does no harm.
    fn each_turn(
        &mut self,
        position: &Position,
        talon: Talon,
        wanted: Faces,
        mut try_state: impl FnMut(&mut Self, &Position) -> bool,
    ) {
        let Some(rules) = &self.rules.stock else { return };
        let (stock, waste) = (position.at(talon.stock), position.at(talon.waste));
        let (start, total) = (waste.len(), waste.len() + stock.len());
        let shows_wanted = |height: usize| match height {
            0 => self.rules.piles[talon.stock].gives,
            _ if height <= start => wanted.has(waste[height - 1].face()),
            _ => wanted.has(stock[total - height].face()),
        };
        let this_pass = (start..total).step_by(rules.draw).chain([total]);
        let next_pass_end = if start % rules.draw == 0 { start } else { total };
        let next_pass = (0..next_pass_end).step_by(rules.draw).filter(|_| rules.has_pass(position));
        let states =
            this_pass.map(|height| (false, height)).chain(next_pass.map(|height| (true, height)));
        let mut heights = [(false, 0); 256];
        let found = heights.iter_mut().zip(states.filter(|&(_, height)| shows_wanted(height)));
        let count =
            found.map(|(place, (recycled, height))| *place = (recycled, height as u8)).count();

        let (mut turned, mut was_recycled) = (position.clone(), false);
        for &(recycled, height) in &heights[..count] {
            if recycled && !std::mem::replace(&mut was_recycled, true) {
                rules.turn(&mut turned, total);
                rules.recycle(&mut turned);
            }
            let more = usize::from(height) - turned.height(talon.waste);
            rules.turn(&mut turned, more);
            if rules.open {
                rules.tidy(&mut turned);
            }
            self.acts.push(Act::TurnTo(height.into()));
            if try_state(self, &turned) {
                return;
            }
            self.acts.pop();
        }
    }

    fn try_move(
        &mut self,
        position: &Position,
        regime: Regime,
        mv: SlotMove,
        mut touched: Slots,
        visit: &mut impl Visit,
    ) {
        let (rules, (from, to, count)) = (self.rules, mv.parts());
        let to_tableau = regime.plain && count > 0 && self.shape.tableau.has(to);
        let mut then_home = None;
        if to_tableau && regime.loose_tails && self.shape.tableau.has(from) {
            if count < rules.liftable(position, from, false) {
                let cards = position.at(from);
                let bared = cards[cards.len() - count - 1].face();
                then_home = self.shape.foundations.iter().find(|&home| {
                    position.height(home) < rules.ranks
                        && rules.wanted(position, home, 1).has(bared)
                });
                if then_home.is_none() {
                    return;
                }
            }
        } else if to_tableau
            && self.shape.foundations.has(from)
            && self.is_needless_worry(position, from)
        {
            return;
        } else if regime.plain && from > to && rules.is_pairing(position, mv) {
            let reverse = SlotMove::carry(to, from, 1);
            if self.shape.talon.is_none() && rules.is_pairing(position, reverse) {
                return;
            }
        }

        let (mut next, mark) = (position.clone(), self.acts.len());
        for mv in
            [Some(mv), then_home.map(|home| SlotMove::carry(from, home, 1))].into_iter().flatten()
        {
            let Ok(changed) = rules.apply(&mut next, mv) else { return self.acts.truncate(mark) };
            touched |= changed;
            self.acts.push(Act::Move(mv));
        }
        let waits = self.shape.pool.has(from)
            && regime.ordered.is_empty()
            && (position.height(from) == 1 || rules.kind(from) == PileKind::Waste);
        if to_tableau && waits {
            self.expand_onto(&next, regime, Some(to), touched, visit);
        } else {
            touched = self.finish(&mut next, touched);
            visit(&next, touched, &self.acts);
        }
        self.acts.truncate(mark);
    }

    /// A card that would be safe to send straight home again is not worth taking back.
    fn is_needless_worry(&self, position: &Position, from: usize) -> bool {
        let (Some(homes), Some(card)) = (&self.rules.homes, position.top(from)) else {
            return false;
        };
        let base = position.base_rank().unwrap_or(0);
        self.rules.quiet_piles(position).covers(self.shape.tableau)
            && homes.is_spare(card.face(), base, homes.reached(position))
    }

    /// Collects every safe card, and brings an endless talon to its standard state.
    fn finish(&mut self, position: &mut Position, mut touched: Slots) -> Slots {
        let regime = self.shape.regime(self.rules, position);
        if !regime.plain {
            return touched;
        }
        while let Some(changed) = self.collect_one(position, regime) {
            touched |= changed;
        }
        // From a whole number of draws, or from the end, taps lead round to the start and back.
        if let (Some(talon), Some(rules)) = (self.talon(position, regime), &self.rules.stock)
            && talon.endless
            && position.height(talon.waste) > 0
            && (position.height(talon.waste).is_multiple_of(rules.draw)
                || position.height(talon.stock) == 0)
        {
            touched |= rules.recycle(position) | Slots::only(talon.stock);
            if rules.open {
                rules.tidy(position);
            }
        }
        touched
    }

    fn collect_one(&mut self, position: &mut Position, regime: Regime) -> Option<Slots> {
        let (rules, homes) = (self.rules, self.rules.homes.as_ref()?);
        let (reached, base) = (homes.reached(position), position.base_rank().unwrap_or(0));
        let next = reached.1 - reached.0;
        let spare: Faces =
            next.iter().filter(|&face| homes.is_spare(face, base, reached)).collect();
        if spare.is_empty() {
            return None;
        }
        let quiet = rules.quiet_piles(position);
        let foundations = self.shape.foundations;
        let send_home = |position: &mut Position, from: usize| {
            let mut moves = foundations.iter().map(|home| SlotMove::carry(from, home, 1));
            let mv = moves.find(|&mv| rules.permits(position, mv))?;
            Some((mv, rules.apply(position, mv).ok()?))
        };
        let talon = self.talon(position, regime);
        let mut sent = None;
        for from in quiet.iter() {
            if position.top(from).is_some_and(|top| top.is_face_up() && spare.has(top.face())) {
                let height = position.height(from);
                sent = send_home(position, from);
                if sent.is_some() {
                    let shown = talon.filter(|talon| talon.waste == from || talon.stock == from);
                    let turn = |talon: Talon| {
                        if from == talon.waste { height } else { position.height(talon.waste) }
                    };
                    self.acts.extend(shown.map(|talon| Act::TurnTo(turn(talon))));
                    break;
                }
            }
        }
        if let Some(talon) =
            talon.filter(|talon| sent.is_none() && talon.endless && quiet.has(talon.waste))
        {
            self.each_turn(&position.clone(), talon, spare, |_, turned| {
                let mut turned = turned.clone();
                if turned.top(talon.waste).is_some_and(|top| spare.has(top.face())) {
                    sent = send_home(&mut turned, talon.waste)
                        .map(|(mv, changed)| (mv, changed | Slots::only(talon.stock)));
                }
                sent.inspect(|_| *position = turned).is_some()
            });
        }
        let (mv, changed) = sent?;
        self.acts.push(Act::Move(mv));
        Some(changed)
    }
}
