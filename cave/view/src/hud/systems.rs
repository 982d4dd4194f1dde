use bevy::prelude::*;
use parlour_host::prelude::*;

use super::{buttons, chooser, opening, readout, result};
use crate::id::{CAVE, CaveStep};

pub fn plugin(app: &mut App) {
    app.init_game_resource::<chooser::CaveChooser>(CAVE)
        .init_game_resource::<result::ShownMap>(CAVE);
    app.add_systems(Update, chooser::open.in_set(CaveStep::Draw));
    let over_the_cave = (opening::show, result::show, buttons::show).chain().run_if(
        |chooser: Option<Res<chooser::CaveChooser>>| chooser.is_some_and(|it| !it.is_open()),
    );
    let when_running = (over_the_cave, chooser::show).chain().run_if(running(CAVE));
    app.add_systems(
        EguiPrimaryContextPass,
        (readout::show, when_running).chain().run_if(playing(CAVE)),
    );
}
