//! Mouse and touch.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use parlour_host::Pause;

use super::seat::{Seat, pile};
use crate::input::Hand;
use crate::orders::Order;
use crate::settings::Tap;
use crate::view::Motion;

const KLONDIKE: &str = "tableau: <2C> 7H; tableau: 8S; tableau: 8D; tableau: 8C; tableau: AD; \
                        tableau: <3C> TH 9S; tableau: JC; stock: <*>";

fn klondike() -> Seat {
    Seat::at("klondike", KLONDIKE)
}

fn top_card(seat: &Seat) -> String {
    seat.get::<Motion>().flyers().last().unwrap().face.to_string()
}

fn touch(seat: &mut Seat, id: u64, phase: TouchPhase, position: Vec2) {
    let input = TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id };
    seat.world_mut().write_message(WindowEvent::TouchInput(input));
    seat.frames(1);
}

#[test]
fn a_drag_moves_a_card_or_a_run() {
    let mut seat = klondike();
    seat.drag("7H", "8C");
    seat.drag("TH", "JC");
    assert_eq!(seat.history(), "t1-t4 t6-t7x2");
}

#[test]
fn a_drop_goes_to_the_legal_pile_that_it_overlaps_most() {
    for (towards, expected) in [("8S", "t1-t2"), ("8C", "t1-t4")] {
        let mut seat = klondike();
        // Mostly over the red eight, which does not take it.
        let drop = seat.spot("8D").lerp(seat.spot(towards), 0.35);
        seat.hold(seat.spot("7H"), drop);
        seat.let_go();
        assert_eq!(seat.history(), expected);
    }
}

#[test]
fn a_card_that_is_put_back_stays_although_it_brushes_a_legal_pile() {
    let mut seat = klondike();
    seat.hold(seat.spot("7H"), seat.spot("8C"));
    let nearly_home = seat.spot("7H").lerp(seat.spot("8S"), 0.3);
    seat.point(nearly_home);
    seat.let_go();
    assert_eq!((seat.history().as_str(), seat.said()), ("", ""));
}

#[test]
fn any_foundation_stands_for_the_right_one() {
    let mut seat = Seat::at("klondike", "tableau: 2H; foundation: AH; foundation: AS; stock: <*>");
    seat.drag("2H", "f4");
    assert_eq!(seat.history(), "t1-f1");
}

#[test]
fn a_refused_drop_shakes_the_card_and_gives_the_rules_reason() {
    let mut seat = klondike();
    let refusal = seat.game().clone().play("t1-t3".parse().unwrap()).unwrap_err();
    seat.drag("7H", "8D");
    assert_eq!((seat.history(), seat.said()), (String::new(), refusal.to_string().as_str()));
    let flyers = seat.get::<Motion>().flyers();
    let shaking = flyers.iter().filter(|flyer| flyer.sway() != 0.0);
    assert_eq!(shaking.map(|flyer| flyer.face.to_string()).collect::<Vec<_>>(), ["7H"]);
}

#[test]
fn a_tap_sends_a_card_to_its_best_place_or_says_why_not() {
    let mut seat = klondike();
    for name in ["AD", "s1", "TH", "8C"] {
        seat.click_on(name);
    }
    assert_eq!(seat.history(), "t5-f1 s1 t6-t7x2");
    assert_eq!(seat.said(), "That card has nowhere to go");
    seat.click_on("2C");
    assert_eq!(seat.said(), "That card is face down");
}

#[test]
fn a_tap_on_a_run_that_is_too_long_tells_the_limit() {
    // One free cell and no space: two cards can move.
    let mut seat = Seat::at(
        "freecell",
        "tableau: 9H 8S 7H; tableau: TS; tableau: * KH; tableau: 2D; tableau: 3D; tableau: 4D; \
         tableau: 5D; tableau: 6D; cell: KS; cell: KC; cell: KD",
    );
    seat.click_on("9H");
    assert_eq!(seat.said(), "There is room to move only 2 cards at once");
}

#[test]
fn a_double_click_moves_one_card_but_turns_the_stock_twice() {
    let mut seat = Seat::at("klondike", "tableau: 2D AD; stock: <*>");
    for name in ["AD", "s1"] {
        let point = seat.spot(name);
        seat.click(point);
        seat.click(point);
    }
    assert_eq!(seat.history(), "t1-f1 s1 s1");
}

#[test]
fn taps_can_select_a_card_and_then_its_place() {
    let mut seat = klondike();
    seat.set(|settings| settings.tap = Tap::Selects);
    for name in ["7H", "8C", "AD", "AD"] {
        seat.click_on(name);
    }
    assert_eq!(seat.history(), "t1-t4 t5-f1");
}

#[test]
fn moves_faster_than_the_frames_all_count() {
    let mut seat = klondike();
    let [stock, seven, eight] = ["s1", "7H", "8C"].map(|name| seat.spot(name));
    for (from, to) in [(stock, stock), (seven, eight), (stock, stock), (stock, stock)] {
        seat.point(from);
        seat.mouse(MouseButton::Left, true);
        seat.point(to);
        seat.mouse(MouseButton::Left, false);
    }
    seat.frames(1);
    assert_eq!(seat.history(), "s1 t1-t4 s1 s1");
}

#[test]
fn a_second_finger_or_button_does_not_disturb_a_drag() {
    let mut seat = klondike();
    let [seven, eight, ace] = ["7H", "8C", "AD"].map(|name| seat.spot(name));
    touch(&mut seat, 1, TouchPhase::Started, seven);
    touch(&mut seat, 2, TouchPhase::Started, ace);
    touch(&mut seat, 1, TouchPhase::Moved, eight);
    touch(&mut seat, 2, TouchPhase::Ended, ace);
    seat.mouse(MouseButton::Right, true);
    seat.click(ace);
    assert_eq!(seat.history(), "");
    touch(&mut seat, 1, TouchPhase::Ended, eight);
    assert_eq!(seat.history(), "t1-t4");
}

#[test]
fn a_drag_ends_with_no_move_when_the_focus_goes_or_the_position_changes() {
    let mut seat = klondike();
    seat.hold(seat.spot("7H"), seat.spot("8C"));
    assert!(seat.get::<Hand>().is_busy());
    seat.focus(false);
    seat.focus(true);
    seat.let_go();
    seat.hold(seat.spot("7H"), seat.spot("8C"));
    seat.order(Order::Draw);
    seat.let_go();
    assert_eq!(seat.history(), "s1");
}

#[test]
fn nothing_moves_while_the_game_is_paused() {
    let mut seat = klondike();
    seat.tap(KeyCode::Escape);
    assert_eq!(*seat.get::<State<Pause>>(), Pause::Paused);
    seat.drag("7H", "8C");
    seat.click_on("AD");
    seat.tap(KeyCode::KeyD);
    seat.tap(KeyCode::Escape);
    seat.click_on("s1");
    assert_eq!(seat.history(), "s1");
}

#[test]
fn a_click_on_the_toolbar_or_a_dialog_does_not_reach_the_cards() {
    let mut seat = klondike();
    seat.play("s1 s1");
    seat.click(Vec2::new(1214.0, 23.0));
    assert_eq!(seat.history(), "s1", "the second button from the right undoes");
    seat.order(Order::Menu);
    seat.click_on("AD");
    assert_eq!(seat.history(), "s1", "this click only closes the menu");
    seat.click_on("AD");
    assert_eq!(seat.history(), "s1 t5-f1");
}

#[test]
fn a_buried_card_is_peeked_at_by_the_right_button_or_a_long_press() {
    let mut seat = klondike();
    let [hidden, buried] = ["3C", "TH"].map(|name| seat.spot(name));
    seat.point(hidden);
    seat.mouse(MouseButton::Right, true);
    seat.frames(2);
    assert_ne!(top_card(&seat), "3C");
    seat.point(buried);
    seat.frames(2);
    assert_eq!(top_card(&seat), "TH");
    seat.mouse(MouseButton::Right, false);
    seat.hold(buried, buried);
    seat.frames(40);
    assert_eq!(top_card(&seat), "TH");
    seat.let_go();
    assert_eq!(seat.history(), "");
}

#[test]
fn among_several_partners_the_player_chooses() {
    let mut seat = Seat::at("nestor", "tableau: 5H; tableau: 5S; tableau: 5D; tableau: * 9C");
    seat.click_on("5H");
    assert_eq!(seat.get::<Hand>().selected.map(|run| run.pile), Some(pile("t1")));
    seat.click_on("5D");
    assert_eq!(seat.history(), "t1-t3");
}
