//! What a game's player is doing.

use bevy::prelude::*;

use super::bindings::Controls;
use crate::frames::Frames;
use crate::gui::GuiState;
use crate::input::{Action, Binding, Change, Device, Inputs, KeyboardLayout, Source};
use crate::registry::Registry;
use crate::screen::{Pause, Screen, ScreenChanged};

/// The state of the open game's actions, updated before `Update`.
///
/// All are silent while the game is paused or a dialog has the input, for a click on egui, and for
/// a key that is still down from before.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::{prelude::*, testing::TestApp};
/// # const MAZE: GameId = GameId::new("maze");
/// # struct MazePlugin;
/// # impl GamePlugin for MazePlugin { fn game(&self) -> Game { Game::new(MAZE, "Maze").actions([RUN]) } }
/// # impl Plugin for MazePlugin { fn build(&self, _: &mut App) {} }
/// # let data = tempfile::tempdir().unwrap();
/// # let mut app = TestApp::new(MazePlugin, data.path());
/// const RUN: Action = Action::new("run", "Run", &[Binding::key(KeyCode::Space)]);
///
/// app.enter(&[]);
/// app.key(KeyCode::Space, true);
/// app.frames(2);
/// let actions = app.world().resource::<Actions>();
/// assert!(actions.held(RUN) && !actions.just_pressed(RUN));
/// assert_eq!(actions.label(RUN), "Space");
/// ```
#[derive(Resource, Default)]
pub struct Actions {
    bindings: Vec<(Binding, Action)>,
    /// The bindings that the player chose.
    chosen: Vec<Binding>,
    down: Vec<(Source, Action)>,
    /// This frame's presses, and whether each is a repeat.
    fired: Vec<(Action, bool)>,
    /// Presses from buttons on the screen, which wait for the game to have the input.
    triggered: Vec<Action>,
    device: Device,
    keyboard: KeyboardLayout,
}

impl Actions {
    /// Whether it is down, or was at any time in this frame.
    pub fn held(&self, action: Action) -> bool {
        self.down.iter().any(|(_, down)| down.id == action.id) || self.just_pressed(action)
    }

    /// Whether it went down in this frame, however briefly.
    pub fn just_pressed(&self, action: Action) -> bool {
        self.fired.iter().any(|(fired, repeat)| fired.id == action.id && !repeat)
    }

    /// This frame's presses, and the repeats of [repeating](Action::repeating) actions, in order.
    pub fn in_order(&self) -> impl Iterator<Item = Action> {
        let wanted = self.fired.iter().filter(|(action, repeat)| !repeat || action.repeating);
        wanted.map(|(action, _)| *action)
    }

    /// What to press for it, such as "Ctrl+Z", on the device in use. Empty if it is unbound.
    pub fn label(&self, action: Action) -> String {
        let on_pad = self.device == Device::Pad;
        let bindings = self.bindings.iter().filter(|(_, bound)| bound.id == action.id);
        let best =
            bindings.min_by_key(|(binding, _)| (Device::of(*binding) == Device::Pad) != on_pad);
        best.map(|(binding, _)| self.keyboard.label(*binding)).unwrap_or_default()
    }

    /// Presses it once, in the next frame in which the game has the input, as a button on the screen
    /// would.
    pub fn trigger(&mut self, action: Action) {
        self.triggered.push(action);
    }

    fn press(&mut self, source: Source, meant: Binding) {
        let is_bound = |wanted: &Binding| self.bindings.iter().any(|(bound, _)| bound == wanted);
        // Shift spoils no plain binding. Nor do Ctrl and Alt, where the player plays with them.
        let plays_with_modifiers = self.bindings.iter().any(|(binding, _)| binding.is_modifier());
        let forgiving = plays_with_modifiers || !meant.ctrl && !meant.alt;
        let readings = source.readings(meant, &self.chosen);
        let plain =
            readings.iter().filter(|_| forgiving).map(|reading| Binding::plain(reading.input));
        let Some(wanted) = readings.iter().copied().chain(plain).find(is_bound) else { return };
        for &(_, action) in self.bindings.iter().filter(|(binding, _)| *binding == wanted) {
            self.down.push((source, action));
            self.fired.push((action, false));
        }
    }

    fn bind(&mut self, screen: Screen, registry: &Registry, controls: &Controls) {
        self.bindings.clear();
        self.chosen.clear();
        let Some(game) = screen.game().and_then(|id| registry.find(id)) else { return };
        for &action in &game.actions {
            let bindings = controls.bindings(game.id, action);
            self.bindings.extend(bindings.iter().map(|&binding| (binding, action)));
            self.chosen
                .extend(bindings.iter().filter(|binding| !action.defaults.contains(binding)));
        }
    }
}

pub(super) fn start_afresh(
    change: On<ScreenChanged>,
    mut actions: ResMut<Actions>,
    registry: Res<Registry>,
    controls: Res<Controls>,
) {
    actions.down.clear();
    actions.fired.clear();
    actions.triggered.clear();
    actions.bind(change.0, &registry, &controls);
}

pub(super) fn update(
    mut actions: ResMut<Actions>,
    inputs: Res<Inputs>,
    gui: Res<GuiState>,
    screen: Res<State<Screen>>,
    pause: Option<Res<State<Pause>>>,
    next_pause: Res<NextState<Pause>>,
    registry: Res<Registry>,
    controls: Res<Controls>,
    keyboard: Res<KeyboardLayout>,
) {
    let actions = &mut *actions;
    actions.keyboard.clone_from(&keyboard);
    if controls.is_changed() || registry.is_changed() {
        actions.bind(**screen, &registry, &controls);
    }
    actions.device = inputs.device;
    actions.fired.clear();
    let pausing = matches!(
        *next_pause,
        NextState::Pending(Pause::Paused) | NextState::PendingIfNeq(Pause::Paused)
    );
    if gui.holds_input() || pausing || pause.is_none_or(|pause| *pause == Pause::Paused) {
        actions.down.clear();
        return;
    }
    actions.fired.extend(actions.triggered.drain(..).map(|action| (action, false)));
    for change in &inputs.changes {
        match *change {
            Change::Press(_, _, Some(place)) if gui.covers(place) => {}
            Change::Press(_, binding, _) if Controls::host_use(binding).is_some() => {}
            Change::Press(source, binding, _) => actions.press(source, binding),
            Change::Repeat(source, _) => {
                let held = actions.down.iter().filter(|(down, _)| *down == source);
                actions.fired.extend(held.map(|&(_, action)| (action, true)));
            }
            Change::Release(source) => actions.down.retain(|(down, _)| *down != source),
        }
    }
}

/// A button that was drawn in this frame takes effect in the next.
pub(super) fn follow_triggers(actions: Res<Actions>, gui: Res<GuiState>, frames: Res<Frames>) {
    if !actions.triggered.is_empty() && !gui.holds_input() {
        frames.next();
    }
}
