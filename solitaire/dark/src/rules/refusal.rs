//! Refusals in a player's words.

use super::legal::Why;
use super::{CardRule, Rules, SlotMove, Suits};
use crate::{PileKind, Position, ScriptError};

/// Why a move was not played. Its text is meant for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The rules forbid the move.
    #[error("{0}")]
    Illegal(String),
    /// One of the script's hooks failed.
    #[error(transparent)]
    Fault(Box<ScriptError>),
}

impl From<ScriptError> for Refusal {
    fn from(error: ScriptError) -> Refusal {
        Refusal::Fault(Box::new(error))
    }
}

fn spoken(kind: PileKind) -> &'static str {
    match kind {
        PileKind::Tableau => "the tableau",
        PileKind::Foundation => "a foundation",
        PileKind::Cell => "a cell",
        PileKind::Reserve => "the reserve",
        PileKind::Stock => "the stock",
        PileKind::Waste => "the waste",
        PileKind::Discard => "the discards",
    }
}

impl Rules {
    pub(super) fn explain(&self, position: &Position, mv: SlotMove, why: Why) -> Refusal {
        let (from, to, _) = mv.parts();
        let reason = |rule: &CardRule, below, face, default: &str| {
            let given = self.script.reason(rule.function, below, face, position.base);
            given.unwrap_or_else(|| default.to_owned())
        };
        Refusal::Illegal(match why {
            Why::Script(refusal) => return refusal,
            Why::Rule(rule, below, face) => {
                reason(rule, below, face, "That card does not go there")
            }
            Why::NoPair(rule, other, face) => {
                reason(rule, Some(other), face, "Those two cards do not make a pair")
            }
            Why::TooFewCards if position.height(from) == 0 => "That pile is empty".into(),
            Why::TooFewCards => "That pile does not hold so many cards".into(),
            Why::SamePile => "The card is there already".into(),
            Why::Fixed => format!("Cards cannot be taken from {}", spoken(self.kind(from))),
            Why::Covered => "That card is still covered".into(),
            Why::FaceDown => "That card is face down".into(),
            Why::BaseFirst(kind) => {
                format!("First choose a card from {} to start the foundations", spoken(kind))
            }
            Why::OutOfReach => "Those two piles are out of each other's reach".into(),
            Why::WrongSource | Why::Full
                if self.piles[to].limit == 1 && position.height(to) > 0 =>
            {
                let place = if self.kind(to) == PileKind::Cell { "A cell" } else { "That place" };
                format!("{place} holds only one card")
            }
            Why::WrongSource => self.explain_source(position, from, to),
            Why::Full => "That pile is full".into(),
            Why::NotASuit if self.piles[to].suits == Some(Suits::WholePile) => {
                "Only a complete suit that is a whole pile can be discarded".into()
            }
            Why::NotASuit => "Only a complete suit, in order, can be discarded".into(),
            Why::OneAtATime => "Only one card at a time can go there".into(),
            Why::NotARun => "Those cards do not form a run that moves together".into(),
            Why::PowerLimit(1) => "With no free cell or space, only one card can move".into(),
            Why::PowerLimit(limit) => format!("There is room to move only {limit} cards at once"),
            Why::TopOrAll => "Move the top card or the whole pile".into(),
            Why::WholePile => "Only the whole pile can move".into(),
            Why::NothingToFollow => "Nothing goes after a gap".into(),
            Why::SuitTaken => "That suit has such a pile already".into(),
            Why::NoTap => "A tap on that pile does nothing".into(),
            Why::StockEmpty => "The stock is empty".into(),
            Why::NoPassLeft => "There are no redeals left".into(),
            Why::FillSpaces => "Fill every space before dealing".into(),
        })
    }

    fn explain_source(&self, position: &Position, from: usize, to: usize) -> String {
        let sources = self.sources(position, to);
        let place = if position.height(to) == 0 { "That space" } else { "That pile" };
        let kinds = PileKind::ALL.into_iter().filter(|&kind| sources.meets(self.slots(kind)));
        let names: Vec<_> = kinds.map(spoken).collect();
        match &names[..] {
            [] => format!("{place} takes no cards"),
            _ if sources.meets(self.slots(self.kind(from))) => {
                format!("{place} cannot be reached from there")
            }
            [_] | [_, _] => format!("{place} takes cards only from {}", names.join(" or ")),
            _ => format!("{place} takes no cards from {}", spoken(self.kind(from))),
        }
    }
}
