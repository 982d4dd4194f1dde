//! The solver's steps and scores, for the coach to build searches of its own on. It may change in any
//! release.

use parlour_dark::Position;
use parlour_dark::internals::{Rules, SlotMove};

use crate::board::{Board, mix};
pub use crate::family::GameFamily;
use crate::line::MoveLine;
use crate::score::Scorer;
use crate::search::Annealing;
use crate::searchers::Searchers;
use crate::shortcuts::{Shortcut, Shortcuts};
pub use crate::steps::Act;
use crate::steps::Stepper;
pub use crate::weights::{SearchKind, Term, Weights};

/// Whether the solver looks for the best arrangement of some piles that can be swapped at will.
pub fn rearranges(rules: &Rules) -> bool {
    Annealing::new(rules).is_some()
}

/// Names a position that an explorer has kept.
pub type KeptPosition = u32;

/// Where one step leads.
#[derive(Clone, Copy, Debug)]
pub struct ExploredStep {
    /// Equal for positions of which one may stand for the other.
    pub key: u64,
    /// Equal for two steps that change the same piles in the same way.
    pub change: u64,
    /// Lower is better.
    pub score: i32,
    /// It is 0 only in a won position.
    pub work_left: u32,
    /// The slot of a pile that the step takes an unseen card from or turns one up in, or
    /// [`ExploredStep::SHUFFLE`].
    pub shows: Option<u8>,
}

impl ExploredStep {
    /// In place of a slot: the step shuffles.
    pub const SHUFFLE: u8 = u8::MAX;
}

/// Makes the steps from one position after another.
pub struct Explorer {
    stepper: Stepper,
    parent: Board,
    kept: Vec<u32>,
    steps: Vec<ExploredStep>,
    /// The piles that hold unseen cards, each with the height of the uppermost.
    unseen: Vec<(u8, u8)>,
}

impl Explorer {
    /// Takes any position of the game. With `guesses`, it leaves out the moves that a hunter does.
    pub fn new(rules: &Rules, shortcuts: Shortcuts, guesses: bool, any: &Position) -> Explorer {
        // That test costs too much for searches as short as these.
        let searchers = Searchers::new(rules, shortcuts.without(Shortcut::SuitsAlone));
        Explorer {
            stepper: searchers.plain_stepper(guesses, any),
            parent: Board::new(0, Default::default()),
            kept: Vec::new(),
            steps: Vec::new(),
            unseen: Vec::new(),
        }
    }

    /// Forgets all positions, and makes one step: to this one, with the moves that need no thought.
    /// `unseen` has each pile that holds an unseen card, with the height of the uppermost.
    pub fn start(&mut self, position: &Position, weights: Weights, unseen: &[(u8, u8)]) {
        self.kept.clear();
        unseen.clone_into(&mut self.unseen);
        self.stepper.start(position, weights);
        self.describe_arrival();
    }

    /// Makes the same one step to a position that follows from the start.
    pub fn visit(&mut self, position: &Position, unseen: &[(u8, u8)]) {
        unseen.clone_into(&mut self.unseen);
        let board = self.stepper.mover.board_of(position);
        self.stepper.step_to(&board);
        self.describe_arrival();
    }

    fn describe_arrival(&mut self) {
        self.parent.clone_from(&self.stepper.steps[0].board);
        self.describe_steps();
    }

    /// Makes every step from a kept position.
    pub fn expand(&mut self, position: KeptPosition) {
        self.stepper.mover.read(&self.kept[position as usize..], &mut self.parent);
        self.stepper.expand(&self.parent);
        self.describe_steps();
    }

    fn describe_steps(&mut self) {
        self.steps.clear();
        let (mover, parent) = (&self.stepper.mover, &self.parent);
        let scorer = Scorer::new(&mover.store, mover.phase(parent), parent);
        for step in &self.stepper.steps {
            let (board, phase) = (&*step.board, mover.phase(&step.board));
            let is_shown = |&&(slot, height): &&(u8, u8)| {
                let pile = &mover.store[board.piles[usize::from(slot)]];
                pile.height < height || (pile.height == height && pile.top().is_face_up())
            };
            let shuffles =
                board.state[Position::SHUFFLES_BYTE] != parent.state[Position::SHUFFLES_BYTE];
            let shown = || self.unseen.iter().find(is_shown).map(|&(slot, _)| slot);
            self.steps.push(ExploredStep {
                key: board.hash(phase) ^ mix(board.used_up(phase) as u64),
                change: board.change_from(parent),
                score: scorer.score(board, phase, step.work_left),
                work_left: step.work_left,
                shows: shuffles.then_some(ExploredStep::SHUFFLE).or_else(shown),
            });
        }
    }

    /// The steps that were made last.
    #[inline]
    pub fn steps(&self) -> &[ExploredStep] {
        &self.steps
    }

    /// What one of them consists of.
    pub fn acts(&self, step: usize) -> &[Act] {
        self.stepper.acts_of(&self.stepper.steps[step])
    }

    /// Keeps the position that one of them leads to.
    #[inline]
    pub fn keep(&mut self, step: usize) -> KeptPosition {
        let (position, slots) = (self.kept.len(), self.stepper.mover.rules.piles.len());
        self.stepper.steps[step].board.write(slots, &mut self.kept);
        position as KeptPosition
    }

    /// Counts as seen whatever a kept position shows. After a shuffle, no face-down card is.
    pub fn look_at(&mut self, position: KeptPosition, is_shuffled: bool) {
        let mover = &self.stepper.mover;
        mover.read(&self.kept[position as usize..], &mut self.parent);
        if is_shuffled {
            self.unseen.clear();
            self.unseen.extend(self.parent.occupied.iter().map(|slot| (slot as u8, u8::MAX)));
        }
        self.unseen.retain_mut(|(slot, height)| {
            let mut cards = mover.store.downwards(self.parent.piles[usize::from(*slot)]);
            let hidden = cards.find(|pile| pile.height <= *height && !pile.top().is_face_up());
            *height = hidden.map_or(0, |pile| pile.height);
            hidden.is_some()
        });
    }
}

/// The moves that some acts stand for, as far as they are legal and up to a win.
pub fn moves_of(rules: &Rules, start: &Position, acts: &[Act]) -> Vec<SlotMove> {
    MoveLine::play(rules, start, acts).moves
}
