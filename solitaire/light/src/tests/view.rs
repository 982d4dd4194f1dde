//! The view follows from the position alone, and rests when nothing changes.

use bevy::prelude::*;
use parlour_host::Preferences;

use super::seat::{Seat, pile};
use crate::art::Placeholder;
use crate::orders::Order;
use crate::view::{Motion, Pictures, Stage};

/// Every card is drawn where, and which way up, the position says.
#[track_caller]
fn assert_in_place(seat: &Seat) {
    let flyers = seat.get::<Motion>().flyers();
    let thickness = 0.1 * seat.table().card_size().x as f32;
    for (pile, cards) in seat.session().position().piles() {
        for (card, place) in cards.iter().zip(seat.table().places(pile, cards)) {
            let flyer = flyers.iter().find(|flyer| flyer.id == card.id()).unwrap();
            let leeway = if pile == crate::play::Run::STOCK { thickness } else { 0.0 };
            assert!(flyer.place.centre.distance(place.centre) <= leeway, "{card} in {pile}");
            assert_eq!((flyer.place.degrees, flyer.face), (place.degrees, card.face()));
            assert_eq!(flyer.side, if card.is_face_up() { 1.0 } else { -1.0 });
            assert_eq!((flyer.lift, flyer.scale), (0.0, 1.0));
        }
    }
}

#[test]
fn cards_end_in_their_places_however_fast_the_player_is() {
    for id in ["klondike-draw-three", "spider", "the-rainbow", "pyramid"] {
        let mut seat = Seat::new();
        seat.enter(&[id, "--deal", "3"]);
        for turn in 0..60 {
            let moves: Vec<_> = seat.session().moves().collect();
            match moves.get(turn * 31 % moves.len().max(1)) {
                _ if turn == 30 => seat.order(Order::NewDeal),
                _ if turn == 45 => seat.set(|settings| settings.left_handed = true),
                Some(mv) if turn % 7 != 6 => seat.play(&mv.to_string()),
                _ => seat.order(Order::Undo),
            }
        }
        seat.settle();
        assert_in_place(&seat);
    }
}

#[test]
fn a_card_travels_and_turns_rather_than_jumps() {
    let mut seat = Seat::dealt("klondike", 1);
    let [stock, waste] = ["s1", "w1"].map(|name| seat.table().base(pile(name)).centre.x);
    seat.play("s1");
    seat.frames(2);
    let card = *seat.get::<Motion>().flyers().last().unwrap();
    assert!(stock < card.place.centre.x && card.place.centre.x < waste);
    assert!(card.side.abs() < 1.0 && seat.wants_frame());
}

#[test]
fn with_reduced_motion_cards_are_in_place_at_once() {
    let mut seat = Seat::dealt("klondike", 1);
    seat.edit::<Preferences>().reduced_motion = true;
    seat.play("s1");
    assert_in_place(&seat);
    seat.order(Order::NewDeal);
    assert_in_place(&seat);
}

#[test]
fn even_a_celebration_comes_to_rest_and_can_be_undone() {
    let homes = "foundation: A-KC; foundation: A-KD; foundation: A-KH; foundation: A-QS";
    let mut seat = Seat::at("freecell", &format!("tableau: KS; {homes}"));
    seat.click_on("KS");
    seat.settle();
    let flyers = seat.get::<Motion>().flyers();
    let area = seat.get::<Stage>().area;
    assert!(flyers.iter().all(|flyer| area.contains(flyer.place.centre)));
    assert!(flyers.iter().filter(|flyer| flyer.place.degrees != 0.0).count() > 40);
    seat.order(Order::Undo);
    seat.settle();
    assert_in_place(&seat);
}

#[test]
fn the_table_is_mirrored_and_resized_in_mid_game() {
    let mut seat = Seat::dealt("klondike", 1);
    seat.play("s1");
    assert!(seat.spot("s1").x < seat.spot("f1").x);
    seat.set(|settings| settings.left_handed = true);
    assert!(seat.spot("s1").x > seat.spot("f1").x);

    let small = seat.table().card_size().x;
    let world = seat.world_mut();
    let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
    window.resolution.set_physical_resolution(3840, 2160);
    seat.settle();
    assert!(seat.table().card_size().x > 3 * small);
    assert_in_place(&seat);
    seat.click_on("s1");
    assert_eq!(seat.history(), "s1 s1");
}

#[test]
fn undo_restores_the_stocks_mark_and_the_count_of_passes() {
    let mut seat = Seat::new();
    let script = "return variant { name = 'Twice', extends = 'klondike', stock = { passes = 2 } }";
    seat.write("scripts/twice.lua", script);
    seat.sit(&["twice"]);
    let state =
        |seat: &Seat| (seat.get::<Stage>().placeholders[&pile("s1")], seat.session().passes());
    seat.play(&["s1"; 24].join(" "));
    assert_eq!(state(&seat), (Placeholder::Recycle, Some((1, Some(2)))));
    seat.play("s1");
    assert_eq!(state(&seat), (Placeholder::Spent, Some((2, Some(2)))));
    seat.order(Order::Undo);
    assert_eq!(state(&seat), (Placeholder::Recycle, Some((1, Some(2)))));

    seat.sit(&["klondike"]);
    seat.play(&["s1"; 51].join(" "));
    assert_eq!(seat.session().passes(), Some((3, None)));
}

#[test]
fn a_plain_cloth_draws_no_picture_under_the_cards() {
    let has_cloth = |seat: &Seat| seat.get::<Pictures>().cloth().is_some();
    let mut seat = Seat::dealt("klondike", 1);
    seat.wait(has_cloth);
    seat.set(|settings| settings.plain_cloth = true);
    seat.settle();
    assert!(!has_cloth(&seat));
    seat.set(|settings| settings.plain_cloth = false);
    seat.wait(has_cloth);
}
