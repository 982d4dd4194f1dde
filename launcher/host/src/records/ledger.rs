//! A game's rounds with their running totals.

use std::collections::BTreeMap;

use super::{Round, Summary, log};
use crate::Folder;

/// A game's rounds with their running totals.
#[derive(Default)]
pub struct Ledger {
    /// Oldest first.
    pub rounds: Vec<Round>,
    /// Over all rounds.
    pub total: Summary,
    /// By the variant's id.
    pub variants: BTreeMap<String, Variant>,
}

/// The totals of one variant.
#[derive(Default)]
pub struct Variant {
    /// Its name in its latest round.
    pub title: String,
    /// Over its rounds.
    pub summary: Summary,
}

impl Ledger {
    /// Reads the rounds in a game's folder.
    pub fn read(folder: &Folder) -> Self {
        let rounds = log::read(folder);
        let mut ledger = Self::default();
        rounds.iter().for_each(|round| ledger.count(round));
        Self { rounds, ..ledger }
    }

    pub(super) fn add(&mut self, round: Round) {
        self.count(&round);
        self.rounds.push(round);
    }

    fn count(&mut self, round: &Round) {
        self.total.add(round);
        let variant = self.variants.entry(round.variant.clone()).or_default();
        variant.title.clone_from(&round.title);
        variant.summary.add(round);
    }
}
