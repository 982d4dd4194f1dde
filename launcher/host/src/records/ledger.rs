//! A game's rounds with their running totals.

use std::collections::{BTreeMap, HashMap};

use parlour_platform::store::Folder;

use super::log;
use super::outcome::Outcome;
use super::round::Round;
use super::summary::Summary;

/// A game's rounds with their running totals.
#[derive(Default)]
pub struct Ledger {
    /// Oldest first.
    pub rounds: Vec<Round>,
    /// Over all rounds.
    pub total: Summary,
    /// By the variant's id.
    pub variants: BTreeMap<String, VariantTotals>,
}

/// The totals of one variant.
#[derive(Default)]
pub struct VariantTotals {
    /// Its name in its latest round.
    pub title: String,
    /// Over its rounds.
    pub summary: Summary,
}

impl Ledger {
    /// Reads the rounds in a game's folder.
    pub fn read(folder: &Folder) -> Self {
        Self::new(log::read(folder))
    }

    /// With these names for variants, by id, in place of those that their rounds have.
    #[must_use]
    pub fn retitled(mut self, titles: &[(&str, &str)]) -> Self {
        for &(id, title) in titles {
            let rounds = self.rounds.iter_mut().filter(|round| round.variant == id);
            let totals = self.variants.get_mut(id).map(|totals| &mut totals.title);
            for old in rounds.map(|round| &mut round.title).chain(totals) {
                title.clone_into(old);
            }
        }
        self
    }

    fn new(recorded: Vec<Round>) -> Self {
        let rounds = each_id_once(recorded);
        let mut ledger = Self::default();
        rounds.iter().for_each(|round| ledger.count(round));
        Self { rounds, ..ledger }
    }

    pub(super) fn add(&mut self, round: Round) {
        let repeats = round.id.is_some() && self.rounds.iter().any(|other| other.id == round.id);
        self.count(&round);
        self.rounds.push(round);
        if repeats {
            *self = Self::new(std::mem::take(&mut self.rounds));
        }
    }

    fn count(&mut self, round: &Round) {
        self.total.add(round);
        let variant = self.variants.entry(round.variant.clone()).or_default();
        variant.title.clone_from(&round.title);
        variant.summary.add(round);
    }
}

/// Of the rounds that share an id, keeps the last win, or else the last.
fn each_id_once(rounds: Vec<Round>) -> Vec<Round> {
    let mut kept = HashMap::new();
    for (index, round) in rounds.iter().enumerate() {
        let rank = (round.outcome == Outcome::Won, index);
        if let Some(id) = round.id {
            kept.entry(id).and_modify(|best| *best = rank.max(*best)).or_insert(rank);
        }
    }
    let counts = |(index, round): &(usize, Round)| round.id.is_none_or(|id| kept[&id].1 == *index);
    rounds.into_iter().enumerate().filter(counts).map(|(_, round)| round).collect()
}
