//! Input: from devices, through bindings, to a game's actions and the host's own.

mod actions;
mod binding;
mod controls;
mod devices;

use bevy::gilrs::GilrsPlugin;
use bevy::input::InputSystems;
use bevy::prelude::*;

pub use actions::{Action, Actions};
pub(crate) use binding::Input;
pub use binding::{Binding, Device};
pub use controls::Controls;
pub(crate) use controls::check_defaults;
pub(crate) use devices::Change;
pub use devices::Inputs;

use crate::screen::Quit;
use crate::{Frames, GuiState, Pause, Preferences};

const ESCAPE: Binding = Binding::key(KeyCode::Escape);
const PAUSE: Action = Action::new("pause", "Pause", &[ESCAPE, Binding::pad(GamepadButton::Start)]);
const HELP: Action = Action::new(
    "help",
    "Show the controls",
    &[Binding::key(KeyCode::F1), Binding::pad(GamepadButton::Select)],
);
const FULL_SCREEN: Action =
    Action::new("full-screen", "Full screen", &[Binding::key(KeyCode::F11)]);
const QUIT: Action = Action::new("quit", "Quit", &[Binding::key(KeyCode::KeyQ).ctrl()]);

/// What works in every game. These cannot be rebound, so there is always a way out.
pub const HOST_CONTROLS: [Action; 4] = [PAUSE, HELP, FULL_SCREEN, QUIT];

pub(crate) fn plugin(app: &mut App) {
    if app.is_plugin_added::<GilrsPlugin>() {
        devices::wake_for_pads(app.world().resource::<Frames>().clone());
    }
    app.init_resource::<Inputs>()
        .init_resource::<Controls>()
        .init_resource::<Actions>()
        .add_message::<HelpRequested>()
        .add_observer(actions::start_afresh)
        .add_systems(
            PreUpdate,
            (devices::gather, obey_host_controls, actions::update)
                .chain()
                .in_set(ReadInput)
                .after(InputSystems),
        );
}

/// Where devices are read and actions updated.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadInput;

/// The player asked to see the controls, or to put them away.
#[derive(Message)]
pub struct HelpRequested;

fn obey_host_controls(
    inputs: Res<Inputs>,
    gui: Res<GuiState>,
    pause: Option<Res<State<Pause>>>,
    mut next_pause: ResMut<NextState<Pause>>,
    mut preferences: ResMut<Preferences>,
    mut help: MessageWriter<HelpRequested>,
    mut commands: Commands,
) {
    for binding in inputs.presses().filter(|_| !inputs.capturing) {
        let is = |action: Action| action.defaults.contains(&binding);
        // In a dialog or a menu, Escape is theirs.
        if is(PAUSE) && !(binding == ESCAPE && gui.holds_input()) {
            match pause.as_deref().map(State::get) {
                Some(Pause::Running) => next_pause.set(Pause::Paused),
                Some(Pause::Paused) => next_pause.set(Pause::Running),
                None => {}
            }
        } else if is(HELP) {
            help.write(HelpRequested);
        } else if is(FULL_SCREEN) {
            preferences.fullscreen ^= true;
        } else if is(QUIT) {
            commands.queue(Quit);
        }
    }
}
