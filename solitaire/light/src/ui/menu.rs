//! The menu, through which any device reaches every order, and the question before giving up.

use parlour_host::prelude::*;

use super::{Desk, RulesPanel, heading, modal};
use crate::orders::Order::{self, *};
use crate::orders::Request;

const COLUMN: f32 = 262.0;
const GAME: [Order; 10] =
    [Games, NewDeal, Restart, Daily, ByNumber, CopyId, PasteId, Favourite, Rules, Preferences];
const PLAY: [Order; 9] = [Undo, Redo, Collect, Hint, Robot, Solve, Rewind, Bookmark, ToBookmark];

/// Says whether it should close.
pub(super) fn show(ctx: &egui::Context, rules: Option<&RulesPanel>, desk: &mut Desk) -> bool {
    // A gamepad has no buttons to spare for them.
    let pages = rules.into_iter().flat_map(RulesPanel::page_turns);
    let play: Vec<_> = PLAY.into_iter().chain(pages).collect();
    let room = ctx.content_rect().size() - egui::vec2(36.0, 84.0);
    let id = egui::Id::new("solitaire menu");
    let area = egui::Modal::default_area(id).anchor(egui::Align2::LEFT_TOP, [8.0, 50.0]);
    let dialog = egui::Modal::new(id).area(area).frame(theme::card(ctx).inner_margin(8));
    let shown = dialog.backdrop_color(egui::Color32::TRANSPARENT).show(ctx, |ui| {
        ui.set_max_height(room.y);
        let layout = match room.x >= 2.0 * COLUMN + 8.0 {
            true => egui::Layout::left_to_right(egui::Align::Min),
            false => egui::Layout::top_down(egui::Align::Min),
        };
        let sections = |ui: &mut egui::Ui| {
            let chosen = [("Game", &GAME[..]), ("Play", &play)]
                .map(|(title, orders)| ui.vertical(|ui| section(ui, title, orders, desk)).inner);
            chosen.contains(&true)
        };
        egui::ScrollArea::vertical().show(ui, |ui| ui.with_layout(layout, sections).inner).inner
    });
    shown.inner || shown.should_close()
}

fn section(ui: &mut egui::Ui, title: &str, orders: &[Order], desk: &mut Desk) -> bool {
    ui.spacing_mut().item_spacing.y = 1.0;
    widgets::section(ui, title);
    ui.add_space(4.0);
    let mut chosen = false;
    for &order in orders {
        let is_favourite = desk.settings.favourites.contains(desk.session.source());
        let name = match order {
            Favourite if is_favourite => "Remove from favourites",
            Favourite => "Add to favourites",
            _ => order.action().name(),
        };
        let key = desk.actions.label(order.action());
        let allowed = desk.allows(order);
        let response = item(ui, order.icon(), name, &key, allowed);
        if order == Games {
            widgets::focus_by_default(&response);
        }
        if allowed && response.clicked() {
            desk.request(Request::Order(order));
            chosen = true;
        }
    }
    if orders.contains(&Undo) && item(ui, icons::PAUSE, "Pause or leave", "Esc", true).clicked() {
        desk.pause.set(Pause::Paused);
        chosen = true;
    }
    chosen
}

/// One that is not allowed still takes the focus, or the arrows would leap past it to the other
/// column.
fn item(ui: &mut egui::Ui, icon: &str, name: &str, key: &str, allowed: bool) -> egui::Response {
    let key = egui::RichText::new(key).font(theme::body(12.5));
    let button = egui::Button::new(format!("{icon}   {name}")).shortcut_text(key);
    let opacity = ui.opacity();
    ui.multiply_opacity(if allowed { 1.0 } else { ui.visuals().disabled_alpha() });
    let response = ui.add(button.frame_when_inactive(false).min_size(egui::vec2(COLUMN, 32.0)));
    ui.set_opacity(opacity);
    widgets::reveal(&response);
    response
}

/// Asks before an order that would end the round. Says whether it should close.
pub(super) fn confirm(ctx: &egui::Context, order: Order, desk: &mut Desk) -> bool {
    let shown = modal(ctx, "give up").show(ctx, |ui| {
        ui.set_width(310.0);
        heading(ui, "Give up this game?");
        ui.label("It will count as a loss.");
        ui.add_space(6.0);
        let buttons = |ui: &mut egui::Ui| {
            let agree = widgets::primary_button(ui, order.icon(), order.action().name());
            widgets::focus_by_default(&agree);
            if agree.clicked() {
                desk.request(Request::Confirmed(order));
            }
            widgets::button(ui, "", "Keep playing").clicked() || agree.clicked()
        };
        ui.horizontal(buttons).inner
    });
    shown.inner || shown.should_close()
}
