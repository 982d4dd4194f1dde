//! Saved games, the clock, and the record that each round leaves.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use parlour_host::testing::leaks;
use parlour_host::{Figure, Outcome, Records};

use super::seat::Seat;
use crate::orders::{Order, Request};
use crate::ui::{Dialog, Panels};
use crate::{SOLITAIRE, SolitairePlugin};

const LAST_CARD: &str =
    "tableau: KS; foundation: A-KC; foundation: A-KD; foundation: A-KH; foundation: A-QS";

fn outcomes(seat: &Seat) -> Vec<(&str, Outcome)> {
    seat.rounds().iter().map(|round| (round.variant.as_str(), round.outcome)).collect()
}

#[test]
fn leaving_leaks_nothing() {
    assert_eq!(leaks(SolitairePlugin, tempfile::tempdir().unwrap().path()), [""; 0]);
}

#[test]
fn each_move_is_saved_without_leaving() {
    let mut seat = Seat::dealt("freecell", 1);
    seat.play("t1-c1");
    let saved = |seat: &Seat| fs::read_to_string(seat.path("saves/freecell.ron"));
    seat.wait(|seat| saved(seat).is_ok_and(|text| text.contains("t1-c1")));
}

#[test]
fn each_variant_keeps_its_game_and_the_last_comes_back_playable() {
    let mut seat = Seat::dealt("klondike", 5);
    seat.play("s1 s1");
    seat.request(Request::Open("freecell".into(), "1".parse().ok()));
    seat.play("t1-c1 t1-c2");
    seat.order(Order::Undo);

    let mut seat = seat.reopen(true);
    assert_eq!(seat.get::<Records>().in_progress(SOLITAIRE), Some("FreeCell, 0%"));
    seat.sit(&[]);
    assert!(seat.game().can_redo());
    seat.drag("t2", "c3");
    assert_eq!(seat.history(), "t1-c1 t2-c3");
    seat.request(Request::Open("klondike".into(), None));
    assert_eq!(seat.history(), "s1 s1");
    assert_eq!(outcomes(&seat), [], "leaving and switching only suspend a round");
}

#[test]
fn a_round_is_lost_once_and_only_if_it_was_touched() {
    let mut seat = Seat::dealt("klondike-draw-three", 5);
    let start = seat.session().position().clone();
    seat.order(Order::Restart);
    seat.play("s1");
    seat.order(Order::Restart);
    assert_eq!(seat.session().position(), &start);
    seat.order(Order::NewDeal);
    seat.request(Request::Open("klondike".into(), None));
    seat.play("s1");
    seat.order(Order::NewDeal);
    seat.order(Order::NewDeal);
    assert_eq!(
        outcomes(&seat),
        [("klondike-draw-three", Outcome::Lost), ("klondike", Outcome::Lost)]
    );
    assert_eq!(seat.rounds()[0].again, ["klondike-draw-three", "--deal", "5"]);
}

#[test]
fn a_win_is_recorded_once_however_often_it_is_undone() {
    let mut seat = Seat::at("freecell", LAST_CARD);
    seat.click_on("KS");
    seat.order(Order::Undo);
    let mut seat = seat.reopen(true);
    seat.sit(&[]);
    seat.click_on("KS");
    assert!(seat.game().is_won());
    let mut seat = seat.reopen(true);
    assert_eq!(seat.get::<Records>().in_progress(SOLITAIRE), None);
    seat.sit(&[]);
    assert!(seat.session().is_open(), "a won game gives way to a new deal");
    assert_eq!(outcomes(&seat), [("freecell", Outcome::Won)]);
    assert_eq!(seat.rounds()[0].get(Figure::PERCENT), Some(100.0));
}

#[test]
fn asking_for_a_deal_resumes_it_or_gives_up_the_other() {
    let mut seat = Seat::dealt("klondike", 5);
    seat.play("s1");
    seat.sit(&["klondike", "--deal", "5"]);
    assert_eq!((seat.history().as_str(), seat.rounds().len()), ("s1", 0));
    seat.sit(&["klondike", "--deal", "6"]);
    assert_eq!(seat.history(), "");
    assert_eq!(outcomes(&seat), [("klondike", Outcome::Lost)]);
}

#[test]
fn a_game_well_under_way_is_given_up_only_after_a_question() {
    let mut seat = Seat::dealt("klondike", 5);
    seat.play(&["s1"; 10].join(" "));
    for (answer, rounds) in [(KeyCode::Escape, 0), (KeyCode::Enter, 1)] {
        seat.tap(KeyCode::F2);
        assert!(matches!(seat.get::<Panels>().dialog, Some(Dialog::GiveUp(Order::NewDeal))));
        seat.frames(2);
        seat.tap(answer);
        seat.frames(2);
        assert_eq!(seat.rounds().len(), rounds);
    }
}

#[test]
fn the_clock_runs_from_the_first_move_while_the_player_is_there() {
    let mut seat = Seat::dealt("klondike", 5);
    seat.set_frame_time(Duration::from_secs(1));
    let gain = |seat: &mut Seat| {
        seat.frames(3);
        let before = seat.game().elapsed();
        seat.frames(5);
        (seat.game().elapsed() - before).as_secs()
    };
    assert_eq!(gain(&mut seat), 0);
    seat.play("s1");
    assert_eq!(gain(&mut seat), 5);
    seat.focus(false);
    assert_eq!(gain(&mut seat), 0);
    seat.focus(true);
    assert_eq!(gain(&mut seat), 5);
    seat.tap(KeyCode::Escape);
    assert_eq!(gain(&mut seat), 0);

    let elapsed = seat.game().elapsed();
    let mut seat = seat.reopen(true);
    seat.enter(&[]);
    assert_eq!(seat.game().elapsed().as_secs(), elapsed.as_secs());
}

#[test]
fn a_save_that_does_not_open_is_reported_and_kept() {
    let illegal = r#"(version: 1, variant: "klondike", start: Deal(1), steps: ["t1-t1"])"#;
    for text in ["", "(version: 1, vari", illegal, "(version: 99)"] {
        let mut seat = Seat::new();
        seat.write("saves/klondike.ron", text);
        seat.sit(&["klondike"]);
        seat.play("s1");
        seat.leave();
        assert!(seat.notices().concat().contains("klondike.ron"), "{text}");
        let mut files = fs::read_dir(seat.path("saves")).unwrap();
        assert!(
            files.any(|file| fs::read_to_string(file.unwrap().path()).unwrap() == text),
            "{text}"
        );
    }
}

#[test]
fn an_ignored_save_outlives_a_look_at_the_table() {
    let mut seat = Seat::dealt("klondike", 5);
    seat.play("s1");
    let mut seat = seat.reopen(false);
    seat.sit(&[]);
    assert_eq!(seat.history(), "");
    let mut seat = seat.reopen(true);
    seat.sit(&[]);
    assert_eq!(seat.history(), "s1");

    let mut seat = seat.reopen(false);
    seat.sit(&[]);
    seat.play("s1 s1");
    seat.sit(&[]);
    assert_eq!(seat.history(), "s1 s1", "a game of this run is not ignored");
}

#[test]
fn the_settings_of_the_first_release_open_whole() {
    use crate::settings::*;
    let seat = Seat::new().reopen(true);
    seat.write("settings.ron", include_str!("settings-1.ron"));
    let mut seat = seat.reopen(true);
    let expected = SolitaireSettings {
        felt: crate::art::Felt::Wine,
        plain_cloth: true,
        back: crate::art::Back::Peacock,
        four_colours: true,
        left_handed: true,
        speed: Speed::Fast,
        tap: Tap::Selects,
        highlight_movable: true,
        collect: Collecting::All,
        finish: false,
        power_moves: false,
        deals: Deals::Hard,
        confirm: false,
        still_winnable: false,
        timer: false,
        percent: false,
        scoring: Scoring::Vegas,
        favourites: ["golf".into(), "yukon".into()].into(),
        variant: Some("yukon".into()),
    };
    assert_eq!(seat.notices(), [""; 0]);
    assert_eq!(*seat.get::<SolitaireSettings>(), expected);
}
