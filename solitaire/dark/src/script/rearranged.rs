//! Reads back what a hook made of the cards.

use crate::card::Card;
use crate::position::Position;

pub(super) struct Rearranged {
    state: [u8; Position::STATE_BYTES],
    /// By slot, and then the undealt pack.
    pub piles: Vec<Vec<Card>>,
}

impl Rearranged {
    /// Reads the state, then the slot, height and cards of each pile that the hook looked at. Lua
    /// sees no card ids, so they are handed back by face, first to the cards that have not moved.
    pub fn read(bytes: &[u8], before: &Position, pack: &[Card]) -> Result<Rearranged, String> {
        let garbled = || "garbles the piles".to_owned();
        let (&state, mut rest) = bytes.split_first_chunk().ok_or_else(garbled)?;
        let mut given = vec![None; before.slot_count() + 1];
        while let Some((&[slot, height], later)) = rest.split_first_chunk() {
            let (cards, later) = later.split_at_checked(height.into()).ok_or_else(garbled)?;
            *given.get_mut(usize::from(slot)).ok_or_else(garbled)? = Some(cards);
            rest = later;
        }

        let old_piles = (0..before.slot_count()).map(|slot| before.at(slot)).chain([pack]);
        let (mut piles, mut loose, mut moved) = (Vec::new(), Vec::new(), Vec::new());
        for (old, given) in old_piles.zip(given) {
            let Some(cards) = given else {
                piles.push(old.to_vec());
                continue;
            };
            let mut pile: Vec<_> = cards.iter().map(|&bits| Card::from_bits(0, bits)).collect();
            let kept =
                pile.iter().zip(old).take_while(|(new, old)| are_alike(**new, **old)).count();
            for (new, old) in pile.iter_mut().zip(&old[..kept]) {
                *new = Card::from_bits(old.id(), new.bits());
            }
            loose.extend_from_slice(&old[kept..]);
            moved.extend((kept..pile.len()).map(|height| (piles.len(), height)));
            piles.push(pile);
        }
        for (slot, height) in moved {
            let card = &mut piles[slot][height];
            let index = loose.iter().position(|&old| are_alike(old, *card));
            let index = index.ok_or_else(|| format!("doubles a card: {}", card.face()))?;
            *card = Card::from_bits(loose.swap_remove(index).id(), card.bits());
        }
        match loose.first() {
            Some(lost) => Err(format!("loses cards: {} is in no pile", lost.face())),
            None => Ok(Rearranged { state, piles }),
        }
    }

    pub fn set_state(&self, position: &mut Position) {
        let [_, _, low, high, variables @ ..] = self.state;
        position.shuffles = u16::from_le_bytes([low, high]);
        position.variables = variables;
    }
}

fn are_alike(a: Card, b: Card) -> bool {
    a.face().printed() == b.face().printed()
}
