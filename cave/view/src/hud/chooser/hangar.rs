//! The tab of goals, and of the ships and trails that they and the coins unlock.

use parlour_cave_sim::{CaveGoal, CaveProgress, Price, ShipLook, TrailLook};
use parlour_host::prelude::{egui::Ui, *};

use super::replays::note;
use crate::{hud::parts::heading, words::grouped};

pub fn show(ui: &mut Ui, progress: &CaveProgress, ship: &mut ShipLook, trail: &mut TrailLook) {
    heading(ui, &format!("Goals · {} of {} met", progress.goals_met(), CaveGoal::ALL.len()));
    for goal in progress.goals() {
        ui.label(format!("{}  {goal}", icons::TARGET));
    }
    note(ui, "Each is to be met within one run, in any cave but a Classic one.");
    heading(ui, "Ships");
    looks(ui, progress, ship, ShipLook::ALL.map(|look| (look, look.name(), look.price())));
    heading(ui, &format!("Trails · {} coins taken", grouped(progress.coins())));
    looks(ui, progress, trail, TrailLook::ALL.map(|look| (look, look.name(), look.price())));
    note(ui, "Every ship and trail flies the same.");
}

fn looks<T: PartialEq>(
    ui: &mut Ui,
    progress: &CaveProgress,
    chosen: &mut T,
    looks: impl IntoIterator<Item = (T, &'static str, Price)>,
) {
    ui.horizontal_wrapped(|ui| {
        for (look, name, price) in looks {
            if look == *chosen {
                widgets::primary_button(ui, icons::CHECK, name);
            } else if !progress.affords(price) {
                let price = match price {
                    Price::Goals(goals) => format!("{goals} goals"),
                    Price::Coins(coins) => format!("{} coins", grouped(coins)),
                };
                let locked = egui::Button::new(format!("{}  {name}: {price}", icons::LOCK));
                ui.add_enabled(
                    false,
                    locked.min_size(egui::Vec2::splat(widgets::target_size(ui.ctx()))),
                );
            } else if widgets::button(ui, "", name).clicked() {
                *chosen = look;
            }
        }
    });
}
