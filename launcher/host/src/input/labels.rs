//! Bindings as players read them.

use std::collections::BTreeMap;
use std::fmt;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::binding::{Binding, Input};
use super::keys::{is_digit, typed, us_character};

/// Where the player's keyboard differs from a US one. No system tells, so it is learnt from presses.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeyboardLayout(BTreeMap<KeyCode, char>);

impl KeyboardLayout {
    /// A binding's name on this keyboard.
    pub fn label(&self, binding: Binding) -> String {
        let mut label = binding.to_string();
        if let Input::Place(place) = binding.input
            && let Some(&character) = self.0.get(&place)
        {
            label.pop();
            label.push(character);
        }
        label
    }

    /// Takes note of a key that was pressed with no modifier.
    pub(super) fn learn(&mut self, key: &KeyboardInput) {
        let usual = us_character(key.key_code, false).filter(|_| !is_digit(key.key_code));
        match usual.zip(typed(&key.logical_key)) {
            Some((usual, typed)) if usual == typed => self.0.remove(&key.key_code),
            Some((_, typed)) => self.0.insert(key.key_code, typed),
            None => None,
        };
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Shift and a sign are shown as the sign that they type, which is the same in any layout.
        let sign = match self.input {
            Input::Key(key) if self.shift => {
                us_character(key, true).filter(char::is_ascii_punctuation)
            }
            _ => None,
        };
        let shift = self.shift && sign.is_none();
        for (held, name) in [(self.ctrl, "Ctrl+"), (self.alt, "Alt+"), (shift, "Shift+")] {
            if held {
                f.write_str(name)?;
            }
        }
        match self.input {
            Input::Key(key) | Input::Place(key) => match sign.or(us_character(key, false)) {
                Some(character) => write!(f, "{character}"),
                None => f.write_str(&key_name(key)),
            },
            Input::Mouse(MouseButton::Left) => f.write_str("Click"),
            Input::Mouse(MouseButton::Other(number)) => write!(f, "Mouse {number}"),
            Input::Mouse(button) => write!(f, "{button:?} click"),
            Input::Pad(button) => f.write_str(&pad_name(button)),
        }
    }
}

fn key_name(key: KeyCode) -> String {
    let name = match key {
        KeyCode::Escape => "Esc",
        KeyCode::PageUp => "Page Up",
        KeyCode::PageDown => "Page Down",
        KeyCode::ShiftLeft => "Left Shift",
        KeyCode::ShiftRight => "Right Shift",
        KeyCode::ControlLeft => "Left Ctrl",
        KeyCode::ControlRight => "Right Ctrl",
        KeyCode::AltLeft => "Left Alt",
        KeyCode::AltRight => "Right Alt",
        _ => &format!("{key:?}").replace("Numpad", "Num "),
    };
    name.trim_start_matches("Arrow").to_owned()
}

fn pad_name(button: GamepadButton) -> String {
    let name = match button {
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "L3",
        GamepadButton::RightThumb => "R3",
        GamepadButton::Other(number) => &number.to_string(),
        _ => &format!("{button:?}").replace("DPad", ""),
    };
    format!("Pad {name}")
}
