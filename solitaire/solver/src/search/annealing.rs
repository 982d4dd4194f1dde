//! Simulated annealing, for a game in which some piles may be swapped at will.
//!
//! Every arrangement of them can be reached in a few moves, so the way there needs no search. Only
//! the arrangement does, and the other searches drown in the hundreds of swaps that each one has.

use parlour_dark::Position;
use parlour_dark::internals::{Goal, MoveKind, MoveScope, Rules, SlotMove, SplitMix, WideSlots};

use crate::steps::Act;

/// The temperature at the start of a run and at its end, as shares of the goal's total.
const HOT: f64 = 1.0 / 72.0;
const COLD: f64 = 1.0 / 145.0;
/// The other searches need their turns, in a game that swaps alone cannot win.
const MOST_SHARE: u64 = 200;

/// The piles that swap at will.
pub struct Annealing(Vec<usize>);

/// The best arrangement that a run has met.
pub struct Arrangement {
    /// The way to it.
    pub acts: Vec<Act>,
    pub work_left: u32,
    /// How many positions the run has met.
    pub nodes: u64,
}

impl Annealing {
    /// Nothing, unless the game has such piles and a goal that may ask about their order.
    pub fn new(rules: &Rules) -> Option<Annealing> {
        let is_free =
            |&slot: &usize| rules.piles[slot].swap.as_ref().is_some_and(|it| it.allows_all());
        let slots = Vec::from_iter(rules.all_slots().iter().filter(is_free));
        let reaches_all = |&slot: &usize| {
            slots.iter().all(|&it| it == slot || rules.piles[slot].partners.has(it))
        };
        let is_plain = matches!(rules.goal, Goal::Hook(_)) && rules.after_move.is_none();
        (is_plain && slots.len() > 1 && slots.iter().all(reaches_all)).then_some(Annealing(slots))
    }

    /// How many positions a run gets for a hundred of another search's: more where there are more swaps.
    pub fn share(&self) -> u64 {
        MOST_SHARE.min((self.0.len() * self.0.len() / 3) as u64)
    }

    /// Fills the piles if it can, and then swaps them at random, ever less willing to lose by it.
    pub fn run(
        &self,
        rules: &Rules,
        start: &Position,
        (nodes, random): (u64, &mut SplitMix),
        should_stop: impl Fn() -> bool,
    ) -> Arrangement {
        let mut position = start.clone();
        let mut best = self.fill(rules, &mut position);
        let slots = Vec::from_iter(self.0.iter().copied().filter(|&it| position.height(it) > 0));
        let total = f64::from(rules.progress(&position).total);
        // For each of those piles, the one whose cards it has now.
        let mut order = slots.clone();
        let (mut best_order, mut work, mut next) =
            (order.clone(), best.work_left, position.clone());
        let stride = if rules.runs_lua() { 1 } else { 256 };
        while slots.len() > 1 && best.work_left > 0 && best.nodes < nodes {
            if best.nodes.is_multiple_of(stride) && should_stop() {
                break;
            }
            best.nodes += 1;
            let a = random.below(slots.len());
            let b = (a + 1 + random.below(slots.len() - 1)) % slots.len();
            let swap = SlotMove::swap(slots[a], slots[b]);
            next.clone_from(&position);
            let Some(next_work) = work_after(rules, &mut next, swap) else { continue };
            let heat = total * (HOT + (COLD - HOT) * best.nodes as f64 / nodes as f64);
            // The system's `exp` differs from one machine to another.
            let chance = || libm::exp((f64::from(work) - f64::from(next_work)) / heat);
            if next_work <= work || (random.bits() as f64) < chance() * u64::MAX as f64 {
                std::mem::swap(&mut position, &mut next);
                order.swap(a, b);
                work = next_work;
                if work < best.work_left {
                    best.work_left = work;
                    best_order.clone_from(&order);
                }
            }
        }
        best.acts.extend(swaps_to(&slots, &best_order).into_iter().map(Act::Move));
        best
    }

    /// Carries cards from elsewhere to the empty piles, for as long as there are any.
    fn fill(&self, rules: &Rules, position: &mut Position) -> Arrangement {
        let mut filled =
            Arrangement { acts: Vec::new(), work_left: work(rules, position), nodes: 1 };
        let sources = rules.all_slots() - self.0.iter().copied().collect::<WideSlots>();
        let scope = MoveScope { power: false, distinct: false };
        for &slot in &self.0 {
            let mut moves = Vec::new();
            if position.height(slot) == 0 && filled.work_left > 0 {
                let targets = WideSlots::only(slot);
                rules.generate_among(position, scope, sources, targets, &mut moves);
            }
            let Some(&mv) = moves.iter().find(|mv| mv.kind == MoveKind::Plain) else { continue };
            let mut next = position.clone();
            if let Some(work) = work_after(rules, &mut next, mv) {
                filled.acts.push(Act::Move(mv));
                (*position, filled.work_left, filled.nodes) = (next, work, filled.nodes + 1);
            }
        }
        filled
    }
}

fn work(rules: &Rules, position: &Position) -> u32 {
    let progress = rules.progress(position);
    progress.total.saturating_sub(progress.done)
}

/// Plays a move, if the rules allow it.
#[inline]
fn work_after(rules: &Rules, position: &mut Position, mv: SlotMove) -> Option<u32> {
    (rules.permits(position, mv) && rules.apply(position, mv).is_ok())
        .then(|| work(rules, position))
}

/// The fewest swaps that give each pile the cards of another.
fn swaps_to(slots: &[usize], wanted: &[usize]) -> Vec<SlotMove> {
    let (mut order, mut swaps) = (slots.to_vec(), Vec::new());
    for (place, wanted) in wanted.iter().enumerate() {
        if let Some(other) = (place + 1..order.len()).find(|&it| order[it] == *wanted) {
            order.swap(place, other);
            swaps.push(SlotMove::swap(slots[place], slots[other]));
        }
    }
    swaps
}
