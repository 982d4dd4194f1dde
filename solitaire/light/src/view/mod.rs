//! Draws the table. It is handed the position, works out where each card belongs, and lerps.

mod celebration;
mod damage;
mod goals;
mod motion;
mod pictures;
mod repaint;
mod scene;
mod sprites;
mod stage;

use std::time::Duration;

use bevy::prelude::*;
use parlour_host::prelude::*;

pub use goals::top_place;
pub use motion::Motion;
pub use pictures::Pictures;
use pictures::Print;
use scene::{GHOST_SECONDS, Scene};
use sprites::Sprites;
pub use stage::Stage;

use crate::art::Picture;
use crate::input::Hand;
use crate::play::{Event, Run, Session};
use crate::settings::SolitaireSettings;
use crate::{SOLITAIRE, Step};

pub fn plugin(app: &mut App) {
    app.init_game_resource::<Stage>(SOLITAIRE)
        .init_game_resource::<Motion>(SOLITAIRE)
        .init_game_resource::<Pictures>(SOLITAIRE)
        .init_game_resource::<Effects>(SOLITAIRE)
        .add_plugins(repaint::plugin)
        .add_systems(Update, (stage::fit, move_cards, draw).chain().in_set(Step::Show));
}

/// The clocks of what is shown for a while.
#[derive(Resource, Default)]
struct Effects {
    /// A deal that has yet to be shown, for want of a table.
    deal_due: bool,
    hint_age: f32,
    /// Seconds since the cards of a won game landed.
    celebrating: Option<f32>,
}

/// What the length of every animation is multiplied by: 0 for none.
pub fn stretch(settings: &SolitaireSettings, preferences: &Preferences) -> f32 {
    if preferences.reduced_motion { 0.0 } else { settings.speed.stretch() }
}

fn move_cards(
    session: Res<Session>,
    settings: Res<SolitaireSettings>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    stage: Res<Stage>,
    mut hand: ResMut<Hand>,
    mut motion: ResMut<Motion>,
    mut effects: ResMut<Effects>,
) {
    hand.follow(&session);
    for event in &session.events {
        match *event {
            Event::Dealt => effects.deal_due = true,
            Event::Refused(run, _) => motion.shake(run.cards(session.position())),
            Event::Hinted(mv) => {
                effects.hint_age = 0.0;
                hand.point_at(Run::moved_by(mv, session.position()));
            }
            _ => {}
        }
    }

    let Some(table) = stage.table(&session) else { return };
    let (card, pack) = (table.card_size().as_vec2(), goals::pack_place(table, stage.area));
    let animates = stretch(&settings, &preferences) > 0.0;
    let seconds =
        if animates { frames.delta_secs() / settings.speed.stretch() } else { f32::INFINITY };

    let mut goals = goals::resting(session.position(), table);
    if session.is_shuffling() {
        goals.iter_mut().for_each(|goal| (goal.place, goal.face_up) = (pack, false));
    }
    goals::lift(&mut goals, &hand, time.elapsed_secs(), &session, table);
    effects.hint_age += seconds;
    effects.celebrating = match effects.celebrating {
        _ if !animates || !session.game().is_won() => None,
        Some(so_far) => Some((so_far + frames.delta_secs()).min(celebration::SECONDS)),
        None => (session.events.is_empty() && !motion.is_moving()).then_some(0.0),
    };
    if let Some(so_far) = effects.celebrating {
        celebration::wreath(&mut goals, so_far, stage.area, card);
    }
    if std::mem::take(&mut effects.deal_due) {
        motion.deal(&goals, pack);
    } else if stage.resized {
        motion.snap(&goals);
    }

    motion.advance(&goals, seconds, card.x);

    let hinting = session.hint().is_some() && effects.hint_age < GHOST_SECONDS;
    let won = animates && session.game().is_won();
    let celebrating = won && effects.celebrating != Some(celebration::SECONDS);
    if motion.is_moving() || hinting || celebrating {
        frames.next();
    }
}

fn draw(
    session: Res<Session>,
    settings: Res<SolitaireSettings>,
    preferences: Res<Preferences>,
    stage: Res<Stage>,
    hand: Res<Hand>,
    effects: Res<Effects>,
    frames: Res<Frames>,
    mut motion: ResMut<Motion>,
    mut pictures: ResMut<Pictures>,
    mut images: ResMut<Assets<Image>>,
    mut clear_colour: ResMut<ClearColor>,
    mut sprites: Sprites,
) {
    let [red, green, blue] = settings.felt.colour();
    clear_colour.0 = Color::srgb_u8(red, green, blue);
    let Some(table) = stage.table(&session) else { return };
    let card = table.card_size().as_vec2();
    let scene = Scene {
        session: &session,
        table,
        hand: &hand,
        flyers: &motion.flyers(),
        placeholders: &stage.placeholders,
        highlights_movable: settings.highlight_movable && !motion.is_dealing(),
        lifted_shadows: !motion.is_dealing() && effects.celebrating.is_none(),
        hint_age: effects.hint_age,
        celebrating: effects.celebrating,
    };
    let mut quads = scene.quads();
    if let Some(seconds) = effects.celebrating {
        quads.extend(celebration::confetti(seconds, stage.area, card));
    }

    let shown = quads.iter().map(|quad| quad.picture).collect();
    let print = Print { style: stage.style(&settings, &preferences), card: table.card_size() };
    if stage.resized {
        // Nothing is drawn for a size that the window is only passing through.
        frames.after(Duration::from_millis(100));
    } else {
        pictures.print(print, [shown, in_store(&session)], &mut images, &frames);
        if settings.plain_cloth {
            pictures.remove_cloth();
        } else {
            pictures.weave(settings.felt, stage.area.size().as_uvec2(), &mut images, &frames);
        }
    }
    sprites.show(&quads, &pictures, clear_colour.0, stage.area, card);
    if !stage.resized && !pictures.is_printing() && motion.end_deal() {
        frames.next();
    }
}

/// The pictures that may be needed at any moment.
fn in_store(session: &Session) -> Vec<Picture> {
    let faces = session.variant().pack().iter().map(|&face| Picture::Face(face));
    let others = [Picture::Back, Picture::LiftedShadow, Picture::Glow, Picture::Outline];
    faces.chain(others).collect()
}
