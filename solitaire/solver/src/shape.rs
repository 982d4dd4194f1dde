//! Which shortcuts a variant's rules allow. Each is switched on by the shape of the rules alone,
//! and its condition stands beside it.

use std::ops::RangeInclusive;

use parlour_dark::internals::{Faces, Goal, Lift, PileRules, Rules, Slots, TurnUp};
use parlour_dark::{Face, PileKind, Position};

use crate::talon::Talon;

/// How much of a pile bears on the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Matters {
    All,
    TopAndHeight,
    Top,
    Height,
    Nothing,
}

/// The shortcuts that hold in one position. They grow as hooks and row deals run out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Regime {
    /// Whether no hook can have a say any more. Every shortcut needs this.
    pub plain: bool,
    /// The piles that rows will still be dealt to, whose order therefore matters.
    pub ordered: Slots,
    /// Whether [`Shape::loose_tails`] holds.
    pub loose_tails: bool,
}

pub struct Shape {
    /// By slot.
    pub matters: Vec<Matters>,
    pub talon: Option<Talon>,
    /// Whether it makes no difference which of two like cards a run lies on.
    loose_tails: bool,
    /// The piles whose cards lose nothing by waiting there until they are built on.
    pub pool: Slots,
    /// Whether no card has a twin.
    pub single_pack: bool,
    /// A lone foundation that takes any number of cards, and gives none back.
    pub hole: Option<usize>,
    /// A stock that deals to the hole. A position with more of it left can do all that one with
    /// less can, so a card is only ever played after the fewest deals.
    pub feeder: Option<usize>,
    /// Whether it makes no difference which card of a pair is put on the other.
    pub pairs_commute: bool,
    /// For each face, the first that the rules cannot tell from it.
    labels: Vec<Face>,
    pub tableau: Slots,
    pub foundations: Slots,
    pub all: Slots,
}

impl Shape {
    pub fn of(rules: &Rules) -> Shape {
        let pairs_commute = pairs_commute(rules);
        // Cards are only ever played from the talon, so a pair must do as well that way round.
        let talon = talon(rules).filter(|_| pairs_commute);
        let single_pack = rules.pack.iter().copied().collect::<Faces>().len() == rules.pack.len();
        let hole = hole(rules);
        let feeder = hole.and_then(|hole| feeder(rules, hole));
        let mut matters: Vec<_> = rules.piles.iter().map(|pile| matters(rules, pile)).collect();
        if let (Some(hole), Some(feeder)) = (hole, feeder) {
            (matters[hole], matters[feeder]) = (Matters::Top, Matters::Nothing);
        }
        Shape {
            single_pack,
            hole,
            feeder,
            pairs_commute,
            matters,
            loose_tails: has_loose_tails(rules),
            pool: pool(rules, talon.as_ref(), single_pack),
            talon,
            labels: Face::all().map(|face| label(rules, face)).collect(),
            tableau: rules.slots(PileKind::Tableau),
            foundations: rules.slots(PileKind::Foundation),
            all: rules.all_slots(),
        }
    }

    #[inline]
    pub fn regime(&self, rules: &Rules, position: &Position) -> Regime {
        let plain = !rules.hooks_matter(position);
        let ordered = rules.ordered_piles(position);
        Regime { plain, ordered, loose_tails: plain && self.loose_tails && ordered.is_empty() }
    }

    /// The position with faces that play alike made equal, as the suits are in Golf.
    pub fn relabelled(&self, rules: &Rules, position: &Position) -> Position {
        let mut position = position.clone();
        if self.regime(rules, &position).plain {
            position.relabel(|face| self.labels[face.index()]);
        }
        position
    }
}

/// Cards that never leave a pile matter only through its top card, and on a discard not even so.
/// An ordinary foundation is known from its top card.
fn matters(rules: &Rules, pile: &PileRules) -> Matters {
    let sealed =
        !pile.gives && !pile.one_per_suit && !pile.close_up && !rules.refills_from(pile.id.kind);
    match pile.id.kind {
        PileKind::Discard if sealed && pile.follows.is_none() && !rules.faces.has(Face::JOKER) => {
            Matters::Height
        }
        PileKind::Foundation if rules.plain_foundations.is_some() => Matters::TopAndHeight,
        PileKind::Foundation if sealed && !rules.faces.has(Face::JOKER) => Matters::TopAndHeight,
        _ => Matters::All,
    }
}

/// The rule must accept a pair either way round, and the order of the discards must not matter.
fn pairs_commute(rules: &Rules) -> bool {
    let Some(pair) = &rules.pair else { return true };
    let is_mutual = |base| {
        let mates = |face| pair.on(face, base);
        rules.faces.iter().all(|face| mates(face).iter().all(|mate| mates(mate).has(face)))
    };
    let is_final = |slot: usize| matters(rules, &rules.piles[slot]) == Matters::Height;
    bases(rules).all(is_mutual) && rules.slots(PileKind::Discard).iter().all(is_final)
}

/// The base ranks that play can go on with.
fn bases(rules: &Rules) -> RangeInclusive<u8> {
    if rules.base.is_some() { 1..=13 } else { 0..=0 }
}

fn hole(rules: &Rules) -> Option<usize> {
    let foundations = rules.slots(PileKind::Foundation);
    let pile = &rules.piles[foundations.first()?];
    let is_hole = foundations.len() == 1
        && !pile.gives
        && pile.limit >= rules.pack.len()
        && rules.base.is_none()
        && rules.pair.is_none()
        && rules.slots(PileKind::Discard).is_empty()
        && rules.piles.iter().all(|pile| pile.refill.is_empty())
        && rules
            .stock
            .as_ref()
            .is_none_or(|stock| stock.deal_to == foundations && stock.spaces && !stock.open)
        && matches!(rules.goal, Goal::Clear(PileKind::Tableau, _) | Goal::Home(_));
    foundations.first().filter(|_| is_hole)
}

fn feeder(rules: &Rules, hole: usize) -> Option<usize> {
    let stock = rules.stock.as_ref().filter(|stock| stock.redeal.is_none())?;
    let unseen = rules.piles.iter().all(|pile| pile.turn_up != TurnUp::AfterStock);
    let pile = &rules.piles[hole];
    let is_plain = pile.covered_by.is_empty() && pile.sources.covers(pile.space_sources);
    (unseen && is_plain && matches!(rules.goal, Goal::Clear(..))).then_some(stock.slot)
}

/// Taps commute with all other moves if nothing else reads or feeds the stock and the waste. Putting
/// them off is sound for counted passes of single cards too, but finds wins more slowly there.
fn talon(rules: &Rules) -> Option<Talon> {
    let stock = rules.stock.as_ref().filter(|stock| stock.draw > 0 && stock.redeal.is_none())?;
    let waste = &rules.piles[stock.waste?];
    let untouched = [PileKind::Stock, PileKind::Waste].into_iter().all(|kind| {
        !rules.refills_from(kind) && !matches!(rules.goal, Goal::Clear(goal, _) if goal == kind)
    });
    let apart = !waste.takes_cards()
        && waste.refill.is_empty()
        && waste.lift == Lift::Single
        && waste.turn_up == TurnUp::Uncovered
        && rules.goal != Goal::OnePile
        && rules.piles.iter().all(|pile| pile.turn_up != TurnUp::AfterStock);
    let pays = stock.draw > 1 || stock.redeals.is_none();
    (untouched && apart && pays).then_some(Talon { rules: stock.clone(), waste: stock.waste? })
}

/// Whether the tableau piles are all alike, with plain building and cards going home one by one.
fn has_plain_tableau(rules: &Rules) -> bool {
    let tableau = rules.slots(PileKind::Tableau);
    let only_homes_besides = rules.piles.iter().filter(|pile| pile.takes_cards()).all(|pile| {
        matches!(pile.id.kind, PileKind::Tableau | PileKind::Foundation | PileKind::Cell)
    });
    rules.plain_foundations.is_some()
        && only_homes_besides
        && tableau.first().is_some_and(|slot| {
            let pile = &rules.piles[slot];
            pile.twins == tableau
                && pile.sources.covers(tableau - Slots::only(slot))
                && pile.limit >= rules.pack.len()
                && pile.run_build.is_none()
                && pile.run_space.is_none()
                && pile.turn_up == TurnUp::Uncovered
                && !(pile.match_top || pile.one_per_suit)
        })
}

/// If runs move by the build rule, and any two cards take the same cards or none in common, then a
/// run's tail can cross between two like cards whenever one of them is wanted bare. So positions
/// that differ only in such tails are equal, and part of a run need move only to let the card
/// beneath it go home at once (Blake and Gent). A cell would be another reason to bare a card, and
/// a space must not tell apart two cards that go on the same one. Building must not go round in a
/// circle, or a card's like could lie in its own tail.
fn has_loose_tails(rules: &Rules) -> bool {
    if !has_plain_tableau(rules) || !rules.slots(PileKind::Cell).is_empty() {
        return false;
    }
    let pile = &rules.piles[0];
    let alike = |base| {
        let rows: Vec<Faces> = rules.faces.iter().map(|face| pile.build.on(face, base)).collect();
        let space = pile.space.alone(base);
        rows.iter().all(|&row| {
            rows.iter().all(|&other| other == row || !other.meets(row))
                && (space.covers(row) || !space.meets(row))
        })
    };
    let runs_end = |base| {
        let lodgers = |faces: Faces| {
            faces.iter().fold(Faces::NONE, |all, face| all | pile.build.on(face, base))
        };
        (0..rules.faces.len()).fold(rules.faces, |faces, _| lodgers(faces)).is_empty()
    };
    // Whatever may replace a tail that has gone to a space must be free to go there itself.
    let spaces_are_even =
        !pile.space_sources.meets(pile.twins) || pile.space_sources.covers(pile.sources);
    matches!(&pile.lift, Lift::Run(run) if *run == pile.build)
        && bases(rules).all(|base| alike(base) && runs_end(base))
        && spaces_are_even
        && pile.refill.iter().all(|&kind| kind == PileKind::Reserve)
}

/// A card that lies alone in a reserve, or in a stock that is drawn singly without limit, is in
/// nobody's way and always at hand. So is one on a foundation, unless its twin could want the place.
fn pool(rules: &Rules, talon: Option<&Talon>, single_pack: bool) -> Slots {
    if !has_plain_tableau(rules) {
        return Slots::NONE;
    }
    let tableau = &rules.piles[0];
    if !tableau.refill.is_empty()
        || !matches!(tableau.lift, Lift::Single | Lift::Run(_) | Lift::Stack)
    {
        return Slots::NONE;
    }
    let singly = rules.stock.as_ref().is_some_and(|stock| stock.draw == 1 && !stock.open);
    let waste = talon.filter(|talon| talon.is_endless() && singly).map(|talon| talon.waste);
    let covers: Slots = rules.piles.iter().fold(Slots::NONE, |all, pile| all | pile.covered_by);
    let idle = |&slot: &usize| {
        let pile = &rules.piles[slot];
        pile.covered_by.is_empty() && pile.refill.is_empty() && !pile.close_up && !covers.has(slot)
    };
    let goes_anywhere = |&slot: &usize| {
        tableau.sources.has(slot)
            && (tableau.space_sources.has(slot) || tableau.space_sources.is_empty())
    };
    let worried = rules
        .slots(PileKind::Foundation)
        .iter()
        .filter(|&slot| single_pack && rules.piles[slot].gives);
    let reserves = rules.slots(PileKind::Reserve).iter().filter(idle);
    reserves.chain(waste).chain(worried).filter(goes_anywhere).collect()
}

/// Two faces of one rank play alike if every rule answers the same for both, either way round.
fn label(rules: &Rules, face: Face) -> Face {
    let reads_suits = rules.plain_foundations.is_some()
        || rules.piles.iter().any(|pile| pile.suits.is_some() || pile.one_per_suit);
    if reads_suits || !rules.faces.has(face) {
        return face;
    }
    let groups = || rules.piles.iter();
    let pairs = groups().flat_map(|pile| {
        let run = if let Lift::Run(run) = &pile.lift { Some(run) } else { None };
        [Some(&pile.build), pile.run_build.as_ref(), pile.follows.as_ref(), run]
    });
    let mut pairs: Vec<_> = pairs.chain([rules.pair.as_ref()]).flatten().collect();
    pairs.sort_by_key(|rule| rule.on(face, 0).0);
    pairs.dedup();
    let singles: Vec<_> =
        groups().flat_map(|pile| [Some(&pile.space), pile.run_space.as_ref()]).flatten().collect();
    let alike = |other: Face, base: u8| {
        let even = |faces: Faces| faces.has(face) == faces.has(other);
        singles.iter().all(|rule| even(rule.alone(base)))
            && pairs.iter().all(|rule| {
                rule.on(face, base) == rule.on(other, base)
                    && rules.faces.iter().all(|below| even(rule.on(below, base)))
            })
    };
    let bases = if rules.base.is_some() { 0..=13 } else { 0..=0 };
    let same_rank =
        |other: &Face| other.rank() == face.rank() && other.is_joker() == face.is_joker();
    let mut candidates = rules.faces.iter().filter(same_rank);
    candidates.find(|&other| bases.clone().all(|base| alike(other, base))).unwrap_or(face)
}
