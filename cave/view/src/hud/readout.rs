//! The figures that show during a flight. They are only painted, so they never take a click.

use bevy::{prelude::*, window::PrimaryWindow};
use parlour_cave_sim::Vector;
use parlour_host::prelude::{
    egui::{Align2, Color32, FontId, Painter, Pos2, pos2, vec2},
    *,
};

use super::{DIM, GOLD, WHITE, grouped, metres};
use crate::{
    controls::CHOOSE,
    course::Course,
    effects::Effects,
    run::{Phase, Run},
    scene,
};

const MARGIN: f32 = 26.0;

/// A region's name shows over this many of its first metres.
const NAME_LENGTH: f64 = 60.0;

pub fn show(
    gui: Gui,
    run: Res<Run>,
    effects: Res<Effects>,
    window: Single<&Window, With<PrimaryWindow>>,
    pause: Res<State<Pause>>,
    actions: Res<Actions>,
) {
    let context = gui.ctx();
    let screen = context.content_rect();
    let painter =
        context.layer_painter(egui::LayerId::new(egui::Order::Background, "cave readout".into()));
    let stage = scene::stage(&window, &run, &effects);
    let point = |place| Pos2::from((stage.pixel(place) / context.zoom_factor()).to_array());

    show_figures(&painter, screen.shrink(MARGIN), &run);
    if !run.course.is_played() && run.phase == Phase::Flying {
        // A spectator has no card to say how to get to something else.
        let way_out = format!("{} ({})", CHOOSE.name(), actions.label(CHOOSE));
        let corner = screen.shrink(MARGIN).right_bottom();
        write(&painter, corner, Align2::RIGHT_BOTTOM, &way_out, theme::body(13.0), DIM);
    }
    let flight = run.flight();
    if run.best.distance > 0.0 && (stage.left()..stage.right()).contains(&run.best.distance) {
        let place =
            Vector::new(run.best.distance + 0.5, flight.cave().walls(run.best.distance).middle());
        write(
            &painter,
            point(place),
            Align2::LEFT_CENTER,
            &metres(run.best.distance),
            theme::strong(14.0),
            GOLD,
        );
    }
    match run.phase {
        Phase::Flying => {
            let region = flight.cave().region(flight.distance());
            let share = ((flight.distance() - region.start) / NAME_LENGTH).min(1.0) as f32;
            let colour = WHITE.gamma_multiply((share.min(1.0 - share) * 5.0).min(1.0));
            let place = pos2(screen.center().x, screen.bottom() - 2.6 * MARGIN);
            write(
                &painter,
                place,
                Align2::CENTER_BOTTOM,
                scene::region_name(region.style),
                theme::title(26.0),
                colour,
            );
            if flight.multiplier() > 0 {
                let place = point(run.ship_of(&run.own) + Vector::new(2.2, 0.0));
                let colour = WHITE.lerp_to_gamma(GOLD, effects.skim);
                write(
                    &painter,
                    place,
                    Align2::LEFT_CENTER,
                    &format!("×{}", flight.multiplier()),
                    theme::strong(24.0),
                    colour,
                );
            }
        }
        _ if let Some(count) = run.count().filter(|_| *pause.get() == Pause::Running) => {
            let number = count.to_string();
            write(
                &painter,
                point(run.camera()),
                Align2::CENTER_CENTER,
                &number,
                theme::title(110.0),
                WHITE,
            );
        }
        _ => {}
    }
}

fn show_figures(painter: &Painter, frame: egui::Rect, run: &Run) {
    let outcome = run.flight().outcome();
    let figure = |corner: Pos2, align, label: &str, value: &str, colour| {
        write(painter, corner, align, label, theme::strong(12.0), DIM);
        write_steadily(painter, corner + vec2(0.0, 14.0), align, value, colour);
    };
    figure(
        frame.left_top(),
        Align2::LEFT_TOP,
        "SCORE",
        &grouped(outcome.score),
        if run.is_ahead() { GOLD } else { WHITE },
    );
    figure(frame.center_top(), Align2::CENTER_TOP, "DISTANCE", &metres(outcome.distance), WHITE);
    if run.best.score > 0 {
        let label = if matches!(run.course, Course::Race(_)) { "GHOST" } else { "BEST" };
        figure(frame.right_top(), Align2::RIGHT_TOP, label, &grouped(run.best.score), WHITE);
    }
    let coins = format!("{} {}", icons::COINS, grouped(outcome.coins.into()));
    write(
        painter,
        frame.left_top() + vec2(0.0, 54.0),
        Align2::LEFT_TOP,
        &coins,
        theme::strong(16.0),
        GOLD,
    );
    let course = format!("{}  ·  seed {}", run.course.title(), outcome.seed);
    write(painter, frame.left_bottom(), Align2::LEFT_BOTTOM, &course, theme::body(13.0), DIM);
}

/// Text with a shadow, which reads over any rock.
fn write(painter: &Painter, place: Pos2, align: Align2, text: &str, font: FontId, colour: Color32) {
    let shadow = Color32::from_black_alpha(colour.a().saturating_sub(160) * 2);
    painter.text(place + vec2(0.0, 1.5), align, text, font.clone(), shadow);
    painter.text(place, align, text, font, colour);
}

/// A large figure with every digit in a cell of one width, so that it holds still as it counts.
fn write_steadily(painter: &Painter, place: Pos2, align: Align2, text: &str, colour: Color32) {
    let font = theme::strong(30.0);
    let cell = |letter: char| {
        let sized_as = if letter.is_ascii_digit() { '0' } else { letter };
        painter.fonts_mut(|fonts| fonts.glyph_width(&font, sized_as)).round()
    };
    let mut corner = align.anchor_size(place, vec2(text.chars().map(cell).sum(), 0.0)).left_top();
    for letter in text.chars() {
        let middle = corner + vec2(cell(letter) / 2.0, 0.0);
        write(painter, middle, Align2::CENTER_TOP, &letter.to_string(), font.clone(), colour);
        corner.x += cell(letter);
    }
}
