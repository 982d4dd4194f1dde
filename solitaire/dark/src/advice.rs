//! What follows from the legal moves, for every variant: collecting, a card's best place, whether
//! a game is plainly won, and whether it is stuck.

use std::collections::HashSet;

use crate::rules::{Scope, SlotMove};
use crate::{Card, Move, PileId, PileKind, Position, Variant};

/// Which cards to send home unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collect {
    /// Those that cannot be missed, by the variant's own building rules.
    Safe,
    /// All that can go.
    All,
}

/// How many positions the test for a stuck game looks at before it gives the benefit of the doubt.
const STUCK_HORIZON: usize = 600;

impl Variant {
    fn successors(&self, position: &Position) -> Vec<(SlotMove, Position)> {
        let distinct = !self.rules.hooks_matter(position);
        self.rules.successors(position, Scope { power: false, distinct })
    }

    /// The moves that collect a card or a complete suit, lowest foundation first. Choices that are
    /// the game itself, such as playing to Golf's hole or setting the base rank, are left alone.
    pub fn collectable(&self, position: &Position, collect: Collect) -> Vec<Move> {
        let rules = &self.rules;
        if rules.awaits_base(position) {
            return Vec::new();
        }
        let mut moves = Vec::new();
        rules.generate(position, Scope { power: false, distinct: true }, &mut moves);
        moves.retain(|&mv| {
            let target = &rules.piles[usize::from(mv.to)];
            let builds_up = target.id.kind == PileKind::Foundation && target.limit <= rules.ranks;
            (builds_up || target.suits.is_some())
                && mv.count > 0
                && rules.kind(mv.from.into()) != PileKind::Foundation
                && (collect == Collect::All || rules.is_safe(position, mv))
                && rules.play(position, mv).is_ok()
        });
        moves.sort_by_key(|mv| position.height(mv.to.into()));
        moves.into_iter().map(|mv| rules.named(mv)).collect()
    }

    /// The moves that win a game which needs only collecting, with nothing hidden on the table.
    /// They may turn the stock if that can be done without limit.
    pub fn finishing_moves(&self, position: &Position) -> Option<Vec<Move>> {
        let free_stock = self.draw_count() > 0 && self.redeals_left(position).is_none();
        let in_sight = |(pile, cards): (PileId, &[Card])| {
            (free_stock && pile.kind == PileKind::Stock)
                || cards.iter().all(|card| card.is_face_up())
        };
        if !position.piles().all(in_sight) {
            return None;
        }
        let (mut position, mut moves, mut idle_taps) = (position.clone(), Vec::new(), 0);
        while !self.progress(&position).is_won() {
            let collected = self.collectable(&position, Collect::All).first().copied();
            idle_taps = if collected.is_some() { 0 } else { idle_taps + 1 };
            let talon =
                [PileKind::Stock, PileKind::Waste].map(|kind| position.cards_of(kind).len());
            let may_tap = free_stock && idle_taps <= 2 * (talon[0] + talon[1]) + 1;
            let mv =
                collected.or(may_tap.then_some(Move::TAP_STOCK)).filter(|_| moves.len() < 5_000)?;
            position = self.play(&position, mv).ok()?;
            moves.push(mv);
        }
        Some(moves)
    }

    /// Whether the game is over and not won: no series of moves can bring the goal nearer, use up
    /// a card of the stock, waste or reserve, turn up a new card or start a counted pass.
    pub fn is_stuck(&self, position: &Position) -> bool {
        let cycles = self.redeals_left(position).is_none();
        let measure = |position: &Position| {
            let count = |kind| position.cards_of(kind).len();
            let hidden = position.cards().iter().filter(|card| !card.is_face_up()).count();
            let unseen =
                if cycles { hidden.saturating_sub(count(PileKind::Stock)) } else { hidden };
            let waiting =
                count(PileKind::Stock) + count(PileKind::Waste) + count(PileKind::Reserve);
            let progress = self.progress(position);
            let to_do = progress.total.saturating_sub(progress.done) as usize;
            [to_do, unseen, waiting, usize::from(u8::MAX - position.redeals)]
        };
        let start = measure(position);
        let (mut seen, mut waiting) = (HashSet::from([position.packed()]), vec![position.clone()]);
        let faults = self.rules.faults();
        while let Some(position) = waiting.pop() {
            for (_, next) in self.successors(&position) {
                if measure(&next).iter().zip(start).any(|(&now, before)| now < before) {
                    return false;
                } else if seen.insert(next.packed()) {
                    waiting.push(next);
                }
            }
            if seen.len() > STUCK_HORIZON || self.rules.faults() > faults {
                return false;
            }
        }
        start[0] > 0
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
