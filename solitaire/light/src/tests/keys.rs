//! Keyboard and gamepad.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::seat::{Seat, pile};
use crate::input::Hand;
use crate::orders::Order;
use crate::play::Run;
use crate::settings::SolitaireSettings;
use crate::ui::Panels;

const KLONDIKE: &str = "tableau: <2C> TH 9S; tableau: JC; tableau: AD; tableau: TD; stock: <*>";

fn keys(seat: &mut Seat, keys: &[KeyCode]) {
    keys.iter().for_each(|&key| seat.tap(key));
}

fn pad(seat: &mut Seat, buttons: &[GamepadButton]) {
    for &button in buttons {
        seat.pad(button, true);
        seat.pad(button, false);
        seat.frames(4);
    }
}

#[test]
fn the_cursor_climbs_a_run_and_carries_it() {
    let mut seat = Seat::at("klondike", KLONDIKE);
    keys(&mut seat, &[ArrowDown]);
    assert_eq!(seat.get::<Hand>().cursor(), Some(Run { pile: pile("s1"), count: 1 }));
    keys(&mut seat, &[Space, ArrowDown, ArrowUp, Space, ArrowRight, Space, ArrowRight, Enter]);
    assert_eq!(seat.history(), "s1 t1-t2x2 t3-f1");
}

#[test]
fn cards_stay_in_hand_after_a_refusal_until_they_are_put_back() {
    let mut seat = Seat::at("klondike", KLONDIKE);
    keys(&mut seat, &[ArrowDown, ArrowDown, Space, ArrowRight, Space]);
    assert_eq!(seat.get::<Hand>().selected, Some(Run { pile: pile("t1"), count: 1 }));
    assert_ne!(seat.said(), "");
    keys(&mut seat, &[Backspace]);
    assert_eq!(seat.get::<Hand>().selected, None);
    assert_eq!(seat.history(), "");
}

#[test]
fn a_pad_alone_moves_cards_and_undoes() {
    use GamepadButton::*;
    let mut seat = Seat::at("klondike", KLONDIKE);
    pad(&mut seat, &[North, DPadDown, DPadDown, South, RightTrigger, South]);
    assert_eq!(seat.history(), "s1 t1-t4");
    pad(&mut seat, &[LeftTrigger2, LeftTrigger2, RightTrigger2]);
    assert_eq!(seat.history(), "s1");
}

#[test]
fn a_pad_alone_reaches_the_menu_and_the_keypad() {
    use GamepadButton::*;
    let mut seat = Seat::dealt("klondike", 77);
    pad(&mut seat, &[RightThumb, DPadDown, DPadDown, DPadDown, DPadDown, South]);
    assert!(matches!(seat.get::<Panels>().dialog, Some(crate::ui::Dialog::Deal(_))));
    // From the field to the keys 1 and 2, and back to enter the number.
    pad(&mut seat, &[RightTrigger, South, DPadRight, South, DPadUp, South]);
    assert_eq!(seat.game().deal().unwrap().get(), 12);
    assert!(seat.get::<Panels>().dialog.is_none());
}

#[test]
fn a_pad_alone_chooses_a_game() {
    use GamepadButton::*;
    let mut seat = Seat::dealt("klondike", 77);
    seat.wait(|seat| seat.get::<crate::scripts::Scripts>().catalogue().is_some());
    pad(&mut seat, &[RightThumb, South, DPadDown, DPadRight, South]);
    assert_eq!(seat.session().source(), "aces-up", "the second game by name");
}

#[test]
fn keys_change_the_preferences_and_escape_closes_them_without_pausing() {
    let mut seat = Seat::dealt("klondike", 77);
    seat.order(Order::Preferences);
    let before = seat.get::<SolitaireSettings>().felt;
    keys(&mut seat, &[ArrowDown, ArrowDown, ArrowRight, Escape, KeyD]);
    assert_ne!(seat.get::<SolitaireSettings>().felt, before);
    assert_eq!(seat.history(), "s1");
}

#[test]
fn long_rules_are_paged_by_key_and_through_the_menu() {
    use GamepadButton::*;
    let mut seat = Seat::new();
    let rules = "A paragraph.\\n\\n".repeat(30);
    let script = format!("return variant {{ name = 'Long', extends = 'golf', rules = '{rules}' }}");
    seat.write("scripts/long.lua", script);
    seat.sit(&["long"]);
    let turns = |seat: &mut Seat| {
        seat.settle();
        seat.get::<Panels>().rules.as_ref().unwrap().page_turns().collect::<Vec<_>>()
    };
    keys(&mut seat, &[KeyR]);
    assert_eq!(turns(&mut seat), [Order::PageDown]);
    keys(&mut seat, &[PageDown; 5]);
    assert_eq!(turns(&mut seat), [Order::PageUp]);

    // It follows the nine orders of the second column.
    pad(&mut seat, &[RightThumb, DPadRight]);
    pad(&mut seat, &[DPadDown; 9]);
    pad(&mut seat, &[South]);
    assert!(turns(&mut seat).contains(&Order::PageDown));
}

#[test]
fn bookmarks_are_visited_from_the_latest_back() {
    let mut seat = Seat::dealt("klondike", 77);
    keys(&mut seat, &[KeyD, KeyB, KeyD, KeyD, KeyB, KeyD]);
    for step in [3, 1, 3] {
        seat.order(Order::ToBookmark);
        assert_eq!(seat.game().step(), step);
    }
}
