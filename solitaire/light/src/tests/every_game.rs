//! Whatever the rules allow, in any shipped game, the pointer and the cursor can both do.

use std::collections::BTreeSet;

use bevy::prelude::*;
use parlour_dark::{DealNumber, Library, Move, PileId, Playthrough};

use super::seat::point_on;
use crate::input::{Finger, Hand, Steer, Touch};
use crate::layout::{Direction, Hit, Layout, Table};
use crate::play::{Run, Session};
use crate::settings::Tap;

const MOVES_EACH: usize = 40;

/// Walks through each game, and asks `make` for each move in turn.
fn in_every_game(make: impl Fn(Move, &mut Session, &Table) -> Option<()>) {
    let library = Library::shipped();
    let mut failures = Vec::new();
    for id in library.ids().filter(|id| !library.listing(id).unwrap().hidden) {
        let variant = library.load(id).unwrap();
        let table = Layout::of(&variant).0.fit(Rect::new(0.0, 46.0, 1280.0, 692.0), false);
        let mut session =
            Session::new(id.into(), Playthrough::new(variant, DealNumber::FIRST).unwrap());
        for turn in 0..MOVES_EACH {
            let moves: Vec<_> = session.moves().filter(|_| session.is_open()).collect();
            let Some(&mv) = moves.get(turn * 7919 % moves.len().max(1)) else { break };
            make(mv, &mut session, &table);
            if session.game().step() != turn + 1 || session.game().last_moves() != [mv] {
                failures.push(format!("{id}: move {turn}, {mv}; {:?}", session.events.last()));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn every_move_can_be_made_with_the_pointer() {
    in_every_game(|mv, session, table| {
        let (mut hand, position) = (Hand::default(), session.position().clone());
        let run = Run::moved_by(mv, &position);
        let card = (run.count > 0).then(|| run.start(&position));
        let on = |card| point_on(table, &position, Hit { pile: run.pile, card });
        // A squared pile that moves as one shows only its top card.
        let from = on(card).or_else(|| on(position.pile(run.pile).len().checked_sub(1)))?;
        let to = match mv {
            Move::Carry { to, .. } if !table.is_hidden(to) => {
                let lifted = table.places(run.pile, position.pile(run.pile))[card?];
                from + crate::view::top_place(to, &position, table).centre - lifted.centre
            }
            _ => from,
        };
        let touch = |point| Touch { finger: Finger::Mouse, point, time: 0.0 };
        hand.press(touch(from), session, table);
        hand.release(touch(to), Tap::Moves, session, table);
        Some(())
    });
}

#[test]
fn every_move_can_be_made_with_the_cursor() {
    in_every_game(|mv, session, table| {
        let mut hand = Hand::default();
        let seek = |hand: &mut Hand, session: &mut Session, wanted: Run| {
            (0..200).find_map(|_| {
                hand.steer(Steer::Next, session, table);
                (hand.cursor() == Some(wanted)).then_some(())
            })
        };
        seek(&mut hand, session, Run::moved_by(mv, session.position()))?;
        let Move::Carry { to, .. } = mv else {
            hand.steer(Steer::Send, session, table);
            return Some(());
        };
        hand.steer(Steer::Take, session, table);
        if !table.is_hidden(to) {
            seek(&mut hand, session, Run::top(to, session.position()))?;
        }
        hand.steer(Steer::Take, session, table);
        Some(())
    });
}

#[test]
fn the_arrows_alone_reach_every_pile_that_a_move_needs() {
    in_every_game(|mv, session, table| {
        let position = session.position().clone();
        let mut reached = BTreeSet::<PileId>::from([table.piles().next()?]);
        let mut waiting: Vec<_> = reached.iter().copied().collect();
        while let Some(pile) = waiting.pop() {
            for way in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                let there = |pile| table.has_placeholder(pile) || !position.pile(pile).is_empty();
                waiting.extend(table.neighbour(pile, way, there).filter(|&to| reached.insert(to)));
            }
        }
        reached.contains(&Run::moved_by(mv, &position).pile).then(|| assert!(session.play(mv)))
    });
}
