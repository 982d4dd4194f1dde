//! The scene of `scene/game.lua` as a game in Rust, and a timer for the frames of either.

use bevy::window::PresentMode;
use parlour::prelude::*;

const SCENE: GameId = GameId::new("scene");
const GO: Action = Action::new("go", "Go", &[]);
/// What the bar of a game in Lua leaves of the window, so that both fill as many pixels.
const SIZE: Vec2 = Vec2::new(1280.0, 672.0);
const WARM_UP_FRAMES: usize = 30;
const TIMED_FRAMES: usize = 120;

pub struct ScenePlugin;

impl GamePlugin for ScenePlugin {
    fn game(&self) -> Game {
        Game::new(SCENE, "Scene")
    }
}

impl Plugin for ScenePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Time::<Fixed>::from_hz(60.0))
            .add_systems(OnEnter(SCENE.screen()), spawn_balls)
            .add_systems(FixedUpdate, bounce)
            .add_systems(Update, |frames: Res<Frames>| frames.next());
    }
}

#[derive(Component)]
struct Velocity(Vec2);

fn spawn_balls(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let ball = images.add(image_from_png(include_bytes!("scene/ball.png")).unwrap());
    for index in (1..=2_000_u16).map(f32::from) {
        let place = Vec2::new(37.0, 91.0) * index % SIZE - SIZE / 2.0;
        let velocity = Velocity(Vec2::new(index % 7.0 - 3.5, index % 5.0 - 2.5));
        let place = Transform::from_translation(place.extend(index / 1e3));
        commands.spawn((Sprite::from_image(ball.clone()), place, velocity));
    }
}

fn bounce(mut balls: Query<(&mut Transform, &mut Velocity)>) {
    for (mut place, mut velocity) in &mut balls {
        place.translation += velocity.0.extend(0.0);
        let outside = place.translation.truncate().abs().cmpgt(SIZE / 2.0);
        velocity.0 = Vec2::select(outside, -velocity.0, velocity.0);
    }
}

/// Sets the scene going, prints the microseconds of each frame, and quits.
pub struct FrameTimer;

impl Plugin for FrameTimer {
    fn build(&self, app: &mut App) {
        app.add_systems(Last, time_frames);
    }
}

fn time_frames(
    time: Res<Time<Real>>,
    mut window: Single<&mut Window>,
    mut actions: ResMut<Actions>,
    now: Res<NowPlaying>,
    mut frames: Local<usize>,
    mut exit: MessageWriter<AppExit>,
) {
    *frames += 1;
    if window.present_mode != PresentMode::AutoNoVsync {
        window.present_mode = PresentMode::AutoNoVsync;
    }
    if *frames <= WARM_UP_FRAMES {
        return actions.trigger(GO);
    }
    assert!(
        now.status.starts_with("Scene") && now.status.matches(',').count() < 2,
        "{}",
        now.status
    );
    println!("{}", time.delta().as_micros());
    if *frames == WARM_UP_FRAMES + TIMED_FRAMES {
        exit.write(AppExit::Success);
    }
}
