//! The number of a column's face-down cards, where they lie too close to be counted.

use bevy::prelude::*;
use parlour_host::prelude::*;

use super::foot;
use crate::state::fitted::FittedLayout;
use crate::state::session::SessionState;
use crate::state::status::DealShown;

const RADIUS: f32 = 8.0;

pub(super) fn show(
    gui: Gui,
    session: Res<SessionState>,
    fitted: Res<FittedLayout>,
    deal_shown: Res<DealShown>,
) {
    let (ctx, current) = (gui.ctx(), session.current());
    let Some(table) = fitted.table.as_ref().filter(|_| deal_shown.0 && current.is_open()) else {
        return;
    };
    let (palette, painter) = (theme::palette(&ctx), ctx.layer_painter(egui::LayerId::background()));
    for pile in table.piles() {
        if let Some((count, edge)) = table.uncountable(pile, current.position().pile(pile)) {
            let middle = foot::in_points(&ctx, edge) + egui::Vec2::Y * RADIUS / 4.0;
            painter.circle(middle, RADIUS, palette.backdrop, (1.0, palette.muted));
            let font = theme::strong(10.5);
            painter.text(middle, egui::Align2::CENTER_CENTER, count, font, palette.text);
        }
    }
}
