//! A key or button, as it is declared and stored.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::keys::us_character;

/// A key or button, perhaps with modifiers.
///
/// A shortcut goes by what a key means, with [`key`](Self::key), and steering by where it is, with
/// [`place`](Self::place). A touch counts as the left mouse button, and the left stick as the D-pad.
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
    pub(crate) ctrl: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) shift: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) alt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Input {
    Key(KeyCode),
    Place(KeyCode),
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
            Input::Key(_) | Input::Place(_) => Self::Keyboard,
            Input::Mouse(_) => Self::Pointer,
            Input::Pad(_) => Self::Pad,
        }
    }
}

impl Binding {
    pub(crate) const fn plain(input: Input) -> Self {
        Self { input, ctrl: false, shift: false, alt: false }
    }

    /// The key that means this in the player's layout: `KeyZ` is the one that types Z.
    pub const fn key(key: KeyCode) -> Self {
        Self::plain(Input::Key(key))
    }

    /// The key at this place on a US keyboard: `KeyW` is the one above `KeyS`, whatever it types.
    pub const fn place(key: KeyCode) -> Self {
        Self::plain(Input::Place(key))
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

    /// The binding that the same press sets off on a US keyboard, for finding conflicts.
    pub fn as_on_us_keyboard(self) -> Self {
        match self.input {
            Input::Place(key) => Self { input: Input::Key(key), ..self },
            _ => self,
        }
    }

    /// Whether it is a key that types a character.
    pub(super) fn types(self) -> bool {
        self.character().is_some()
    }

    pub(super) fn is_letter(self) -> bool {
        self.character().is_some_and(char::is_alphabetic)
    }

    fn character(self) -> Option<char> {
        let Input::Key(key) = self.input else { return None };
        us_character(key, false)
    }

    pub(crate) fn is_modifier(self) -> bool {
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
