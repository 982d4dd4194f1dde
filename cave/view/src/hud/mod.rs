//! The words and figures over the cave.

mod cards;
mod chooser;
mod readout;

use bevy::prelude::*;
use parlour_host::prelude::{egui::Color32, *};

use crate::{CAVE, Step, course::Course};

const WHITE: Color32 = Color32::from_rgb(246, 246, 252);
const DIM: Color32 = Color32::from_rgb(190, 194, 212);
const GOLD: Color32 = Color32::from_rgb(255, 208, 92);

pub fn plugin(app: &mut App) {
    app.init_game_resource::<chooser::Chooser>(CAVE);
    app.add_systems(Update, chooser::open.in_set(Step::React));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            readout::show.run_if(playing(CAVE)),
            (cards::show, chooser::show).chain().run_if(running(CAVE)),
        )
            .chain(),
    );
}

/// Buttons for the modes that need no seed or file, but for the `current` one.
fn mode_buttons(ui: &mut egui::Ui, current: Option<&Course>) -> Option<Course> {
    let mut chosen = None;
    for (icon, course) in
        [(icons::INFINITY, Course::Endless), (icons::CALENDAR_STAR, Course::Daily)]
    {
        if current != Some(&course) && widgets::button(ui, icon, course.title()).clicked() {
            chosen = Some(course);
        }
    }
    chosen
}

/// A whole number with its thousands set apart.
fn grouped(number: u64) -> String {
    Figure::SCORE.format(number as f64)
}

fn metres(distance: f64) -> String {
    Figure::DISTANCE.format(distance.floor())
}
