//! Packs that come and go while the launcher runs.

use std::path::Path;

use bevy::prelude::*;
use parlour_host::OpenFile;
use parlour_host::prelude::*;
use parlour_packs::RecordsChoice;

use crate::launcher::{Launcher, TOY, pack_of, packs, toy};

/// Drops a file on the window, and gives the notices that follow or none once it asks.
fn drop_file(launcher: &mut Launcher, bytes: &[u8]) -> Vec<String> {
    let (folder, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let path = folder.path().join("toy.parlour");
    std::fs::write(&path, bytes).unwrap();
    launcher.world_mut().write_message(OpenFile(path));
    launcher.wait_until(|launcher| {
        notices = launcher.notices();
        !notices.is_empty() || launcher.world().resource::<GuiState>().holds_input()
    });
    notices
}

fn zip(fields: &str, data: &Path) -> Vec<u8> {
    pack_of(&toy(fields, ""), data).to_zip().unwrap()
}

#[test]
fn a_pack_that_is_dropped_appears_at_once_and_a_bad_one_says_why() {
    let data = tempfile::tempdir().unwrap();
    let mut launcher = Launcher::new(data.path());
    let refusal = "Nothing was installed. toy.parlour: it is damaged, or is not a zip file.";
    assert_eq!(drop_file(&mut launcher, b"PK"), [refusal]);
    let refusal =
        "Nothing was installed. toy.parlour: the id \"maze\" belongs to Maze, which is built in.";
    assert_eq!(drop_file(&mut launcher, &zip("id = 'maze'", data.path())), [refusal]);
    assert_eq!(launcher.games(), ["Maze"]);

    assert_eq!(drop_file(&mut launcher, &zip("", data.path())), ["Installed Toy 1."]);
    assert_eq!(launcher.games(), ["Maze", "Toy"]);
    launcher.open(TOY, &["--seed", "7"]);
    assert_eq!(launcher.status(), "Toy, seed 7, taps 0, ready");
}

#[test]
fn an_id_in_use_is_asked_about_and_its_records_go_as_the_player_says() {
    // The buttons are Cancel, Give it my records and Start afresh.
    for (tabs, name, rounds) in [(0, "Toy", 1), (1, "Other", 1), (2, "Other", 0)] {
        let data = tempfile::tempdir().unwrap();
        let mut launcher = Launcher::playing(&toy("", ""), data.path());
        launcher.tap(KeyCode::Space);
        launcher.open(TOY, &[]);
        assert_eq!(drop_file(&mut launcher, &zip("name = 'Other'", data.path())), [""; 0]);
        for key in std::iter::repeat_n(KeyCode::Tab, tabs).chain([KeyCode::Enter]) {
            launcher.tap(key);
            launcher.frames(4);
        }
        assert_eq!((launcher.games(), launcher.rounds(TOY).len()), (vec!["Maze", name], rounds));
    }
}

#[test]
fn the_launcher_follows_what_another_copy_installs_and_removes() {
    let data = tempfile::tempdir().unwrap();
    let (mut launcher, pack) = (Launcher::new(data.path()), pack_of(&toy("", ""), data.path()));
    packs(data.path()).install(&pack, RecordsChoice::Keep).unwrap();
    launcher.wait_until(|launcher| launcher.games() == ["Maze", "Toy"]);
    launcher.open(TOY, &[]);
    launcher.tap(KeyCode::Space);
    packs(data.path()).remove(&pack.listing).unwrap();
    launcher.wait_until(|launcher| launcher.games() == ["Maze"]);
    assert_eq!(*launcher.world().resource::<State<Screen>>(), Screen::Launcher);
    assert_eq!(launcher.rounds(TOY).len(), 1);
}
