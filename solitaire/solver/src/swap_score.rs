//! Scores the cards that can be swapped and lie where a `sorted` goal does not want them.
//!
//! It supposes that a card moves when the stock shows its face, which is only a guess at the rules.

use parlour_dark::Face;
use parlour_dark::internals::FaceMask;

use crate::board::{Board, NARROW, PileStore, RulePhase};
use crate::weights::Term;

/// Each such card counts by how often its face is still to come.
pub fn swap_score(store: &PileStore, phase: &RulePhase, board: &Board) -> i32 {
    let weights = &store.weights;
    let pile = |slot: usize| &store[board.piles[slot]];
    let in_this_pass = phase.rules.stock.as_ref().map_or(FaceMask::NONE, |stock| {
        let shown = stock.waste.map(pile).filter(|waste| !waste.is_empty());
        pile(stock.slot).faces | shown.map_or(FaceMask::NONE, |it| FaceMask::only(it.face()))
    });
    let has_pass = board.has_pass(phase);
    let cost = |slot: usize| {
        let (face, plan) = (pile(slot).face(), &phase.slots[slot]);
        let is_due = in_this_pass.has(face);
        let (late, last) = (i32::from(!(is_due && has_pass)), i32::from(!is_due && !has_pass));
        let far = weights[Term::OutOfReach]
            + late * weights[Term::LateOutOfReach]
            + last * weights[Term::LastOutOfReach];
        let wrong = late * weights[Term::LateMisplaced] + last * weights[Term::LastMisplaced];
        i32::from(!plan.sorted_within_reach.has(face)) * far
            + i32::from(!plan.sorted_here.has(face)) * wrong
    };
    let never_placed = match weights[Term::LeftOver] {
        0 => 0,
        weight => weight * cards_never_placed(store, phase, board),
    };
    (phase.swappers & board.occupied).iter().map(cost).sum::<i32>() + never_placed
}

/// How many lie wrong at the end, if each goes to its place whenever it is shown within reach of it.
fn cards_never_placed(store: &PileStore, phase: &RulePhase, board: &Board) -> i32 {
    let Some((stock, waste)) = phase.rules.stock.as_ref().and_then(|it| Some((it.slot, it.waste?)))
    else {
        return 0;
    };
    let places = phase.swappers & board.occupied;
    // By slot, and then by face.
    let (mut faces, mut lies_in, mut wanted_in) = ([Face::JOKER; NARROW], [0; 64], [0; 64]);
    for slot in places.iter() {
        faces[slot] = store[board.piles[slot]].face();
        lies_in[faces[slot].index() % 64] = slot as u8;
        if let Some(wanted) = phase.slots[slot].sorted_here.first() {
            wanted_in[wanted.index()] = slot as u8;
        }
    }
    let mut show = |face: Face| {
        let [from, to] = [&lies_in, &wanted_in].map(|it| usize::from(it[face.index() % 64]));
        if phase.slots[from].sorted_within_reach.has(face) {
            faces.swap(from, to);
            (lies_in[faces[from].index() % 64], lies_in[face.index() % 64]) =
                (from as u8, to as u8);
        }
    };
    let downwards = |slot: usize| store.downwards(board.piles[slot]).map(|pile| pile.face());
    downwards(waste).take(1).chain(downwards(stock)).for_each(&mut show);
    if board.has_pass(phase) {
        let mut drawn = [Face::JOKER; 256];
        let count = drawn.iter_mut().zip(downwards(waste)).map(|(it, face)| *it = face).count();
        drawn[..count].iter().rev().copied().chain(downwards(stock)).for_each(show);
    }
    places.iter().filter(|&slot| !phase.slots[slot].sorted_here.has(faces[slot])).count() as i32
}
