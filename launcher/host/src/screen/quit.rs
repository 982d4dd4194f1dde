//! Ending the program, once the open game has saved.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::Screen;
use crate::Frames;
use crate::frames::PaceFrames;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, quit_on_close).add_systems(Last, finish_quitting.before(PaceFrames));
}

/// A command that leaves the open game, so that it saves, and then ends the program.
#[derive(Resource)]
pub struct Quit;

impl Command for Quit {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
    }
}

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.queue(Quit);
    }
}

fn finish_quitting(
    quit: Option<Res<Quit>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    frames: Res<Frames>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(quit) = quit else { return };
    // One whole frame passes first, so that whatever waits for `Quit` has seen it.
    if *screen == Screen::Launcher && !quit.is_added() {
        exit.write(AppExit::Success);
    } else {
        NextState::set_if_neq(&mut next, Screen::Launcher);
        frames.next();
    }
}
