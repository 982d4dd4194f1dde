//! Guesses how far a position is from the win. Each pile brings its own part; this adds the rest.

use parlour_dark::internals::{FaceMask, Slots};

use crate::board::{Board, PileStore, RulePhase};
use crate::foresight::cards_left_over;
use crate::swap_score::swap_score;
use crate::weights::Term;

/// For each set of suits, a byte of ones for each.
const SUIT_BYTES: [u32; 16] = {
    let (mut bytes, mut suits) = ([0; 16], 0);
    while suits < 16 {
        bytes[suits as usize] = ((suits * 0x0020_4081) & 0x0101_0101) * 0xff;
        suits += 1;
    }
    bytes
};

/// What the foundations of one position say of the other cards, from which its children are scored.
pub struct Scorer<'a> {
    store: &'a PileStore,
    phase: &'a RulePhase,
    parent: &'a Board,
    /// The faces that could go home now.
    next: FaceMask,
    /// The terms that depend on them.
    score: i32,
}

impl<'a> Scorer<'a> {
    #[inline]
    pub fn new(store: &'a PileStore, phase: &'a RulePhase, parent: &'a Board) -> Scorer<'a> {
        let (mut next, mut lowest, mut highest) = (FaceMask::NONE, u8::MAX, 0);
        for slot in phase.foundations.iter() {
            let height = store[parent.piles[slot]].height;
            next |= parent.wanted(store, phase, slot);
            (lowest, highest) = (lowest.min(height), highest.max(height));
        }
        let mut scorer = Scorer { store, phase, parent, next, score: 0 };
        scorer.score = i32::from(highest.saturating_sub(lowest)) * store.weights[Term::Spread]
            + scorer.burial(parent, phase.all);
        scorer
    }

    /// The harm in the cards of some piles that lie above those that could go home.
    #[inline]
    fn burial(&self, board: &Board, slots: Slots) -> i32 {
        let (store, weight) = (self.store, self.store.weights[Term::Burial]);
        let (slots, mut buried) = (slots & (self.phase.tableau | self.phase.reserves), 0);
        if self.phase.has_one_next_per_suit {
            // Such a card is the earliest of its suit in its pile, which the store has counted for.
            for pile in slots.iter().map(|slot| &store[board.piles[slot]]) {
                let suits = [32, 16, 8, 4]
                    .iter()
                    .fold((pile.faces & self.next).0, |all, half| all | all >> half);
                buried += (pile.above_earliest & SUIT_BYTES[suits as usize % 16])
                    .wrapping_mul(0x0101_0101)
                    >> 24;
            }
        } else if weight != 0 {
            for slot in (slots & board.occupied).iter() {
                let (mut pile, mut above) = (&store[board.piles[slot]], 0);
                while pile.faces.meets(self.next) {
                    buried += above * u32::from(self.next.has(pile.face()));
                    (pile, above) = (&store[pile.below], above + 1);
                }
            }
        }
        weight * buried as i32
    }

    /// The score of the parent, or of a board whose touched piles are all that differs from it.
    #[inline]
    pub fn score(&self, child: &Board, phase: &RulePhase, work_left: u32) -> i32 {
        let (store, weights) = (self.store, &self.store.weights);
        let outlook = if child.touched.meets(phase.foundations) {
            Scorer::new(store, phase, child).score
        } else {
            self.score + self.burial(child, child.touched) - self.burial(self.parent, child.touched)
        };
        let Slots(room) = (phase.tableau | phase.cells) - child.occupied;
        let prospects = if store.weighs_prospects { self.prospects(child, phase) } else { 0 };
        child.score / 32
            + outlook
            + work_left.min(1_000) as i32 * weights[Term::ToDo]
            + i32::from(child.passes()) * weights[Term::Pass]
            + i32::from(room == 0) * weights[Term::NoRoom]
            + i32::from(room & room.wrapping_sub(1) == 0) * weights[Term::LittleRoom]
            + i32::from(child.occupied.covers(phase.tableau)) * weights[Term::NoSpace]
            + prospects
    }

    /// The terms that look at the whole board, and that most weights do without.
    #[inline(never)]
    fn prospects(&self, board: &Board, phase: &RulePhase) -> i32 {
        let (store, weights) = (self.store, &self.store.weights);
        let tops = |slots: Slots| (slots & board.occupied).iter().map(|it| &store[board.piles[it]]);
        let faces = |slots| tops(slots).map(|pile| pile.face()).collect::<FaceMask>();
        let (in_tableau, next) =
            (faces(phase.tableau), board.wanted_by(store, phase, phase.foundations));
        let at_hand = in_tableau | faces(phase.givers - phase.tableau - phase.foundations);
        let in_stock = phase.rules.stock.as_ref().map(|stock| store[board.piles[stock.slot]].faces);
        let (mut kinship, mut openings) = (0, FaceMask::NONE);
        for pile in tops(phase.tableau) {
            kinship += (pile.wants & in_tableau).len() as i32;
            openings |= pile.wants;
        }
        let mut linked = 0;
        for slot in (phase.followers & phase.tableau).iter() {
            let (wants, pile) = (board.following(store, phase, slot), &store[board.piles[slot]]);
            openings |= if pile.is_empty() { wants } else { FaceMask::NONE };
            linked += i32::from(!pile.is_empty() && wants.has(pile.face()));
        }
        let misplaced = if phase.swappers.is_empty() { 0 } else { swap_score(store, phase, board) };
        let count = |term, faces: FaceMask| weights[term] * faces.len() as i32;
        let left_over = match weights[Term::LeftOver] {
            0 => 0,
            _ if phase.foundations.is_empty() => 0,
            weight => weight * cards_left_over(store, phase, board),
        };
        kinship * weights[Term::Kinship] / 8
            + count(Term::Wanted, next)
            + count(Term::Starved, next - at_hand - in_stock.unwrap_or_default())
            + count(Term::Soon, phase.class(0).order.successors.for_any(next) & at_hand)
            + count(Term::Openings, openings)
            + linked * weights[Term::Sorted]
            + misplaced
            + left_over
    }
}
