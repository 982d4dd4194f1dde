//! Buttons, settings rows and dialogs in Parlour's theme. All work by mouse, touch, keyboard and
//! gamepad.

pub use super::buttons::{button, icon_button, primary_button, section};
pub use super::dialog::dialog;
pub use super::focus::{focus_by_default, reveal};
pub use super::names::legible;
pub use super::rows::{choice, slider, stepper, toggle};
pub use super::sizes::{is_narrow, is_short, is_touch_sized, target_size};
