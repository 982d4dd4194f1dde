//! Turns the search's acts into moves, and takes out the detours.

use std::collections::HashMap;

use parlour_dark::internals::{Rules, SlotMove};
use parlour_dark::{PileKind, Position};

use crate::steps::Act;

/// Legal moves from a start, with the position before each and after the last.
pub struct Line<'a> {
    rules: &'a Rules,
    pub moves: Vec<SlotMove>,
    positions: Vec<Position>,
}

/// How far apart two moves of one card may be and still be joined.
const WINDOW: usize = 60;

impl<'a> Line<'a> {
    /// Plays acts by the full rules, as far as they are legal and up to a win.
    pub fn play(rules: &'a Rules, start: &Position, acts: &[Act]) -> Line<'a> {
        let mut line = Line { rules, moves: Vec::new(), positions: vec![start.clone()] };
        let stock = SlotMove::tap(start.slots(PileKind::Stock).start);
        let mut play = |act: &Act| match *act {
            _ if rules.progress(line.end()).is_won() => false,
            Act::Move(mv) => line.push(mv),
            Act::TurnTo(height) => {
                let mut taps = 0..2 * start.cards().len() + 2;
                while line.end().cards_of(PileKind::Waste).len() != height {
                    if taps.next().is_none() || !line.push(stock) {
                        return false;
                    }
                }
                true
            }
        };
        acts.iter().take_while(|act| play(act)).count();
        line
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    fn push(&mut self, mv: SlotMove) -> bool {
        let next = self.rules.play(self.end(), mv);
        next.map(|next| {
            self.moves.push(mv);
            self.positions.push(next);
        })
        .is_ok()
    }

    /// Shortens the line for as long as that works and there is time.
    pub fn shorten(&mut self, should_stop: impl Fn() -> bool) {
        loop {
            let length = self.moves.len();
            self.cut_loops();
            let mut second = 1;
            while second < self.moves.len() && !should_stop() {
                second = self.join(second).unwrap_or(second + 1);
            }
            if self.moves.len() == length || should_stop() {
                return;
            }
        }
    }

    /// Cuts out whatever lies between two visits to one position.
    fn cut_loops(&mut self) {
        let packed: Vec<_> = self.positions.iter().map(Position::packed).collect();
        let last_visits: HashMap<_, _> = packed.iter().zip(0..).collect();
        if last_visits.len() == packed.len() {
            return;
        }
        let (mut moves, mut positions) = (Vec::new(), vec![self.positions[0].clone()]);
        let mut at: usize = last_visits[&packed[0]];
        while at < self.moves.len() {
            moves.push(self.moves[at]);
            positions.push(self.positions[at + 1].clone());
            at = last_visits[&packed[at + 1]];
        }
        (self.moves, self.positions) = (moves, positions);
    }

    /// Joins a move with the one that brought the same cards, so that they go straight to their
    /// place, early or late, or stay where they were. Returns the place to go on from.
    fn join(&mut self, second: usize) -> Option<usize> {
        let (via, to, count) = self.moves[second].parts();
        let beneath =
            self.positions[second].height(via).checked_sub(count).filter(|_| count > 0)?;
        let arrival = |&first: &usize| self.positions[first].height(via) <= beneath;
        let first = (second.saturating_sub(WINDOW)..second).rev().find(arrival)?;
        let (from, landed, brought) = self.moves[first].parts();
        if landed != via || brought == 0 || self.positions[first].height(via) != beneath {
            return None;
        }
        let between = self.moves[first + 1..second].to_vec();
        let direct = |count| (from != to).then(|| SlotMove::carry(from, to, count));
        // Cards that were built on those in passing are built on them at their other place instead.
        let redirected = |place: usize| {
            let swap = move |slot: usize| if slot == via { place } else { slot };
            between.iter().map(move |mv| {
                SlotMove::carry(swap(mv.from.into()), swap(mv.to.into()), mv.count.into())
            })
        };
        let late = redirected(from).chain(direct(count));
        let early = direct(brought).into_iter().chain(redirected(to));
        (self.replace(first, second, late) || self.replace(first, second, early))
            .then_some(first.max(1))
    }

    /// Puts other moves in the place of `first..=last`, if they are legal and come to the same.
    fn replace(
        &mut self,
        first: usize,
        last: usize,
        moves: impl Iterator<Item = SlotMove> + Clone,
    ) -> bool {
        let step = |position: &mut Position, mv| {
            self.rules.permits(position, mv) && self.rules.apply(position, mv).is_ok()
        };
        let mut position = self.positions[first].clone();
        if !moves.clone().all(|mv| step(&mut position, mv))
            || position.packed() != self.positions[last + 1].packed()
        {
            return false;
        }
        position = self.positions[first].clone();
        let positions: Vec<_> = moves
            .clone()
            .map_while(|mv| step(&mut position, mv).then(|| position.clone()))
            .collect();
        self.positions.splice(first + 1..=last + 1, positions);
        self.moves.splice(first..=last, moves);
        true
    }
}
