//! What F1 shows: the bindings as they are now.

use bevy::prelude::*;
use parlour_host::egui::{Key, Ui, vec2};
use parlour_host::launcher::{Controls, HOST_CONTROLS, HelpRequested, KeyboardLayout, Registry};
use parlour_host::prelude::*;

use crate::parts::{self, ROW_PADDING};

const ROW_HEIGHT: f32 = 30.0;
const COLUMN_WIDTH: f32 = 440.0;

/// How the launcher's own pages are driven.
const MENU_CONTROLS: [(&str, &[Binding]); 5] = [
    ("Move up", &[Binding::key(KeyCode::ArrowUp), Binding::pad(GamepadButton::DPadUp)]),
    ("Move down", &[Binding::key(KeyCode::ArrowDown), Binding::pad(GamepadButton::DPadDown)]),
    ("Next", &[Binding::key(KeyCode::Tab), Binding::pad(GamepadButton::RightTrigger)]),
    ("Choose", &[Binding::key(KeyCode::Enter), Binding::pad(GamepadButton::South)]),
    ("Back", &[Binding::key(KeyCode::Escape), Binding::pad(GamepadButton::East)]),
];

pub fn plugin(app: &mut App) {
    let close = |mut help: ResMut<HelpDialog>| *help = HelpDialog::Closed;
    app.init_resource::<HelpDialog>()
        .add_systems(OnExit(Pause::Paused), close)
        .add_systems(OnExit(Screen::Launcher), close)
        .add_systems(Update, toggle.run_if(on_message::<HelpRequested>))
        .add_systems(EguiPrimaryContextPass, show.run_if(|help: Res<HelpDialog>| help.is_open()));
}

#[derive(Resource, Default, PartialEq)]
pub enum HelpDialog {
    #[default]
    Closed,
    OverMenu,
    /// It paused the game, and so resumes it.
    OverGame,
}

impl HelpDialog {
    pub fn is_open(&self) -> bool {
        *self != Self::Closed
    }

    fn close(&mut self, pause: &mut NextState<Pause>) {
        if std::mem::take(self) == Self::OverGame {
            pause.set(Pause::Running);
        }
    }
}

fn toggle(
    mut help: ResMut<HelpDialog>,
    pause: Option<Res<State<Pause>>>,
    mut next: ResMut<NextState<Pause>>,
) {
    if help.is_open() {
        help.close(&mut next);
    } else if pause.is_some_and(|pause| *pause == Pause::Running) {
        *help = HelpDialog::OverGame;
        next.set(Pause::Paused);
    } else {
        *help = HelpDialog::OverMenu;
    }
}

fn show(
    gui: Gui,
    mut help: ResMut<HelpDialog>,
    mut pause: ResMut<NextState<Pause>>,
    screen: Res<State<Screen>>,
    games: Res<Registry>,
    controls: Res<Controls>,
    keyboard: Res<KeyboardLayout>,
    abilities: Res<Abilities>,
) {
    let mut rows = match screen.game().and_then(|id| games.find(id)) {
        Some(game) => game
            .actions
            .iter()
            .map(|&action| (action.name(), controls.bindings(game.id, action)))
            .collect(),
        None => MENU_CONTROLS.to_vec(),
    };
    let [.., quit] = HOST_CONTROLS;
    let host = HOST_CONTROLS.into_iter().filter(|&action| abilities.quit || action != quit);
    rows.extend(host.map(|action| (action.name(), action.defaults())));

    let ctx = gui.ctx();
    let room = ctx.viewport_rect().size() - vec2(64.0, 176.0);
    let columns = if rows.len() > 12 && room.x > 1.6 * COLUMN_WIDTH { 2 } else { 1 };
    let per_column = rows.len().div_ceil(columns);
    let mut done = false;
    let dismissed =
        widgets::dialog(&ctx, "help", "Controls", COLUMN_WIDTH * columns as f32, |ui| {
            let height = room.y.min(per_column as f32 * ROW_HEIGHT);
            egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(
                ui,
                |ui| {
                    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
                    ui.scroll_with_delta(vec2(
                        0.0,
                        3.0 * ROW_HEIGHT * (presses(Key::ArrowUp) - presses(Key::ArrowDown)),
                    ));
                    ui.spacing_mut().item_spacing = vec2(16.0, 0.0);
                    ui.columns(columns, |columns| {
                        for (ui, rows) in columns.iter_mut().zip(rows.chunks(per_column)) {
                            rows.iter().for_each(|(name, bindings)| {
                                show_row(ui, name, bindings, &keyboard)
                            });
                        }
                    });
                },
            );
            let close = widgets::primary_button(ui, "", "Close");
            widgets::focus_by_default(&close);
            done = close.clicked();
        });
    if done || dismissed {
        help.close(&mut pause);
    }
}

fn show_row(ui: &mut Ui, name: &str, bindings: &[Binding], keyboard: &KeyboardLayout) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    // Clear of the scroll bar.
    let row = row.with_max_x(row.right() - ROW_PADDING);
    parts::paint_action(ui, row, name, bindings, &[], keyboard);
}
