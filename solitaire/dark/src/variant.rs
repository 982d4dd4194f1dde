//! One game's rules, ready to play.

use std::fmt;
use std::sync::Arc;

use parlour_sandbox::{PrintedLine, ScriptError};

use crate::card::Face;
use crate::listing::Listing;
use crate::moves::Move;
use crate::pile::{PileId, PileKind};
use crate::position::Position;
use crate::progress::Progress;
use crate::refusal::Refusal;
use crate::rules::{MoveScope, Rules};
use crate::score::ScoreRules;
use crate::script::Hook;
use crate::shuffle::DealNumber;
use crate::source::VariantSource;

/// One script in a variant's line of descent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ancestor {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its rules for players, in paragraphs separated by blank lines. They may be empty.
    pub rules: String,
    /// What it tells a newcomer, in three lines at most. Most scripts leave that to their rules.
    pub introduction: Vec<String>,
}

impl Ancestor {
    /// How many lines an introduction has room for.
    pub const INTRODUCTION_LINES: usize = 3;
}

/// What the player is told of a pile.
#[derive(Debug)]
pub(crate) struct PileLabels {
    pub name: Option<String>,
    pub show: Option<Hook>,
}

/// All of a variant that does not decide play.
#[derive(Debug)]
pub(crate) struct VariantFacts {
    pub source: VariantSource,
    pub listing: Listing,
    pub lineage: Vec<Ancestor>,
    pub layout: Option<String>,
    pub own_layout: bool,
    pub wikipedia: Option<String>,
    pub scores: Vec<ScoreRules>,
    /// The script's `score`.
    pub own_score: Option<Hook>,
    /// Its `show`, in order of label.
    pub readouts: Vec<(String, Hook)>,
    pub choice_labels: Vec<String>,
    /// By slot.
    pub pile_labels: Vec<PileLabels>,
    pub allows_undo: bool,
    /// It shows the shape of a deal.
    pub first_deal: Position,
    pub mistakes: Vec<ScriptError>,
}

/// A game of patience. Clones are cheap, and may go to other threads.
///
/// ```
/// use parlour_dark::{DealNumber, Library, Move};
///
/// let golf = Library::shipped().load("golf")?;
/// let start = golf.deal(DealNumber::FIRST)?;
/// assert!(golf.moves(&start).contains(&Move::TAP_STOCK));
///
/// let next = golf.play(&start, Move::TAP_STOCK)?;
/// assert_eq!(next.pile("f1".parse()?).len(), 2);
/// assert_eq!(golf.progress(&next).percent(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Variant {
    pub(crate) about: Arc<VariantFacts>,
    pub(crate) rules: Arc<Rules>,
}

impl Variant {
    pub(crate) fn new(about: VariantFacts, rules: Rules) -> Variant {
        Variant { about: Arc::new(about), rules: Arc::new(rules) }
    }

    /// A copy with a Lua state of its own, so that its hooks never wait for another thread's.
    ///
    /// # Errors
    /// If the script fails to run again.
    pub fn fork(&self) -> Result<Variant, ScriptError> {
        let rules = Rules { script: self.rules.script.fork()?, ..Rules::clone(&self.rules) };
        Ok(Variant { about: Arc::clone(&self.about), rules: Arc::new(rules) })
    }

    /// The variant as data, for [`Variant::from_source`].
    pub fn source(&self) -> &VariantSource {
        &self.about.source
    }

    /// The id, such as `klondike-draw-three`.
    pub fn id(&self) -> &str {
        &self.about.listing.id
    }

    /// The name that players see.
    pub fn name(&self) -> &str {
        &self.about.listing.name
    }

    /// Its names, group and file, with the warnings of all the scripts that it extends.
    pub fn listing(&self) -> &Listing {
        &self.about.listing
    }

    /// This variant, then the one that it extends, and so on, each with its rules for players.
    pub fn lineage(&self) -> &[Ancestor] {
        &self.about.lineage
    }

    /// The title of its article in the English Wikipedia.
    pub fn wikipedia(&self) -> Option<&str> {
        self.about.wikipedia.as_deref()
    }

    /// The text of the layout file beside its script, or else beside its nearest ancestor's.
    pub fn layout(&self) -> Option<&str> {
        self.about.layout.as_deref()
    }

    /// Whether [`Variant::layout`] is its own, and not an ancestor's.
    pub fn has_own_layout(&self) -> bool {
        self.about.own_layout
    }

    /// The names of its ways of scoring, in alphabetical order.
    pub fn scores(&self) -> impl Iterator<Item = &str> {
        self.about.scores.iter().map(|scoring| scoring.name.as_str())
    }

    /// The figures of those ways, in the same order.
    pub fn score_rules(&self) -> &[ScoreRules] {
        &self.about.scores
    }

    /// Its piles, in the order in which positions are written.
    pub fn piles(&self) -> impl Iterator<Item = PileId> {
        self.rules.piles.iter().map(|pile| pile.id)
    }

    /// Its cards, unshuffled.
    pub fn pack(&self) -> &[Face] {
        &self.rules.pack
    }

    /// How many cards a tap on the stock turns onto the waste.
    pub fn draw_count(&self) -> usize {
        self.rules.stock.as_ref().map_or(0, |stock| stock.draw)
    }

    /// Its highest deal: 2³¹ − 1, or 2³³ − 1 with Microsoft's shuffle.
    pub fn last_deal(&self) -> DealNumber {
        self.rules.deal.last()
    }

    /// The starting position of a deal.
    ///
    /// # Errors
    /// If the number is past [`Variant::last_deal`], or the script's deal fails.
    pub fn deal(&self, number: DealNumber) -> Result<Position, ScriptError> {
        let (name, last) = (self.name(), self.last_deal());
        if number > last {
            let message = format!("{name} has no deal {number}: its deals run from 1 to {last}");
            return Err(ScriptError::new("", message));
        }
        self.rules.deal(number)
    }

    /// Every legal move, power moves included.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let successors = self.rules.successors(position, MoveScope::ALL);
        let mut moves: Vec<_> =
            successors.into_iter().map(|(mv, _)| self.rules.named(mv)).collect();
        moves.sort();
        moves
    }

    /// The position after a move and all that the rules do in answer to it.
    ///
    /// # Errors
    /// If the move is not legal, with a reason for the player.
    pub fn play(&self, position: &Position, mv: Move) -> Result<Position, Refusal> {
        self.rules.play(position, self.rules.by_slots(position, mv)?)
    }

    /// How near the win is.
    pub fn progress(&self, position: &Position) -> Progress {
        self.rules.progress(position)
    }

    /// Whether a move carries a run in a game that moves one card at a time.
    pub fn is_power_move(&self, position: &Position, mv: Move) -> bool {
        self.rules.by_slots(position, mv).is_ok_and(|mv| {
            let (from, to, count) = mv.parts();
            count > 1 && self.rules.piles[from].power.has(to)
        })
    }

    /// Whether a move would remove a pair of cards.
    pub fn is_pairing(&self, position: &Position, mv: Move) -> bool {
        let discarded = |position: &Position| position.cards_of(PileKind::Discard).len();
        match mv {
            Move::Buried { to, .. }
                if to.kind != PileKind::Discard && self.rules.pair.is_some() =>
            {
                self.play(position, mv).is_ok_and(|next| discarded(&next) > discarded(position))
            }
            _ => self
                .rules
                .by_slots(position, mv)
                .is_ok_and(|mv| self.rules.is_pairing(position, mv)),
        }
    }

    /// Whether cards are removed by choosing several, as [`Move::Remove`] does.
    pub fn removes_sets(&self) -> bool {
        !self.rules.sets.is_empty()
    }

    /// Whether a pile may ever change places with another.
    pub fn swaps(&self, pile: PileId) -> bool {
        self.about.first_deal.slot(pile).is_some_and(|slot| self.rules.piles[slot].swap.is_some())
    }

    /// Whether the card at a place from a pile's top, from 2, may be picked up alone now.
    pub fn offers_buried(&self, position: &Position, pile: PileId, depth: u8) -> bool {
        position
            .slot(pile)
            .is_some_and(|slot| self.rules.offers_buried(position, slot, depth.into()))
    }

    /// Whether a move may be taken back.
    pub fn allows_undo(&self) -> bool {
        self.about.allows_undo
    }

    /// Whether listing and playing its moves calls Lua, which makes a search much slower.
    pub fn runs_lua(&self) -> bool {
        self.rules.runs_lua()
    }

    /// The faces that a pile's own rule would take if it were empty, wherever those cards are.
    pub fn accepts(&self, position: &Position, pile: PileId) -> Vec<Face> {
        let takes_cards = |&slot: &usize| self.rules.piles[slot].takes_cards();
        let Some(slot) = position.slot(pile).filter(takes_cards) else { return Vec::new() };
        let mut piles: Vec<_> = position.piles().map(|(_, cards)| cards.to_vec()).collect();
        piles[slot].clear();
        let mut emptied = position.clone();
        emptied.lay_out(&piles);
        self.rules.wanted(&emptied, slot, 1).iter().collect()
    }

    /// How many more times the stock can be recycled or the cards redealt; `None` if there is no
    /// limit.
    pub fn redeals_left(&self, position: &Position) -> Option<u8> {
        let renewed =
            self.rules.stock.as_ref().filter(|stock| stock.recycles || stock.redeal.is_some());
        renewed.map_or(Some(0), |stock| Some(stock.redeals?.saturating_sub(position.redeals)))
    }

    /// The latest failure of a hook since this was last asked. Calls that give no error, such as
    /// [`Variant::moves`] and [`Variant::progress`], take a failure for a refusal and go on.
    pub fn take_fault(&self) -> Option<ScriptError> {
        self.rules.script.take_fault()
    }

    /// What its scripts say that is allowed and is surely not meant, such as a rule that accepts no
    /// card. [`Variant::check`] finds those that show only in play.
    pub fn mistakes(&self) -> &[ScriptError] {
        &self.about.mistakes
    }

    /// Does something, such as dealing or playing a move, and keeps what its hooks print. Otherwise
    /// `print` is heard only while the script loads, since most calls of a hook try a move out.
    pub fn printing<T>(&self, action: impl FnOnce() -> T) -> T {
        self.rules.script.printing(action)
    }

    /// What has been printed since this was last asked, up to 200 lines.
    pub fn take_printed(&self) -> Vec<PrintedLine> {
        self.rules.script.take_printed()
    }

    /// The compiled rules, for Parlour's solver. They may change in any release.
    #[doc(hidden)]
    pub fn compiled(&self) -> &Rules {
        &self.rules
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.id()).finish()
    }
}
