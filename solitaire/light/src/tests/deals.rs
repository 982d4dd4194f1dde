//! Winnable deals, daily deals and game IDs.

use bevy::prelude::*;
use parlour_solver::{Solver, Verdict};

use super::seat::Seat;
use crate::orders::{Order, Request};
use crate::play::{DealId, daily_deal};
use crate::settings::Deals;

/// No card can ever go home.
const HOPELESS: &str = "return variant { name = 'Hopeless', extends = 'freecell', \
    foundations = { space = function() return false end }, cells = { count = 1 } }";

#[test]
fn new_deals_can_be_won_even_in_a_users_game_where_most_cannot() {
    // With one cell, about one deal in five can be won.
    let script =
        "return variant { name = 'One Cell', extends = 'freecell', cells = { count = 1 } }";
    let mut seat = Seat::new();
    seat.write("scripts/one-cell.lua", script);
    seat.set(|settings| settings.deals = Deals::Winnable);
    seat.sit(&["one-cell"]);
    for _ in 0..3 {
        let solver =
            Solver::new(seat.session().variant()).timeout(std::time::Duration::from_secs(100));
        let dealt = seat.session().variant().deal(seat.game().deal().unwrap()).unwrap();
        assert_eq!(seat.session().position(), &dealt, "a number means the same cards as ever");
        // On a machine too busy to find one in time, the table must say so.
        let excused = seat.said().starts_with("No winnable deal");
        assert!(excused || solver.solve(&dealt).verdict == Verdict::Winnable);
        seat.order(Order::NewDeal);
        seat.settle();
    }
}

#[test]
fn where_no_deal_can_be_won_the_table_says_so_and_deals_one() {
    let mut seat = Seat::new();
    seat.write("scripts/hopeless.lua", HOPELESS);
    seat.set(|settings| settings.deals = Deals::Winnable);
    seat.enter(&["hopeless"]);
    seat.tap(KeyCode::KeyC);
    seat.wait(|seat| seat.session().is_open());
    assert!(seat.said().starts_with("No winnable deal turned up"), "{}", seat.said());

    seat.order(Order::NewDeal);
    seat.request(Request::DealAny);
    seat.play("t1-c1");
}

#[test]
fn the_table_says_when_a_deal_is_easier_than_was_asked_for() {
    // Every card has a pile of its own, so there is nothing to search.
    let script = "return variant { name = 'Open', foundations = { count = 4, build = up_in_suit }, \
                  tableau = { count = 52, deal = 1 } }";
    for (deals, said) in
        [(Deals::Easy, ""), (Deals::Hard, "No hard deal turned up in time; this one is easy")]
    {
        let mut seat = Seat::new();
        seat.write("scripts/open.lua", script);
        seat.set(|settings| settings.deals = deals);
        seat.sit(&["open"]);
        assert_eq!(seat.said(), said);
    }
}

#[test]
fn the_daily_deal_is_the_date() {
    assert_eq!(daily_deal(jiff::civil::date(2027, 3, 9)).get(), 20_270_309);
    let mut seat = Seat::dealt("klondike", 1);
    let before = daily_deal(jiff::Zoned::now().date());
    seat.order(Order::Daily);
    let today = before..=daily_deal(jiff::Zoned::now().date());
    assert!(today.contains(&seat.game().deal().unwrap()));
}

#[test]
fn a_game_id_is_read_as_people_pass_it_on() {
    let read = |text| DealId::read(text).map(|id| id.to_string());
    for text in [
        "bakers-game#617",
        " Bakers-Game #617\r\n",
        "\u{feff}“bakers-game:617”",
        "bakers game deal 617.",
        "parlour play solitaire bakers-game --deal=617",
    ] {
        assert_eq!(read(text).as_deref(), Ok("bakers-game#617"), "{text}");
    }
    assert_eq!(read("11,982").as_deref(), Ok("#11982"));
    for text in ["", "#", "klondike", "0", "-5", "8589934592", "golf#1e3", "../golf.lua#1", "\0"] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn a_pasted_id_opens_its_game_and_a_wrong_one_changes_nothing() {
    use crate::ui::{Dialog, Panels};
    let mut seat = Seat::dealt("klondike", 1);
    for (text, source, deal) in
        [("glof#9", "klondike", 1), ("golf#9", "golf", 9), ("31", "golf", 31)]
    {
        seat.edit::<Panels>().dialog = Some(Dialog::deal(text));
        seat.frames(3);
        seat.tap(KeyCode::Enter);
        seat.frames(2);
        assert_eq!((seat.session().source(), seat.game().deal().unwrap().get()), (source, deal));
    }
}
