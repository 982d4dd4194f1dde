//! The launcher's frame: its bar of tabs, and the page below.

use bevy::prelude::*;
use parlour_host::egui::{Align, Layout, Margin, RichText, Ui, UiBuilder};
use parlour_host::launcher::{Quit, Registry, Session};
use parlour_host::prelude::*;

use crate::{controls, home, parts, settings, statistics};

/// Below this width the tabs show only their icons, but for the chosen one.
const NARROW: f32 = 760.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .init_resource::<Subject>()
        .init_resource::<statistics::View>()
        .add_systems(OnEnter(Screen::Launcher), |mut page: ResMut<Page>| *page = Page::Games)
        .add_systems(
            EguiPrimaryContextPass,
            open_root.pipe(show_launcher).run_if(in_state(Screen::Launcher)),
        );
}

/// The page that the launcher shows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    /// A tile for each game.
    #[default]
    Games,
    /// Totals, charts and past rounds.
    Statistics,
    /// The host's settings and each game's.
    Settings,
    /// Each game's bindings.
    Controls,
}

impl Page {
    pub(crate) const ALL: [Self; 4] =
        [Self::Games, Self::Statistics, Self::Settings, Self::Controls];

    pub(crate) fn icon_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Games => (icons::SQUARES_FOUR, "Games"),
            Self::Statistics => (icons::CHART_LINE_UP, "Statistics"),
            Self::Settings => (icons::GEAR_SIX, "Settings"),
            Self::Controls => (icons::GAME_CONTROLLER, "Controls"),
        }
    }

    pub(crate) fn widest(self) -> f32 {
        match self {
            Self::Games => 1480.0,
            Self::Statistics => 980.0,
            Self::Settings | Self::Controls => 760.0,
        }
    }

    /// Draws the page in a column that scrolls.
    pub(crate) fn show(self, ui: &mut Ui, world: &mut World, margin: Margin) {
        let height = ui.available_height() - margin.sum().y;
        egui::ScrollArea::vertical().id_salt(self).auto_shrink(false).show(ui, |ui| {
            let room = ui.available_rect_before_wrap() - margin;
            let spare = (room.width() - self.widest()).max(0.0);
            let column = room.shrink2(egui::vec2((spare / 2.0).round(), 0.0));
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                ui.spacing_mut().item_spacing.y = 12.0;
                match self {
                    Self::Games => home::show(ui, world, height),
                    Self::Statistics => statistics::show(ui, world),
                    Self::Settings => settings::show(ui, world),
                    Self::Controls => controls::show(ui, world),
                }
                ui.add_space(margin.bottomf());
            });
        });
    }
}

/// What the pages are about.
#[derive(Resource)]
pub struct Subject {
    /// The game whose statistics, settings and controls show.
    pub game: Option<GameId>,
    /// Whether the settings are the host's instead.
    pub general: bool,
}

impl FromWorld for Subject {
    fn from_world(world: &mut World) -> Self {
        Self { game: likely_game(world), general: true }
    }
}

/// The game opened last, or else the first.
pub fn likely_game(world: &World) -> Option<GameId> {
    let games = world.resource::<Registry>();
    let last = world.resource::<Session>().last_game.as_deref();
    games.iter().find(|game| Some(game.id.as_str()) == last).or(games.first()).map(|game| game.id)
}

/// Lets the player choose the game that a page is about, unless one is open.
pub fn choose_game(ui: &mut Ui, world: &mut World) -> Option<GameId> {
    let games = world.resource::<Registry>().clone();
    world.resource::<State<Screen>>().game().or_else(|| {
        let mut subject = world.resource_mut::<Subject>();
        parts::tabs(
            ui,
            &mut subject.game,
            games.iter().map(|game| (Some(game.id), game.name.as_str())),
        );
        subject.game
    })
}

fn open_root(gui: Gui) -> Ui {
    gui.hold_input();
    let ctx = gui.ctx();
    let whole =
        UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    Ui::new(ctx, egui::Id::new("launcher"), whole)
}

fn show_launcher(In(mut ui): In<Ui>, world: &mut World) {
    let palette = theme::palette(ui.ctx());
    // The camera has cleared to the usual backdrop already, and a second coat is not free.
    if world.resource::<Preferences>().high_contrast {
        ui.painter().rect_filled(ui.max_rect(), 0, palette.backdrop);
    }
    let no_dialog = ui.memory(|memory| memory.top_modal_layer().is_none());
    let side = if ui.max_rect().width() < 900.0 { 20 } else { 40 };
    let frame = egui::Frame::new().fill(palette.surface).inner_margin(Margin::symmetric(side, 0));
    let bar = egui::Panel::top("bar").exact_size(60.0).resizable(false).frame(frame);
    let mut page = *world.resource::<Page>();
    if no_dialog && ui.input(|input| input.key_pressed(egui::Key::Escape)) {
        page = Page::Games;
    }
    bar.show(&mut ui, |ui| ui.horizontal_centered(|ui| show_bar(ui, &mut page, world)));
    world.resource_mut::<Page>().set_if_neq(page);
    page.show(&mut ui, world, Margin::symmetric(side, 20));
}

fn show_bar(ui: &mut Ui, page: &mut Page, world: &mut World) {
    let palette = theme::palette(ui.ctx());
    let narrow = ui.available_width() < NARROW;
    ui.spacing_mut().item_spacing.x = 4.0;
    let (emblem, _) = ui.allocate_exact_size(egui::vec2(34.0, 34.0), egui::Sense::hover());
    paint_emblem(ui, emblem.center());
    ui.label(RichText::new("Parlour").font(theme::title(24.0)).color(palette.text));
    ui.add_space(if narrow { 8.0 } else { 24.0 });
    for option in Page::ALL {
        let (icon, name) = option.icon_and_name();
        let chosen = option == *page;
        let tab = if narrow && !chosen {
            parts::tab(ui, icon, chosen).on_hover_text(name)
        } else {
            parts::tab(ui, &format!("{icon}  {name}"), chosen)
        };
        if chosen && option != Page::Games {
            widgets::focus_by_default(&tab);
        }
        if tab.clicked() {
            *page = option;
        }
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if widgets::icon_button(ui, icons::POWER, "Quit (Ctrl+Q)").clicked() {
            world.commands().queue(Quit);
        }
    });
}

/// A diamond pip.
fn paint_emblem(ui: &Ui, centre: egui::Pos2) {
    let palette = theme::palette(ui.ctx());
    let diamond = |size: f32| {
        let corners = [(0.0, -1.0), (0.78, 0.0), (0.0, 1.0), (-0.78, 0.0)];
        corners.map(|(x, y)| centre + egui::vec2(x, y) * size - egui::vec2(4.0, 0.0)).to_vec()
    };
    ui.painter().add(egui::Shape::closed_line(diamond(15.0), (1.5, palette.accent)));
    ui.painter().add(egui::Shape::convex_polygon(diamond(9.0), palette.accent, egui::Stroke::NONE));
}
