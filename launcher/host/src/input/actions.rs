//! What a game's player can do, and is doing.

use bevy::prelude::*;

use super::binding::{Binding, Device};
use super::controls::Controls;
use super::devices::{Change, Inputs, Source};
use crate::registry::Registry;
use crate::screen::ScreenChanged;
use crate::{GuiState, Pause, Screen};

/// Something that the player can do, with its default bindings. The player can rebind it.
///
/// Escape, F1, F11, Ctrl+Q and the pad's Start and Select are the host's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    pub(super) id: &'static str,
    name: &'static str,
    pub(super) defaults: &'static [Binding],
    repeating: bool,
}

impl Action {
    /// An action with a name for players. The id is stored, so it must never change.
    pub const fn new(id: &'static str, name: &'static str, defaults: &'static [Binding]) -> Self {
        Self { id, name, defaults, repeating: false }
    }

    /// Makes it come again in [`Actions::in_order`] while it is held, as typing does.
    #[must_use]
    pub const fn repeating(mut self) -> Self {
        self.repeating = true;
        self
    }

    /// Its name for players.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its bindings before the player changes them.
    pub const fn defaults(self) -> &'static [Binding] {
        self.defaults
    }
}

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
    down: Vec<(Source, Action)>,
    /// This frame's presses, and whether each is a repeat.
    fired: Vec<(Action, bool)>,
    device: Device,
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
        best.map(|(binding, _)| binding.to_string()).unwrap_or_default()
    }

    fn press(&mut self, source: Source, pressed: Binding) {
        let is_bound = |wanted| self.bindings.iter().any(|(binding, _)| *binding == wanted);
        // Shift spoils no plain binding. Nor do Ctrl and Alt, where the player plays with them.
        let plays_with_modifiers = self.bindings.iter().any(|(binding, _)| binding.is_modifier());
        let wanted =
            if !is_bound(pressed) && (plays_with_modifiers || !pressed.ctrl && !pressed.alt) {
                Binding::plain(pressed.input)
            } else {
                pressed
            };
        for &(_, action) in self.bindings.iter().filter(|(binding, _)| *binding == wanted) {
            self.down.push((source, action));
            self.fired.push((action, false));
        }
    }

    fn bind(&mut self, screen: Screen, registry: &Registry, controls: &Controls) {
        self.bindings.clear();
        let Some(game) = screen.game().and_then(|id| registry.find(id)) else { return };
        for &action in &game.actions {
            let bindings = controls.bindings(game.id, action);
            self.bindings.extend(bindings.iter().map(|&binding| (binding, action)));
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
) {
    let actions = &mut *actions;
    if controls.is_changed() {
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
