//! What happens when a game opens, pauses or closes.

use bevy::ecs::message::{MessageCursor, MessageRegistry, ShouldUpdateMessages};
use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;
use bevy::window::{WindowFocused, WindowOccluded};

use crate::frames::{Frames, PaceFrames};
use crate::registry::Registry;
use crate::screen::{Pause, Screen, ScreenChanged};
use crate::{launch, scope};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Pause>()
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
    mut occlusion: MessageReader<WindowOccluded>,
    mut had_focus: Local<bool>,
    screen: Res<State<Screen>>,
    registry: Res<Registry>,
    mut pause: ResMut<NextState<Pause>>,
) {
    // A new window reports that it lacks the focus before it first gets it.
    let is_loss = |change: &WindowFocused| {
        std::mem::replace(&mut *had_focus, change.focused) && !change.focused
    };
    let hidden = occlusion.read().last().is_some_and(|change| change.occluded);
    let lost = changes.read().last().is_some_and(is_loss) || hidden && *had_focus;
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
