//! The mouse and fingers, as a game sees them.

use bevy::input::InputSystems;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::gui::GuiState;
use crate::screen::{Pause, ScreenChanged};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pointers>()
        .add_observer(|_: On<ScreenChanged>, mut pointers: ResMut<Pointers>| {
            pointers.events.clear();
            pointers.held.clear();
        })
        .add_systems(PreUpdate, gather.after(InputSystems));
}

/// The mouse, or one finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PointerId {
    /// The mouse, with its left button.
    Mouse,
    /// A finger, for as long as it is down.
    Finger(u64),
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    /// It went down on the game.
    Pressed,
    /// It moved. The mouse does so with its button up too.
    Moved,
    /// It was let go, wherever that was.
    Released,
    /// It was taken from the game: by a pause, a dialog, or the loss of the focus.
    Cancelled,
}

/// One thing that a pointer did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerEvent {
    /// Which pointer.
    pub id: PointerId,
    /// What it did.
    pub phase: PointerPhase,
    /// Where, in logical pixels from the window's top left.
    pub position: Vec2,
}

/// The mouse and fingers, updated before `Update`.
///
/// Every press ends in a release or is cancelled. There is none on egui, none while the game is
/// paused or a dialog has the input, and none for the click that opened or resumed the game.
#[derive(Resource, Default)]
pub struct Pointers {
    events: Vec<PointerEvent>,
    held: Vec<(PointerId, Vec2)>,
    mouse: Vec2,
    hovering: bool,
}

impl Pointers {
    /// What happened in this frame, in order.
    pub fn events(&self) -> &[PointerEvent] {
        &self.events
    }

    /// The pointers that are down, oldest first, with their places.
    pub fn held(&self) -> &[(PointerId, Vec2)] {
        &self.held
    }

    /// Where the mouse is, if it is in the window.
    pub fn mouse(&self) -> Option<Vec2> {
        self.hovering.then_some(self.mouse)
    }

    fn add(&mut self, id: PointerId, phase: PointerPhase, position: Vec2) {
        let held = self.held.iter().position(|(held, _)| *held == id);
        match (phase, held) {
            (PointerPhase::Pressed, None) => self.held.push((id, position)),
            (PointerPhase::Moved, Some(index)) => self.held[index].1 = position,
            (PointerPhase::Moved, None) if id == PointerId::Mouse => {}
            (PointerPhase::Released | PointerPhase::Cancelled, Some(index)) => {
                self.held.remove(index);
            }
            _ => return,
        }
        self.events.push(PointerEvent { id, phase, position });
    }

    fn cancel_all(&mut self) {
        let cancel = |(id, position)| PointerEvent { id, phase: PointerPhase::Cancelled, position };
        self.events.extend(self.held.drain(..).map(cancel));
    }

    fn read(&mut self, event: &WindowEvent) -> Option<(PointerId, PointerPhase, Vec2)> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                (self.mouse, self.hovering) = (moved.position, true);
                return Some((PointerId::Mouse, PointerPhase::Moved, self.mouse));
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let down = click.state.is_pressed();
                let phase = if down { PointerPhase::Pressed } else { PointerPhase::Released };
                return Some((PointerId::Mouse, phase, self.mouse));
            }
            WindowEvent::TouchInput(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => PointerPhase::Pressed,
                    TouchPhase::Moved => PointerPhase::Moved,
                    TouchPhase::Ended => PointerPhase::Released,
                    TouchPhase::Canceled => PointerPhase::Cancelled,
                };
                return Some((PointerId::Finger(touch.id), phase, touch.position));
            }
            WindowEvent::CursorLeft(_) => self.hovering = false,
            WindowEvent::WindowFocused(focus) if !focus.focused => self.cancel_all(),
            _ => {}
        }
        None
    }
}

fn gather(
    mut pointers: ResMut<Pointers>,
    mut events: MessageReader<WindowEvent>,
    gui: Res<GuiState>,
    pause: Option<Res<State<Pause>>>,
) {
    pointers.events.clear();
    let has_input = pause.is_some_and(|pause| *pause == Pause::Running) && !gui.holds_input();
    if !has_input {
        pointers.cancel_all();
    }
    for event in events.read() {
        match pointers.read(event).filter(|_| has_input) {
            Some((_, PointerPhase::Pressed, position)) if gui.covers(position) => {}
            Some((id, phase, position)) => pointers.add(id, phase, position),
            None => {}
        }
    }
}
