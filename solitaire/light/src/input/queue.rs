//! Takes the player's inputs in order, and sends the commands that they make.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use parlour_host::prelude::*;

use super::actions::{command_for, steer_of};
use super::gesture::{Gestures, Touch};
use super::pointer::LONG_PRESS;
use crate::action::TableAction;
use crate::game_id::SOLITAIRE;
use crate::phase::Phase;
use crate::settings::SolitaireSettings;
use crate::state::fitted::FittedLayout;
use crate::state::hand::Hand;
use crate::state::session::{FromSession, SessionState, ToSession};

pub fn plugin(app: &mut App) {
    app.add_message::<TableAction>()
        .init_game_resource::<Waiting>(SOLITAIRE)
        .init_game_resource::<Gestures>(SOLITAIRE)
        .init_game_resource::<Hand>(SOLITAIRE)
        .add_systems(Update, send_actions.in_set(Phase::Prepare))
        .add_systems(Update, (gather, interpret).chain().in_set(Phase::Input))
        .add_systems(Update, show_hand.in_set(Phase::Follow));
}

#[derive(Clone, Copy)]
enum PlayerInput {
    Pointer(PointerPhase, Touch),
    Action(TableAction),
}

impl PlayerInput {
    /// Whether its meaning depends on where the cards are.
    fn points_at_cards(self) -> bool {
        match self {
            PlayerInput::Pointer(..) => true,
            PlayerInput::Action(action) => steer_of(action).is_some(),
        }
    }
}

/// A player can be faster than the frames, and a gesture must see what the last one did.
#[derive(Resource, Default)]
struct Waiting(VecDeque<PlayerInput>);

fn send_actions(actions: Res<Actions>, mut messages: MessageWriter<TableAction>) {
    messages.write_batch(actions.in_order().filter_map(TableAction::of));
}

fn gather(
    pointers: Res<Pointers>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    actions: Res<Actions>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut asked: MessageReader<TableAction>,
    mut gestures: ResMut<Gestures>,
    mut waiting: ResMut<Waiting>,
) {
    gestures.peeking = actions.held(TableAction::Peek.action());
    if gestures.peeking && buttons.get_just_pressed().len() > 0 {
        gestures.steering = false;
    }
    for event in pointers.events() {
        let point = event.position * window.scale_factor();
        let touch = Touch { finger: event.id, point, time: time.elapsed_secs() };
        waiting.0.push_back(PlayerInput::Pointer(event.phase, touch));
    }
    waiting.0.extend(asked.read().copied().map(PlayerInput::Action));
}

fn interpret(
    session: Res<SessionState>,
    fitted: Res<FittedLayout>,
    settings: Res<SolitaireSettings>,
    pause: Res<State<Pause>>,
    gui: Res<GuiState>,
    frames: Res<Frames>,
    mut gestures: ResMut<Gestures>,
    mut waiting: ResMut<Waiting>,
    mut commands: MessageWriter<ToSession>,
) {
    if *pause == Pause::Paused || gui.holds_input() || fitted.resized {
        gestures.drop_all();
    }
    let Some(table) = &fitted.table else { return waiting.0.clear() };
    let (current, mut sent) = (session.current(), false);
    while let Some(input) = waiting.0.pop_front_if(|input| !(sent && input.points_at_cards())) {
        let command = match input {
            PlayerInput::Pointer(PointerPhase::Pressed, touch) => {
                gestures.press(touch, current, table)
            }
            PlayerInput::Pointer(PointerPhase::Released, touch) => {
                gestures.release(touch, settings.tap, current, table)
            }
            PlayerInput::Pointer(PointerPhase::Moved, touch) => {
                gestures.slide(touch, table);
                None
            }
            PlayerInput::Pointer(PointerPhase::Cancelled, _) => {
                gestures.drop_all();
                None
            }
            PlayerInput::Action(action) => command_for(action, &mut gestures, current, table),
        };
        sent |= command.map(|command| commands.write(ToSession(command))).is_some();
    }
    if !waiting.0.is_empty() {
        frames.next();
    }
}

fn show_hand(
    mut events: MessageReader<FromSession>,
    session: Res<SessionState>,
    fitted: Res<FittedLayout>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    mut gestures: ResMut<Gestures>,
    mut hand: ResMut<Hand>,
) {
    let (current, time) = (session.current(), time.elapsed_secs());
    events.read().for_each(|event| gestures.follow(event, current));
    let now = fitted.table.as_ref().map(|table| gestures.hand(time, current, table));
    // What waited for the hand goes on in the next frame.
    if hand.holding && !now.is_some_and(|now| now.holding) {
        frames.next();
    }
    hand.set_if_neq(now.unwrap_or_default());
    if gestures.awaits_long_press(time) {
        frames.after(Duration::from_secs_f32(LONG_PRESS / 3.0));
    }
}
