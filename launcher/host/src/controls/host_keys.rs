//! What the host itself does with a key.

use bevy::prelude::*;

use super::bindings::{ESCAPE, FULL_SCREEN, HELP, PAUSE, QUIT};
use crate::gui::GuiState;
use crate::input::{Action, Inputs};
use crate::quit::Quit;
use crate::screen::Pause;
use crate::settings::Preferences;

/// The player asked to see the controls, or to put them away.
#[derive(Message)]
pub struct HelpRequested;

pub(super) fn handle(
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
