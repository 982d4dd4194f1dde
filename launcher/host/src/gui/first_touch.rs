//! Makes the first swipe scroll, as all later ones do.

use bevy::prelude::*;
use bevy_egui::egui::Event;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use crate::frames::Frames;

pub(super) fn plugin(app: &mut App) {
    let between = delay_first_press.after(EguiPreUpdateSet::ProcessInput);
    app.add_systems(PreUpdate, between.before(EguiPreUpdateSet::BeginPass));
}

/// A page can be dragged only from the frame after egui has heard of a touch screen.
fn delay_first_press(
    mut gui: Single<(&mut EguiContext, &mut EguiInput)>,
    frames: Res<Frames>,
    mut delayed: Local<Vec<Event>>,
) {
    let (context, input) = &mut *gui;
    input.events.splice(..0, delayed.drain(..));
    if let Some(first) = input.events.iter().position(|event| matches!(event, Event::Touch { .. }))
        && !context.get_mut().input(|input| input.has_touch_screen())
    {
        *delayed = input.events.split_off(first + 1);
        frames.next();
    }
}
