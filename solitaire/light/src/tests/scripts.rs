//! Users' scripts: listing, searching, reporting and reloading.

use std::collections::BTreeSet;
use std::fs;

use parlour_dark::{Library, Listing};
use parlour_platform::jobs::Cancel;

use super::seat::{Seat, pile};
use crate::scripts::{Catalogue, Scripts, Shelf};

/// The tableau above the cells.
const LAYOUT: &str = r#"(places: [
    (piles: "t1-t8", at: (0, 0), fan: Down),
    (piles: "c1-c3", at: (0, 3)),
    (piles: "f1-f4", at: (4, 3)),
])"#;

fn with_cells(count: u8) -> String {
    format!(
        "return variant {{ name = 'Mine', extends = 'freecell', cells = {{ count = {count} }} }}"
    )
}

fn cells(seat: &Seat) -> usize {
    seat.session().variant().piles().filter(|cell| cell.kind == pile("c1").kind).count()
}

fn fault(seat: &Seat) -> Option<&str> {
    seat.get::<Scripts>().fault(seat.session())
}

fn mine() -> Seat {
    let mut seat = Seat::new();
    seat.write("scripts/mine.lua", with_cells(3));
    seat.sit(&["mine", "--deal", "1"]);
    seat
}

fn ids(games: Vec<&Listing>) -> Vec<&str> {
    games.into_iter().map(|game| game.id.as_str()).collect()
}

#[test]
fn the_catalogue_is_searched_by_any_name_and_sorted_by_play() {
    let catalogue = Catalogue::of(&Library::shipped(), &Cancel::default());
    for (search, first) in
        [("PATIENCE", "klondike"), ("bakers doz", "bakers-dozen"), ("free cell", "freecell")]
    {
        assert_eq!(ids(catalogue.search(search))[0], first);
    }
    assert_eq!(ids(catalogue.search("zzz")), [""; 0]);

    let favourites = BTreeSet::from(["yukon".to_owned(), "gone".to_owned()]);
    let played =
        |id: &str| [("golf", 2), ("yukon", 7)].iter().find(|g| g.0 == id).map_or(0, |g| g.1);
    let shelf = |shelf| ids(catalogue.shelf(&shelf, &favourites, played));
    assert_eq!(shelf(Shelf::All).len(), 111, "the benchmark settings are left out");
    assert_eq!(shelf(Shelf::ByPlayed)[..3], ["yukon", "golf", "accordion"]);
    assert_eq!(shelf(Shelf::Favourites), ["yukon"]);
    assert!(shelf(Shelf::Group("Spider".into())).contains(&"spider"));
}

#[test]
fn broken_and_refused_scripts_are_reported_and_the_others_are_listed() {
    let mut seat = Seat::new();
    seat.write("scripts/broken.lua", "return variant {\n  name = = 1 }");
    seat.write("scripts/golf.lua", with_cells(1));
    seat.write("scripts/mine.lua", with_cells(2));
    seat.sit(&[]);
    seat.wait(|seat| seat.get::<Scripts>().catalogue().is_some());
    assert!(seat.notices().concat().contains("2 scripts were left out"));
    let catalogue = seat.get::<Scripts>().catalogue().unwrap();
    assert!(catalogue.faults[0].contains("`golf` belongs to a shipped game"));
    assert!(catalogue.faults[1].contains("broken.lua:2:"));
    assert_eq!(ids(catalogue.search("mine"))[0], "mine");
}

#[test]
fn a_saved_script_reloads_and_an_error_leaves_the_last_good_version_in_play() {
    let mut seat = mine();
    seat.play("t1-c1");
    seat.write("scripts/mine.lua", "-- a comment\nreturn variant { name = }");
    seat.wait(|seat| fault(seat).is_some_and(|fault| fault.contains("mine.lua:2:")));
    seat.drag("t1", "c2");

    seat.write("scripts/mine.lua", with_cells(5));
    seat.wait(|seat| cells(seat) == 5);
    seat.drag("t1", "c5");
    assert_eq!((seat.history().as_str(), fault(&seat)), ("t1-c1 t1-c2 t1-c5", None));
}

#[test]
fn a_saved_layout_reloads_or_names_its_line() {
    let mut seat = mine();
    let place = |seat: &Seat| seat.table().base(pile("t1"));
    let before = place(&seat);
    seat.write("scripts/mine.ron", "(\n\n  pilez: [])");
    seat.wait(|seat| fault(seat).is_some_and(|fault| fault.contains("mine.ron:3:")));
    assert_eq!(place(&seat), before);
    seat.write("scripts/mine.ron", LAYOUT);
    seat.wait(|seat| fault(seat).is_none());
    assert!(place(&seat).centre.y < seat.table().base(pile("c1")).centre.y);
}

#[test]
fn a_game_that_no_longer_fits_its_script_is_kept_and_dealt_again() {
    let mut seat = mine();
    seat.play("t1-c3");
    seat.write("scripts/mine.lua", with_cells(2));
    seat.wait(|seat| cells(seat) == 2);
    assert_eq!((seat.history().as_str(), seat.game().deal().unwrap().get()), ("", 1));
    seat.leave();
    assert!(seat.notices().concat().contains("t1-c3"));
    let mut files = fs::read_dir(seat.path("saves")).unwrap();
    assert!(files.any(|file| fs::read_to_string(file.unwrap().path()).unwrap().contains("t1-c3")));
}

#[test]
fn a_game_whose_script_is_gone_waits_for_its_return() {
    let mut seat = mine();
    seat.play("t1-c3");
    let mut seat = seat.reopen(true);
    fs::remove_file(seat.path("scripts/mine.lua")).unwrap();
    seat.sit(&[]);
    assert!(seat.notices().concat().contains("no variant `mine`"));
    assert_eq!(seat.session().source(), crate::scripts::first_game());
    seat.leave();
    seat.write("scripts/mine.lua", with_cells(3));
    seat.sit(&["mine"]);
    assert_eq!(seat.history(), "t1-c3");
}

#[test]
fn a_script_opened_by_path_reloads_and_keeps_clear_of_its_namesake() {
    let mut seat = Seat::dealt("freecell", 1);
    seat.play("t1-c1");
    let elsewhere = tempfile::tempdir().unwrap();
    let path = elsewhere.path().join("freecell.lua");
    let script = Library::shipped().script_text("freecell").unwrap();
    fs::write(&path, &script).unwrap();
    seat.sit(&[path.to_str().unwrap(), "--deal", "2"]);
    seat.play("t2-c2");
    fs::write(&path, script.replace("FreeCell", "Copy")).unwrap();
    seat.wait(|seat| seat.session().variant().name() == "Copy");
    seat.sit(&["freecell"]);
    assert_eq!((seat.history().as_str(), seat.rounds().len()), ("t1-c1", 0));
}
