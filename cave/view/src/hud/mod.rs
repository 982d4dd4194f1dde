//! The words and figures over the cave.

mod cards;
mod chooser;
mod readout;

use bevy::prelude::*;
use parlour_host::prelude::{egui::Color32, *};

use crate::{CAVE, Step};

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

/// A whole number with its thousands set apart.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

fn metres(distance: f64) -> String {
    format!("{} m", grouped(distance as u64))
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_set_apart() {
        assert_eq!(
            [0, 999, 1000, 12_003_040].map(super::grouped),
            ["0", "999", "1,000", "12,003,040"]
        );
    }
}
