//! Ending the program, once everything is saved.

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowFocused, WindowOccluded};

use crate::abilities::Abilities;
use crate::frames::{Frames, PaceFrames};
use crate::screen::Screen;
use crate::storage::{SaveNow, Storage};

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Last, SaveChanges.before(PaceFrames))
        .add_systems(PreUpdate, (quit_on_close, warn_of_sudden_end).after(InputSystems))
        .add_systems(Last, leave_game_on_exit.before(SaveChanges))
        .add_systems(Last, finish_quitting.after(SaveChanges).before(PaceFrames));
}

/// Where the host saves what has changed. It must not put that off after a [`SaveNow`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SaveChanges;

/// A command that leaves the open game, so that it saves, and then ends the program.
///
/// If something cannot be written, the program goes on with an [`Unsaved`].
#[derive(Resource)]
pub struct Quit;

impl Command for Quit {
    type Out = ();

    fn apply(self, world: &mut World) {
        if world.resource::<Abilities>().quit {
            world.insert_resource(self);
            world.write_message(SaveNow);
        }
    }
}

/// Why quitting stopped. The player may [`Quit`] again, quit anyway by `AppExit`, or remove this.
#[derive(Resource)]
pub struct Unsaved(pub String);

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.queue(Quit);
    }
}

fn warn_of_sudden_end(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut keys: MessageReader<KeyboardInput>,
    mut save: MessageWriter<SaveNow>,
) {
    let is_cmd = |key: &&KeyboardInput| key.logical_key == Key::Super && key.state.is_pressed();
    let signs = focus.read().filter(|change| !change.focused).count()
        + occlusion.read().filter(|change| change.occluded).count()
        + keys.read().filter(|key| !key.repeat).filter(is_cmd).count();
    if signs > 0 {
        save.write(SaveNow);
    }
}

fn finish_quitting(
    quit: Option<Res<Quit>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    storage: Res<Storage>,
    frames: Res<Frames>,
    mut commands: Commands,
) {
    let Some(quit) = quit else { return };
    frames.next();
    // One whole frame passes first, so that whatever waits for `Quit` has seen it.
    if *screen != Screen::Launcher || quit.is_added() {
        return NextState::set_if_neq(&mut next, Screen::Launcher);
    }
    commands.remove_resource::<Quit>();
    match storage.flush() {
        Ok(()) => drop(commands.write_message(AppExit::Success)),
        Err(reason) => commands.insert_resource(Unsaved(reason)),
    }
}

/// No frame follows an `AppExit`, whoever sent it.
fn leave_game_on_exit(world: &mut World) {
    if !world.resource::<Messages<AppExit>>().is_empty() {
        leave_game_now(world);
    }
}

/// Runs the open game's `OnExit` before it returns.
pub(crate) fn leave_game_now(world: &mut World) {
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Screen>>(), Screen::Launcher);
    world.run_schedule(StateTransition);
    world.write_message(SaveNow);
}
