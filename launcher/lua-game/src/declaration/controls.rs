//! The names of keys and buttons.

use parlour_sandbox::{excerpt, suggestion};

/// What an action may be bound to, besides the letters `A` to `Z` and the digits.
pub const CONTROL_NAMES: [&str; 21] = [
    "Left",
    "Right",
    "Up",
    "Down",
    "Space",
    "Enter",
    "Tab",
    "Backspace",
    "Shift",
    "Click",
    "RightClick",
    "PadLeft",
    "PadRight",
    "PadUp",
    "PadDown",
    "PadSouth",
    "PadEast",
    "PadWest",
    "PadNorth",
    "PadLeftBumper",
    "PadRightBumper",
];

/// A control's name as it is listed, from one in any letter case.
pub(super) fn control_name(typed: &str) -> Result<String, String> {
    if matches!(typed.as_bytes(), [only] if only.is_ascii_alphanumeric()) {
        return Ok(typed.to_uppercase());
    }
    let known = CONTROL_NAMES.into_iter().find(|name| name.eq_ignore_ascii_case(typed));
    known.map(String::from).ok_or_else(|| {
        let hint = match suggestion(typed, CONTROL_NAMES) {
            hint if hint.is_empty() => {
                format!("; use a letter, a digit, {}", CONTROL_NAMES.join(", "))
            }
            hint => hint,
        };
        format!("has `{}`, which is no key that a game can use{hint}", excerpt(typed))
    })
}
