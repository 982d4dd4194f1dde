//! The pause menu, and the launcher's pages as a sheet over the game.

use bevy::prelude::*;
use parlour_host::ShowStatistics;
use parlour_host::egui::{Context, Margin, Ui, vec2};
use parlour_host::launcher::{Quit, Registry};
use parlour_host::prelude::*;

use crate::chosen_game::{ChosenGame, SettingsTab};
use crate::help::HelpDialog;
use crate::page::Page;
use crate::{pages, parts};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sheet>()
        .add_systems(OnEnter(Pause::Paused), start)
        .add_systems(OnExit(Pause::Paused), |mut sheet: ResMut<Sheet>| *sheet = Sheet::default())
        .add_systems(Update, open_statistics.run_if(on_message::<ShowStatistics>))
        .add_systems(
            EguiPrimaryContextPass,
            parts::context
                .pipe(show)
                .run_if(in_state(Pause::Paused))
                .run_if(|help: Res<HelpDialog>| !help.is_open()),
        );
}

/// The page that is open over the paused game.
#[derive(Resource, Default)]
struct Sheet {
    page: Option<Page>,
    /// The game opened it, and so Back returns to the game.
    resumes: bool,
}

fn start(mut chosen: ResMut<ChosenGame>, screen: Res<State<Screen>>) {
    let id = screen.game();
    *chosen = ChosenGame { id, settings: id.map(SettingsTab::Game).unwrap_or_default() };
}

fn open_statistics(
    mut sheet: ResMut<Sheet>,
    pause: If<Res<State<Pause>>>,
    mut next: ResMut<NextState<Pause>>,
    frames: Res<Frames>,
) {
    *sheet = Sheet { page: Some(Page::Statistics), resumes: **pause.0 == Pause::Running };
    NextState::set_if_neq(&mut next, Pause::Paused);
    frames.next();
}

fn show(In(ctx): In<Context>, world: &mut World) {
    match world.resource::<Sheet>().page {
        Some(page) => show_sheet(&ctx, page, world),
        None => show_menu(&ctx, world),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum PauseChoice {
    Resume,
    /// One of the game's own actions.
    Act(Action),
    Leave,
    Open(Page),
    Quit,
}

impl PauseChoice {
    fn show(self, ui: &mut Ui) -> egui::Response {
        let (icon, name) = match self {
            Self::Resume => {
                let resume = widgets::primary_button(ui, icons::PLAY, "Resume");
                widgets::focus_by_default(&resume);
                return resume;
            }
            Self::Act(action) => (icons::CARET_RIGHT, action.name()),
            Self::Leave => (icons::SQUARES_FOUR, "Back to the launcher"),
            Self::Open(page) => page.icon_and_name(),
            Self::Quit => (icons::POWER, "Quit"),
        };
        widgets::button(ui, icon, name)
    }

    fn apply(self, world: &mut World) {
        match self {
            Self::Resume => world.resource_mut::<NextState<Pause>>().set(Pause::Running),
            Self::Act(action) => {
                world.resource_mut::<Actions>().trigger(action);
                Self::Resume.apply(world);
            }
            Self::Leave => world.resource_mut::<NextState<Screen>>().set(Screen::Launcher),
            Self::Open(page) => world.resource_mut::<Sheet>().page = Some(page),
            Self::Quit => world.commands().queue(Quit),
        }
    }
}

fn show_menu(ctx: &Context, world: &mut World) {
    let open = world.resource::<State<Screen>>().game();
    let game = open.and_then(|id| world.resource::<Registry>().find(id));
    let mut choices = vec![PauseChoice::Resume];
    choices.extend(game.iter().flat_map(|game| &game.pause_actions).copied().map(PauseChoice::Act));
    choices.push(PauseChoice::Leave);
    choices.extend([Page::Statistics, Page::Settings, Page::Controls].map(PauseChoice::Open));
    choices.extend(world.resource::<Abilities>().quit.then_some(PauseChoice::Quit));
    let columns = if widgets::is_short(ctx) && !widgets::is_narrow(ctx) { 2 } else { 1 };
    let mut chosen = None;
    let dismissed = widgets::dialog(ctx, "pause", "Paused", 250.0 * columns as f32, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.columns(columns, |uis| {
            for (index, choice) in choices.into_iter().enumerate() {
                if choice.show(&mut uis[index % columns]).clicked() {
                    chosen = Some(choice);
                }
            }
        });
    });
    if let Some(choice) = chosen.or(dismissed.then_some(PauseChoice::Resume)) {
        choice.apply(world);
    }
}

fn show_sheet(ctx: &Context, page: Page, world: &mut World) {
    let window = ctx.viewport_rect().size();
    let card = theme::card(ctx).fill(theme::palette(ctx).backdrop);
    let (frame, size) = if widgets::is_narrow(ctx) || widgets::is_short(ctx) {
        let margin = Margin { top: 8, ..Margin::ZERO };
        (egui::Frame::new().fill(card.fill).inner_margin(margin), window - margin.sum())
    } else {
        let size = (window - vec2(40.0, 72.0)).min(vec2(page.widest() + 28.0, 760.0));
        (card.inner_margin(Margin::symmetric(4, 12)), size)
    };
    let mut back = false;
    let sheet = egui::Modal::new(egui::Id::new("sheet")).frame(frame).show(ctx, |ui| {
        ui.set_width(size.x);
        ui.set_height(size.y);
        ui.horizontal(|ui| {
            ui.add_space(14.0);
            let button = widgets::button(ui, icons::ARROW_LEFT, "Back");
            widgets::focus_by_default(&button);
            back = button.clicked();
            ui.add_space(4.0);
            ui.heading(page.icon_and_name().1);
        });
        pages::show(page, ui, world, Margin::symmetric(14, 6));
    });
    if back || sheet.should_close() {
        if world.resource::<Sheet>().resumes {
            PauseChoice::Resume.apply(world);
        } else {
            world.resource_mut::<Sheet>().page = None;
        }
    }
}
