//! What winning means, and how near it is.

use super::{Faces, Rules};
use crate::script::Hook;
use crate::{Face, PileKind, Position};

/// What wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// This many cards, jokers aside, lie on foundations and discards.
    Home(usize),
    /// The piles of a kind, which are dealt this many cards, are empty.
    Clear(PileKind, usize),
    /// Every card lies in an unbroken row of `follows` piles.
    Rows,
    /// All cards lie in one pile.
    OnePile,
    Hook(Hook),
}

/// How near a position is to the win, usually counted in cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The part that is done.
    pub done: u32,
    /// What `done` is in a won game.
    pub total: u32,
}

impl Progress {
    /// Whether the game is won.
    #[inline]
    pub fn is_won(self) -> bool {
        self.done >= self.total
    }

    /// Percent complete, rounded down, so 100 only for a win.
    pub fn percent(self) -> u8 {
        if self.is_won() { 100 } else { (u64::from(self.done) * 100 / u64::from(self.total)) as u8 }
    }
}

impl Rules {
    #[inline]
    pub fn progress(&self, position: &Position) -> Progress {
        let cards = position.cards().len();
        let (done, total) = match self.goal {
            Goal::Home(total) => (self.cards_home(position), total),
            Goal::Clear(kind, total) => {
                (total.saturating_sub(position.cards_of(kind).len()), total)
            }
            Goal::Rows => (self.cards_in_rows(position), cards),
            Goal::OnePile => (cards - position.occupied().len(), cards - 1),
            Goal::Hook(goal) => {
                let failed = Progress { done: 0, total: 1 };
                return self.script.progress(goal, self, position).unwrap_or(failed);
            }
        };
        Progress { done: done.min(total) as u32, total: total as u32 }
    }

    #[inline]
    fn cards_home(&self, position: &Position) -> usize {
        let homes = [PileKind::Foundation, PileKind::Discard].map(|kind| position.cards_of(kind));
        if self.faces.has(Face::JOKER) {
            homes.into_iter().flatten().filter(|card| !card.face().is_joker()).count()
        } else {
            homes[0].len() + homes[1].len()
        }
    }

    fn cards_in_rows(&self, position: &Position) -> usize {
        let mut before = None;
        let in_row = |&slot: &usize| {
            let pile = &self.piles[slot];
            let fitting = match (&pile.follows, before) {
                (None, _) => pile.space.alone(position.base),
                (Some(follows), Some(before)) => follows.on(before, position.base),
                (Some(_), None) => Faces::NONE,
            };
            before = position.top(slot).map(|card| card.face()).filter(|&face| fitting.has(face));
            before.is_some()
        };
        position.slots(PileKind::Tableau).filter(in_row).count()
    }
}
