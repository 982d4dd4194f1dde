//! A quick proof that a game with one pack and few spaces, such as Yukon, is lost.
//!
//! It plays the easier game in which no move is ever in another's way: a card that has once been
//! bare stays so, however many are put on it. A card that cannot go home there never can.

use parlour_dark::PileKind;
use parlour_dark::internals::FaceMask;

use crate::board::{Board, FaceTable, PileRef, PileStore, RulePhase};

pub fn has_blocked_card(store: &PileStore, phase: &RulePhase, board: &Board) -> bool {
    let Some(foundation) = phase.foundations.first() else { return false };
    let (build, successors) = (&phase.class(0).build, &phase.class(foundation).build);
    let (space, worry_back) = (phase.slots[0].space, phase.givers.has(foundation));
    // The cards that can be on top of their piles, and those that can be picked up.
    let (mut bare, mut free) = (FaceMask::NONE, FaceMask::NONE);
    let (mut away, mut in_tableau) = (FaceMask::NONE, FaceMask::NONE);
    let mut wanted = board.wanted_by(store, phase, phase.tableau);
    let mut next = board.wanted_by(store, phase, phase.foundations);
    let mut beneath = FaceTable::<PileRef>::default();
    for slot in board.occupied.iter() {
        let (top, kind) = (&store[board.piles[slot]], phase.rules.kind(slot));
        if kind == PileKind::Foundation {
            free |= if worry_back { top.faces } else { FaceMask::NONE };
            continue;
        }
        away |= top.faces;
        if kind == PileKind::Stock || (kind == PileKind::Waste && board.has_pass(phase)) {
            (bare, free) = (bare | top.faces, free | top.faces);
            wanted |= if phase.stage.has_rows { build.for_any(top.faces) } else { FaceMask::NONE };
        } else {
            (bare, free) = (bare | FaceMask::only(top.face()), free | top.hands);
            in_tableau |= if kind == PileKind::Tableau { top.faces } else { FaceMask::NONE };
            store.downwards(board.piles[slot]).for_each(|pile| beneath[pile.face()] = pile.below);
        }
    }

    let (mut placed, mut gone) = (FaceMask::NONE, FaceMask::NONE);
    while !away.is_empty() {
        let (home, built) = (bare & next & away, (free & wanted) - placed);
        if (home | built).is_empty() {
            return true;
        }
        (away, placed) = (away - home, placed | built);
        next |= successors.for_any(home);
        free |= if worry_back { home } else { FaceMask::NONE };
        wanted |= build.for_any(built - in_tableau);
        for face in ((home | built) - gone).iter() {
            let pile = &store[beneath[face]];
            if !pile.is_empty() {
                (bare, free) = (bare | FaceMask::only(pile.face()), free | pile.hands);
            }
            if in_tableau.has(face) {
                wanted |= if pile.is_empty() { space } else { pile.wants };
            }
        }
        gone |= home | built;
    }
    false
}
