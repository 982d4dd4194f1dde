//! A variant's compiled rules, which run without Lua except where the script has hooks.

#![allow(missing_docs, reason = "public for the solver alone, and hidden from the manual")]

mod apply;
mod deal;
mod generate;
mod goal;
mod homes;
mod legal;
mod refusal;
mod sets;
mod shape;

pub(crate) use deal::{Deal, PileDeal, Wanted};
pub use generate::Scope;
pub use goal::{Goal, Progress};
pub use homes::Homes;
pub use refusal::Refusal;
pub use sets::{CardRule, Faces, Slots};

use crate::script::{Hook, Script};
use crate::{Face, Move, PileId, PileKind, Position};

/// Which of a pile's cards may leave together for a tableau pile.
#[derive(Clone, Debug, PartialEq)]
pub enum Lift {
    Single,
    /// Any number of top cards that follow this rule.
    Run(CardRule),
    /// Any face-up card with all that lies on it.
    Stack,
    TopOrAll,
    WholePile,
}

/// When a face-down top card turns up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnUp {
    Uncovered,
    /// When it is the pile's only card.
    Last,
    /// When the stock is empty.
    AfterStock,
    Never,
}

/// Where a complete suit must lie before a discard takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suits {
    OnTop,
    WholePile,
}

/// The rules of one pile.
#[derive(Clone, Debug, PartialEq)]
pub struct PileRules {
    pub id: PileId,
    /// The piles that the script declares in one table with this one.
    pub group: Slots,
    /// The piles, this one among them, whose cards could change places with no effect on play.
    pub twins: Slots,
    /// What goes on its top card.
    pub build: CardRule,
    /// What goes on it when it is empty.
    pub space: CardRule,
    /// What `build` and `space` become for two or more cards.
    pub run_build: Option<CardRule>,
    pub run_space: Option<CardRule>,
    /// In place of `space`: what goes here, given the top card of the pile before.
    pub follows: Option<CardRule>,
    /// Whether the top card of those that arrive must fit, and not the deepest.
    pub match_top: bool,
    /// Whether it refuses to start with a suit that starts another pile of its group.
    pub one_per_suit: bool,
    /// Whether it takes complete suits and nothing else.
    pub suits: Option<Suits>,
    pub limit: usize,
    /// The piles whose cards it takes, when it has a top card and when it is empty.
    pub sources: Slots,
    pub space_sources: Slots,
    /// The piles whose top cards may be paired with its own.
    pub partners: Slots,
    /// Whether the player may take its cards.
    pub gives: bool,
    pub lift: Lift,
    /// The piles that a power move from here may go to or through.
    pub power: Slots,
    /// Its cards are out of play until these piles are empty.
    pub covered_by: Slots,
    pub turn_up: TurnUp,
    /// The kinds of pile that fill it when it is empty, in order of preference.
    pub refill: Vec<PileKind>,
    /// Whether, when it is empty, the later piles of its group slide along.
    pub close_up: bool,
    pub allow: Option<Hook>,
    pub on_tap: Option<Hook>,
}

impl PileRules {
    /// The piles whose cards it takes, whether it is empty or not.
    #[inline]
    pub fn all_sources(&self) -> Slots {
        self.sources | self.space_sources
    }

    /// Whether the player can ever put a card on it.
    pub fn takes_cards(&self) -> bool {
        !self.all_sources().is_empty()
    }
}

/// What a tap on the stock does.
#[derive(Clone, Debug, Default)]
pub struct StockRules {
    pub slot: usize,
    pub waste: Option<usize>,
    /// How many cards it turns onto the waste.
    pub draw: usize,
    /// The piles that it deals a card to.
    pub deal_to: Slots,
    /// Whether it deals while one of them is empty.
    pub spaces: bool,
    /// Whether the waste is turned over once the stock is empty.
    pub recycles: bool,
    pub redeal: Option<Hook>,
    /// How many recycles or redeals there are, if they are limited.
    pub redeals: Option<u8>,
    /// Whether its top card is face up and playable.
    pub open: bool,
}

/// Where the base rank comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Base {
    Dealt,
    /// The first move takes a card from a pile of this kind to a foundation.
    ChosenFrom(PileKind),
}

/// A [`Move`] by slots. A tap has a count of 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotMove {
    pub from: u8,
    pub to: u8,
    pub count: u8,
}

impl SlotMove {
    #[inline]
    pub fn carry(from: usize, to: usize, count: usize) -> SlotMove {
        SlotMove { from: from as u8, to: to as u8, count: count as u8 }
    }

    #[inline]
    pub fn tap(slot: usize) -> SlotMove {
        SlotMove::carry(slot, slot, 0)
    }

    /// The source, the destination and the count.
    #[inline]
    pub fn parts(self) -> (usize, usize, usize) {
        (self.from.into(), self.to.into(), self.count.into())
    }
}

/// Everything that decides play.
#[derive(Clone)]
pub struct Rules {
    /// By slot.
    pub piles: Vec<PileRules>,
    pub stock: Option<StockRules>,
    /// Which two top cards are removed together.
    pub pair: Option<CardRule>,
    pub goal: Goal,
    pub base: Option<Base>,
    /// The cards of the game, unshuffled.
    pub pack: Vec<Face>,
    /// Every face that can turn up, resolved jokers included.
    pub faces: Faces,
    /// The length of a complete suit.
    pub ranks: usize,
    /// Set where the foundations are of the ordinary kind, which makes safe collecting possible.
    pub homes: Option<Homes>,
    /// The cells that a power move may use.
    pub(crate) free_cells: Slots,
    /// The piles that can change by themselves when another does.
    pub(crate) restless: Slots,
    /// The piles whose only demands are on the face that arrives, and on where it comes from.
    pub(crate) simple: Slots,
    /// The piles that a tap may act on.
    pub(crate) tappable: Slots,
    pub(crate) after_move: Option<Hook>,
    /// Whether hooks have a say in every position.
    pub(crate) hooked: bool,
    pub(crate) deal: Deal,
    /// The names of the script's variables.
    pub(crate) variables: Vec<String>,
    pub(crate) script: Script,
}

impl Rules {
    #[inline]
    pub fn all_slots(&self) -> Slots {
        Slots(u64::MAX >> (u64::BITS as usize - self.piles.len()))
    }

    pub fn slots(&self, kind: PileKind) -> Slots {
        (0..self.piles.len()).filter(|&slot| self.piles[slot].id.kind == kind).collect()
    }

    #[inline]
    pub fn kind(&self, slot: usize) -> PileKind {
        self.piles[slot].id.kind
    }

    pub fn named(&self, mv: SlotMove) -> Move {
        let (from, to) = (self.piles[usize::from(mv.from)].id, self.piles[usize::from(mv.to)].id);
        if mv.count == 0 { Move::Tap(from) } else { Move::Carry { from, to, count: mv.count } }
    }

    /// A move by slots, if this game has its piles.
    pub(crate) fn by_slots(&self, position: &Position, mv: Move) -> Result<SlotMove, Refusal> {
        let slot = |pile: PileId| {
            let slot = position.slot(pile);
            slot.ok_or_else(|| Refusal::Illegal(format!("This game has no pile {pile}")))
        };
        if position.slot_count() != self.piles.len() {
            return Err(Refusal::Illegal("That position is from another game".into()));
        }
        match mv {
            Move::Tap(pile) => Ok(SlotMove::tap(slot(pile)?)),
            Move::Carry { count: 0, .. } => Err(Refusal::Illegal("No card was taken".into())),
            Move::Carry { from, to, count } => {
                Ok(SlotMove::carry(slot(from)?, slot(to)?, count.into()))
            }
        }
    }

    /// Whether the game has a base rank that is not yet known.
    #[inline]
    pub fn awaits_base(&self, position: &Position) -> bool {
        self.base.is_some() && position.base == 0
    }

    /// Whether any pile is refilled from piles of this kind.
    pub fn refills_from(&self, kind: PileKind) -> bool {
        self.piles.iter().any(|pile| pile.refill.contains(&kind))
    }

    /// Whether a hook can rearrange cards in play.
    fn has_writing_hooks(&self) -> bool {
        self.after_move.is_some()
            || self.stock.as_ref().is_some_and(|stock| stock.redeal.is_some())
            || self.piles.iter().any(|pile| pile.on_tap.is_some())
    }

    /// Whether Lua can still have a say from this position on. Nothing can be assumed of a hook:
    /// it may tell any two piles or cards apart.
    #[inline]
    pub fn hooks_matter(&self, position: &Position) -> bool {
        self.hooked || self.may_redeal(position)
    }

    /// Whether the script's `redeal` can still be called.
    #[inline]
    pub fn may_redeal(&self, position: &Position) -> bool {
        self.stock.as_ref().is_some_and(|stock| stock.redeal.is_some() && stock.has_pass(position))
    }

    /// How many hook calls have failed since the script was loaded.
    pub fn faults(&self) -> usize {
        self.script.faults()
    }
}

impl StockRules {
    /// Whether a recycle or a redeal is left.
    #[inline]
    pub fn has_pass(&self, position: &Position) -> bool {
        self.redeals.is_none_or(|redeals| position.redeals < redeals)
    }
}
