//! Works out where each card belongs, from the position and the player's hand alone.

use bevy::prelude::*;
use parlour_dark::{PileId, Position};

use super::motion::Goal;
use crate::input::Hand;
use crate::layout::{Place, Table};
use crate::play::{Run, Session};

/// Seconds by which each card of a dragged run trails the one beneath it.
const TRAIL: f32 = 0.012;
/// Seconds by which cards trail the keyboard's cursor.
const GLIDE: f32 = 0.04;
/// How far from a pile, in card widths, cards hover while the cursor carries them.
const HOVER: Vec2 = Vec2::new(0.16, 0.38);

/// A stock shows its thickness as a few plies, each so many card widths thick.
const PLY: f32 = 0.014;
const CARDS_A_PLY: usize = 7;
const MOST_PLIES: usize = 4;

/// The place of a pile's top card, or of the pile while it is empty.
pub fn top_place(pile: PileId, position: &Position, table: &Table) -> Place {
    table.places(pile, position.pile(pile)).pop().unwrap_or(table.base(pile))
}

/// Where the cards are dealt from: the stock, or else the bottom edge.
pub fn pack_place(table: &Table, area: Rect) -> Place {
    let edge = Vec2::new(area.center().x, area.max.y - 0.15 * table.card_size().y as f32).round();
    let at_edge = Place { centre: edge, degrees: 0.0 };
    if table.is_hidden(Run::STOCK) { at_edge } else { table.base(Run::STOCK) }
}

/// Every card on its pile.
pub fn resting(position: &Position, table: &Table) -> Vec<Goal> {
    let mut goals = Vec::new();
    for (pile, cards) in position.piles() {
        let rank = table.piles().position(|other| other == pile).map_or(0, |rank| rank + 1);
        let squared_stock = pile == Run::STOCK && table.fan(pile).is_none();
        let ply = if squared_stock { (table.card_size().x as f32 * PLY).ceil() } else { 0.0 };
        let raised = |place: Place, index: usize| {
            let plies = (index / CARDS_A_PLY).min(MOST_PLIES) as f32;
            Place { centre: place.centre - Vec2::Y * ply * plies, ..place }
        };
        let placed = cards.iter().zip(table.places(pile, cards)).enumerate();
        goals.extend(placed.map(|(index, (&card, place))| Goal {
            card,
            face_up: card.is_face_up(),
            pile,
            layer: (rank, index),
            place: raised(place, index),
            scale: 1.0,
            lag: None,
        }));
    }
    goals
}

/// Lifts the cards that the player drags, has selected or peeks at.
pub fn lift(goals: &mut [Goal], hand: &Hand, time: f32, session: &Session, table: &Table) {
    let position = session.position();
    let width = table.card_size().x as f32;
    let mut carry = |run: Run, cards: usize, offset: &dyn Fn(Place) -> Vec2, lag: f32| {
        let mut held =
            goals.iter_mut().filter(|goal| goal.pile == run.pile).skip(run.start(position));
        let Some(first) = held.next() else { return };
        let offset = offset(first.place);
        for (goal, depth) in std::iter::once(first).chain(held).take(cards).zip(0_u8..) {
            goal.place.centre += offset.round();
            goal.lag = Some(lag + TRAIL * f32::from(depth.min(6)));
        }
    };
    if let Some(run) = hand.peeked(time, session, table) {
        carry(run, 1, &|_| Vec2::ZERO, 0.0);
    } else if let Some((run, offset)) = hand.dragged() {
        carry(run, usize::MAX, &|_| offset, 0.0);
    } else if let Some(run) = hand.selected {
        let over = hand.cursor().filter(|cursor| cursor.pile != run.pile);
        let hover = |over: Run| top_place(over.pile, position, table).centre + HOVER * width;
        let offset = |from: Place| over.map_or(Vec2::ZERO, |over| hover(over) - from.centre);
        carry(run, usize::MAX, &offset, GLIDE);
    }
}
