//! Asks what to do when the player quits and something cannot be written.

use bevy::prelude::*;
use parlour_host::launcher::{Quit, Unsaved};
use parlour_host::prelude::*;
use parlour_platform::text::printable;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, ask);
}

fn ask(gui: Gui, unsaved: If<Res<Unsaved>>, mut commands: Commands) {
    let mut stay = false;
    let dismissed = widgets::dialog(
        &gui.ctx(),
        "unsaved",
        "Not everything is saved",
        440.0,
        |ui| {
            ui.label(printable(&unsaved.0.0));
            ui.weak("Make room on the disk, or let Parlour write there. If you quit now, what has not been saved is lost.");
            ui.add_space(8.0);
            ui.horizontal_wrapped(|ui| {
                let again = widgets::primary_button(ui, "", "Try again");
                widgets::focus_by_default(&again);
                if again.clicked() {
                    commands.queue(Quit);
                }
                stay = widgets::button(ui, "", "Keep playing").clicked();
                if widgets::button(ui, "", "Quit anyway").clicked() {
                    commands.write_message(AppExit::Success);
                }
            });
        },
    );
    if stay || dismissed {
        commands.remove_resource::<Unsaved>();
    }
}
