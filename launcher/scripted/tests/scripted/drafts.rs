//! `parlour play FOLDER`.

use bevy::prelude::*;

use crate::launcher::{Launcher, toy};

#[test]
fn each_save_is_loaded_and_a_mistake_waits_for_the_next() {
    let (data, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let save = |text: &str| std::fs::write(folder.path().join("game.lua"), text).unwrap();
    save("return }");
    let (mut launcher, id) = Launcher::with_draft(data.path(), Some(folder.path()));
    launcher.open(id.unwrap(), &["--seed", "7"]);
    assert!(launcher.status().contains("game.lua:1: unexpected symbol"), "{}", launcher.status());

    save(&toy("", ""));
    launcher.wait_until(|launcher| launcher.status() == "Toy, seed 7, taps 0, ready");
    let canvas = launcher.on_canvas(Vec2::ONE);
    save(&toy("", "\n\n) "));
    launcher.wait_until(|launcher| launcher.status().contains("game.lua:5:"));
    assert_eq!(launcher.on_canvas(Vec2::ONE), canvas);

    save(&toy("name = 'Renamed'", "").replace("'Space'", "'J'"));
    launcher.wait_until(|launcher| launcher.games() == ["Maze", "Renamed"]);
    launcher.tap(KeyCode::KeyJ);
    launcher.leave();
    assert_eq!(launcher.rounds(id.unwrap())[0].note, "Seed 7, left");
    assert!(!data.path().join("toy").exists());
}
