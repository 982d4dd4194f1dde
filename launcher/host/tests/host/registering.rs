//! Games that come and go while the launcher runs.

use bevy::prelude::*;
use parlour_host::launcher::{Registry, Reload};
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;
use parlour_host::{Register, Setting, SettingKind, SettingValue, SettingValues, Unregister};

use crate::toy::*;

/// As if all of it had been read from a file.
fn snake(name: &str) -> (Game, GameId, Action, Figure) {
    let text = |text: &str| text.to_owned();
    let id = GameId::from_text(&text("snake")).unwrap();
    let turn = Action::from_text(&text("turn"), &text("Turn"), &[Binding::key(KeyCode::KeyT)]);
    let length = Figure::from_text(&text("length"), &text("Length"), &text("m"));
    let setting =
        |id, kind, default| Setting { id: text(id), name: text(id), help: text(""), kind, default };
    let settings = [
        setting("walls", SettingKind::Switch, SettingValue::Switch(true)),
        setting("speed", SettingKind::Number(1.0..=9.0), SettingValue::Number(3.0)),
    ];
    (Game::new(id, name).actions([turn]).figures([length]).setting_list(settings), id, turn, length)
}

fn names(app: &TestApp) -> Vec<String> {
    app.world().resource::<Registry>().iter().map(|game| game.name.clone()).collect()
}

#[test]
fn a_registered_game_plays_and_finds_its_rounds_again_after_its_removal() {
    let data = Data::new();
    let mut app = data.start();
    let (game, id, turn, length) = snake("Snake");
    Register(game).try_apply(app.world_mut()).unwrap();
    app.world_mut().commands().queue(Launch::new(id));
    app.frames(2);
    app.key(KeyCode::KeyT, true);
    app.frames(1);
    assert!(app.world().resource::<Actions>().just_pressed(turn));
    let round = Round::new("classic", Outcome::Finished).figure(length, 12.0);
    app.world_mut().resource_mut::<Records>().record(id, round);
    let piece = app.world_mut().spawn(id.scoped()).id();

    app.world_mut().commands().queue(Unregister(id));
    app.frames(2);
    assert_eq!((names(&app), pause(&app)), (vec!["Toy".into()], None));
    assert!(app.world().get_entity(piece).is_err());

    for name in ["Snake", "Snake II"] {
        Register(snake(name).0).try_apply(app.world_mut()).unwrap();
    }
    assert_eq!(names(&app), ["Toy", "Snake II"]);
    assert_eq!(app.world().resource::<Records>().summary(id, None).best(length), Some(12.0));
}

#[test]
fn a_built_in_game_can_be_neither_replaced_nor_removed() {
    let data = Data::new();
    let mut app = data.start();
    app.world_mut().commands().queue(Register(Game::new(TOY, "Impostor")));
    app.world_mut().commands().queue(Unregister(TOY));
    app.frames(1);
    assert_eq!(names(&app), ["Toy"]);
    assert!(app.notices()[0].contains("both have the id"));
}

#[test]
fn listed_settings_are_read_one_by_one() {
    let data = Data::new();
    data.write("snake/settings.ron", "(\n  walls: false, // mine\n  speed: 99,\n)");
    let mut app = data.start();
    let (game, id, ..) = snake("Snake");
    Register(game).try_apply(app.world_mut()).unwrap();
    let values = app.world().resource::<SettingValues>().of(id).clone();
    assert_eq!(values["walls"], SettingValue::Switch(false));
    assert_eq!(values["speed"], SettingValue::Number(3.0));
    assert!(app.notices()[0].contains("`speed: 99`"));
}

#[test]
fn a_reload_takes_up_what_an_import_has_written() {
    let data = Data::new();
    let mut app = data.start();
    SAMPLES.iter().for_each(|name| data.write(name, sample(name)));
    app.world_mut().commands().queue(Reload);
    app.frames(1);
    assert_eq!(rounds(&app).len(), 3);
    assert_eq!(app.world().resource::<ToySettings>().lives, 5);
    assert_eq!(app.world().resource::<Preferences>().zoom, 1.25);
}
