//! All that decides play in one variant.

use super::card_rule::CardRule;
use super::deal_plan::DealPlan;
use super::feature::RuleFeature;
use super::pile_rules::PileRules;
use super::plain_foundations::PlainFoundations;
use super::stock::StockRules;
use crate::card::Face;
use crate::moves::Move;
use crate::pile::{PileId, PileKind};
use crate::position::Position;
use crate::refusal::Refusal;
use crate::script::{Hook, ScriptRunner};
use crate::sets::{Faces, Slots};
use crate::slot_move::SlotMove;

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

/// Where the base rank comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Base {
    Dealt,
    /// The first move takes a card from a pile of this kind to a foundation.
    ChosenFrom(PileKind),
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
    pub plain_foundations: Option<PlainFoundations>,
    /// The cells that a power move may use.
    pub free_cells: Slots,
    /// The piles that can change by themselves when another does.
    pub(crate) self_changing: Slots,
    /// The piles whose only demands are on the face that arrives, and on where it comes from.
    pub(crate) simple: Slots,
    /// The piles that a tap may act on.
    pub(crate) tappable: Slots,
    pub(crate) after_move: Option<Hook>,
    /// Whether hooks have a say in every position.
    pub(crate) hooked: bool,
    /// The features that the rules have at some stage of play.
    pub all_features: Vec<RuleFeature>,
    pub(crate) deal: DealPlan,
    /// The names of the script's variables.
    pub(crate) variables: Vec<String>,
    pub(crate) script: ScriptRunner,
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
        match mv.tapped() {
            0 => Move::Carry { from, to, count: mv.count },
            1 => Move::Tap(from),
            depth => Move::TapCard { pile: from, depth },
        }
    }

    /// A move by slots, if this game has its piles.
    pub fn by_slots(&self, position: &Position, mv: Move) -> Result<SlotMove, Refusal> {
        let slot = |pile: PileId| {
            let slot = position.slot(pile);
            slot.ok_or_else(|| Refusal::Illegal(format!("This game has no pile {pile}")))
        };
        if position.slot_count() != self.piles.len() {
            return Err(Refusal::Illegal("That position is from another game".into()));
        }
        match mv {
            Move::Tap(pile) => Ok(SlotMove::tap(slot(pile)?)),
            Move::TapCard { pile, depth } => {
                Ok(SlotMove { above: depth.saturating_sub(1), ..SlotMove::tap(slot(pile)?) })
            }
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
    pub(super) fn has_writing_hooks(&self) -> bool {
        self.after_move.is_some()
            || self.stock.as_ref().is_some_and(|stock| stock.redeal.is_some())
            || self.piles.iter().any(|pile| pile.on_tap.is_some())
    }

    /// Whether Lua has a say at any stage of play.
    pub fn has_hooks(&self) -> bool {
        self.hooked || self.stock.as_ref().is_some_and(|stock| stock.redeal.is_some())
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
