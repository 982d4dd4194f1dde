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

const BLOCK: Vec2 = Vec2::new(260.0, 32.0);
const SWING: f32 = 280.0;
/// A drop this close counts as perfect, and loses nothing.
const PERFECT: f32 = 7.0;

fn main() -> std::process::ExitCode {
    Parlour::new().game(StackPlugin).run()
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
        app.init_game_resource::<Tower>(STACK)
            .add_systems(OnEnter(STACK.screen()), lay_foundation)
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

#[derive(Resource, Default)]
struct Tower {
    height: u16,
    /// The left and right edges of the top block.
    top: (f32, f32),
    /// How far the sliding block is through its swing, in radians.
    phase: f32,
    fallen: bool,
}

#[derive(Component)]
struct Sliding;

/// A block between two edges. It is despawned when the player leaves.
fn block((left, right): (f32, f32), floor: u16) -> impl Bundle {
    let colour = Color::hsl((20.0 + f32::from(floor) * 9.0) % 360.0, 0.7, 0.62);
    let place = Transform::from_xyz((left + right) / 2.0, f32::from(floor) * BLOCK.y, 0.0);
    (Sprite::from_color(colour, Vec2::new(right - left, BLOCK.y - 2.0)), place, STACK.scoped())
}

fn lay_foundation(mut tower: ResMut<Tower>, mut commands: Commands) {
    tower.top = (-BLOCK.x / 2.0, BLOCK.x / 2.0);
    commands.spawn(block(tower.top, 0));
    commands.spawn((block(tower.top, 1), Sliding));
}

fn slide_block(
    mut tower: ResMut<Tower>,
    mut sliding: Single<&mut Transform, With<Sliding>>,
    mut camera: Single<&mut Transform, (With<MainCamera>, Without<Sliding>)>,
    settings: Res<StackSettings>,
    frames: Res<Frames>,
) {
    let speed = (1.4 + f32::from(tower.height) * 0.04) * if settings.brisk { 1.5 } else { 1.0 };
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
    let (left, right) = tower.top;
    let miss = place.translation.x - (left + right) / 2.0;
    let miss = if miss.abs() < PERFECT { 0.0 } else { miss };
    tower.top = (left + miss.max(0.0), right + miss.min(0.0));
    tower.fallen = tower.top.0 >= tower.top.1;
    if tower.fallen {
        let (mode, title) = if settings.brisk { ("brisk", "Brisk") } else { ("calm", "Calm") };
        let round = Round::new(mode, Outcome::Finished).title(title);
        return records.record(STACK, round.figure(HEIGHT, tower.height.into()));
    }
    tower.height += 1;
    tower.phase = f32::from(tower.height) * std::f32::consts::PI;
    commands.spawn(block(tower.top, tower.height));
    commands.spawn((block(tower.top, tower.height + 1), Sliding));
    let pitch = if miss == 0.0 { 5_500.0 } else { 2_750.0 };
    sounds.play(&Sound::synth(0.2, |t| 0.4 * (pitch * t).sin() * (-25.0 * t).exp()));
}

fn show_height(gui: Gui, tower: Res<Tower>, actions: Res<Actions>) {
    let verb = if tower.fallen { "to build again" } else { "to drop" };
    let area = egui::Area::new("height".into()).anchor(egui::Align2::CENTER_TOP, [0.0, 40.0]);
    area.interactable(false).show(&gui.ctx(), |ui| {
        ui.vertical_centered(|ui| {
            ui.label(egui::RichText::new(tower.height.to_string()).font(theme::title(64.0)));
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
        assert_eq!(app.world().resource::<Tower>().height, 0);
    }

    #[test]
    fn it_leaves_nothing_behind() {
        let data = tempfile::tempdir().unwrap();
        assert_eq!(leaks(StackPlugin, data.path()), [""; 0]);
    }
}
