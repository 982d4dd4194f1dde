//! Finds room for words at the foot of the table: on bare cloth, or else over the status line, so
//! that they hide no card.

use bevy::math::Rect;
use parlour_host::egui;

use super::STATUS_HEIGHT;
use crate::play::Session;
use crate::view::Stage;

/// The room left under each thing.
pub(super) const GAP: f32 = 14.0;

pub(super) enum Berth {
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

/// Keeps later claims above something that has placed itself.
pub(super) fn occupy(ctx: &egui::Context, rect: egui::Rect) {
    with_taken(ctx, |taken| taken.top = rect.top());
}

/// Only once the status line is taken too does something lie on the cards.
pub(super) fn claim(
    ctx: &egui::Context,
    table: egui::Rect,
    size: egui::Vec2,
    stage: &Stage,
    session: &Session,
) -> Berth {
    let taken = with_taken(ctx, |taken| *taken);
    let foot = egui::pos2(table.center().x, table.bottom().min(taken.top) - GAP);
    let rect = egui::Align2::CENTER_BOTTOM.anchor_size(foot, size);
    let egui::Rect { min, max } = rect * ctx.pixels_per_point();
    let bare = stage.table(session).is_none_or(|table| {
        table.is_bare(session.position(), Rect::new(min.x, min.y, max.x, max.y))
    });
    if bare || session.is_shuffling() || taken.status_line {
        occupy(ctx, rect);
        return Berth::Cloth(rect);
    }
    with_taken(ctx, |taken| taken.status_line = true);
    let window = ctx.viewport_rect();
    Berth::StatusLine(window.with_min_y(window.bottom() - STATUS_HEIGHT))
}
