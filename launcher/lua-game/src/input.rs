//! What the player does, tick by tick.

use std::collections::VecDeque;

/// All that a step learns of the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TickInput {
    /// A bit for each action that is down, in the order declared.
    pub held: u32,
    /// A bit for each that has gone down since the last step.
    pub pressed: u32,
    /// The mouse or a finger.
    pub pointer: PointerInput,
}

/// The pointer at one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointerInput {
    /// Where it is, in whole units of the canvas.
    pub at: [i16; 2],
    /// Whether it is down.
    pub down: bool,
    /// Whether it has just gone down.
    pub pressed: bool,
    /// Whether it has just been let go.
    pub released: bool,
}

/// Gathers what happens between ticks, so that no tap is lost or doubled at any frame rate.
#[derive(Clone, Debug, Default)]
pub struct InputLatch {
    held: u32,
    pressed: u32,
    pointer: PointerInput,
    /// Presses and releases that no step has seen. Each gets a tick of its own.
    edges: VecDeque<PointerInput>,
    last: TickInput,
}

impl InputLatch {
    /// Notes which actions are down in this frame, and which went down in it.
    pub fn set_actions(&mut self, held: u32, pressed: u32) {
        self.held = held;
        self.pressed |= pressed;
    }

    /// Notes where the pointer is.
    pub fn move_pointer(&mut self, at: [f32; 2]) {
        self.pointer.at = at.map(|place| place.floor() as i16);
    }

    /// Notes that it went down there.
    pub fn press_pointer(&mut self) {
        self.pointer.down = true;
        self.edges.push_back(PointerInput { pressed: true, ..self.pointer });
    }

    /// Notes that it was let go. A press that was taken from the game ends with no release.
    pub fn release_pointer(&mut self, by_player: bool) {
        if std::mem::take(&mut self.pointer.down) {
            self.edges.push_back(PointerInput { released: by_player, ..self.pointer });
        }
    }

    pub(crate) fn pointer_at(&self) -> [i16; 2] {
        self.pointer.at
    }

    /// Whether the pointer was down at the last tick, and had been before it.
    pub(crate) fn is_dragging(&self) -> bool {
        self.last.pointer.down && !self.last.pointer.pressed
    }

    /// Whether anything has been pressed since the last tick.
    pub(crate) fn has_press(&self) -> bool {
        self.pressed != 0 || self.edges.iter().any(|edge| edge.pressed)
    }

    /// Whether a game that waits should take a step. A mouse that only hovers is no reason.
    pub(crate) fn has_news(&self) -> bool {
        let dragged = self.pointer.down && self.pointer.at != self.last.pointer.at;
        self.pressed != 0 || self.held != self.last.held || !self.edges.is_empty() || dragged
    }

    pub(crate) fn take(&mut self) -> TickInput {
        let pressed = std::mem::take(&mut self.pressed);
        let pointer = self.edges.pop_front().unwrap_or(self.pointer);
        self.last = TickInput { held: self.held | pressed, pressed, pointer };
        self.last
    }
}
