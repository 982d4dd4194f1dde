use super::style::PathStyle;
use crate::{
    random::{Purpose, RandomStream},
    seed::Seed,
    terrain::Region,
    tuning::values::CaveTuning,
};

/// Each four regions hold all four styles, and no style comes twice running.
pub(crate) fn region(seed: Seed, tuning: &CaveTuning, number: u64) -> (Region, PathStyle) {
    let shuffled =
        |round| RandomStream::new(seed, Purpose::RegionOrder, round).shuffled(PathStyle::ALL);
    let round = number / 4;
    let mut order = shuffled(round);
    // The swap leaves the last place alone, so the round before needs no such mending itself.
    if round > 0 && order[0] == shuffled(round - 1)[3] {
        order.swap(0, 1);
    }
    let style = order[(number % 4) as usize];
    (Region::new(number, style.kind(), tuning.region_length), style)
}
