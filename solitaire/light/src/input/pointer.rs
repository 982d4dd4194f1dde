//! Drags and taps, by mouse or finger. Places are in physical pixels.

use bevy::prelude::*;
use parlour_dark::{Move, PileId, PileKind};

use super::Hand;
use crate::layout::{Place, Table};
use crate::play::{Run, Session};
use crate::settings::Tap;

/// How far a tap may slide, in card widths.
const SLOP: f32 = 0.14;
/// Seconds for which a buried card is held before it comes to the top.
pub const LONG_PRESS: f32 = 0.45;
/// Seconds within which a second tap is only the other half of a double click.
const DOUBLE_CLICK: f32 = 0.25;
/// The share of a card that must lie over a pile for the drop to count as meant.
const MEANT: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finger {
    Mouse,
    Touch(u64),
}

/// One thing that a finger does.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub finger: Finger,
    pub point: Vec2,
    /// In seconds, from any start.
    pub time: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Press {
    start: Touch,
    point: Vec2,
    run: Run,
    /// Whether the card under the finger is partly covered.
    buried: bool,
    /// Whether the cards come with the finger.
    lifts: bool,
    /// Whether it has gone too far to be a tap.
    strayed: bool,
}

impl Press {
    fn peeks(&self, time: f32) -> bool {
        self.buried && !self.strayed && time - self.start.time >= LONG_PRESS
    }
}

fn run_at(point: Vec2, session: &Session, table: &Table) -> Option<Run> {
    let hit = table.pick(session.position(), point)?;
    let height = session.position().pile(hit.pile).len();
    Some(Run { pile: hit.pile, count: hit.card.map_or(0, |index| height - index) as u8 })
}

impl Hand {
    /// The cards being dragged, and how far from their places.
    pub fn dragged(&self) -> Option<(Run, Vec2)> {
        let press = self.press.filter(|press| press.lifts)?;
        Some((press.run, press.point - press.start.point))
    }

    /// Whether a press may yet turn into a peek.
    pub(super) fn awaits_long_press(&self, time: f32) -> bool {
        self.press.is_some_and(|press| !press.peeks(time) && press.peeks(time + LONG_PRESS))
    }

    /// The run whose lowest card the player wants to see whole.
    pub fn peeked(&self, time: f32, session: &Session, table: &Table) -> Option<Run> {
        let run = match self.press {
            Some(press) => Some(press.run).filter(|_| press.peeks(time)),
            None if !self.peeking => None,
            None => self.cursor().or_else(|| run_at(self.pointer?, session, table)),
        };
        run.filter(|run| run.cards(session.position()).first().is_some_and(|c| c.is_face_up()))
    }

    /// Starts a gesture, unless one is under way.
    pub fn press(&mut self, touch: Touch, session: &mut Session, table: &Table) {
        self.follow(session);
        if self.press.is_some() || Hand::interrupts(session) || !session.is_open() {
            return;
        }
        if std::mem::take(&mut self.steering) {
            self.selected = None;
        }
        let Some(run) = run_at(touch.point, session, table) else { return self.drop_all() };
        let (buried, run) = (run.count > 1, Hand::grasp(run, session, table));
        let can_move = session.destinations(run).next().is_some();
        let lifts = can_move || run.count > 0 && run.why_it_is_fixed(session.game()).is_none();
        self.press =
            Some(Press { start: touch, point: touch.point, run, buried, lifts, strayed: false });
    }

    pub fn slide(&mut self, touch: Touch, table: &Table) {
        if touch.finger == Finger::Mouse {
            self.pointer = Some(touch.point);
        }
        if let Some(press) = self.press.as_mut().filter(|press| press.start.finger == touch.finger)
        {
            let slop = (SLOP * table.card_size().x as f32).max(6.0);
            press.point = touch.point;
            press.strayed |= touch.point.distance(press.start.point) > slop;
            if press.strayed && press.lifts {
                self.selected = None;
            }
        }
    }

    pub fn release(&mut self, touch: Touch, tap: Tap, session: &mut Session, table: &Table) {
        self.follow(session);
        self.slide(touch, table);
        let drop = self.drop_move(session, table);
        let Some(press) = self.press.take_if(|press| press.start.finger == touch.finger) else {
            return;
        };
        let stayed =
            run_at(touch.point, session, table).is_some_and(|at| at.pile == press.run.pile);
        if let Some(mv) = drop {
            session.play(mv);
        } else if press.strayed && !press.lifts && !stayed {
            if let Some(reason) = press.run.why_it_is_fixed(session.game())
                && press.run.count > 0
            {
                session.refuse(press.run, reason);
            }
        } else if !(press.strayed && press.lifts || press.peeks(touch.time)) {
            self.tap(press.run, touch, tap, session);
        }
        self.follow(session);
    }

    /// The pile that would take the dragged cards if they were let go now.
    pub fn drop_target(&self, session: &Session, table: &Table) -> Option<PileId> {
        match self.drop_move(session, table)? {
            mv @ Move::Carry { to, .. } if session.moves().any(|legal| legal == mv) => Some(to),
            _ => None,
        }
    }

    /// The legal move with most overlap, or else the illegal one that the player plainly means.
    fn drop_move(&self, session: &Session, table: &Table) -> Option<Move> {
        let (run, offset) = self.dragged().filter(|_| self.press.is_some_and(|p| p.strayed))?;
        let position = session.position();
        let from = *table.places(run.pile, position.pile(run.pile)).get(run.start(position))?;
        let card = Place { centre: from.centre + offset, ..from };
        let overlap = |pile| (pile, table.overlap(card, pile, position.pile(pile)));
        let most = |a: &(PileId, f32), b: &(PileId, f32)| a.1.total_cmp(&b.1);
        // A card that is mostly back where it was is being put back, whatever else it brushes.
        let least = Some(overlap(run.pile).1).filter(|&home| home > 0.5).unwrap_or(0.0);
        let legal = session.destinations(run).map(overlap).max_by(most);
        let meant = || {
            let (pile, share) = table.piles().map(overlap).max_by(most)?;
            (pile != run.pile && share > MEANT).then_some(pile)
        };
        let pile =
            legal.filter(|&(_, share)| share > least).map(|(pile, _)| pile).or_else(meant)?;
        Some(Hand::move_onto(run, pile, session))
    }

    fn tap(&mut self, run: Run, touch: Touch, tap: Tap, session: &mut Session) {
        let repeats = |(point, time): (Vec2, f32)| {
            touch.time - time < DOUBLE_CLICK && point.distance(touch.point) < 6.0
        };
        if self.last_tap.take().is_some_and(repeats) {
            return;
        }
        let selected = self.selected.take();
        if let Some(held) = selected.filter(|held| held.pile != run.pile) {
            let mv = Hand::move_onto(held, run.pile, session);
            let is_a_new_choice = session.moves().any(|other| match other {
                Move::Carry { from, count, .. } => Run { pile: from, count } == run,
                Move::Tap(pile) => pile == run.pile,
            });
            if session.moves().any(|legal| legal == mv) || !is_a_new_choice {
                session.play(mv);
                return;
            }
        }
        if selected != Some(run) && waits_for_a_place(run, tap, session) {
            self.selected = Some(run);
        } else if let Some(Move::Carry { .. }) = session.send(run) {
            self.last_tap = Some((touch.point, touch.time));
        }
    }
}

/// Whether a tap should only select a run. Among several partners, the choice is the player's.
fn waits_for_a_place(run: Run, tap: Tap, session: &Session) -> bool {
    let taps =
        run.pile.kind == PileKind::Stock || session.moves().any(|mv| mv == Move::Tap(run.pile));
    let pairs = |&to: &PileId| session.variant().is_pairing(session.position(), run.to(to));
    !taps
        && match tap {
            Tap::Selects => session.destinations(run).next().is_some(),
            Tap::Moves => session.destinations(run).filter(pairs).count() > 1,
        }
}
