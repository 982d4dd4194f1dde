//! The window's size and modes.

use bevy::prelude::*;
use bevy::window::{Monitor, PresentMode, WindowMode};
use parlour_host::launcher::Games;
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;

use crate::toy::*;

fn window(app: &mut TestApp) -> Window {
    let world = app.world_mut();
    world.query::<&Window>().single(world).unwrap().clone()
}

/// Starts on a 1080p monitor, and gives the window before any frame and after the first.
fn start_at_scale(data: &Data, scale_factor: f64) -> [Window; 2] {
    #[derive(Resource)]
    struct AsCreated(Window);
    let mut games = Games::default();
    games.add(Toy);
    let plug_in_monitor = move |app: &mut App| {
        let world = app.world_mut();
        world.spawn(Monitor {
            name: None,
            physical_width: 1920,
            physical_height: 1080,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor,
            video_modes: Vec::new(),
        });
        let created = world.query::<&Window>().single(world).unwrap().clone();
        world.insert_resource(AsCreated(created));
    };
    let mut app = TestApp::with_games(games, Storage::at(data.path("")), plug_in_monitor);
    [app.world().resource::<AsCreated>().0.clone(), window(&mut app)]
}

#[test]
fn the_first_window_leaves_room_on_its_monitor() {
    let size = |scale| start_at_scale(&Data::new(), scale)[1].size();
    assert_eq!([size(1.0), size(1.5)], [Vec2::new(1280.0, 720.0), Vec2::new(1088.0, 612.0)]);
}

#[test]
fn a_start_in_full_screen_has_its_size_to_go_back_to() {
    let data = Data::new();
    ["settings.ron", "session.ron"].iter().for_each(|name| data.write(name, sample(name)));
    let [created, shown] = start_at_scale(&data, 1.0);
    assert_eq!((created.mode, created.size()), (WindowMode::Windowed, Vec2::new(1000.0, 640.0)));
    assert!(matches!(shown.mode, WindowMode::BorderlessFullscreen(_)));
}

#[test]
fn vsync_is_the_mode_that_never_tears() {
    assert_eq!(window(&mut Data::new().start()).present_mode, PresentMode::Fifo);
}
