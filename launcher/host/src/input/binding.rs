//! A key or button, as it is declared, stored and shown.

use std::fmt;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// A key or button, perhaps with modifiers.
///
/// A letter key is the one that types that letter in the player's layout. A touch counts as the
/// left mouse button, and the left stick as the D-pad.
///
/// ```
/// # use bevy::prelude::*;
/// # use parlour_host::Binding;
/// assert_eq!(Binding::key(KeyCode::KeyZ).ctrl().shift().to_string(), "Ctrl+Shift+Z");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Binding {
    pub(crate) input: Input,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) ctrl: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) shift: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) alt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Input {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

/// A kind of thing that players press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A mouse or a touch screen.
    #[default]
    Pointer,
    /// A keyboard.
    Keyboard,
    /// A gamepad.
    Pad,
}

impl Device {
    /// The device that a binding is on.
    pub fn of(binding: Binding) -> Self {
        match binding.input {
            Input::Key(_) => Self::Keyboard,
            Input::Mouse(_) => Self::Pointer,
            Input::Pad(_) => Self::Pad,
        }
    }
}

impl Binding {
    pub(super) const fn plain(input: Input) -> Self {
        Self { input, ctrl: false, shift: false, alt: false }
    }

    /// A key.
    pub const fn key(key: KeyCode) -> Self {
        Self::plain(Input::Key(key))
    }

    /// A mouse button.
    pub const fn mouse(button: MouseButton) -> Self {
        Self::plain(Input::Mouse(button))
    }

    /// A button on any gamepad.
    pub const fn pad(button: GamepadButton) -> Self {
        Self::plain(Input::Pad(button))
    }

    /// With Ctrl, or Cmd.
    #[must_use]
    pub const fn ctrl(mut self) -> Self {
        self.ctrl = true;
        self
    }

    /// With Shift.
    #[must_use]
    pub const fn shift(mut self) -> Self {
        self.shift = true;
        self
    }

    /// With Alt.
    #[must_use]
    pub const fn alt(mut self) -> Self {
        self.alt = true;
        self
    }

    pub(super) fn is_modifier(self) -> bool {
        use KeyCode::*;
        matches!(
            self.input,
            Input::Key(
                ShiftLeft
                    | ShiftRight
                    | ControlLeft
                    | ControlRight
                    | AltLeft
                    | AltRight
                    | SuperLeft
                    | SuperRight
            )
        )
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (held, name) in [(self.ctrl, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")] {
            if held {
                f.write_str(name)?;
            }
        }
        match self.input {
            Input::Key(key) => f.write_str(&key_name(key)),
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
        KeyCode::Backquote => "`",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Backslash => "\\",
        KeyCode::Semicolon => ";",
        KeyCode::Quote => "'",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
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
    let bare = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix));
    bare.unwrap_or(name).to_owned()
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
