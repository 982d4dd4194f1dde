//! The pause menu, and the launcher's pages as a sheet over the game.

use bevy::prelude::*;
use parlour_host::egui::{Context, Margin, Ui, vec2};
use parlour_host::launcher::Quit;
use parlour_host::prelude::*;

use crate::help::Help;
use crate::pages::{Page, Subject};
use crate::{context, parts};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sheet>().add_systems(OnEnter(Pause::Paused), start).add_systems(
        EguiPrimaryContextPass,
        context
            .pipe(show)
            .run_if(in_state(Pause::Paused))
            .run_if(|help: Res<Help>| !help.is_open()),
    );
}

/// The page that is open over the paused game.
#[derive(Resource, Default)]
struct Sheet(Option<Page>);

fn start(mut sheet: ResMut<Sheet>, mut subject: ResMut<Subject>, screen: Res<State<Screen>>) {
    sheet.0 = None;
    *subject = Subject { game: screen.game(), general: false };
}

fn show(In(ctx): In<Context>, world: &mut World) {
    match world.resource::<Sheet>().0 {
        Some(page) => show_sheet(&ctx, page, world),
        None => show_menu(&ctx, world),
    }
}

fn show_menu(ctx: &Context, world: &mut World) {
    let mut resumed = false;
    let dismissed = parts::dialog(ctx, "pause", "Paused", 250.0, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
            let resume = widgets::primary_button(ui, icons::PLAY, "Resume");
            widgets::focus_by_default(&resume);
            resumed = resume.clicked();
            show_choices(ui, world);
        });
    });
    if resumed || dismissed {
        world.resource_mut::<NextState<Pause>>().set(Pause::Running);
    }
}

fn show_choices(ui: &mut Ui, world: &mut World) {
    if widgets::button(ui, icons::SQUARES_FOUR, "Back to the launcher").clicked() {
        world.resource_mut::<NextState<Screen>>().set(Screen::Launcher);
    }
    for page in [Page::Statistics, Page::Settings, Page::Controls] {
        let (icon, name) = page.icon_and_name();
        if widgets::button(ui, icon, name).clicked() {
            world.resource_mut::<Sheet>().0 = Some(page);
        }
    }
    if widgets::button(ui, icons::POWER, "Quit").clicked() {
        world.commands().queue(Quit);
    }
}

fn show_sheet(ctx: &Context, page: Page, world: &mut World) {
    let size =
        (ctx.viewport_rect().size() - vec2(40.0, 72.0)).min(vec2(page.widest() + 28.0, 760.0));
    let frame =
        theme::card(ctx).fill(theme::palette(ctx).backdrop).inner_margin(Margin::symmetric(4, 12));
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
        page.show(ui, world, Margin::symmetric(14, 6));
    });
    if back || sheet.should_close() {
        world.resource_mut::<Sheet>().0 = None;
    }
}
