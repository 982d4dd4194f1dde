//! From the player's devices to moves.

mod cursor;
mod hand;
mod obey;
mod pointer;

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use parlour_host::prelude::*;

pub use cursor::Steer;
pub use hand::Hand;
use pointer::LONG_PRESS;
pub use pointer::{Finger, Touch};

use crate::orders::{Order, Requests};
use crate::play::Session;
use crate::settings::SolitaireSettings;
use crate::view::Stage;
use crate::{SOLITAIRE, Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Touches>()
        .init_game_resource::<Hand>(SOLITAIRE)
        .init_game_resource::<Requests>(SOLITAIRE)
        .add_systems(Update, gather.before(Step::Input))
        .add_systems(Update, (handle_cards, obey::obey).chain().in_set(Step::Input));
}

/// What the mouse and fingers did in this frame, in order and in logical pixels.
#[derive(Resource, Default)]
struct Touches {
    list: Vec<(TouchPhase, Finger, Vec2)>,
    mouse: Vec2,
}

/// Runs on every screen, so that the click which opens or resumes the game is never taken for one
/// on the table.
fn gather(mut events: MessageReader<WindowEvent>, mut touches: ResMut<Touches>) {
    let Touches { list, mouse } = &mut *touches;
    list.clear();
    for event in events.read() {
        list.push(match event {
            WindowEvent::CursorMoved(moved) => {
                *mouse = moved.position;
                (TouchPhase::Moved, Finger::Mouse, *mouse)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let phase =
                    if click.state.is_pressed() { TouchPhase::Started } else { TouchPhase::Ended };
                (phase, Finger::Mouse, *mouse)
            }
            WindowEvent::TouchInput(touch) => {
                (touch.phase, Finger::Touch(touch.id), touch.position)
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                (TouchPhase::Canceled, Finger::Mouse, *mouse)
            }
            _ => continue,
        });
    }
}

fn handle_cards(
    touches: Res<Touches>,
    window: Single<&Window, With<PrimaryWindow>>,
    pause: Res<State<Pause>>,
    gui: Res<GuiState>,
    actions: Res<Actions>,
    buttons: Res<ButtonInput<MouseButton>>,
    settings: Res<SolitaireSettings>,
    stage: Res<Stage>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    mut hand: ResMut<Hand>,
    mut session: ResMut<Session>,
) {
    hand.peeking = actions.held(Order::Peek.action());
    let attending = *pause == Pause::Running && !gui.holds_input();
    let Some(table) = stage.table(&session).filter(|_| attending) else { return hand.drop_all() };
    if hand.peeking && buttons.get_just_pressed().len() > 0 {
        hand.steering = false;
    }
    let time = time.elapsed_secs();
    for &(phase, finger, place) in &touches.list {
        let touch = Touch { finger, point: place * window.scale_factor(), time };
        match phase {
            TouchPhase::Started if gui.covers(place) => {}
            TouchPhase::Started => hand.press(touch, &mut session, table),
            TouchPhase::Moved => hand.slide(touch, table),
            TouchPhase::Ended => hand.release(touch, settings.tap, &mut session, table),
            TouchPhase::Canceled => hand.drop_all(),
        }
    }
    if hand.awaits_long_press(time) {
        frames.after(Duration::from_secs_f32(LONG_PRESS / 3.0));
    }
}
