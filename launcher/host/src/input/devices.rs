//! Keyboards, mice, touches and gamepads, as one ordered list of presses and releases.

use std::collections::HashMap;
use std::time::Duration;

use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadEvent};
use bevy::input::keyboard::KeyboardInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::action::Action;
use super::binding::{Binding, Device, Input};
use super::keys::{is_digit, meaning};
use super::labels::KeyboardLayout;
use crate::frames::Frames;

/// How far the stick goes to count as a press, and how far back to count as a release.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.4;
const REPEAT_AFTER: Duration = Duration::from_millis(400);
const REPEAT_EVERY: Duration = Duration::from_millis(90);

/// What is physically down, so that a release finds its press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    Key(KeyCode),
    Mouse(MouseButton),
    Finger(u64),
    Pad(Entity, GamepadButton),
    Stick(Entity, GamepadButton),
}

impl Source {
    /// The bindings that a press may stand for, likeliest first.
    ///
    /// A key's place stands in for its meaning among the digits, and among the bindings that the
    /// player has `chosen`, since version 1 of their file kept all but letters by place.
    pub fn readings(self, meant: Binding, chosen: &[Binding]) -> Vec<Binding> {
        let Self::Key(place) = self else { return vec![meant] };
        let at_place = Binding { input: Input::Key(place), ..meant };
        let was_chosen = chosen.contains(&at_place) && !meant.is_letter();
        let mut readings = vec![Binding { input: Input::Place(place), ..meant }, meant];
        readings.extend(Some(at_place).filter(|_| was_chosen || is_digit(place)));
        readings
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    /// With the pointer's place, for a click or a touch.
    Press(Source, Binding, Option<Vec2>),
    Repeat(Source, Binding),
    Release(Source),
}

/// What the player's devices did in this frame.
#[derive(Resource, Default)]
pub struct Inputs {
    pub(crate) changes: Vec<Change>,
    /// With what each meant when it went down.
    down: HashMap<Source, Input>,
    pointer: Option<Vec2>,
    /// The pad button pressed last, and when it next repeats. Keys repeat by themselves.
    repeating: Option<(Source, Binding, Duration)>,
    /// A modifier key that has had no other key pressed with it.
    lone_modifier: Option<(Source, Binding)>,
    chosen: Option<(Source, Binding)>,
    /// The device pressed last.
    pub device: Device,
    /// While set, keys and pad buttons do nothing but show in [`Self::chosen`].
    pub capturing: bool,
}

impl Inputs {
    /// What the player pressed in this frame, as a binding. A modifier alone counts on release.
    pub fn chosen(&self) -> Option<Binding> {
        self.chosen.map(|(_, binding)| binding)
    }

    /// As [`chosen`](Self::chosen), but by the key's place for an action that steers.
    pub fn chosen_for(&self, action: Action) -> Option<Binding> {
        let steers = action.defaults.iter().any(|usual| matches!(usual.input, Input::Place(_)));
        Some(match self.chosen? {
            (Source::Key(place), binding) if steers && binding.types() => {
                Binding { input: Input::Place(place), ..binding }
            }
            (_, binding) => binding,
        })
    }

    /// Whether any key, button or finger is down.
    pub(crate) fn any_down(&self) -> bool {
        !self.down.is_empty()
    }

    pub(crate) fn presses(&self) -> impl Iterator<Item = Binding> {
        self.changes.iter().filter_map(|change| match change {
            Change::Press(_, binding, _) => Some(*binding),
            _ => None,
        })
    }

    fn with_modifiers(&self, input: Input) -> Binding {
        use KeyCode::*;
        let any = |keys: &[KeyCode]| {
            self.down.values().any(|down| keys.iter().any(|key| *down == Input::Key(*key)))
        };
        let plain = Binding::plain(input);
        if plain.is_modifier() || matches!(input, Input::Pad(_)) {
            return plain;
        }
        Binding {
            input,
            ctrl: any(&[ControlLeft, ControlRight, SuperLeft, SuperRight]),
            shift: any(&[ShiftLeft, ShiftRight]),
            alt: any(&[AltLeft, AltRight]),
        }
    }

    fn set(&mut self, source: Source, input: Input, down: bool) {
        if down { self.press(source, self.with_modifiers(input)) } else { self.release(source) }
    }

    fn press(&mut self, source: Source, binding: Binding) {
        if self.down.insert(source, binding.input).is_none() {
            let place = self.pointer.filter(|_| matches!(binding.input, Input::Mouse(_)));
            self.changes.push(Change::Press(source, binding, place));
            self.device = Device::of(binding);
            if binding.is_modifier() {
                self.lone_modifier = Some((source, binding));
            } else {
                (self.lone_modifier, self.chosen) = (None, Some((source, binding)));
            }
        } else if matches!(source, Source::Key(_)) {
            self.changes.push(Change::Repeat(source, binding));
        }
    }

    fn release(&mut self, source: Source) {
        if self.down.remove(&source).is_some() {
            self.changes.push(Change::Release(source));
            self.chosen = self.lone_modifier.take_if(|(lone, _)| *lone == source).or(self.chosen);
        }
    }

    fn release_all(&mut self, affected: impl Fn(&Source) -> bool) {
        self.lone_modifier = None;
        let released = self.down.extract_if(|source, _| affected(source));
        self.changes.extend(released.map(|(source, _)| Change::Release(source)));
    }

    fn read_key(&mut self, key: &KeyboardInput, keyboard: &mut KeyboardLayout) {
        let source = Source::Key(key.key_code);
        if !key.state.is_pressed() {
            return self.release(source);
        }
        // A repeat of a key that went down in another window is no press.
        if key.repeat && !self.down.contains_key(&source) {
            return;
        }
        if !self.down.values().any(|down| Binding::plain(*down).is_modifier()) {
            keyboard.learn(key);
        }
        let (meant, shift) = meaning(key.key_code, &key.logical_key);
        let binding = self.with_modifiers(Input::Key(meant));
        self.press(source, Binding { shift: shift.unwrap_or(binding.shift), ..binding });
    }

    fn read_window(&mut self, event: &WindowEvent, keyboard: &mut KeyboardLayout) {
        match event {
            WindowEvent::KeyboardInput(key) => self.read_key(key, keyboard),
            WindowEvent::MouseButtonInput(click) => {
                let button = click.button;
                self.set(Source::Mouse(button), Input::Mouse(button), click.state.is_pressed());
            }
            WindowEvent::TouchInput(touch) => {
                self.pointer = Some(touch.position);
                let down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
                self.set(Source::Finger(touch.id), Input::Mouse(MouseButton::Left), down);
            }
            WindowEvent::CursorMoved(cursor) => self.pointer = Some(cursor.position),
            WindowEvent::CursorLeft(_) => self.pointer = None,
            WindowEvent::WindowFocused(focus) if !focus.focused => self.release_all(|_| true),
            _ => {}
        }
    }

    fn read_stick(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        let (less, more) = match axis {
            GamepadAxis::LeftStickX => (GamepadButton::DPadLeft, GamepadButton::DPadRight),
            GamepadAxis::LeftStickY => (GamepadButton::DPadDown, GamepadButton::DPadUp),
            _ => return,
        };
        for (button, travel) in [(less, -value), (more, value)] {
            if !(STICK_RELEASE..STICK_PRESS).contains(&travel) {
                self.set(Source::Stick(pad, button), Input::Pad(button), travel >= STICK_PRESS);
            }
        }
    }

    fn repeat_pad(&mut self, now: Duration, frames: &Frames) {
        for change in &self.changes {
            if let Change::Press(source @ (Source::Pad(..) | Source::Stick(..)), binding, _) =
                *change
            {
                self.repeating = Some((source, binding, now + REPEAT_AFTER));
            }
        }
        self.repeating.take_if(|(source, ..)| !self.down.contains_key(source));
        if let Some((source, binding, due)) = &mut self.repeating {
            if *due <= now {
                self.changes.push(Change::Repeat(*source, *binding));
                *due = now + REPEAT_EVERY;
            }
            frames.after(*due - now);
        }
    }
}

/// Reads events rather than states, so that a tap shorter than a frame counts.
pub(super) fn gather(
    mut inputs: ResMut<Inputs>,
    mut keyboard: ResMut<KeyboardLayout>,
    mut window_events: MessageReader<WindowEvent>,
    mut pad_buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut pad_events: MessageReader<GamepadEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
) {
    inputs.changes.clear();
    inputs.chosen = None;
    window_events.read().for_each(|event| inputs.read_window(event, &mut keyboard));
    if !window.focused {
        // Unlike keys, a pad is heard by every program, and may be playing another.
        pad_buttons.clear();
        pad_events.clear();
    }
    for change in pad_buttons.read() {
        let source = Source::Pad(change.entity, change.button);
        inputs.set(source, Input::Pad(change.button), change.state.is_pressed());
    }
    for event in pad_events.read() {
        match event {
            GamepadEvent::Axis(moved) => inputs.read_stick(moved.entity, moved.axis, moved.value),
            GamepadEvent::Connection(change) if change.disconnected() => inputs.release_all(|source| {
                matches!(source, Source::Pad(pad, _) | Source::Stick(pad, _) if *pad == change.gamepad)
            }),
            _ => {}
        }
    }
    inputs.repeat_pad(time.elapsed(), &frames);
    if !inputs.changes.is_empty() {
        // What a press changes is often drawn only in the frame after.
        frames.next();
    }
}
