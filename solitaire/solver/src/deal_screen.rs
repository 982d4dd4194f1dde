//! Picks the luckiest of many deals without a search, once several in a row have not been won.

use parlour_dark::internals::{RuleFeature, Rules, SplitMix};
use parlour_dark::{DealNumber, PileKind, Position};

use crate::board::Board;
use crate::foresight::cards_left_by_building;
use crate::limits::SearchLimits;
use crate::steps::Stepper;
use crate::weights::Weights;
use crate::worker::SearchWorker;

/// So many deals are taken as they come, so that a game which is often won gets no easier.
const UNPICKED: usize = 8;
/// Each pick is from one deal more than the last, up to so many. It then starts again from one, in
/// case the playout misjudges the game.
const MOST_CANDIDATES: usize = 128;

#[derive(Default)]
pub struct DealScreen {
    asked: usize,
    stepper: Option<Stepper>,
}

impl DealScreen {
    /// The next deal to try, or nothing if any will do.
    pub fn pick(
        &mut self,
        worker: &SearchWorker,
        random: &mut SplitMix,
        limits: SearchLimits,
    ) -> Option<DealNumber> {
        self.asked += 1;
        let picks = self.asked.checked_sub(UNPICKED + 1)?;
        let (variant, searchers) = (worker.variant(), &worker.portfolio.searchers);
        if !suits(&searchers.rules) {
            return None;
        }
        let numbers = (0..=picks % MOST_CANDIDATES).map(|_| DealNumber::from_seed(random.bits()));
        let rated = numbers.take_while(|_| !limits.is_over()).filter_map(|number| {
            let deal = variant.deal(number).ok()?;
            let stepper = self.stepper.get_or_insert_with(|| searchers.plain_stepper(true, &deal));
            Some((cards_left(stepper, &deal), number))
        });
        rated.min_by_key(|rated| rated.0).map(|rated| rated.1)
    }
}

/// Whether a game is quick to deal, and a rough playout can follow it.
fn suits(rules: &Rules) -> bool {
    let has = |kind| !rules.slots(kind).is_empty();
    let ends_in_tableau = has(PileKind::Waste) && !has(PileKind::Discard);
    (has(PileKind::Foundation) || ends_in_tableau) && !rules.runs_lua() && !rules.deals_by_hook()
}

/// How many cards thoughtless play leaves out.
fn cards_left(stepper: &mut Stepper, deal: &Position) -> i32 {
    stepper.start(deal, Weights::ZERO);
    let rules = &stepper.mover.rules;
    // The playout must know the base rank, so it is made once for each first move.
    if rules.features(rules.stage(deal)).contains(&RuleFeature::BaseUnchosen) {
        let start = Board::clone(&stepper.steps[0].board);
        stepper.expand(&start);
    }
    let mover = &stepper.mover;
    let left = |board| cards_left_by_building(&mover.store, mover.phase(board), board);
    stepper.steps.iter().map(|step| left(&step.board)).min().unwrap_or(i32::MAX)
}
