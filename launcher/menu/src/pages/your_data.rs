//! The tab of the settings that has Export and Import.

use bevy::prelude::*;
use parlour_host::egui::{Margin, RichText, Ui};
use parlour_host::prelude::*;

use crate::{parts, transfer};

pub fn show(ui: &mut Ui, world: &mut World) {
    let export = "One zip with your settings, rounds, saved games, replays and scripts, to keep \
                  or to take to another computer, phone or browser.";
    if offer(ui, "Take it with you", export, icons::DOWNLOAD_SIMPLE, "Export") {
        transfer::start_export(world);
    }
    let import = "Adds what an export holds. No round is counted twice, and nothing of yours is \
                  replaced.";
    if offer(ui, "Bring it here", import, icons::UPLOAD_SIMPLE, "Import…") {
        transfer::start_import(world);
    }
    let place = if world.resource::<Abilities>().page {
        "this browser alone. Clearing its site data erases it.".into()
    } else {
        world.resource::<Storage>().root().display().to_string()
    };
    ui.label(RichText::new(format!("Your data is kept in {place}")).small().weak());
}

/// Returns whether its button was pressed.
fn offer(ui: &mut Ui, title: &str, text: &str, icon: &str, verb: &str) -> bool {
    parts::card(ui, |ui| {
        widgets::section(ui, title);
        let margin = Margin { top: 2, ..Margin::same(12) };
        let shown = egui::Frame::new().inner_margin(margin).show(ui, |ui| {
            ui.label(text);
            ui.add_space(8.0);
            widgets::button(ui, icon, verb).clicked()
        });
        shown.inner
    })
}
