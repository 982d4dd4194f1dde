//! The game on the table, apart from how it looks: history, saving, dealing and help.

mod assistant;
mod deal_id;
mod dealer;
mod run;
mod saves;
mod session;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use parlour_host::prelude::*;

pub use assistant::{Assistant, Wish};
pub use deal_id::{DealId, daily_deal};
pub use dealer::Dealer;
pub use run::Run;
pub use session::{Event, Player, Session};

use crate::arguments::SolitaireArguments;
use crate::input::Hand;
use crate::scripts::{self, Scripts};
use crate::settings::SolitaireSettings;
use crate::view::Motion;
use crate::{SOLITAIRE, Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dealer>()
        .init_game_resource::<Assistant>(SOLITAIRE)
        .init_game_resource::<Clock>(SOLITAIRE)
        .remove_on_exit::<Session>(SOLITAIRE)
        .add_systems(OnEnter(SOLITAIRE.screen()), sit_down)
        .add_systems(OnExit(SOLITAIRE.screen()), get_up)
        .add_systems(Update, keep_time.in_set(Step::Prepare))
        .add_systems(Update, (advance.run_if(running(SOLITAIRE)), keep).chain().in_set(Step::Play))
        .add_systems(Update, forget_events.in_set(Step::Tidy));
}

fn sit_down(
    arguments: Res<SolitaireArguments>,
    settings: Res<SolitaireSettings>,
    scripts: Res<Scripts>,
    notices: Res<Notices>,
    mut dealer: ResMut<Dealer>,
    mut commands: Commands,
) {
    let mut open = |name, deal| dealer.open(scripts.library(), name, deal, settings.deals);
    let wanted = arguments.variant.as_deref().or(settings.variant.as_deref());
    let opened = open(wanted.unwrap_or(scripts::first_game()), arguments.deal).or_else(|error| {
        notices.warn(format!("That game does not open, and its saved game is kept: {error}"));
        open(scripts::first_game(), None)
    });
    let mut session = opened.expect("the first game is shipped, and tested");
    dealer.hand_over(&mut session, settings.deals);
    commands.insert_resource(session);
}

fn get_up(mut session: ResMut<Session>, mut dealer: ResMut<Dealer>, mut records: ResMut<Records>) {
    dealer.suspend(&mut session);
    dealer.rounds.drain(..).for_each(|round| records.record(SOLITAIRE, round));
    dealer.close();
    let label = format!("{}, {}%", session.variant().name(), session.percent());
    records.set_continue(SOLITAIRE, session.game().is_under_way().then_some(label));
}

/// Whether time has been counting since the last frame, which may be long ago.
#[derive(Resource, Default)]
pub struct Clock {
    pub running: bool,
}

fn keep_time(
    time: Res<Time<Real>>,
    window: Single<&Window, With<PrimaryWindow>>,
    pause: Res<State<Pause>>,
    mut clock: ResMut<Clock>,
    mut session: ResMut<Session>,
    mut dealer: ResMut<Dealer>,
) {
    let attending = window.focused && *pause == Pause::Running;
    if std::mem::replace(&mut clock.running, attending) {
        session.add_time(time.delta());
        if !attending {
            dealer.suspend(&mut session);
        }
    }
}

/// Does whatever is done for the player: dealing, searching, collecting and playing out.
fn advance(
    settings: Res<SolitaireSettings>,
    hand: Res<Hand>,
    motion: Res<Motion>,
    frames: Res<Frames>,
    mut session: ResMut<Session>,
    mut assistant: ResMut<Assistant>,
    mut dealer: ResMut<Dealer>,
) {
    dealer.hand_over(&mut session, settings.deals);
    session.set_power_moves(settings.power_moves);
    let dealing = motion.is_dealing() || session.events.contains(&Event::Dealt);
    let idle = !hand.is_busy() && !dealing;
    // Even with instant animation, moves come slowly enough to follow.
    let seconds = frames.delta_secs() / settings.speed.stretch().max(0.4);
    let due = idle && session.advance(seconds, settings.collect.rule());
    let revision = session.revision();
    assistant.attend(&mut session, settings.still_winnable && !dealing, settings.finish);
    if due || revision != session.revision() || idle && session.player().is_some() {
        frames.next();
    } else if idle && !assistant.is_busy() && !session.is_shuffling() {
        dealer.look_ahead(&session, settings.deals);
    }
}

fn keep(
    mut session: ResMut<Session>,
    mut dealer: ResMut<Dealer>,
    mut records: ResMut<Records>,
    mut settings: ResMut<SolitaireSettings>,
) {
    dealer.keep(&mut session);
    dealer.rounds.drain(..).for_each(|round| records.record(SOLITAIRE, round));
    // With no percentage, which would have to be written again at each move.
    let label = session.game().is_under_way().then(|| session.variant().name().to_owned());
    records.set_continue(SOLITAIRE, label);
    if settings.variant.as_deref() != Some(session.source()) {
        settings.variant = Some(session.source().to_owned());
    }
}

fn forget_events(mut session: ResMut<Session>) {
    session.events.clear();
}
