//! Stack: drop each sliding block onto the tower. What hangs over is cut off.
//!
//! This is the smallest real Parlour game, and the template for new ones.

use parlour::prelude::*;
use serde::{Deserialize, Serialize};

const STACK: GameId = GameId::new("stack");
const DROP: Action = Action::new(
    "drop",
    "Drop the block",
    &[
        Binding::key(KeyCode::Space),
        Binding::mouse(MouseButton::Left),
        Binding::pad(GamepadButton::South),
    ],
);
const HEIGHT: Figure = Figure::new("height", "Height");

const SAVE: &str = "tower.ron";
const BLOCK: Vec2 = Vec2::new(260.0, 32.0);
const SWING: f32 = 280.0;
/// A drop this close counts as perfect, and loses nothing.
const PERFECT: f32 = 7.0;

fn main() -> std::process::ExitCode {
    Parlour::named("Stack", env!("CARGO_PKG_VERSION")).game(StackPlugin).run()
}

struct StackPlugin;

impl GamePlugin for StackPlugin {
    fn game(&self) -> Game {
        Game::new(STACK, "Stack")
            .summary("Drop each block onto the tower. What hangs over is lost.")
            .picture(include_bytes!("tile.png"))
            .settings::<StackSettings>()
            .actions([DROP])
            .figures([HEIGHT])
            .pause_on_focus_loss()
    }
}

impl Plugin for StackPlugin {
    fn build(&self, app: &mut App) {
        app.init_game_resource::<Art>(STACK)
            .init_game_resource::<Tower>(STACK)
            .add_systems(OnEnter(STACK.screen()), build_tower)
            .add_systems(Update, (drop_block, slide_block).chain().run_if(running(STACK)))
            .add_systems(EguiPrimaryContextPass, show_height.run_if(playing(STACK)));
    }
}

#[derive(Resource, Serialize, Deserialize, Clone, Default, PartialEq)]
struct StackSettings {
    brisk: bool,
}

impl Settings for StackSettings {
    fn page(&mut self, ui: &mut egui::Ui) {
        widgets::toggle(ui, "Brisk", "Blocks slide faster", &mut self.brisk);
    }
}

/// Files that are part of the program, so that it needs none beside it.
#[derive(Resource)]
struct Art {
    floor: Handle<Image>,
    land: Sound,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let floor = image_from_png(include_bytes!("floor.png")).expect("it is a PNG file");
        let land = Sound::from_wav(include_bytes!("land.wav")).expect("it is a WAV file");
        Self { floor: world.add_asset(floor), land }
    }
}

/// The game in progress, which is saved after each drop.
#[derive(Resource, Serialize, Deserialize, Default)]
struct Tower {
    /// The left and right edges of each block that has been dropped.
    floors: Vec<(f32, f32)>,
    /// How far the sliding block is through its swing, in radians.
    phase: f32,
    #[serde(skip)]
    fallen: bool,
}

impl Stored for Tower {
    const VERSION: u32 = 1;
}

const GROUND: (f32, f32) = (-BLOCK.x / 2.0, BLOCK.x / 2.0);

impl Tower {
    fn top(&self) -> (f32, f32) {
        self.floors.last().copied().unwrap_or(GROUND)
    }
}

#[derive(Component)]
struct Sliding;

/// A block between two edges. It is despawned when the player leaves.
fn block(art: &Art, (left, right): (f32, f32), floor: usize) -> impl Bundle {
    let sprite = Sprite {
        rect: Some(Rect::new(left - GROUND.0, 0.0, right - GROUND.0, BLOCK.y - 2.0)),
        color: Color::hsl((20.0 + floor as f32 * 9.0) % 360.0, 0.7, 0.62),
        ..Sprite::from_image(art.floor.clone())
    };
    (sprite, Transform::from_xyz((left + right) / 2.0, floor as f32 * BLOCK.y, 0.0), STACK.scoped())
}

fn build_tower(
    mut tower: ResMut<Tower>,
    art: Res<Art>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    if storage.loads_games() {
        *tower = storage.game(STACK).load(SAVE).unwrap_or_default();
    }
    for (floor, &edges) in [GROUND].iter().chain(&tower.floors).enumerate() {
        commands.spawn(block(&art, edges, floor));
    }
    commands.spawn((block(&art, tower.top(), tower.floors.len() + 1), Sliding));
}

fn slide_block(
    mut tower: ResMut<Tower>,
    mut sliding: Single<&mut Transform, With<Sliding>>,
    mut camera: Single<&mut Transform, (With<MainCamera>, Without<Sliding>)>,
    settings: Res<StackSettings>,
    frames: Res<Frames>,
) {
    let speed = (1.4 + tower.floors.len() as f32 * 0.04) * if settings.brisk { 1.5 } else { 1.0 };
    tower.phase += speed * frames.delta_secs();
    sliding.translation.x = SWING * tower.phase.cos();
    camera.translation.y.smooth_nudge(&sliding.translation.y, 4.0, frames.delta_secs());
    // Nothing is drawn unless a game asks. With no sliding block, this system does not run.
    frames.next();
}

fn drop_block(
    actions: Res<Actions>,
    mut tower: ResMut<Tower>,
    sliding: Option<Single<(Entity, &Transform), With<Sliding>>>,
    settings: Res<StackSettings>,
    art: Res<Art>,
    storage: Res<Storage>,
    mut records: ResMut<Records>,
    mut sounds: ResMut<Sounds>,
    mut commands: Commands,
) {
    if !actions.just_pressed(DROP) {
        return;
    }
    let Some((entity, place)) = sliding.as_deref() else {
        return commands.queue(Launch::new(STACK));
    };
    commands.entity(*entity).despawn();
    let (left, right) = tower.top();
    let miss = place.translation.x - (left + right) / 2.0;
    let miss = if miss.abs() < PERFECT { 0.0 } else { miss };
    let top = (left + miss.max(0.0), right + miss.min(0.0));
    tower.fallen = top.0 >= top.1;
    if tower.fallen {
        let (mode, title) = if settings.brisk { ("brisk", "Brisk") } else { ("calm", "Calm") };
        let round = Round::new(mode, Outcome::Finished).title(title);
        records.record(STACK, round.figure(HEIGHT, tower.floors.len() as f64));
        records.set_continue(STACK, None);
        return storage.game(STACK).remove(SAVE);
    }
    tower.floors.push(top);
    let height = tower.floors.len();
    tower.phase = height as f32 * std::f32::consts::PI;
    commands.spawn(block(&art, top, height));
    commands.spawn((block(&art, top, height + 1), Sliding));
    sounds.play_with(&art.land, 1.0, if miss == 0.0 { 2.0 } else { 1.0 });
    storage.game(STACK).save(SAVE, &*tower);
    records.set_continue(STACK, Some(format!("Floor {height}")));
}

fn show_height(gui: Gui, tower: Res<Tower>, actions: Res<Actions>) {
    let verb = if tower.fallen { "to build again" } else { "to drop" };
    let area = egui::Area::new("height".into()).anchor(egui::Align2::CENTER_TOP, [0.0, 40.0]);
    area.interactable(false).show(&gui.ctx(), |ui| {
        ui.vertical_centered(|ui| {
            ui.label(egui::RichText::new(tower.floors.len().to_string()).font(theme::title(64.0)));
            ui.weak(format!("{} {verb}", actions.label(DROP)));
        });
    });
}

#[cfg(test)]
mod tests {
    use parlour::host::testing::{TestApp, leaks};

    use super::*;

    #[test]
    fn a_block_that_misses_ends_the_round() {
        let data = tempfile::tempdir().unwrap();
        let mut app = TestApp::new(StackPlugin, data.path());
        app.enter(&[]);
        app.frames(64); // A quarter of a swing: the block is over the tower.
        app.tap(KeyCode::Space);
        app.tap(KeyCode::Space); // The next is still at the far end.
        let summary = app.world().resource::<Records>().summary(STACK, Some("calm"));
        assert_eq!((summary.played, summary.best(HEIGHT)), (1, Some(1.0)));

        app.tap(KeyCode::Space);
        assert_eq!(app.world().resource::<Tower>().floors, []);
    }

    #[test]
    fn a_block_that_lands_is_heard_and_saved() {
        let data = tempfile::tempdir().unwrap();
        let mut app = TestApp::new(StackPlugin, data.path());
        app.enter(&[]);
        app.frames(64);
        app.tap(KeyCode::Space);
        let [heard] = &app.sounds()[..] else { panic!("one sound plays") };
        assert!(heard.is(&app.world().resource::<Art>().land));

        let mut next_day = TestApp::new(StackPlugin, data.path());
        assert_eq!(next_day.world().resource::<Records>().in_progress(STACK), Some("Floor 1"));
        next_day.enter(&[]);
        assert_eq!(next_day.world().resource::<Tower>().floors.len(), 1);
    }

    #[test]
    fn it_leaves_nothing_behind() {
        let data = tempfile::tempdir().unwrap();
        assert_eq!(leaks(StackPlugin, data.path()), [""; 0]);
    }
}
