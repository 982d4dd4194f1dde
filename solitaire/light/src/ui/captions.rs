//! Words that come and go: the reason for a refusal, and the percentage that flies up from a move.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use parlour_dark::Move;
use parlour_host::prelude::*;

use super::foot::{self, Berth};
use crate::play::{Event, Session};
use crate::settings::SolitaireSettings;
use crate::view::{Stage, stretch, top_place};

const PADDING: egui::Vec2 = egui::vec2(24.0, 12.0);
const RISE_SECONDS: f32 = 1.0;
/// Seconds that a percentage waits for its card to land.
const LANDING: f32 = 0.2;

#[derive(Resource, Default)]
pub(super) struct Captions {
    /// With the time at which it goes.
    message: Option<(String, Duration)>,
    rising: Vec<Rising>,
}

struct Rising {
    percent: u8,
    /// In physical pixels, as is the card's width.
    from: Vec2,
    card_width: f32,
    age: f32,
}

fn reading_time(text: &str) -> Duration {
    Duration::from_millis(2000 + 45 * text.len().min(200) as u64)
}

pub(super) fn listen(
    session: Res<Session>,
    stage: Res<Stage>,
    settings: Res<SolitaireSettings>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    mut captions: ResMut<Captions>,
) {
    let (now, stretch) = (time.elapsed(), stretch(&settings, &preferences));
    let table = stage.table(&session).filter(|_| settings.percent && stretch > 0.0);
    for event in &session.events {
        captions.message = match event {
            Event::Said(text) | Event::Refused(_, text) => {
                Some((text.clone(), now + reading_time(text)))
            }
            _ => None,
        };
        if let (&Event::Moved(mv, Some(percent)), Some(table)) = (event, table) {
            let pile = match mv {
                Move::Carry { from, to, .. } if table.is_hidden(to) => from,
                Move::Carry { to: pile, .. } | Move::Tap(pile) => pile,
            };
            let from = top_place(pile, session.position(), table).centre;
            // Figures that follow closely from one pile would blot each other out.
            captions.rising.retain(|other| other.from != from || other.age > 0.5 * RISE_SECONDS);
            let card_width = table.card_size().x as f32;
            captions.rising.push(Rising { percent, from, card_width, age: -LANDING * stretch });
        }
    }
    captions.message.take_if(|(_, until)| *until <= now);
    if let Some((_, until)) = captions.message {
        frames.after(until - now);
    }
    captions.rising.iter_mut().for_each(|rising| rising.age += frames.delta_secs());
    captions.rising.retain(|rising| rising.age < RISE_SECONDS);
    if !captions.rising.is_empty() {
        frames.next();
    }
}

pub(super) fn show(gui: Gui, captions: Res<Captions>, stage: Res<Stage>, session: Res<Session>) {
    let ctx = gui.ctx();
    let palette = theme::palette(&ctx);
    let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "captions".into()));
    let in_points = |pixels: Vec2| egui::Pos2::from((pixels / ctx.pixels_per_point()).to_array());
    for rising in captions.rising.iter().filter(|rising| rising.age > 0.0) {
        let share = rising.age / RISE_SECONDS;
        let height = 0.6 * rising.card_width * (1.0 - (1.0 - share).powi(2));
        let font = theme::strong(
            (0.17 * rising.card_width / ctx.pixels_per_point()).clamp(13.0, 34.0).round(),
        );
        let text = painter.layout_no_wrap(format!("{}%", rising.percent), font, palette.text);
        let opacity = (3.0 * (1.0 - share)).min(10.0 * share).min(1.0);
        let middle = in_points(rising.from - Vec2::Y * height);
        let mut painter = painter.clone();
        painter.set_opacity(opacity);
        pill(&painter, egui::Rect::from_center_size(middle, text.size() + PADDING), text);
    }
    if let Some((message, _)) = &captions.message {
        let table = egui::Rect::from_min_max(in_points(stage.area.min), in_points(stage.area.max));
        let text =
            painter.layout(message.clone(), theme::body(15.0), palette.text, table.width() - 56.0);
        let size = text.size() + PADDING;
        match foot::claim(&ctx, table, size, &stage, &session) {
            Berth::Cloth(rect) => pill(&painter, rect, text),
            Berth::StatusLine(line) => {
                let line = line.with_min_y(line.min.y.min(line.max.y - text.size().y - 8.0));
                painter.rect_filled(line, 0, palette.backdrop);
                painter.hline(line.x_range(), line.top(), (2.0, palette.accent));
                painter.galley(line.center() - text.size() / 2.0, text, palette.text);
            }
        }
    }
}

fn pill(painter: &egui::Painter, rect: egui::Rect, text: Arc<egui::Galley>) {
    let palette = theme::palette(painter.ctx());
    painter.rect_filled(rect, 16, palette.backdrop);
    painter.galley(rect.min + PADDING / 2.0, text, palette.text);
}
