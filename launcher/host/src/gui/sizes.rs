//! How much room there is, and how large things must be to be hit.

use bevy_egui::egui::{self, Context};

const NARROW: f32 = 600.0;
const SHORT: f32 = 480.0;

/// Whether the window is as narrow as a phone held upright: under 600 points.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.viewport_rect().width() < NARROW
}

/// Whether the window is as low as a phone on its side: under 480 points.
pub fn is_short(ctx: &Context) -> bool {
    ctx.viewport_rect().height() < SHORT
}

#[derive(Clone, Copy)]
struct TouchSized(bool);

/// Whether widgets are sized for a finger: in a narrow or short window, and after any touch.
pub fn is_touch_sized(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(egui::Id::NULL)).is_some_and(|TouchSized(sized)| sized)
}

/// The least width and height of anything that can be pressed: 44 points for a finger, or else 36.
pub fn target_size(ctx: &Context) -> f32 {
    if is_touch_sized(ctx) { 44.0 } else { 36.0 }
}

/// Decides [`is_touch_sized`] for the next pass, and returns whether that has changed it.
pub(crate) fn review_touch_size(ctx: &Context) -> bool {
    // Nothing may move from under the first finger while it is down.
    let was = is_touch_sized(ctx);
    let touched = ctx.input(|input| input.has_touch_screen() && (was || !input.any_touches()));
    let sized = touched || is_narrow(ctx) || is_short(ctx);
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, TouchSized(sized)));
    sized != was
}
