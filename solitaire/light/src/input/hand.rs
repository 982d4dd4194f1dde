//! What the player is doing with the cards. None of it is game state, and undo restores none of it.

use bevy::prelude::*;
use parlour_dark::{Move, PileId, PileKind};

use super::pointer::Press;
use crate::layout::Table;
use crate::play::{Player, Run, Session};

#[derive(Resource, Default)]
pub struct Hand {
    /// The position that the press and the selection belong to.
    revision: u64,
    sitting: u64,
    pub(super) press: Option<Press>,
    /// The cards that are waiting to be told where to go.
    pub selected: Option<Run>,
    /// Where the keyboard or the pad points.
    pub(super) cursor: Option<Run>,
    /// Whether they were used more recently than the pointer.
    pub(super) steering: bool,
    pub(super) pointer: Option<Vec2>,
    pub(super) peeking: bool,
    /// The place and time of the last tap that moved a card.
    pub(super) last_tap: Option<(Vec2, f32)>,
}

impl Hand {
    /// Whether the player has hold of a card, so that nothing may be moved for them.
    pub fn is_busy(&self) -> bool {
        self.press.is_some() || self.selected.is_some()
    }

    /// The cursor, while it is in use.
    pub fn cursor(&self) -> Option<Run> {
        self.cursor.filter(|_| self.steering)
    }

    /// Lets go of everything.
    pub fn drop_all(&mut self) {
        (self.press, self.selected) = (None, None);
    }

    /// Lets go of cards that have moved from under it.
    pub fn follow(&mut self, session: &Session) {
        if std::mem::replace(&mut self.sitting, session.sitting()) != session.sitting() {
            self.cursor = None;
        }
        if std::mem::replace(&mut self.revision, session.revision()) != session.revision() {
            self.drop_all();
            self.cursor = self.cursor.map(|run| Run::top(run.pile, session.position()));
        }
    }

    /// Stops the robot or the solver, and says whether that was all that the player's touch meant.
    pub(super) fn interrupts(session: &mut Session) -> bool {
        matches!(session.player(), Some(Player::Robot | Player::Solver)) && session.stop()
    }

    /// The run that a player means by a card. Where a squared pile moves as one, that is all of it.
    pub(super) fn grasp(run: Run, session: &Session, table: &Table) -> Run {
        let position = session.position();
        let places = table.places(run.pile, position.pile(run.pile));
        let place = |run: Run| places.get(run.start(position));
        let deeper = (run.count..=places.len() as u8).map(|count| Run { count, ..run });
        let mut alike = deeper.take_while(|&other| place(other) == place(run));
        alike.find(|&other| session.destinations(other).next().is_some()).unwrap_or(run)
    }

    /// The move that puts a run on a pile. Any foundation stands for the right one.
    pub(super) fn move_onto(run: Run, pile: PileId, session: &Session) -> Move {
        let homes = [pile.kind, run.pile.kind].map(|kind| kind == PileKind::Foundation);
        let serves = |to: &PileId| *to == pile || homes == [true, false] && to.kind == pile.kind;
        let best = session.destinations(run).filter(serves).min_by_key(|&to| to != pile);
        run.to(best.unwrap_or(pile))
    }
}
