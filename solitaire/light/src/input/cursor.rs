//! Play by keyboard or gamepad: a cursor that walks over the piles and carries cards.

use parlour_dark::Move;

use super::Hand;
use crate::layout::{Direction, Table};
use crate::play::{Run, Session};

/// One press of a key that works the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steer {
    Go(Direction),
    /// To the next run that can move or, with cards in hand, the next pile that takes them.
    Next,
    Previous,
    Take,
    Send,
}

impl Hand {
    pub fn steer(&mut self, steer: Steer, session: &mut Session, table: &Table) {
        self.follow(session);
        if self.press.is_some() || Hand::interrupts(session) || !session.is_open() {
            return;
        }
        let shown = self.cursor();
        let Some(cursor) = shown.or(self.selected).or(self.cursor).or_else(|| home(session, table))
        else {
            return;
        };
        (self.cursor, self.steering) = (Some(cursor), true);
        let grasped = Hand::grasp(cursor, session, table);
        match steer {
            // The first press only shows where the cursor is.
            _ if shown.is_none() => {}
            Steer::Go(direction) => {
                self.cursor = Some(self.step(cursor, direction, session, table))
            }
            Steer::Next | Steer::Previous => self.cycle(cursor, steer, session, table),
            Steer::Take => self.take(grasped, session, table),
            Steer::Send => match self.selected {
                Some(held) if held.pile != cursor.pile => self.take(cursor, session, table),
                held => drop(session.send(held.unwrap_or(grasped))),
            },
        }
        self.follow(session);
    }

    /// Moves the cursor to the cards of a hint, so that one more key plays it.
    pub fn point_at(&mut self, run: Run) {
        self.cursor = Some(run);
        self.selected = None;
    }

    pub fn put_back(&mut self) {
        self.cursor = self.selected.or(self.cursor);
        self.drop_all();
    }

    /// Along the fan while there is another run to stop at, and then on to the next pile.
    fn step(&self, cursor: Run, direction: Direction, session: &Session, table: &Table) -> Run {
        let (position, pile) = (session.position(), cursor.pile);
        let stops = |&count: &u8| {
            let run = Run { pile, count };
            let visible = run.cards(position).first().is_some_and(|card| card.is_face_up());
            count == 1 || self.peeking && visible || session.destinations(run).next().is_some()
        };
        let height = position.pile(pile).len() as u8;
        let along = table.fan(pile).map(|fan| fan.vector().dot(direction.vector()));
        let within = match along.filter(|_| self.selected.is_none()) {
            Some(..0.0) => (cursor.count + 1..=height).find(stops),
            Some(1.0) => (1..cursor.count).rfind(stops),
            _ => None,
        };
        // A card that has left the pyramid leaves nothing to point at.
        let is_there = |pile| {
            let wanted =
                self.selected.is_some_and(|held| session.destinations(held).any(|to| to == pile));
            wanted || table.has_placeholder(pile) || !position.pile(pile).is_empty()
        };
        let beyond = || table.neighbour(pile, direction, is_there).map(|to| Run::top(to, position));
        within.map(|count| Run { pile, count }).or_else(beyond).unwrap_or(cursor)
    }

    fn cycle(&mut self, cursor: Run, steer: Steer, session: &Session, table: &Table) {
        let position = session.position();
        let mut stops: Vec<_> = match self.selected {
            Some(held) => session.destinations(held).map(|to| Run::top(to, position)).collect(),
            None => session.moves().map(|mv| Run::moved_by(mv, position)).collect(),
        };
        let reading_order = |run: &Run| {
            let centre = table.base(run.pile).centre;
            (centre.y as i32, centre.x as i32, run.pile, run.count)
        };
        stops.retain(|run| !table.is_hidden(run.pile));
        stops.sort_by_key(reading_order);
        let here = reading_order(&cursor);
        let next = match steer {
            Steer::Next => stops.iter().find(|run| reading_order(run) > here).or(stops.first()),
            _ => stops.iter().rfind(|run| reading_order(run) < here).or(stops.last()),
        };
        self.cursor = next.copied().or(self.cursor);
    }

    fn take(&mut self, cursor: Run, session: &mut Session, table: &Table) {
        match self.selected {
            Some(held) if held.pile == cursor.pile => {
                // The cursor cannot reach a hidden pile, so the cards' own place stands for it.
                let hidden = session.destinations(held).find(|&to| table.is_hidden(to));
                self.put_back();
                hidden.map(|to| session.play(held.to(to)));
            }
            Some(held) => drop(session.play(Hand::move_onto(held, cursor.pile, session))),
            None if session.destinations(cursor).next().is_some() => self.selected = Some(cursor),
            None => drop(session.send(cursor)),
        }
    }
}

/// Where the cursor starts: on a pile that can be tapped, or else on the first card that can move.
fn home(session: &Session, table: &Table) -> Option<Run> {
    let position = session.position();
    let moves =
        session.moves().map(|mv| (!matches!(mv, Move::Tap(_)), Run::moved_by(mv, position)));
    let first = moves.filter(|(_, run)| !table.is_hidden(run.pile)).min_by_key(|&(late, _)| late);
    first.map(|(_, run)| run).or_else(|| Some(Run::top(table.piles().next()?, position)))
}
