//! Which shortcuts a search may use: those that are sound with every feature in force, and whose own
//! conditions on the rules' tables hold.

use parlour_dark::internals::{CardRule, Faces, Goal, HookReach, Lift, RuleFeature, Rules, Slots};
use parlour_dark::{Face, PileKind};

use super::kinds::{Shortcut, Shortcuts};
use crate::family::is_large;

/// What a search is for, which decides how much it may assume.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SearchRole {
    /// It may say that a position is lost, so it uses only what is sound.
    Prover,
    /// It may guess, since its wins are replayed.
    Hunter,
    /// A hunter that neither hurries cards home nor keeps runs whole.
    CarefulHunter,
    /// A hunter that counts moves.
    Shortener,
}

impl SearchRole {
    /// Whether it leaves out the moves that are seldom needed.
    pub fn is_hasty(self) -> bool {
        matches!(self, SearchRole::Hunter | SearchRole::Shortener)
    }
}

impl Shortcuts {
    /// Those of the set that suit a role, with some features in force and a base rank.
    pub(crate) fn usable(
        self,
        role: SearchRole,
        rules: &Rules,
        features: &[RuleFeature],
        base: u8,
    ) -> Shortcuts {
        use Shortcut::*;
        let reach = rules.hook_reach(features.contains(&RuleFeature::RedealHook));
        let is_usable = |&shortcut: &Shortcut| {
            let ignores_hooks = match (&reach, role) {
                (Some(reach), _) if shortcut.is_out_of(reach, rules) => true,
                (_, SearchRole::Prover) => false,
                // These give legal moves whatever a hook does, and most hooks leave them nearly right.
                (Some(_), _) => shortcut == SafeCards,
                (None, _) => {
                    matches!(shortcut, TwinPiles | SpentCards | SafeCards | LateTaps | FewerPasses)
                }
            };
            let is_allowed = |&feature: &RuleFeature| {
                shortcut.is_sound_with(feature) || (ignores_hooks && feature.is_hook())
            };
            let wastes_moves =
                role == SearchRole::Shortener && matches!(shortcut, WaitingCards | LateDeals);
            !wastes_moves && features.iter().all(is_allowed) && shortcut.applies(role, rules, base)
        };
        let usable: Shortcuts = self.iter().filter(is_usable).collect();
        if !usable.has(NeededCards) {
            return usable;
        }
        // That one counts cards by their faces, and must see each that a counted pass turns up.
        let counts_passes =
            rules.stock.as_ref().is_some_and(|it| it.draw == 1 && it.redeals.is_some());
        let usable = usable.without(LikeSuits);
        if counts_passes { usable.without(LateTaps) } else { usable }
    }
}

impl Shortcut {
    /// Whether hooks of a known reach leave the shortcut sound.
    fn is_out_of(self, reach: &HookReach, rules: &Rules) -> bool {
        match self {
            // Each pile keeps only the twins, and forgets only the cards, that the hooks allow.
            Shortcut::TwinPiles | Shortcut::SpentCards => true,
            Shortcut::LikeSuits => !reach.reads_suits,
            Shortcut::FewerPasses => !reach.reads_passes,
            Shortcut::LateTaps => {
                let talon = rules.slots(PileKind::Stock) | rules.slots(PileKind::Waste);
                !reach.reads_passes && !reach.used.meets(talon)
            }
            _ => false,
        }
    }

    /// Whether the game has what the shortcut works on, given that its features allow it.
    fn applies(self, role: SearchRole, rules: &Rules, base: u8) -> bool {
        let has = |feature| rules.all_features.contains(&feature);
        let has_any = |kind| !rules.slots(kind).is_empty();
        let tableau = rules.piles.first().filter(|pile| pile.id.kind == PileKind::Tableau);
        let counts_home = matches!(rules.goal, Goal::Home(_));
        let stock = rules.stock.as_ref();
        match self {
            Shortcut::OwnMoves | Shortcut::TwinPiles | Shortcut::SafeCards => true,
            Shortcut::LikeSuits => rules.plain_foundations.is_none(),
            // The goal leaves jokers out of its count.
            Shortcut::SpentCards => !(has(RuleFeature::Jokers) && counts_home),
            Shortcut::FewerPasses => has(RuleFeature::CountedPasses),
            Shortcut::LoneCards => only_removes_pairs(rules) && !lone_faces(rules, base).is_empty(),
            Shortcut::PairCount => {
                only_removes_pairs(rules)
                    && has(RuleFeature::Draws)
                    && !has(RuleFeature::RedealHook)
                    && rules
                        .piles
                        .iter()
                        .all(|it| it.id.kind == PileKind::Waste || !it.buried.is_any())
            }
            // With counted passes of single cards, it helps proofs, which a large game seldom gets.
            Shortcut::LateTaps => {
                has_plain_draws(rules)
                    && stock.is_some_and(|stock| {
                        (role == SearchRole::Prover && !is_large(rules))
                            || stock.draw > 1
                            || stock.redeals.is_none()
                    })
            }
            Shortcut::EasierStock => {
                has_plain_draws(rules)
                    && rules.plain_foundations.is_some()
                    && stock.is_some_and(|stock| stock.draw > 1 && !stock.open)
            }
            Shortcut::SuitsAlone => {
                let waste = stock.filter(|stock| stock.draw == 1).and_then(|stock| stock.waste);
                has(RuleFeature::CountedPasses)
                    && waste.is_some_and(|waste| one_way_piles(rules, false, false).has(waste))
                    && builds_home_in_suit(rules, base)
            }
            Shortcut::NeededCards => {
                let homes = rules.slots(PileKind::Foundation);
                let room: usize = homes.iter().map(|slot| rules.piles[slot].limit).sum();
                rules.plain_foundations.is_none()
                    && rules.goal == Goal::Home(room)
                    && room == rules.pack.len()
                    && (rules.all_slots() - homes).iter().all(|it| !rules.piles[it].takes_cards())
                    && builds_home_in_suit(rules, base)
                    && rules.vetoes_only_await_home_cards()
            }
            Shortcut::LateDeals => {
                let deals_to_hole = |hole| stock.is_some_and(|stock| stock.deal_to.has(hole));
                !counts_home && hole(rules).is_some_and(deals_to_hole)
            }
            Shortcut::HoleCount => {
                let all_must_go = rules.goal == Goal::Home(rules.pack.len());
                let cannot_stay = !counts_home && !has_any(PileKind::Cell);
                hole(rules).is_some() && rules.base.is_none() && (all_must_go || cannot_stay)
            }
            Shortcut::LooseTails => tableau.is_some_and(|pile| {
                matches!(pile.lift, Lift::Run(_))
                    && has_like_cards(rules, &pile.build, pile.space.alone(base), base)
                    && !goes_round(rules, &pile.build, base)
            }),
            Shortcut::WaitingCards => tableau.is_some(),
            Shortcut::LateCells => tableau.is_some() && has_any(PileKind::Cell),
            // Where a space takes any card, the first one frees them all.
            Shortcut::BlockedCards => {
                tableau.is_some_and(|pile| !pile.space.alone(base).covers(rules.faces))
            }
        }
    }
}

fn has_plain_draws(rules: &Rules) -> bool {
    rules.stock.as_ref().is_some_and(|stock| {
        let pile = &rules.piles[stock.slot];
        stock.draw > 0 && stock.redeal.is_none() && pile.allow.is_none() && pile.on_tap.is_none()
    })
}

fn builds_home_in_suit(rules: &Rules, base: u8) -> bool {
    rules.slots(PileKind::Foundation).iter().all(|slot| {
        let on = |face: Face| rules.piles[slot].build.on(face, base).iter();
        rules.pack.iter().all(|&face| on(face).all(|next| next.suit() == face.suit()))
    })
}

/// Whether cards go nowhere but to the discards.
fn only_removes_pairs(rules: &Rules) -> bool {
    let is_still = |slot: usize| match rules.kind(slot) {
        PileKind::Discard => true,
        PileKind::Foundation => false,
        _ => !rules.piles[slot].takes_cards(),
    };
    rules.pair.is_some() && rules.all_slots().iter().all(is_still)
}

/// The faces that a discard takes alone, and that pair with nothing.
pub fn lone_faces(rules: &Rules, base: u8) -> Faces {
    let Some(pair) = &rules.pair else { return Faces::NONE };
    let paired = rules.faces.iter().fold(Faces::NONE, |paired, face| match pair.on(face, base) {
        Faces::NONE => paired,
        mates => paired | mates | Faces::only(face),
    });
    let discards = rules.slots(PileKind::Discard).iter();
    discards.fold(Faces::NONE, |all, slot| all | rules.piles[slot].space.alone(base)) - paired
}

/// Whether no card is ever needed in the tableau to build on, though the foundations are not plain.
/// A hunter then guesses that whatever can go home may as well, as is nearly always so.
pub fn builds_nothing(rules: &Rules, base: u8) -> bool {
    let needs_no_card = |slot: usize| {
        let on = |face| rules.piles[slot].build.on(face, base);
        rules.faces.iter().all(|face| on(face).is_empty() || on(face) == rules.faces)
    };
    rules.plain_foundations.is_none()
        && rules.pair.is_none()
        && hole(rules).is_none()
        && matches!(rules.goal, Goal::Home(_))
        && (rules.base.is_none() || base > 0)
        && rules.slots(PileKind::Tableau).iter().all(needs_no_card)
}

/// The piles whose cards must go to a foundation and can go nowhere else, as far as the keys say.
pub fn one_way_piles(rules: &Rules, may_redeal: bool, has_pass: bool) -> Slots {
    let foundations = rules.slots(PileKind::Foundation);
    if may_redeal
        || rules.goal != Goal::Home(rules.pack.len())
        || !rules.slots(PileKind::Discard).is_empty()
    {
        return Slots::NONE;
    }
    let others = rules.all_slots() - foundations;
    let takers = others.iter().map(|slot| &rules.piles[slot]);
    let unclaimed = takers.fold(others, |slots, pile| slots - pile.all_sources());
    let is_one_way = |&slot: &usize| {
        let pile = &rules.piles[slot];
        let comes_round = match pile.id.kind {
            PileKind::Stock => true,
            PileKind::Waste => has_pass,
            _ => false,
        };
        !(comes_round
            || pile.buried.is_any()
            || pile.swap.is_some()
            || rules.refills_from(pile.id.kind))
    };
    unclaimed.iter().filter(is_one_way).collect()
}

/// A lone foundation that takes any number of cards.
pub fn hole(rules: &Rules) -> Option<usize> {
    let foundations = rules.slots(PileKind::Foundation);
    let is_endless = |&slot: &usize| rules.piles[slot].limit >= rules.pack.len();
    foundations.first().filter(|slot| foundations.len() == 1 && is_endless(slot))
}

/// Whether any two cards take the same cards or none in common, and a space does not tell apart two
/// cards that go on the same one. A run's tail can then cross between two like cards whenever one of
/// them is wanted bare (Blake and Gent).
fn has_like_cards(rules: &Rules, build: &CardRule, space: Faces, base: u8) -> bool {
    let rows: Vec<Faces> = rules.faces.iter().map(|face| build.on(face, base)).collect();
    rows.iter().all(|&row| {
        rows.iter().all(|&other| other == row || !other.meets(row))
            && (space.covers(row) || !space.meets(row))
    })
}

/// Whether building goes round in a circle, so that a card's like could lie in its own tail.
fn goes_round(rules: &Rules, build: &CardRule, base: u8) -> bool {
    let built_on =
        |faces: Faces| faces.iter().fold(Faces::NONE, |all, face| all | build.on(face, base));
    !(0..rules.faces.len()).fold(rules.faces, |faces, _| built_on(faces)).is_empty()
}

/// For each face, the first of its rank that every table answers the same for, either way round.
pub fn face_labels(rules: &Rules, base: u8) -> Vec<Face> {
    let (mut pairs, mut singles) = (Vec::from_iter(&rules.pair), Vec::new());
    pairs.extend(rules.sets.iter().flat_map(|set| &set.every_two));
    for pile in &rules.piles {
        let run = if let Lift::Run(run) = &pile.lift { Some(run) } else { None };
        let of_two = [Some(&pile.build), pile.run_build.as_ref(), pile.follows.as_ref(), run];
        for (known, rules) in [
            (&mut pairs, &of_two[..]),
            (&mut singles, &[Some(&pile.space), pile.run_space.as_ref()]),
        ] {
            for &rule in rules.iter().flatten() {
                if !known.contains(&rule) {
                    known.push(rule);
                }
            }
        }
    }
    let alike = |face: Face, other: Face| {
        let is_even = |faces: Faces| faces.has(face) == faces.has(other);
        (other.rank(), other.is_joker()) == (face.rank(), face.is_joker())
            && singles.iter().all(|rule| is_even(rule.alone(base)))
            && pairs.iter().all(|rule| {
                rule.on(face, base) == rule.on(other, base)
                    && rules.faces.iter().all(|below| is_even(rule.on(below, base)))
            })
    };
    let label = |face| rules.faces.iter().find(|&other| alike(face, other)).unwrap_or(face);
    Face::all().map(label).collect()
}
