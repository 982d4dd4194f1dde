//! Finds the moves that make a hook fail, near where a search saw it happen.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use parlour_dark::internals::SlotMove;
use parlour_dark::{Move, Position, Variant};

/// One step of a search can be many moves, but they are few beside this.
const MOST_POSITIONS: usize = 2_000;

/// The moves from `start`, of which the last makes a hook fail; or none, if they are not found.
///
/// Most of a long step is cards going home, so the positions nearest to a win are tried first.
pub fn moves_to_fault(variant: &Variant, start: &Position) -> Vec<Move> {
    let rules = variant.compiled();
    let (faults, slots) = (rules.faults(), rules.all_slots());
    let (mut reached, mut seen) = (vec![(start.clone(), Vec::new())], HashSet::new());
    let mut waiting = BinaryHeap::from([(0, Reverse(0))]);
    while let Some((_, Reverse(index))) = waiting.pop().filter(|_| reached.len() < MOST_POSITIONS) {
        let (position, line) = reached[index].clone();
        let carries = |from| {
            let to_each = move |count| slots.iter().map(move |to| SlotMove::carry(from, to, count));
            (1..=position.height(from)).flat_map(to_each)
        };
        let taps = |slot| {
            (0..position.height(slot).max(1) as u8)
                .map(move |above| SlotMove { above, ..SlotMove::tap(slot) })
        };
        for mv in slots.iter().flat_map(|from| carries(from).chain(taps(from))) {
            let mut next = position.clone();
            let is_legal = rules.permits(&position, mv) && rules.apply(&mut next, mv).is_ok();
            let percent = is_legal.then(|| rules.progress(&next).percent());
            let longer = || [&line[..], &[rules.named(mv)]].concat();
            if rules.faults() > faults {
                return longer();
            } else if let Some(percent) = percent.filter(|_| seen.insert(next.clone())) {
                waiting.push((percent, Reverse(reached.len())));
                reached.push((next, longer()));
            }
        }
    }
    Vec::new()
}
