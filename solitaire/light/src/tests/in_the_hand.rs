//! Reading the table: the waste, a sought card, a long column, and where a card will go.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour_dark::{PileKind, Suit};

use super::player::{Player, pile};
use crate::action::TableAction;
use crate::state::hand::Hand;
use crate::state::status::Sought;
use crate::view::Motion;

#[test]
fn the_waste_is_spread_so_that_every_card_shows_whole_and_a_tap_only_squares_it() {
    let mut player = Player::dealt("klondike", 1);
    player.play(&["s1"; 24].join(" "));
    for size in [Vec2::new(1280.0, 720.0), Vec2::new(360.0, 640.0)] {
        player.resize(size.x, size.y);
        player.settle();
        player.act(TableAction::Spread);
        player.settle();
        let (waste, table) =
            (player.current().position().cards_of(PileKind::Waste), player.table());
        let flyers = player.get::<Motion>().flyers();
        let on_top = &flyers[flyers.len() - 24..];
        assert!(waste.iter().map(|card| card.id()).eq(on_top.iter().map(|flyer| flyer.id)));
        let card = table.card_size().as_vec2();
        let rects: Vec<_> = on_top
            .iter()
            .map(|it| Rect::from_center_size(it.place.centre, card * it.scale))
            .collect();
        for (index, rect) in rects.iter().enumerate() {
            assert_eq!(table.viewport().area.union(*rect), table.viewport().area);
            assert!(rects[..index].iter().all(|other| other.intersect(*rect).is_empty()));
        }
        player.click_on("s1");
        assert_eq!((player.get::<Hand>().spread, player.game().step()), (false, 24));
    }
    player.hold(player.spot("w1"), player.spot("w1"));
    player.frames(40);
    assert!(player.get::<Hand>().spread, "a long press spreads it too");
}

#[test]
fn a_typed_card_is_sought_until_the_next_move_and_never_face_down() {
    let mut player =
        Player::at("klondike", "tableau: <7S> 7H; tableau: 7D; tableau: 8H; stock: <*>");
    let lit = |player: &Player| -> Vec<String> {
        let cards = player.current().position().piles().flat_map(|(_, cards)| cards);
        cards
            .filter(|&&card| player.get::<Sought>().includes(card))
            .map(ToString::to_string)
            .collect()
    };
    player.tap(KeyCode::KeyF);
    player.frames(2);
    for (key, letter, expected) in
        [(KeyCode::Digit7, "7", &["7H", "7D"][..]), (KeyCode::KeyH, "h", &["7H"])]
    {
        for down in [true, false] {
            player.key_meaning(key, Key::Character(letter.into()), down);
        }
        player.frames(2);
        assert_eq!(lit(&player), expected);
    }
    player.tap(KeyCode::Escape);
    assert_eq!(player.get::<Sought>().suit, Some(Suit::Hearts));
    player.play("s1");
    assert_eq!(lit(&player), [""; 0]);
}

#[test]
fn a_long_column_says_how_many_of_its_cards_are_face_down() {
    let down = "<2C> <3C> <4C> <5C> <6C>";
    let long = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H";
    let mut player = Player::at(
        "klondike",
        &format!("tableau: {down} {long}; tableau: <7C> <8C> 9C; stock: <*>"),
    );
    player.resize(844.0, 390.0);
    player.settle();
    let count = |name| {
        let found =
            player.table().uncountable(pile(name), player.current().position().pile(pile(name)));
        found.map(|(count, _)| count)
    };
    assert_eq!(["t1", "t2"].map(count), [Some(5), None]);
}

#[test]
fn only_a_pile_that_would_take_the_dragged_card_is_marked() {
    let mut player = Player::at("klondike", "tableau: 7H; tableau: 8S; tableau: 8D; stock: <*>");
    player.hold(player.spot("7H"), player.spot("8S"));
    assert_eq!(player.get::<Hand>().drop_target, Some(pile("t2")));
    let red_eight = player.spot("8D");
    player.point(red_eight);
    player.frames(1);
    assert_eq!(player.get::<Hand>().drop_target, None);
}
