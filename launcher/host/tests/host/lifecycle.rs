//! Registering, entering, pausing, leaving and quitting.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler};
use bevy::window::{RequestRedraw, WindowCloseRequested, WindowOccluded};
use parlour_host::launcher::Games;
use parlour_host::prelude::*;
use parlour_host::testing::{TestApp, leaks};

use crate::toy::*;

const OTHER: GameId = GameId::new("other");

fn other() -> Game {
    Game::new(OTHER, "Other")
}

#[test]
fn mistakes_in_a_description_are_named_at_start_up() {
    const HOP: Action = Action::new("hop", "Hop", &[Binding::key(KeyCode::Space)]);
    const MENU: Action = Action::new("menu", "Menu", &[Binding::key(KeyCode::Escape)]);
    let mistake = |describe| {
        let mut games = Games::default();
        games.add(Toy);
        games.add(Custom(describe, |_| ()));
        games.check().unwrap_err()
    };
    assert_eq!(
        mistake(|| Game::new(TOY, "Copy")),
        r#"the games "Toy" and "Copy" both have the id "toy""#
    );
    assert_eq!(
        mistake(|| other().actions([JUMP, HOP])),
        r#"in the game "other", "jump" and "hop" are both bound to Space"#
    );
    assert_eq!(
        mistake(|| other().actions([MENU])),
        r#"in the game "other", "menu" is bound to Esc, which is kept for Pause"#
    );
    assert!(mistake(|| other().actions([HOP, HOP])).contains("two actions"));
    assert!(mistake(|| Game::new(GameId::new("../up"), "Up")).contains("lower-case"));
    assert!(mistake(|| Game::new(GameId::new("cache"), "Cache")).contains("Parlour's own use"));
}

#[test]
fn launching_the_open_game_starts_it_afresh_with_new_arguments() {
    let data = Data::new();
    let mut app = data.start();
    app.enter(&["--level", "3"]);
    app.tap(KeyCode::Escape);
    app.enter(&[]);
    assert_eq!(pause(&app), Some(Pause::Running));
    let world = app.world_mut();
    assert_eq!(world.resource::<Seen>().levels_left, [3]);
    assert_eq!(
        (world.resource::<Board>().level, world.query::<&Piece>().iter(world).count()),
        (1, 1)
    );
}

#[test]
fn refused_arguments_become_a_notice() {
    let data = Data::new();
    let mut app = data.start();
    app.world_mut().commands().queue(Launch::new(TOY).args(["--level", "10"]));
    app.frames(2);
    assert_eq!((app.notices(), pause(&app)), (vec!["there is no level 10".into()], None));
}

#[test]
fn losing_focus_pauses_and_stops_the_fixed_clock() {
    let data = Data::new();
    let mut app = data.start();
    app.enter(&[]);
    app.focus(false);
    app.frames(2);
    let ticks = |app: &TestApp| app.world().resource::<Seen>().ticks;
    let before = ticks(&app);
    app.frames(30);
    assert_eq!((pause(&app), ticks(&app)), (Some(Pause::Paused), before));
    app.leave();
    assert!(ticks(&app) > before);
}

#[test]
fn closing_the_window_lets_the_game_save_first() {
    let data = Data::new();
    let mut app = data.start();
    app.enter(&["--level", "2"]);
    app.world_mut().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
    for _ in 0..5 {
        app.frames(1);
        if app.should_exit().is_some() {
            return assert_eq!(app.world().resource::<Seen>().levels_left, [2]);
        }
        assert!(app.wants_frame(), "quitting must not wait for input");
    }
    panic!("it did not quit");
}

#[test]
fn frames_are_drawn_only_on_request() {
    let data = Data::new();
    let mut app = data.start();
    app.enter(&[]);
    app.tap(KeyCode::Escape);
    app.frames(5);
    assert!(!app.wants_frame());
    let requests: [fn(&mut World); 2] = [
        |world| world.resource::<Frames>().next(),
        |world| assert!(world.write_message(RequestRedraw).is_some()),
    ];
    for request in requests {
        request(app.world_mut());
        app.frames(1);
        assert!(app.wants_frame());
        app.frames(1);
        assert!(!app.wants_frame());
    }
}

#[test]
fn a_hidden_window_asks_for_no_frame_at_once() {
    let data = Data::new();
    let mut app = data.start();
    app.add_systems(Update, |frames: Res<Frames>| frames.next());
    for occluded in [true, false] {
        app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded });
        app.frames(3);
        assert_eq!(app.wants_frame(), !occluded);
    }
}

#[test]
fn an_exit_from_anywhere_lets_the_game_save_in_that_frame() {
    let data = Data::new();
    let mut app = data.start();
    app.enter(&["--level", "2"]);
    app.world_mut().write_message(AppExit::Success);
    app.frames(1);
    assert_eq!(app.world().resource::<Seen>().levels_left, [2]);
}

#[test]
fn a_lost_gpu_lets_the_game_save_before_the_exit() {
    let data = Data::new();
    let mut app = data.start();
    app.enter(&["--level", "2"]);
    let lost = RenderError { ty: ErrorType::DeviceLost, description: String::new(), source: None };
    let handle = app.world().resource::<RenderErrorHandler>().0;
    handle(&lost, app.world_mut(), &mut World::new());
    assert_eq!(app.world().resource::<Seen>().levels_left, [2]);
    assert_eq!(app.should_exit(), Some(AppExit::error()));
}

#[test]
fn a_game_is_warned_when_cmd_goes_down_and_when_the_focus_goes() {
    let data = Data::new();
    let mut app = data.start();
    app.enter(&[]);
    assert_eq!(take::<SaveNow>(&mut app).len(), 0);
    app.key_meaning(KeyCode::SuperLeft, Key::Super, true);
    assert_eq!(take::<SaveNow>(&mut app).len(), 1);
    app.focus(false);
    assert_eq!(take::<SaveNow>(&mut app).len(), 1);
}

#[test]
fn the_test_kit_reports_what_a_game_leaks() {
    fn litter(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
        commands.spawn(Sprite::from_image(images.add(Image::default())));
        commands.init_resource::<Seen>();
    }
    let data = Data::new();
    assert_eq!(leaks(Toy, data.0.path()), [""; 0]);
    let careless = Custom(other, |app| {
        app.add_systems(OnEnter(OTHER.screen()), litter);
    });
    assert_eq!(
        leaks(careless, data.0.path()),
        [
            "entities left by the first visit: 1",
            "images left by the first visit: 1",
            "resources left by the first visit: 1",
            "entities left by the second visit: 1",
            "images left by the second visit: 1",
        ]
    );
}
