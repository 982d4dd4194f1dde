//! Where the toolbar and the status line lie, by the shape of the window. Lengths are in points.

use bevy::math::Vec2;
use parlour_host::{egui, widgets};

pub const STATUS_HEIGHT: f32 = 28.0;
/// The bar along the top, which has the game's name.
pub const TOP_HEIGHT: f32 = 46.0;
/// The thickness of a phone's toolbar.
pub const THUMB_BAR: f32 = 56.0;

/// Where the buttons are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bars {
    /// On both sides of the name.
    Top,
    /// Under the thumb, on a phone held upright.
    Bottom,
    /// Under the thumb, on a phone on its side, where no height can be spared.
    Side,
}

impl Bars {
    pub fn of(ctx: &egui::Context) -> Bars {
        let window = ctx.viewport_rect();
        if widgets::is_short(ctx) && window.width() > window.height() {
            Bars::Side
        } else if widgets::is_narrow(ctx) {
            Bars::Bottom
        } else {
            Bars::Top
        }
    }

    /// What they take from the window's top left, and from its bottom right.
    pub fn margins(self, left_handed: bool) -> [Vec2; 2] {
        let (top, bottom) = (Vec2::Y * TOP_HEIGHT, Vec2::Y * STATUS_HEIGHT);
        match self {
            Bars::Top => [top, bottom],
            Bars::Bottom => [top, bottom + Vec2::Y * THUMB_BAR],
            Bars::Side if left_handed => [Vec2::X * THUMB_BAR, bottom],
            Bars::Side => [Vec2::ZERO, bottom + Vec2::X * THUMB_BAR],
        }
    }
}
