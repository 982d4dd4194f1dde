//! Shows notices at the foot of the window.

use std::collections::VecDeque;
use std::io::Write;
use std::time::Duration;

use bevy::prelude::*;
use parlour_host::egui::{Align2, Margin, RichText, Sense};
use parlour_host::prelude::*;
use parlour_platform::notices::Notice;
use parlour_platform::text::printable;

const MOST_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show);
}

struct Toast {
    notice: Notice,
    /// Set when it is first shown, since it may have to wait its turn.
    until: Option<Duration>,
}

/// Long enough to read.
fn lifetime(notice: &Notice) -> Duration {
    let least = if notice.warning { 8 } else { 2 };
    Duration::from_secs(least) + Duration::from_millis(45) * notice.text.len().min(400) as u32
}

fn show(
    gui: Gui,
    notices: Res<Notices>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    mut toasts: Local<VecDeque<Toast>>,
) {
    let now = time.elapsed();
    toasts.retain(|toast| toast.until.is_none_or(|until| now < until));
    for mut notice in notices.take() {
        notice.text = printable(&notice.text);
        if notice.warning {
            writeln!(std::io::stderr(), "parlour: {}", notice.text).ok();
        }
        // Passing remarks do not queue up behind each other.
        toasts.retain(|toast| toast.notice != notice && (toast.notice.warning || notice.warning));
        toasts.push_back(Toast { notice, until: None });
    }

    let ctx = gui.ctx();
    // Clear of a toolbar or of tabs at the foot, and of a game's own line of text.
    let mut lift = (ctx.viewport_rect().bottom() - gui.free_rect().bottom() + 12.0).max(44.0);
    for toast in toasts.iter_mut().take(MOST_SHOWN) {
        toast.until.get_or_insert(now + lifetime(&toast.notice));
        let response = show_toast(&ctx, &toast.notice, lift);
        lift += response.rect.height() + 8.0;
        if response.clicked() {
            toast.until = Some(now);
        }
    }
    if let Some(soonest) = toasts.iter().filter_map(|toast| toast.until).min() {
        frames.after(soonest - now);
    }
}

fn show_toast(ctx: &egui::Context, notice: &Notice, lift: f32) -> egui::Response {
    let palette = theme::palette(ctx);
    let (icon, colour) = if notice.warning {
        (icons::WARNING, palette.warning)
    } else {
        (icons::INFO, palette.accent)
    };
    let frame = theme::card(ctx).fill(palette.raised).inner_margin(Margin::symmetric(14, 12));
    let area = egui::Area::new(egui::Id::new(("toast", &notice.text)))
        .order(egui::Order::Tooltip)
        .anchor(Align2::CENTER_BOTTOM, [0.0, -lift])
        // A warning can be clicked away. A remark lets clicks through to the game.
        .interactable(notice.warning)
        .sense(if notice.warning { Sense::CLICK } else { Sense::hover() });
    let shown = area.show(ctx, |ui| {
        ui.set_max_width((ctx.viewport_rect().width() - 24.0).min(620.0));
        frame.stroke((1.0, if notice.warning { colour } else { palette.outline })).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.horizontal_top(|ui| {
                ui.label(RichText::new(icon).size(17.0).color(colour));
                ui.add(egui::Label::new(RichText::new(&notice.text).size(14.0)).wrap());
            });
        });
    });
    shown.response
}
