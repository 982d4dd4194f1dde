//! Finds room for words at the foot of the table: on bare cloth, or else over the status line, so
//! that they hide no card.

use bevy::math::{Rect, Vec2};
use parlour_host::egui;
use parlour_session::CurrentGame;

use crate::bars::STATUS_HEIGHT;
use crate::layout::Table;

/// The room left under each thing.
pub(super) const GAP: f32 = 14.0;

pub(super) enum FootRoom {
    Cloth(egui::Rect),
    StatusLine(egui::Rect),
}

/// What has been taken so far in one of egui's passes.
#[derive(Clone, Copy)]
struct Taken {
    pass: u64,
    /// The top of the things on the cloth, which stand on one another.
    top: f32,
    status_line: bool,
}

fn with_taken<R>(ctx: &egui::Context, access: impl FnOnce(&mut Taken) -> R) -> R {
    let nothing = Taken { pass: ctx.cumulative_pass_nr(), top: f32::INFINITY, status_line: false };
    ctx.data_mut(|data| {
        let taken = data.get_temp_mut_or(egui::Id::NULL, nothing);
        if taken.pass != nothing.pass {
            *taken = nothing;
        }
        access(taken)
    })
}

/// A place in physical pixels, in egui's points.
pub(super) fn in_points(ctx: &egui::Context, pixels: Vec2) -> egui::Pos2 {
    (pixels / ctx.pixels_per_point()).to_array().into()
}

/// The cloth, in points.
pub(super) fn cloth(ctx: &egui::Context, table: &Table) -> egui::Rect {
    let area = table.viewport().area;
    egui::Rect::from_min_max(in_points(ctx, area.min), in_points(ctx, area.max))
}

/// Keeps later claims above something that has placed itself.
pub(super) fn occupy(ctx: &egui::Context, rect: egui::Rect) {
    with_taken(ctx, |taken| taken.top = rect.top());
}

/// Only once the status line is taken too, or will not do, does something lie on the cards.
pub(super) fn claim(
    ctx: &egui::Context,
    size: egui::Vec2,
    fits_a_line: bool,
    table: &Table,
    current: &CurrentGame,
) -> FootRoom {
    let (taken, cloth) = (with_taken(ctx, |taken| *taken), cloth(ctx, table));
    let foot = egui::pos2(cloth.center().x, cloth.bottom().min(taken.top) - GAP);
    let rect = egui::Align2::CENTER_BOTTOM.anchor_size(foot, size);
    let egui::Rect { min, max } = rect * ctx.pixels_per_point();
    let bare = table.is_bare(current.position(), Rect::new(min.x, min.y, max.x, max.y));
    if bare || current.is_shuffling() || taken.status_line || !fits_a_line {
        occupy(ctx, rect);
        return FootRoom::Cloth(rect);
    }
    with_taken(ctx, |taken| taken.status_line = true);
    // A panel may lie between the cloth and the line.
    let line = egui::PanelState::load(ctx, "status".into()).map(|panel| panel.outer_rect);
    let window = ctx.viewport_rect();
    FootRoom::StatusLine(line.unwrap_or(window.with_min_y(window.bottom() - STATUS_HEIGHT)))
}
