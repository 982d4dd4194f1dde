//! Keyboards, mice, touches and gamepads, as one ordered list of presses and releases.

use std::collections::HashSet;
use std::time::Duration;

use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::binding::{Binding, Device, Input};
use crate::Frames;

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
    down: HashSet<Source>,
    pointer: Option<Vec2>,
    /// The pad button pressed last, and when it next repeats. Keys repeat by themselves.
    repeating: Option<(Source, Binding, Duration)>,
    /// A modifier key that has had no other key pressed with it.
    lone_modifier: Option<KeyCode>,
    chosen: Option<Binding>,
    /// The device pressed last.
    pub device: Device,
    /// While set, keys and pad buttons do nothing but show in [`Self::chosen`].
    pub capturing: bool,
}

impl Inputs {
    /// What the player pressed in this frame, as a binding. A modifier alone counts on release.
    pub fn chosen(&self) -> Option<Binding> {
        self.chosen
    }

    pub(crate) fn presses(&self) -> impl Iterator<Item = Binding> {
        self.changes.iter().filter_map(|change| match change {
            Change::Press(_, binding, _) => Some(*binding),
            _ => None,
        })
    }

    fn with_modifiers(&self, input: Input) -> Binding {
        use KeyCode::*;
        let any = |keys: &[KeyCode]| keys.iter().any(|key| self.down.contains(&Source::Key(*key)));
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
        if !down {
            return self.release(source);
        }
        let binding = self.with_modifiers(input);
        if self.down.insert(source) {
            let place = self.pointer.filter(|_| matches!(input, Input::Mouse(_)));
            self.changes.push(Change::Press(source, binding, place));
            self.device = Device::of(binding);
            match input {
                Input::Key(key) if binding.is_modifier() => self.lone_modifier = Some(key),
                _ => (self.lone_modifier, self.chosen) = (None, Some(binding)),
            }
        } else if matches!(source, Source::Key(_)) {
            self.changes.push(Change::Repeat(source, binding));
        }
    }

    fn release(&mut self, source: Source) {
        if self.down.remove(&source) {
            self.changes.push(Change::Release(source));
            if let Some(key) = self.lone_modifier.take_if(|key| source == Source::Key(*key)) {
                self.chosen = Some(Binding::key(key));
            }
        }
    }

    fn release_all(&mut self, affected: impl Fn(&Source) -> bool) {
        self.lone_modifier = None;
        self.changes.extend(self.down.extract_if(affected).map(Change::Release));
    }

    fn read_window(&mut self, event: &WindowEvent) {
        match event {
            // A repeat of a key that went down in another window is no press.
            WindowEvent::KeyboardInput(key)
                if key.repeat && !self.down.contains(&Source::Key(key.key_code)) => {}
            WindowEvent::KeyboardInput(key) => {
                self.set(
                    Source::Key(key.key_code),
                    Input::Key(labelled(key)),
                    key.state.is_pressed(),
                );
            }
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
        self.repeating.take_if(|(source, ..)| !self.down.contains(source));
        if let Some((source, binding, due)) = &mut self.repeating {
            if *due <= now {
                self.changes.push(Change::Repeat(*source, *binding));
                *due = now + REPEAT_EVERY;
            }
            frames.after(*due - now);
        }
    }
}

/// The key that bears this event's letter on a US keyboard, so that Ctrl+Z is Z in any layout.
fn labelled(key: &KeyboardInput) -> KeyCode {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    match &key.logical_key {
        Key::Character(text) if let [letter @ (b'a'..=b'z' | b'A'..=b'Z')] = text.as_bytes() => {
            LETTERS[usize::from(letter.to_ascii_lowercase() - b'a')]
        }
        _ => key.key_code,
    }
}

/// Reads events rather than states, so that a tap shorter than a frame counts.
pub(super) fn gather(
    mut inputs: ResMut<Inputs>,
    mut window_events: MessageReader<WindowEvent>,
    mut pad_buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut pad_events: MessageReader<GamepadEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
) {
    inputs.changes.clear();
    inputs.chosen = None;
    window_events.read().for_each(|event| inputs.read_window(event));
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

/// Gamepads do not wake the event loop, so a thread listens to them and does.
pub(super) fn wake_for_pads(frames: Frames) {
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::Gilrs::new() else { return };
        loop {
            if pads.next_event_blocking(None).is_some() {
                frames.wake();
                // Bevy's own listener may be a moment behind this one.
                frames.after(Duration::from_millis(20));
            } else {
                // A listener that keeps failing must not spin.
                std::thread::sleep(Duration::from_millis(10));
            }
        }
    });
}
