//! Which region comes where, and which moving things it holds.

use crate::{
    random::{Purpose, RandomStream},
    seed::Seed,
    terrain::{Region, RegionKind},
};

pub(crate) const REGION_LENGTH: f64 = 400.0;

const ROUND: u64 = RegionKind::ALL.len() as u64;

/// Something that moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hazard {
    Stalactite,
    Drifter,
    Jaws,
}

/// Each nine regions hold all nine kinds. The four plain kinds take the even places, so that a
/// cave starts with one, and no kind comes twice running.
pub(crate) fn region(seed: Seed, number: u64) -> Region {
    use RegionKind::*;
    let mut random = RandomStream::new(seed, Purpose::RegionOrder, number / ROUND);
    let [a, b, c, d] = random.shuffled([Embers, Tides, Steps, Deeps]);
    let [v, w, x, y, z] = random.shuffled([Dark, Lake, Vents, Pillars, Throat]);
    Region::new(number, [a, v, b, w, c, x, d, y, z][(number % ROUND) as usize], REGION_LENGTH)
}

/// The hazard that a region shows for the first time.
pub(super) fn introduced(number: u64) -> Option<Hazard> {
    match number {
        0 => Some(Hazard::Stalactite),
        2 => Some(Hazard::Drifter),
        4 => Some(Hazard::Jaws),
        _ => None,
    }
}

/// The hazards that a region may hold anywhere: those met before it. The other five kinds are new
/// enough by themselves in the first round.
pub(super) fn familiar(region: Region) -> &'static [Hazard] {
    use Hazard::*;
    let plain = matches!(region.number % ROUND, 0 | 2 | 4 | 6);
    match region.number {
        ..ROUND if !plain => &[],
        0 => &[],
        2 => &[Stalactite],
        4 => &[Stalactite, Drifter],
        // A stalactite would fall into the lake.
        _ if region.kind == RegionKind::Lake => &[Drifter, Jaws],
        _ => &[Stalactite, Drifter, Jaws],
    }
}

/// The hazards that a region sets one hard upon another. Each of the first five is a new group.
pub(super) fn group(number: u64) -> &'static [Hazard] {
    use Hazard::*;
    const GROUPS: [&[Hazard]; 5] = [
        &[Stalactite, Drifter],
        &[Jaws, Stalactite],
        &[Drifter, Jaws],
        &[Stalactite, Stalactite, Stalactite],
        &[Drifter, Stalactite, Jaws],
    ];
    let place = number % ROUND;
    let plain_before = number / ROUND * 4 + place / 2;
    if matches!(place, 0 | 2 | 4 | 6) && plain_before >= 3 {
        GROUPS[((plain_before - 3) % GROUPS.len() as u64) as usize]
    } else {
        &[]
    }
}
