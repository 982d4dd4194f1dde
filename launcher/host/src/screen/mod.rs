//! Which game is open, and whether it is paused.

mod launch;
mod quit;
mod scope;

use bevy::ecs::message::{MessageCursor, MessageRegistry, ShouldUpdateMessages};
use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;
use bevy::window::WindowFocused;

pub use launch::Launch;
pub use quit::Quit;
pub use scope::GameScope;

use crate::frames::PaceFrames;
use crate::registry::Registry;
use crate::{Frames, GameId};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Pause>()
        .add_plugins(quit::plugin)
        .add_systems(
            StateTransition,
            switch_games.in_set(StateTransitionSystems::TransitionSchedules),
        )
        .add_systems(OnEnter(Pause::Paused), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnExit(Pause::Paused), |mut time: ResMut<Time<Virtual>>| time.unpause())
        .add_systems(PreUpdate, pause_on_focus_loss)
        .add_systems(
            Last,
            (expire_messages.run_if(in_state(Pause::Paused)), follow_transitions)
                .before(PaceFrames),
        );
}

/// What the window shows. A game's `OnExit` also runs when the player quits.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The launcher's own pages.
    #[default]
    Launcher,
    /// A game.
    Playing(GameId),
}

impl Screen {
    /// The game that is open, if any.
    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Launcher => None,
            Self::Playing(id) => Some(id),
        }
    }
}

/// Whether the open game is paused. Virtual time, and so `FixedUpdate`, stops while it is.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Playing(_))]
pub enum Pause {
    /// The game has the input.
    #[default]
    Running,
    /// The pause menu has it.
    Paused,
}

/// A run condition: this game is open, paused or not.
pub fn playing(id: GameId) -> impl FnMut(Res<State<Screen>>) -> bool + Clone {
    move |screen| *screen == id.screen()
}

/// A run condition: this game is open and not paused.
pub fn running(
    id: GameId,
) -> impl FnMut(Res<State<Screen>>, Option<Res<State<Pause>>>) -> bool + Clone {
    move |screen, pause| {
        *screen == id.screen() && pause.is_some_and(|pause| *pause == Pause::Running)
    }
}

/// Triggered between one screen's `OnExit` and the next one's `OnEnter`.
#[derive(Event)]
pub(crate) struct ScreenChanged(pub Screen);

fn switch_games(world: &mut World, mut cursor: Local<MessageCursor<StateTransitionEvent<Screen>>>) {
    let Some(change) = cursor.read(world.resource()).last().cloned() else { return };
    if change.exited == change.entered && !change.allow_same_state_transitions {
        return;
    }
    let registry = world.resource::<Registry>().clone();
    let game_of = |screen: Option<Screen>| registry.find(screen?.game()?);
    if let Some(game) = game_of(change.exited) {
        scope::leave(world, game.id);
        launch::remove_arguments(world, game);
    }
    world.trigger(ScreenChanged(change.entered.unwrap_or_default()));
    if let Some(game) = game_of(change.entered) {
        launch::insert_arguments(world, game);
        scope::enter(world, game.id);
    }
}

fn pause_on_focus_loss(
    mut changes: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    screen: Res<State<Screen>>,
    registry: Res<Registry>,
    mut pause: ResMut<NextState<Pause>>,
) {
    let Some(change) = changes.read().last() else { return };
    // A new window reports that it lacks the focus before it first gets it.
    let lost = std::mem::replace(&mut *had_focus, change.focused) && !change.focused;
    let game = screen.game().and_then(|id| registry.find(id));
    if lost && game.is_some_and(|game| game.pause_on_focus_loss) {
        NextState::set_if_neq(&mut pause, Pause::Paused);
    }
}

/// Bevy drops old messages only after a fixed tick, and there are none while paused.
fn expire_messages(mut registry: ResMut<MessageRegistry>) {
    registry.should_update = ShouldUpdateMessages::Ready;
}

fn follow_transitions(
    screen: Res<NextState<Screen>>,
    pause: Res<NextState<Pause>>,
    frames: Res<Frames>,
) {
    if !matches!((&*screen, &*pause), (NextState::Unchanged, NextState::Unchanged)) {
        frames.next();
    }
}
