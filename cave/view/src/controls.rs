//! The game's actions and their default bindings.

use bevy::prelude::*;
use parlour_cave_sim::Thrust;
use parlour_host::{PointerId, prelude::*};

pub const LIFT: Action = Action::new(
    "lift",
    "Lift",
    &[
        Binding::key(KeyCode::Space),
        Binding::key(KeyCode::ArrowUp),
        Binding::place(KeyCode::KeyW),
        Binding::mouse(MouseButton::Left),
        Binding::pad(GamepadButton::South),
    ],
);
pub const BOOST: Action = Action::new(
    "boost",
    "Boost",
    &[
        Binding::key(KeyCode::ArrowRight),
        Binding::place(KeyCode::KeyD),
        Binding::pad(GamepadButton::RightTrigger2),
        Binding::pad(GamepadButton::DPadRight),
    ],
);
pub const BRAKE: Action = Action::new(
    "brake",
    "Brake",
    &[
        Binding::key(KeyCode::ArrowLeft),
        Binding::place(KeyCode::KeyA),
        Binding::pad(GamepadButton::LeftTrigger2),
        Binding::pad(GamepadButton::DPadLeft),
    ],
);
pub const RESTART: Action = Action::new(
    "same-cave",
    "Restart this cave",
    &[Binding::key(KeyCode::KeyR), Binding::pad(GamepadButton::West)],
);
pub const CHOOSE: Action = Action::new(
    "choose",
    "Caves and replays",
    &[Binding::key(KeyCode::KeyM), Binding::pad(GamepadButton::North)],
);

pub const ACTIONS: [Action; 5] = [LIFT, BOOST, BRAKE, RESTART, CHOOSE];

/// How far a finger slides, in logical pixels, to boost or to brake.
const SLIDE: f32 = 36.0;

/// The finger that went down last, and the x at which it did. It lifts, and slides for the rest.
#[derive(Resource, Default)]
pub struct Thumb(Option<(PointerId, f32)>);

impl Thumb {
    /// The flight controls that were down at any time in this frame.
    pub fn thrust(&mut self, actions: &Actions, pointers: &Pointers) -> Thrust {
        for event in pointers.events() {
            if event.phase == PointerPhase::Pressed && event.id != PointerId::Mouse {
                self.0 = Some((event.id, event.position.x));
            }
        }
        let slid = self.0.and_then(|(finger, start)| {
            pointers.held().iter().find(|(id, _)| *id == finger).map(|(_, now)| now.x - start)
        });
        let slid = slid.unwrap_or_default();
        Thrust::LIFT.when(actions.held(LIFT))
            | Thrust::BOOST.when(actions.held(BOOST) || slid > SLIDE)
            | Thrust::BRAKE.when(actions.held(BRAKE) || slid < -SLIDE)
    }
}
