//! The bar along the top, with the game's name in its middle.

use parlour_host::prelude::*;

use super::Desk;
use crate::orders::Order;
use crate::play::{Player, Wish};

pub const HEIGHT: f32 = 46.0;
/// The width of a button, with the gap after it.
const BUTTON: f32 = 40.0;
/// Buttons give way to the name, as the menu has them all, until each side has only this many.
const FEWEST: usize = 2;
const NAME_SIZE: f32 = 20.0;
const NAME_PADDING: f32 = 28.0;

/// Each side's buttons from the edge inwards, with how soon each gives way.
const LEFT: [(Order, usize); 5] = [
    (Order::Menu, 0),
    (Order::NewDeal, 1),
    (Order::Restart, 3),
    (Order::Games, 4),
    (Order::Rules, 2),
];
const RIGHT: [(Order, usize); 5] =
    [(Order::Redo, 2), (Order::Undo, 0), (Order::Hint, 1), (Order::Collect, 4), (Order::Robot, 3)];

pub(super) fn show(ui: &mut egui::Ui, inert: bool, desk: &mut Desk) {
    let fill = theme::palette(ui.ctx()).surface;
    let frame = egui::Frame::new().fill(fill).inner_margin(egui::Margin::symmetric(8, 0));
    let panel = egui::Panel::top("toolbar").exact_size(HEIGHT).frame(frame);
    panel.show_separator_line(false).show(ui, |ui| {
        if inert {
            ui.disable();
        }
        let bar = ui.max_rect();
        let title = desk.session.variant().name().to_owned();
        let title = ui.painter().layout_no_wrap(title, theme::title(NAME_SIZE), fill);
        let spare = bar.width() - title.size().x - NAME_PADDING;
        let each_side = ((spare / 2.0 / BUTTON) as usize).clamp(FEWEST, LEFT.len());
        let sides = [
            (LEFT, egui::Layout::left_to_right(egui::Align::Center)),
            (RIGHT, egui::Layout::right_to_left(egui::Align::Center)),
        ];
        for (orders, layout) in sides {
            let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(bar).layout(layout));
            ui.spacing_mut().item_spacing.x = 4.0;
            for (order, _) in orders.into_iter().filter(|&(_, need)| need < each_side) {
                button(&mut ui, order, desk);
            }
        }
        name(ui, bar.shrink2(egui::vec2(BUTTON * each_side as f32, 5.0)), desk);
    });
}

fn button(ui: &mut egui::Ui, order: Order, desk: &mut Desk) {
    let helping = matches!(desk.session.player(), Some(Player::Robot | Player::Solver))
        || desk.assistant.wish() == Some(Wish::Solve);
    let (order, icon, tooltip) = match order {
        Order::Robot if helping => (Order::PutBack, icons::STOP_CIRCLE, "Stop".to_owned()),
        Order::Robot if !desk.allows(order) => {
            (Order::Solve, Order::Solve.icon(), desk.tooltip(Order::Solve))
        }
        _ => (order, order.icon(), desk.tooltip(order)),
    };
    desk.offer(ui, order, |ui| widgets::icon_button(ui, icon, &tooltip));
}

fn name(ui: &mut egui::Ui, room: egui::Rect, desk: &mut Desk) {
    let layout = egui::Layout::top_down(egui::Align::Center);
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(room).layout(layout));
    ui.spacing_mut().button_padding.y = 2.0;
    let text = egui::RichText::new(desk.session.variant().name()).font(theme::title(NAME_SIZE));
    let button = egui::Button::new(text).frame_when_inactive(false).truncate();
    let tooltip = desk.tooltip(Order::Games);
    desk.offer(&mut ui, Order::Games, |ui| {
        ui.add(button.min_size(egui::vec2(0.0, room.height()))).on_hover_text(tooltip)
    });
}
