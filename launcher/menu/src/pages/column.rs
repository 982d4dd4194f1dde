//! The column that scrolls, in which every page is drawn.

use bevy::prelude::*;
use parlour_host::LauncherPages;
use parlour_host::egui::{self, Margin, Ui, UiBuilder};

use super::{controls, home, settings, statistics};
use crate::page::Page;

pub fn plugin(app: &mut App) {
    app.init_resource::<controls::BeforeReset>().add_plugins(statistics::plugin);
}

pub fn show(page: Page, ui: &mut Ui, world: &mut World, margin: Margin) {
    let height = ui.available_height() - margin.sum().y;
    egui::ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| {
        let room = ui.available_rect_before_wrap() - margin;
        let spare = (room.width() - page.widest()).max(0.0);
        let column = room.shrink2(egui::vec2((spare / 2.0).round(), 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            ui.spacing_mut().item_spacing.y = 12.0;
            match page {
                Page::Games => home::show(ui, world, height),
                Page::Statistics => statistics::show(ui, world),
                Page::Settings => settings::show(ui, world),
                Page::Controls => controls::show(ui, world),
                Page::Added(_, name) => show_added(name, ui, world),
            }
            ui.add_space(margin.bottomf() - ui.spacing().item_spacing.y);
        });
    });
}

fn show_added(name: &str, ui: &mut Ui, world: &mut World) {
    if let Some(&page) = world.resource::<LauncherPages>().0.iter().find(|page| page.name == name) {
        (page.show)(world, ui);
    }
}
