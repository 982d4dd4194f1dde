//! The card before a run, with the controls, and the one after it, with the result.

use bevy::prelude::*;
use parlour_host::prelude::{
    egui::{Align2, Color32, RichText, Ui},
    *,
};

use super::{DIM, GOLD, WHITE, chooser::Chooser, grouped, metres, mode_buttons};
use crate::{
    archive::Archive,
    controls::{BOOST, BRAKE, CHOOSE, LIFT, SAME_CAVE},
    course::Course,
    play::Choice,
    run::{Phase, Run},
};

const WIDTH: f32 = 300.0;

pub fn show(
    gui: Gui,
    run: Res<Run>,
    actions: Res<Actions>,
    archive: Res<Archive>,
    mut chooser: ResMut<Chooser>,
    mut choices: MessageWriter<Choice>,
) {
    if chooser.is_open() || !(run.phase == Phase::Waiting || run.can_retry()) {
        return;
    }
    let context = gui.ctx();
    let screen = context.content_rect();
    // The ship is left of the centre, so the card hides neither it nor its crash.
    let card = egui::Area::new(egui::Id::new("cave card").with(run.phase == Phase::Waiting));
    card.anchor(Align2::RIGHT_CENTER, [-(screen.width() * 0.09).min(screen.height() * 0.16), 0.0])
        .interactable(false)
        .show(&context, |ui| {
            panel().inner_margin(26.0).show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.style_mut().interaction.selectable_labels = false;
                ui.spacing_mut().item_spacing.y = 6.0;
                ui.spacing_mut().interact_size.y = 22.0;
                if run.phase == Phase::Waiting {
                    controls(ui, &run, &actions)
                } else {
                    result(ui, &run, &actions)
                }
            });
        });

    let bar = egui::Area::new("cave modes".into()).anchor(Align2::RIGHT_BOTTOM, [-20.0, -20.0]);
    bar.show(&context, |ui| {
        ui.horizontal(|ui| {
            if let Some(course) = mode_buttons(ui, Some(&run.course)) {
                choices.write(Choice(course));
            }
            let label = format!("Caves and replays ({})", actions.label(CHOOSE));
            if widgets::button(ui, icons::GHOST, &label).clicked() {
                chooser.open(&archive);
            }
        });
    });
}

fn panel() -> egui::Frame {
    egui::Frame::new()
        .fill(Color32::from_rgb(11, 12, 22))
        .stroke(egui::Stroke::new(1.0, Color32::from_white_alpha(26)))
        .corner_radius(16.0)
}

fn controls(ui: &mut Ui, run: &Run, actions: &Actions) {
    ui.label(RichText::new(run.course.title()).font(theme::title(34.0)).color(WHITE));
    let advice = if run.ghost.is_some() {
        "Outscore the ghost."
    } else {
        "Take the coins, and skim the walls for a growing bonus."
    };
    ui.label(RichText::new(advice).font(theme::body(15.0)).color(DIM));
    ui.add_space(10.0);
    for (action, meaning) in
        [(LIFT, "Hold to rise, let go to fall"), (BOOST, "Boost"), (BRAKE, "Brake")]
    {
        key_hint(ui, &actions.label(action), meaning);
    }
    ui.add_space(10.0);
    ui.label(
        RichText::new(format!("Press {} or click to fly", actions.label(LIFT)))
            .font(theme::strong(18.0))
            .color(GOLD),
    );
}

fn result(ui: &mut Ui, run: &Run, actions: &Actions) {
    let outcome = run.flight().outcome();
    let (heading, colour) = match run.course {
        Course::Race(_) if run.is_ahead() => ("You beat the ghost", GOLD),
        _ if run.is_ahead() => ("New best", GOLD),
        _ if outcome.crashed => ("Crashed", WHITE),
        _ => ("End of the replay", WHITE),
    };
    ui.label(RichText::new(heading).font(theme::title(22.0)).color(colour));
    ui.label(RichText::new(grouped(outcome.score)).font(theme::title(56.0)).color(colour));
    row(ui, "Distance", &metres(outcome.distance));
    row(ui, "Coins", &grouped(outcome.coins.into()));
    row(ui, "Skimming", &format!("+{}", grouped(run.flight().skim_bonus())));
    if run.best.score > outcome.score {
        let racing = matches!(run.course, Course::Race(_));
        let label = if racing { "Short of the ghost by" } else { "Short of the best by" };
        row(ui, label, &grouped(run.best.score - outcome.score));
    }
    ui.add_space(10.0);
    let (again, same_cave) = match run.course {
        Course::Endless => ("Fly a new cave", Some("Race yourself in this one")),
        Course::Watch(_) => ("Watch again", Some("Race it")),
        Course::Autopilot(_) => ("Watch again", Some("Fly this cave")),
        _ => ("Fly again", None),
    };
    key_hint(ui, &actions.label(LIFT), again);
    if let Some(meaning) = same_cave {
        key_hint(ui, &actions.label(SAME_CAVE), meaning);
    }
}

fn row(ui: &mut Ui, label: &str, value: &str) {
    egui::Sides::new().show(
        ui,
        |ui| ui.label(RichText::new(label).font(theme::body(15.0)).color(DIM)),
        |ui| ui.label(RichText::new(value).font(theme::strong(15.0)).color(WHITE)),
    );
}

fn key_hint(ui: &mut Ui, key: &str, meaning: &str) {
    ui.horizontal(|ui| {
        let label = ui.painter().layout_no_wrap(key.to_owned(), theme::strong(13.0), WHITE);
        let (cap, _) = ui.allocate_exact_size(
            egui::vec2((label.size().x + 16.0).max(56.0), 28.0),
            egui::Sense::empty(),
        );
        ui.painter().rect_filled(cap, 7.0, Color32::from_white_alpha(34));
        ui.painter().galley(cap.center() - label.size() / 2.0, label, WHITE);
        ui.label(RichText::new(meaning).font(theme::body(15.0)).color(WHITE));
    });
}
