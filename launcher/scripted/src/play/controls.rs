//! Gives the session what the player does.

use bevy::prelude::*;
use parlour_host::PointerId;
use parlour_host::prelude::*;

use super::open_game::OpenLuaGame;

/// A finger this many radii from a button's centre still presses it.
const REACH: f32 = 1.5;

/// A button on a touch screen. Lengths are in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchButton {
    /// The place of its action among the game's.
    pub action: usize,
    pub centre: Vec2,
    pub radius: f32,
}

/// Where the view last put the canvas and the buttons, in logical pixels.
#[derive(Resource, Default)]
pub struct CanvasPlace {
    pub corner: Vec2,
    /// Pixels to a unit of the canvas, or 0 until it has been drawn.
    pub scale: f32,
    pub buttons: Vec<TouchButton>,
    /// A bit for each action whose button is down.
    pub touched: u32,
    /// The mouse or finger that the game follows.
    followed: Option<PointerId>,
    /// Whether the mouse has moved since the last touch.
    uses_mouse: bool,
}

impl CanvasPlace {
    fn on_canvas(&self, position: Vec2) -> [f32; 2] {
        ((position - self.corner) / self.scale).to_array()
    }

    /// The bit of the action whose button is nearest, if any is in reach.
    fn button_at(&self, position: Vec2) -> u32 {
        let distance = |button: &&TouchButton| button.centre.distance(position) / button.radius;
        let nearest = self.buttons.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|button| distance(button) < REACH).map_or(0, |button| 1 << button.action)
    }

    /// Where on the canvas the mouse is, unless it is not in use or is over a panel.
    pub fn hover(&self, pointers: &Pointers, gui: &GuiState) -> Option<[f32; 2]> {
        let is_seen = |at: &Vec2| self.uses_mouse && self.scale > 0.0 && !gui.covers(*at);
        pointers.mouse().filter(is_seen).map(|at| self.on_canvas(at))
    }
}

pub fn read_controls(
    mut open: ResMut<OpenLuaGame>,
    mut place: ResMut<CanvasPlace>,
    actions: Res<Actions>,
    pointers: Res<Pointers>,
    touches: Res<Touches>,
    gui: Res<GuiState>,
) {
    let open = &mut *open;
    let Some(running) = &mut open.running else { return };
    let on_buttons = |bits, touch: &bevy::input::touch::Touch| {
        if gui.holds_input() { 0 } else { bits | place.button_at(touch.position()) }
    };
    let (touched, tapped) =
        (touches.iter().fold(0, on_buttons), touches.iter_just_pressed().fold(0, on_buttons));
    let slid_onto = touched & !std::mem::replace(&mut place.touched, touched);
    let bits = |test: fn(&Actions, Action) -> bool| {
        running.actions.iter().rev().fold(0, |bits, it| bits << 1 | u32::from(test(&actions, *it)))
    };
    let (held, pressed) =
        (bits(Actions::held) | touched, bits(Actions::just_pressed) | tapped | slid_onto);
    running.session.input().set_actions(held, pressed);
    open.result_hidden &= pressed == 0;

    for event in pointers.events() {
        place.uses_mouse = event.id == PointerId::Mouse;
        let is_press = event.phase == PointerPhase::Pressed;
        if is_press && place.button_at(event.position) == 0 {
            place.followed.get_or_insert(event.id);
            running.session.begin();
            open.result_hidden = false;
        }
        let hovers = place.followed.is_none() && place.uses_mouse;
        let is_followed = place.followed == Some(event.id);
        if running.declaration().pointer && place.scale > 0.0 && (is_followed || hovers) {
            let latch = running.session.input();
            latch.move_pointer(place.on_canvas(event.position));
            match event.phase {
                PointerPhase::Pressed if is_followed => latch.press_pointer(),
                PointerPhase::Released => latch.release_pointer(true),
                PointerPhase::Cancelled => latch.release_pointer(false),
                _ => {}
            }
        }
        if is_followed && matches!(event.phase, PointerPhase::Released | PointerPhase::Cancelled) {
            place.followed = None;
        }
    }
}
