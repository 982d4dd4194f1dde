//! What carries from run to run: goals met, coins taken and regions reached.

use std::collections::{BTreeMap, BTreeSet};

use parlour_platform::store::Folder;
use serde::{Deserialize, Serialize};

use super::{
    goals::CaveGoal,
    log,
    looks::{Price, ShipLook, TrailLook},
};
use crate::terrain::RegionKind;

const LOG: &str = "progress.ron";

/// What one run added.
#[derive(Serialize, Deserialize)]
struct Gain {
    run: u64,
    coins: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    goals: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    regions: Vec<RegionKind>,
}

/// The goals that the player has met, the coins taken and the regions reached. A reset of the
/// statistics leaves them.
pub struct CaveProgress {
    folder: Folder,
    /// By run, so that one that is noted twice counts once.
    coins: BTreeMap<u64, u32>,
    goals: BTreeSet<String>,
    regions: BTreeSet<RegionKind>,
}

impl CaveProgress {
    /// How many goals are set at a time.
    pub const AT_A_TIME: usize = 3;

    /// Reads the progress in the game's folder.
    pub fn open(folder: Folder) -> Self {
        let gains = log::read(&folder, LOG);
        let mut progress = Self {
            folder,
            coins: BTreeMap::new(),
            goals: BTreeSet::new(),
            regions: BTreeSet::new(),
        };
        gains.into_iter().for_each(|gain| progress.add(gain));
        progress
    }

    fn add(&mut self, gain: Gain) {
        let coins = self.coins.entry(gain.run).or_default();
        *coins = gain.coins.max(*coins);
        self.goals.extend(gain.goals);
        self.regions.extend(gain.regions);
    }

    /// Notes what a run has gained so far.
    pub(super) fn note(
        &mut self,
        run: u64,
        coins: u32,
        goals: &[CaveGoal],
        regions: &[RegionKind],
    ) {
        let goals = goals.iter().map(|goal| goal.id()).collect();
        let regions: BTreeSet<_> =
            regions.iter().copied().filter(|&kind| !self.has_reached(kind)).collect();
        let gain = Gain { run, coins, goals, regions: regions.into_iter().collect() };
        if coins > 0 || !gain.goals.is_empty() || !gain.regions.is_empty() {
            log::append(&self.folder, LOG, &gain);
            self.add(gain);
        }
    }

    /// The first three goals that are not yet met.
    pub fn goals(&self) -> Vec<CaveGoal> {
        CaveGoal::ALL
            .into_iter()
            .filter(|goal| !self.has_met(*goal))
            .take(Self::AT_A_TIME)
            .collect()
    }

    fn has_met(&self, goal: CaveGoal) -> bool {
        self.goals.contains(&goal.id())
    }

    /// How many goals are met.
    pub fn goals_met(&self) -> u32 {
        CaveGoal::ALL.into_iter().filter(|goal| self.has_met(*goal)).count() as u32
    }

    /// The coins of all runs together.
    pub fn coins(&self) -> u64 {
        self.coins.values().copied().map(u64::from).sum()
    }

    /// Whether a region of this kind may be practised.
    pub fn has_reached(&self, kind: RegionKind) -> bool {
        self.regions.contains(&kind)
    }

    /// Whether a look with this price is unlocked.
    pub fn affords(&self, price: Price) -> bool {
        match price {
            Price::Goals(goals) => self.goals_met() >= goals,
            Price::Coins(coins) => self.coins() >= coins,
        }
    }

    /// The names of the looks that are unlocked, such as "Dart ship".
    pub(super) fn unlocked(&self) -> Vec<String> {
        let ships = ShipLook::ALL.map(|ship| (ship.price(), format!("{} ship", ship.name())));
        let trails = TrailLook::ALL.map(|trail| (trail.price(), format!("{} trail", trail.name())));
        ships
            .into_iter()
            .chain(trails)
            .filter(|look| self.affords(look.0))
            .map(|look| look.1)
            .collect()
    }
}
