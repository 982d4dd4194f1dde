//! Makes a position of a description, or names what the game's pack and rules do not allow.

use super::description::{Description, FoundationTop, TypedCard, TypedPile};
use crate::card::{Card, Face};
use crate::pile::{PileId, PileKind};
use crate::position::Position;
use crate::rules::{Base, NamedCard, PlainFoundations, Rules};
use crate::text::TextError;

impl Description {
    pub fn assemble(&self, rules: &Rules) -> Result<Position, TextError> {
        let first_top = self.tops.iter().find_map(|top| Some((top.face?.rank()?, top.from_ace)));
        let (Some((rank, from_ace)), true) = (first_top, rules.awaits_base(&self.state)) else {
            return self.assemble_on(rules, self.state.base);
        };
        // Top cards do not show the base rank, but only one leaves no card missing or doubled.
        self.assemble_on(rules, if from_ace { 1 } else { rank }).or_else(|fault| {
            (1..=13).find_map(|base| self.assemble_on(rules, base).ok()).ok_or(fault)
        })
    }

    fn assemble_on(&self, rules: &Rules, base: u8) -> Result<Position, TextError> {
        let mut piles = self.piles.clone();
        piles.extend(self.piles_under_tops(rules, base)?);
        if !piles.iter().any(|pile| pile.kind == PileKind::Foundation) {
            piles.extend(self.starting_foundations(rules));
        }
        piles.sort_by_key(|pile| pile.line);
        self.add_rest(rules, &mut piles);

        let mut by_slot = vec![None; rules.piles.len()];
        for pile in &piles {
            let slot = next_slot(&self.state, &by_slot, pile)?;
            by_slot[slot] = Some(pile);
        }
        self.check_pack(rules, &piles)?;
        let mut ids = 0..;
        let mut cards_of = |pile: &TypedPile| {
            let numbered = pile.cards.iter().zip(&mut ids);
            numbered.map(|(card, id)| Card::new(id, card.face, card.face_up)).collect()
        };
        let cards: Vec<_> =
            by_slot.iter().map(|pile| pile.map_or(Vec::new(), &mut cards_of)).collect();

        let mut position = self.state.clone();
        position.base = base;
        position.lay_out(&cards);
        rules.make_ready(&mut position);
        if rules.base == Some(Base::Dealt) && position.base == 0 {
            let fault = "no foundation has a card to show the base rank";
            return Err(TextError::at(self.last_line, fault));
        }
        for (slot, pile) in by_slot.into_iter().enumerate() {
            pile.map_or(Ok(()), |pile| check_pile(rules, &position, slot, pile))?;
        }
        Ok(position)
    }

    /// The whole of each foundation that is given by its top card.
    fn piles_under_tops(&self, rules: &Rules, base: u8) -> Result<Vec<TypedPile>, TextError> {
        let foundations = rules.slots(PileKind::Foundation).len();
        let takes_suits = rules.piles.iter().any(|pile| pile.suits.is_some());
        let mut piles = Vec::new();
        for &FoundationTop { face, from_ace, line } in &self.tops {
            let in_suit = |suit| (1..=13).map(move |rank| Face::new(rank, suit));
            let (mut kind, mut faces) = (PileKind::Foundation, Vec::new());
            match (face.map(|top| (top, top.suit())), &rules.plain_foundations) {
                (None, _) if foundations < self.tops.len() => continue,
                (None, _) => {}
                (Some((top, Some(suit))), _) if foundations == 0 && takes_suits => {
                    faces.extend(in_suit(suit).rev().filter(|face| rules.faces.has(*face)));
                    if faces.first() != Some(&top) {
                        return Err(TextError::at(line, ONLY_WHOLE_SUITS));
                    }
                    kind = PileKind::Discard;
                }
                (Some((top, Some(suit))), Some(plain)) if rules.faces.has(top) => {
                    let level = |face: &Face| plain.level(*face, base);
                    faces.extend(in_suit(suit).filter(|face| level(face) <= level(&top)));
                    faces.sort_by_key(level);
                }
                (Some((top, Some(suit))), _) if from_ace => {
                    faces.extend(in_suit(suit).filter(|face| *face <= top));
                }
                (Some((top, _)), _) => faces.push(top),
            }
            let cards = faces.into_iter().map(|face| TypedCard { face, face_up: true, line });
            piles.push(TypedPile { kind, cards: cards.collect(), line });
        }
        Ok(piles)
    }

    /// The cards that every deal starts on the foundations, if the text leaves them all out.
    fn starting_foundations(&self, rules: &Rules) -> Vec<TypedPile> {
        let mut unseen = unnamed(rules, &self.piles);
        let mut take = |wanted: NamedCard| {
            unseen.iter().position(|&face| wanted.matches(face)).map(|index| unseen.remove(index))
        };
        let line = self.last_line;
        let piles = rules.slots(PileKind::Foundation).iter().map(|slot| {
            let start = rules.deal.piles[slot].start.filter(|start| start.suit.is_some())?;
            let card = TypedCard { face: take(start)?, face_up: true, line };
            Some(TypedPile { kind: PileKind::Foundation, cards: vec![card], line })
        });
        piles.collect::<Option<_>>().unwrap_or_default()
    }

    /// Puts the cards that are not named at the bottom of the pile that `rest` names.
    fn add_rest(&self, rules: &Rules, piles: &mut Vec<TypedPile>) {
        let Some((PileId { kind, index }, line)) = self.rest else { return };
        let mut rest = unnamed(rules, piles);
        rest.truncate(rest.len().saturating_sub(rules.pack.len() - rules.deal.cards));
        let named = piles.iter().filter(|pile| pile.kind == kind).count();
        piles.extend((named..=index.into()).map(|_| TypedPile { kind, cards: Vec::new(), line }));
        if let Some(pile) = piles.iter_mut().filter(|pile| pile.kind == kind).nth(index.into()) {
            pile.cards
                .splice(..0, rest.into_iter().map(|face| TypedCard { face, face_up: true, line }));
        }
    }

    /// Holds that the cards are the game's, each as often as the pack has it.
    fn check_pack(&self, rules: &Rules, piles: &[TypedPile]) -> Result<(), TextError> {
        let mut cards: Vec<_> = piles.iter().flat_map(|pile| &pile.cards).collect();
        cards.sort_by_key(|card| card.line);
        let mut unseen = rules.pack.clone();
        for &&TypedCard { face, line, .. } in &cards {
            let is_it = |other: &Face| *other == face.printed();
            let index = unseen.iter().position(is_it).ok_or_else(|| {
                let fault = match rules.pack.iter().filter(|other| is_it(other)).count() {
                    0 => format!("{face} is not in this game's pack"),
                    1 => format!("{face} is doubled"),
                    copies => format!("{face} appears more than {copies} times"),
                };
                TextError::at(line, fault)
            })?;
            unseen.remove(index);
        }
        let fault = match (cards.len(), rules.deal.cards) {
            (found, expected) if found == expected => return Ok(()),
            (_, expected) if expected == rules.pack.len() => {
                let names: Vec<_> = unseen.iter().take(8).map(Face::to_string).collect();
                let more = if unseen.len() > names.len() { " and more" } else { "" };
                format!("is missing {}{more}", names.join(", "))
            }
            (found, expected) => format!("has {found} cards, and the game {expected}"),
        };
        Err(TextError::at(self.last_line, format!("the position that ends here {fault}")))
    }
}

const ONLY_WHOLE_SUITS: &str = "only a complete suit, in order, leaves the table in this game";

/// The cards of the pack that are in none of these piles.
fn unnamed(rules: &Rules, piles: &[TypedPile]) -> Vec<Face> {
    let mut faces = rules.pack.clone();
    for card in piles.iter().flat_map(|pile| &pile.cards) {
        if let Some(index) = faces.iter().position(|&face| face == card.face.printed()) {
            faces.remove(index);
        }
    }
    faces
}

fn next_slot(
    position: &Position,
    by_slot: &[Option<&TypedPile>],
    pile: &TypedPile,
) -> Result<usize, TextError> {
    let (mut slots, name) = (position.slots(pile.kind), pile.kind.name());
    let count = slots.len();
    slots.find(|&slot| by_slot[slot].is_none()).ok_or_else(|| {
        let fault = match count {
            0 => format!("this game has no {name}"),
            1 => format!("this game has only one {name} pile"),
            _ => format!("this game has only {count} {name} piles"),
        };
        TextError::at(pile.line, fault)
    })
}

/// Refuses a pile that neither the deal nor any move could have made.
fn check_pile(
    rules: &Rules,
    position: &Position,
    slot: usize,
    pile: &TypedPile,
) -> Result<(), TextError> {
    let (cards, most, id) = (position.at(slot), rules.most_cards(slot), rules.piles[slot].id);
    let is_suit = || cards.is_empty() || rules.is_complete_suit(cards) || rules.may_deal_to(slot);
    let in_order = |plain: &PlainFoundations| plain.is_in_order(position, slot);
    if let Some(card) = pile.cards.get(most) {
        let fault = format!("{} does not fit: {id} never holds more than {most}", card.face);
        Err(TextError::at(card.line, fault))
    } else if rules.piles[slot].suits.is_some() && !is_suit() {
        Err(TextError::at(pile.line, ONLY_WHOLE_SUITS))
    } else if pile.kind == PileKind::Foundation && !rules.plain_foundations.iter().all(in_order) {
        let cards = cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ");
        Err(TextError::at(pile.line, format!("the foundation {cards} is not built by the rules")))
    } else {
        Ok(())
    }
}
