//! Play by keyboard or gamepad: a cursor that walks over the piles and carries cards.

use parlour_dark::Move;
use parlour_session::{CardRun, CurrentGame, TableCommand};

use super::gesture::{Gestures, grasp, move_onto};
use crate::layout::{Direction, Table};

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

impl Gestures {
    pub fn steer(
        &mut self,
        steer: Steer,
        current: &CurrentGame,
        table: &Table,
    ) -> Option<TableCommand> {
        if self.press.is_some() || !current.is_open() {
            return None;
        } else if current.plays_itself() {
            return Some(TableCommand::Stop);
        }
        let shown = self.cursor();
        let cursor = shown.or(self.selected).or(self.cursor).or_else(|| home(current, table))?;
        (self.cursor, self.steering) = (Some(cursor), true);
        let grasped = grasp(cursor, current, table);
        match steer {
            // The first press only shows where the cursor is.
            _ if shown.is_none() => {}
            Steer::Go(direction) => {
                self.cursor = Some(self.step(cursor, direction, current, table))
            }
            Steer::Next | Steer::Previous => self.cycle(cursor, steer, current, table),
            Steer::Take => return self.take(grasped, current, table),
            Steer::Send => {
                return match self.selected {
                    Some(held) if held.pile != cursor.pile => self.take(cursor, current, table),
                    held => Some(TableCommand::Send(held.unwrap_or(grasped))),
                };
            }
        }
        None
    }

    /// Along the fan while there is another run to stop at, and then on to the next pile.
    fn step(
        &self,
        cursor: CardRun,
        direction: Direction,
        current: &CurrentGame,
        table: &Table,
    ) -> CardRun {
        let (position, pile) = (current.position(), cursor.pile);
        let stops = |&count: &u8| {
            let run = CardRun { pile, count };
            let visible = run.cards(position).first().is_some_and(|card| card.is_face_up());
            count == 1 || self.peeking && visible || current.destinations(run).next().is_some()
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
                self.selected.is_some_and(|held| current.destinations(held).any(|to| to == pile));
            wanted || table.has_placeholder(pile) || !position.pile(pile).is_empty()
        };
        let beyond =
            || table.neighbour(pile, direction, is_there).map(|to| CardRun::top(to, position));
        within.map(|count| CardRun { pile, count }).or_else(beyond).unwrap_or(cursor)
    }

    fn cycle(&mut self, cursor: CardRun, steer: Steer, current: &CurrentGame, table: &Table) {
        let position = current.position();
        let mut stops: Vec<_> = match self.selected {
            Some(held) => current.destinations(held).map(|to| CardRun::top(to, position)).collect(),
            None => current.moves().map(|mv| CardRun::moved_by(mv, position)).collect(),
        };
        let reading_order = |run: &CardRun| {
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

    fn take(
        &mut self,
        cursor: CardRun,
        current: &CurrentGame,
        table: &Table,
    ) -> Option<TableCommand> {
        match self.selected {
            Some(held) if held.pile == cursor.pile => {
                self.put_back();
                // The cursor cannot reach a hidden pile, so the cards' own place stands for it.
                let hidden = current.destinations(held).find(|&to| table.is_hidden(to))?;
                Some(TableCommand::Play(held.to(hidden)))
            }
            Some(held) => Some(TableCommand::Play(move_onto(held, cursor.pile, current))),
            None if current.destinations(cursor).next().is_some() => {
                self.selected = Some(cursor);
                None
            }
            None => Some(TableCommand::Send(cursor)),
        }
    }
}

/// Where the cursor starts: on a pile that can be tapped, or else on the first card that can move.
fn home(current: &CurrentGame, table: &Table) -> Option<CardRun> {
    let position = current.position();
    let moves = current
        .moves()
        .map(|mv| (matches!(mv, Move::Carry { .. }), CardRun::moved_by(mv, position)));
    let first = moves.filter(|(_, run)| !table.is_hidden(run.pile)).min_by_key(|&(late, _)| late);
    first.map(|(_, run)| run).or_else(|| Some(CardRun::top(table.piles().next()?, position)))
}
