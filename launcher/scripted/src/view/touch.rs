//! Buttons for a game's actions, on a touch screen.

use parlour_host::egui::{self, Align2, Area, Context, Pos2, Rect, Sense, Vec2, pos2, vec2};
use parlour_host::{icons, theme, widgets};
use parlour_lua_game::DeclaredAction;

use crate::describe::DIRECTIONS;
use crate::play::TouchButton;

const ARROWS: [&str; 4] =
    [icons::CARET_LEFT, icons::CARET_RIGHT, icons::CARET_UP, icons::CARET_DOWN];
const WAYS: [Vec2; 4] = [Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN];
const MARGIN: f32 = 14.0;
/// Of a button that has a thumb to itself, and of one among others.
const LARGE: f32 = 46.0;
const SMALL: f32 = 31.0;
const GAP: f32 = 8.0;

/// A button in egui's points.
pub struct PlacedButton {
    action: usize,
    arrow: Option<usize>,
    centre: Pos2,
    radius: f32,
}

impl PlacedButton {
    pub fn in_pixels(&self, zoom: f32) -> TouchButton {
        let centre = bevy::math::Vec2::new(self.centre.x, self.centre.y) * zoom;
        TouchButton { action: self.action, centre, radius: self.radius * zoom }
    }
}

/// Puts the arrows under the left thumb and the rest under the right, and gives what is left for
/// the canvas. On a screen that is wider than high, they lie over its corners.
pub fn lay_out(actions: &[DeclaredAction], free: Rect) -> (Vec<PlacedButton>, Rect) {
    let arrow = |it: &DeclaredAction| {
        DIRECTIONS.iter().position(|key| it.keys.iter().any(|own| own == key))
    };
    let wanted = actions.iter().enumerate().filter(|(_, action)| action.touch);
    let (arrows, others): (Vec<_>, Vec<_>) = wanted
        .map(|(index, action)| (index, arrow(action)))
        .partition(|(_, arrow)| arrow.is_some());
    let is_cross = arrows.iter().any(|(_, arrow)| *arrow >= Some(2));
    let inner = free.shrink(MARGIN);
    let mut buttons = Vec::new();
    for &(action, arrow) in &arrows {
        let way = WAYS[arrow.unwrap_or_default()];
        let (centre, radius) = if is_cross {
            let arm = 1.55 * SMALL;
            (inner.left_bottom() + vec2(1.0, -1.0) * (arm + SMALL) + way * arm, SMALL)
        } else if others.is_empty() {
            let reach = inner.width() / 2.0 - LARGE;
            (inner.center_bottom() + vec2(way.x * reach, -LARGE), LARGE)
        } else {
            let arm = SMALL + GAP / 2.0;
            (inner.left_bottom() + vec2(SMALL + arm + way.x * arm, -SMALL), SMALL)
        };
        buttons.push(PlacedButton { action, arrow, centre, radius });
    }
    let radius = if others.len() == 1 && !arrows.is_empty() { LARGE } else { SMALL };
    for (place, &(action, arrow)) in others.iter().enumerate() {
        let steps = vec2((place % 2) as f32, (place / 2) as f32) * (2.0 * radius + GAP);
        let centre = inner.right_bottom() - Vec2::splat(radius) - steps;
        buttons.push(PlacedButton { action, arrow, centre, radius });
    }
    let top =
        buttons.iter().map(|it| it.centre.y - it.radius - MARGIN).fold(free.bottom(), f32::min);
    let upright = free.height() > free.width();
    (buttons, if upright { free.with_max_y(top.max(free.center().y)) } else { free })
}

pub fn show(ctx: &Context, buttons: &[PlacedButton], actions: &[DeclaredAction], touched: u32) {
    let palette = theme::palette(ctx);
    for PlacedButton { action, arrow, centre, radius } in buttons {
        // An area of egui's, so that a touch on it is no click in the game.
        let corner = pos2(centre.x - radius, centre.y - radius);
        Area::new(egui::Id::new(("lua-touch", action))).fixed_pos(corner).show(ctx, |ui| {
            ui.allocate_exact_size(Vec2::splat(2.0 * radius), Sense::hover());
            let (fill, ink) = match touched >> action & 1 {
                0 => (palette.raised.gamma_multiply(0.7), palette.text),
                _ => (palette.accent, palette.on_accent),
            };
            let painter = ui.painter();
            painter.circle(*centre, radius - 1.0, fill, (1.5, palette.outline));
            let label = match arrow {
                Some(arrow) => {
                    painter.layout_no_wrap(ARROWS[*arrow].into(), theme::body(*radius), ink)
                }
                None => {
                    let name = widgets::legible(&actions[*action].name);
                    let mut job =
                        egui::text::LayoutJob::simple_singleline(name, theme::strong(13.0), ink);
                    job.wrap = egui::text::TextWrapping::truncate_at_width(1.8 * radius);
                    painter.layout_job(job)
                }
            };
            painter.galley(
                Align2::CENTER_CENTER.anchor_size(*centre, label.size()).min,
                label,
                ink,
            );
        });
    }
}
