//! The view follows from the position alone, and rests when nothing changes.

use bevy::prelude::*;
use parlour_art::Placeholder;
use parlour_host::Preferences;

use super::player::{Player, pile};
use crate::action::TableAction;
use crate::view::{Motion, Pictures, Placeholders};

/// Every card is drawn where, and which way up, the position says.
#[track_caller]
fn assert_in_place(player: &Player) {
    let flyers = player.get::<Motion>().flyers();
    let thickness = 0.1 * player.table().card_size().x as f32;
    for (pile, cards) in player.current().position().piles() {
        for (card, place) in cards.iter().zip(player.table().places(pile, cards)) {
            let flyer = flyers.iter().find(|flyer| flyer.id == card.id()).unwrap();
            let leeway = if pile == parlour_session::CardRun::STOCK { thickness } else { 0.0 };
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
        let mut player = Player::new();
        player.enter(&[id, "--deal", "3"]);
        for turn in 0..60 {
            let moves: Vec<_> = player.current().moves().collect();
            match moves.get(turn * 31 % moves.len().max(1)) {
                _ if turn == 30 => player.act(TableAction::NewDeal),
                _ if turn == 45 => player.set(|settings| settings.left_handed = true),
                Some(mv) if turn % 7 != 6 => player.play(&mv.to_string()),
                _ => player.act(TableAction::Undo),
            }
        }
        player.settle();
        assert_in_place(&player);
    }
}

#[test]
fn a_card_travels_and_turns_rather_than_jumps() {
    let mut player = Player::dealt("klondike", 1);
    let [stock, waste] = ["s1", "w1"].map(|name| player.table().base(pile(name)).centre.x);
    player.play("s1");
    player.frames(2);
    let card = *player.get::<Motion>().flyers().last().unwrap();
    assert!(stock < card.place.centre.x && card.place.centre.x < waste);
    assert!(card.side.abs() < 1.0 && player.wants_frame());
}

#[test]
fn with_reduced_motion_cards_are_in_place_at_once() {
    let mut player = Player::dealt("klondike", 1);
    player.edit::<Preferences>().reduced_motion = true;
    player.play("s1");
    assert_in_place(&player);
    player.act(TableAction::NewDeal);
    assert_in_place(&player);
}

#[test]
fn even_a_celebration_comes_to_rest_and_can_be_undone() {
    let homes = "foundation: A-KC; foundation: A-KD; foundation: A-KH; foundation: A-QS";
    let mut player = Player::at("freecell", &format!("tableau: KS; {homes}"));
    player.click_on("KS");
    player.settle();
    let flyers = player.get::<Motion>().flyers();
    let area = player.table().viewport().area;
    assert!(flyers.iter().all(|flyer| area.contains(flyer.place.centre)));
    assert!(flyers.iter().filter(|flyer| flyer.place.degrees != 0.0).count() > 40);
    player.act(TableAction::Undo);
    player.settle();
    assert_in_place(&player);
}

#[test]
fn the_table_is_mirrored_and_resized_in_mid_game() {
    let mut player = Player::dealt("klondike", 1);
    player.play("s1");
    assert!(player.spot("s1").x < player.spot("f1").x);
    player.set(|settings| settings.left_handed = true);
    assert!(player.spot("s1").x > player.spot("f1").x);

    let small = player.table().card_size().x;
    let world = player.world_mut();
    let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
    window.resolution.set_physical_resolution(3840, 2160);
    player.settle();
    assert!(player.table().card_size().x > 3 * small);
    assert_in_place(&player);
    player.click_on("s1");
    assert_eq!(player.history(), "s1 s1");
}

#[test]
fn undo_restores_the_stocks_mark_and_the_count_of_passes() {
    let mut player = Player::new();
    let script = "return variant { name = 'Twice', extends = 'klondike', stock = { passes = 2 } }";
    player.write("scripts/twice.lua", script);
    player.open(&["twice"]);
    let state =
        |player: &Player| (player.get::<Placeholders>()[&pile("s1")], player.current().passes());
    player.play(&["s1"; 24].join(" "));
    assert_eq!(state(&player), (Placeholder::Recycle, Some((1, Some(2)))));
    player.play("s1");
    assert_eq!(state(&player), (Placeholder::Spent, Some((2, Some(2)))));
    player.act(TableAction::Undo);
    assert_eq!(state(&player), (Placeholder::Recycle, Some((1, Some(2)))));

    player.open(&["klondike"]);
    player.play(&["s1"; 51].join(" "));
    assert_eq!(player.current().passes(), Some((3, None)));
}

#[test]
fn a_plain_cloth_draws_no_picture_under_the_cards() {
    let has_cloth = |player: &Player| player.get::<Pictures>().cloth().is_some();
    let mut player = Player::dealt("klondike", 1);
    player.wait(has_cloth);
    player.set(|settings| settings.plain_cloth = true);
    player.settle();
    assert!(!has_cloth(&player));
    player.set(|settings| settings.plain_cloth = false);
    player.wait(has_cloth);
}

#[test]
fn a_pause_turns_the_cards_of_a_game_in_progress_face_down() {
    let mut player = Player::dealt("freecell", 1);
    player.play("t1-c1");
    player.tap(KeyCode::Escape);
    player.frames(30);
    assert!(player.get::<Motion>().flyers().iter().all(|flyer| flyer.side == -1.0));
    player.tap(KeyCode::Escape);
    player.settle();
    assert_in_place(&player);
}
