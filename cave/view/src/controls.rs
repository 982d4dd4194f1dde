//! The game's actions and their default bindings.

use bevy::prelude::*;
use parlour_cave_sim::Input;
use parlour_host::prelude::*;

pub const LIFT: Action = Action::new(
    "lift",
    "Lift",
    &[
        Binding::key(KeyCode::ArrowUp),
        Binding::key(KeyCode::Space),
        Binding::mouse(MouseButton::Left),
        Binding::pad(GamepadButton::South),
    ],
);
pub const BOOST: Action = Action::new(
    "boost",
    "Boost",
    &[
        Binding::key(KeyCode::ArrowRight),
        Binding::pad(GamepadButton::RightTrigger2),
        Binding::pad(GamepadButton::DPadRight),
    ],
);
pub const BRAKE: Action = Action::new(
    "brake",
    "Brake",
    &[
        Binding::key(KeyCode::ArrowLeft),
        Binding::pad(GamepadButton::LeftTrigger2),
        Binding::pad(GamepadButton::DPadLeft),
    ],
);
pub const SAME_CAVE: Action = Action::new(
    "same-cave",
    "Fly the same cave again",
    &[Binding::key(KeyCode::KeyR), Binding::pad(GamepadButton::West)],
);
pub const CHOOSE: Action = Action::new(
    "choose",
    "Caves and replays",
    &[Binding::key(KeyCode::KeyM), Binding::pad(GamepadButton::North)],
);

pub const ACTIONS: [Action; 5] = [LIFT, BOOST, BRAKE, SAME_CAVE, CHOOSE];

/// The flight controls that were down at any time in this frame.
pub fn held(actions: &Actions) -> Input {
    Input::LIFT.when(actions.held(LIFT))
        | Input::BOOST.when(actions.held(BOOST))
        | Input::BRAKE.when(actions.held(BRAKE))
}
