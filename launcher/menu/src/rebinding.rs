//! The dialog that changes one action's bindings.

use bevy::prelude::*;
use parlour_host::egui::{Align2, RichText, Ui, vec2};
use parlour_host::launcher::{
    Controls, Description, Device, HOST_CONTROLS, Inputs, KeyboardLayout, Registry,
};
use parlour_host::prelude::*;

use crate::parts;

const MOST_BINDINGS: usize = 5;

pub fn plugin(app: &mut App) {
    let close = |mut rebinding: ResMut<Rebinding>| rebinding.dialog = None;
    app.init_resource::<Rebinding>()
        .add_systems(OnExit(Pause::Paused), close)
        .add_systems(OnExit(Screen::Launcher), close)
        .add_systems(PostUpdate, listen.after(bevy_egui::EguiPostUpdateSet::EndPass))
        .add_systems(EguiPrimaryContextPass, (capture, show).chain());
}

#[derive(Resource, Default)]
pub struct Rebinding {
    dialog: Option<RebindDialog>,
    /// The row that opened the dialog, which gets the focus back.
    opener: Option<egui::Id>,
}

struct RebindDialog {
    game: GameId,
    action: Action,
    /// Which binding the next press replaces; one past the last adds a binding.
    awaiting: Option<usize>,
    /// A click binds only here, so that Cancel can still be clicked.
    target: egui::Rect,
}

impl Rebinding {
    pub fn open(&mut self, game: GameId, action: Action, opener: egui::Id) {
        self.dialog =
            Some(RebindDialog { game, action, awaiting: None, target: egui::Rect::NOTHING });
        self.opener = Some(opener);
    }
}

/// The game's other actions that a binding also sets off.
pub fn rivals(
    game: &Description,
    action: Action,
    binding: Binding,
    controls: &Controls,
) -> Vec<&'static str> {
    let is_same_press = |bound: &Binding| bound.as_on_us_keyboard() == binding.as_on_us_keyboard();
    let others = game.actions.iter().filter(|other| **other != action);
    others
        .filter(|other| controls.bindings(game.id, **other).iter().any(is_same_press))
        .map(|other| other.name())
        .collect()
}

fn listen(rebinding: Res<Rebinding>, mut inputs: ResMut<Inputs>) {
    inputs.capturing = rebinding.dialog.as_ref().is_some_and(|dialog| dialog.awaiting.is_some());
}

fn capture(
    gui: Gui,
    mut rebinding: ResMut<Rebinding>,
    inputs: Res<Inputs>,
    mut controls: ResMut<Controls>,
    notices: Res<Notices>,
) {
    let Some(dialog) = &mut rebinding.dialog else { return };
    let Some((place, binding)) = dialog.awaiting.zip(inputs.chosen_for(dialog.action)) else {
        return;
    };
    // A finger has no place until it lands, so this frame's input says where, and not a hover.
    let on_target = |at| dialog.target.contains(at);
    if Device::of(binding) == Device::Pointer
        && !gui.ctx().pointer_interact_pos().is_some_and(on_target)
    {
        return;
    }
    let [pause, ..] = HOST_CONTROLS;
    match Controls::host_use(binding) {
        Some(_) if pause.defaults().contains(&binding) => {}
        Some(purpose) => return notices.info(format!("{binding} is kept for “{purpose}”.")),
        None => {
            let mut bindings = controls.bindings(dialog.game, dialog.action).to_vec();
            if !bindings.contains(&binding) {
                bindings.splice(place..bindings.len().min(place + 1), [binding]);
                controls.rebind(dialog.game, dialog.action, bindings);
            }
        }
    }
    dialog.awaiting = None;
}

fn show(
    gui: Gui,
    mut rebinding: ResMut<Rebinding>,
    mut controls: ResMut<Controls>,
    games: Res<Registry>,
    keyboard: Res<KeyboardLayout>,
) {
    let ctx = gui.ctx();
    // Or it would go on waiting for a key, unseen.
    rebinding.dialog.take_if(|dialog| games.find(dialog.game).is_none());
    let Rebinding { dialog: slot, opener } = &mut *rebinding;
    let Some((dialog, game)) =
        slot.as_mut().and_then(|open| games.find(open.game).map(|game| (open, game)))
    else {
        let gone = |_: &mut _| {
            ctx.memory(|memory| memory.top_modal_layer())
                .is_none_or(|top| top.id != egui::Id::new("rebinding"))
        };
        if let Some(row) = opener.take_if(gone) {
            ctx.memory_mut(|memory| memory.request_focus(row));
        }
        return;
    };
    let mut done = false;
    let dismissed = widgets::dialog(&ctx, "rebinding", dialog.action.name(), 400.0, |ui| {
        if dialog.awaiting.is_some() {
            ui.push_id("prompt", |ui| show_prompt(ui, dialog));
        } else {
            done = show_bindings(ui, dialog, game, &mut controls, &keyboard);
        }
    });
    if done || dismissed {
        *slot = None;
    }
}

fn show_prompt(ui: &mut Ui, dialog: &mut RebindDialog) {
    let palette = theme::palette(ui.ctx());
    let target = ui.allocate_response(vec2(ui.available_width(), 110.0), egui::Sense::hover());
    dialog.target = target.interact_rect;
    let outline = (1.5, palette.accent);
    ui.painter().rect(
        target.rect,
        theme::ROUNDING,
        palette.backdrop,
        outline,
        egui::StrokeKind::Inside,
    );
    let lines = target.rect.shrink2(vec2(8.0, 32.0));
    parts::paint_line(
        ui,
        lines,
        Align2::CENTER_TOP,
        "Press a key or a pad button",
        theme::strong(17.0),
        palette.text,
    );
    parts::paint_line(
        ui,
        lines,
        Align2::CENTER_BOTTOM,
        "or click or tap here",
        theme::body(14.0),
        palette.muted,
    );
    ui.horizontal_wrapped(|ui| {
        if widgets::button(ui, "", "Cancel").clicked() {
            dialog.awaiting = None;
        }
        ui.weak("Esc or Start also cancels.");
    });
}

/// Returns whether the player is done.
fn show_bindings(
    ui: &mut Ui,
    dialog: &mut RebindDialog,
    game: &Description,
    controls: &mut ResMut<Controls>,
    keyboard: &KeyboardLayout,
) -> bool {
    let action = dialog.action;
    let mut bindings = controls.bindings(game.id, action).to_vec();
    let mut removed = None;
    for (place, &binding) in bindings.iter().enumerate() {
        ui.horizontal(|ui| {
            let change = widgets::button(ui, icons::PENCIL_SIMPLE, &keyboard.label(binding));
            widgets::focus_by_default(&change);
            if change.clicked() {
                dialog.awaiting = Some(place);
            }
            if widgets::icon_button(ui, icons::TRASH, "Remove").clicked() {
                removed = Some(place);
            }
            let rivals = rivals(game, action, binding, controls);
            if !rivals.is_empty() {
                let text = RichText::new(format!(
                    "{}  Also {}",
                    icons::WARNING,
                    widgets::legible(&rivals.join(", "))
                ));
                ui.add(egui::Label::new(text.color(theme::palette(ui.ctx()).bad)).truncate());
            }
        });
    }
    ui.separator();
    let buttons = ui.horizontal_wrapped(|ui| {
        let done = widgets::primary_button(ui, "", "Done");
        widgets::focus_by_default(&done);
        if bindings.len() < MOST_BINDINGS && widgets::button(ui, icons::PLUS, "Add").clicked() {
            dialog.awaiting = Some(bindings.len());
        }
        if bindings != action.defaults()
            && widgets::button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Reset").clicked()
        {
            controls.rebind(game.id, action, action.defaults().to_vec());
        }
        done.clicked()
    });
    if let Some(place) = removed {
        bindings.remove(place);
        controls.rebind(game.id, action, bindings);
    }
    buttons.inner
}
