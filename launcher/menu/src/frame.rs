//! The launcher's frame: its bars, and the page between them.

use bevy::prelude::*;
use parlour_host::egui::{Align, Align2, Layout, Margin, RichText, Ui, UiBuilder, vec2};
use parlour_host::launcher::Quit;
use parlour_host::prelude::*;
use parlour_host::{LauncherPages, Product};

use crate::page::Page;
use crate::{pages, parts};

/// With less room than this for each, the tabs show only their icons, but for the chosen one.
const ROOM_FOR_NAME: f32 = 145.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_systems(OnEnter(Screen::Launcher), |mut page: ResMut<Page>| *page = Page::Games)
        .add_systems(
            EguiPrimaryContextPass,
            show_bars.pipe(show_page).run_if(in_state(Screen::Launcher)),
        );
}

/// The space beside and above the page.
fn margin(ctx: &egui::Context) -> Margin {
    if widgets::is_narrow(ctx) || widgets::is_short(ctx) {
        Margin::same(12)
    } else {
        Margin::symmetric(if ctx.viewport_rect().width() < 900.0 { 20 } else { 40 }, 20)
    }
}

/// Returns what the bars leave of the window.
fn show_bars(
    gui: Gui,
    mut page: ResMut<Page>,
    abilities: Res<Abilities>,
    added: Res<LauncherPages>,
    product: Res<Product>,
    mut commands: Commands,
) -> Ui {
    gui.hold_input();
    let ctx = gui.ctx();
    let (all, mut wanted) = (Page::all(&added), *page);
    let no_dialog = ctx.memory(|memory| memory.top_modal_layer().is_none());
    if no_dialog && ctx.input(|input| input.key_pressed(egui::Key::Escape)) {
        wanted = Page::Games;
    }
    let narrow = widgets::is_narrow(&ctx);
    let frame = egui::Frame::new().fill(theme::palette(&ctx).surface);
    let top = egui::Panel::top("bar")
        .exact_size(if narrow || widgets::is_short(&ctx) { 52.0 } else { 60.0 })
        .resizable(false)
        .frame(frame.inner_margin(Margin::symmetric(margin(&ctx).left, 0)));
    let rest = gui.panels(|ui| {
        top.show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                show_name(ui, &product.name);
                if !narrow {
                    show_tabs(ui, &all, &mut wanted);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if abilities.quit && widgets::icon_button(ui, icons::POWER, "Quit").clicked() {
                        commands.queue(Quit);
                    }
                });
            });
        });
        if narrow {
            let foot = egui::Panel::bottom("tabs").exact_size(60.0).resizable(false).frame(frame);
            foot.show(ui, |ui| show_tabs_under_the_thumb(ui, &all, &mut wanted));
        }
        ui.available_rect_before_wrap()
    });
    page.set_if_neq(wanted);
    let builder = UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(rest);
    Ui::new(ctx, egui::Id::new("launcher"), builder)
}

fn show_page(In(mut ui): In<Ui>, world: &mut World) {
    // The camera has cleared to the usual backdrop already, and a second coat is not free.
    if world.resource::<Preferences>().high_contrast {
        ui.painter().rect_filled(ui.max_rect(), 0, theme::palette(ui.ctx()).backdrop);
    }
    let margin = margin(ui.ctx());
    pages::show(*world.resource::<Page>(), &mut ui, world, margin);
}

fn show_name(ui: &mut Ui, name: &str) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let (emblem, _) = ui.allocate_exact_size(vec2(34.0, 34.0), egui::Sense::hover());
    paint_emblem(ui, emblem.center());
    let colour = theme::palette(ui.ctx()).text;
    ui.label(RichText::new(name).font(theme::title(24.0)).color(colour));
}

fn show_tabs(ui: &mut Ui, all: &[Page], page: &mut Page) {
    let named = ui.available_width() >= ROOM_FOR_NAME * all.len() as f32;
    ui.add_space(if named { 24.0 } else { 8.0 });
    for &option in all {
        let (icon, name) = option.icon_and_name();
        let chosen = option == *page;
        let tab = if named || chosen {
            parts::tab(ui, &format!("{icon}  {name}"), chosen)
        } else {
            parts::tab(ui, icon, chosen).on_hover_text(name)
        };
        follow_tab(&tab, option, page);
    }
}

fn show_tabs_under_the_thumb(ui: &mut Ui, all: &[Page], page: &mut Page) {
    let palette = theme::palette(ui.ctx());
    let size = ui.available_size() / vec2(all.len() as f32, 1.0);
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.horizontal(|ui| {
        for &option in all {
            let (icon, name) = option.icon_and_name();
            let tab = parts::pressable(ui, size, name);
            let inner = tab.rect.shrink2(vec2(2.0, 6.0));
            let pill = Align2::CENTER_TOP.align_size_within_rect(vec2(56.0, 28.0), inner);
            let colour = if option == *page {
                ui.painter().rect_filled(pill, 14, ui.visuals().selection.bg_fill);
                palette.accent
            } else if tab.hovered() {
                palette.text
            } else {
                palette.muted
            };
            parts::paint_line(ui, pill, Align2::CENTER_CENTER, icon, theme::body(20.0), colour);
            parts::paint_line(ui, inner, Align2::CENTER_BOTTOM, name, theme::strong(12.0), colour);
            follow_tab(&tab, option, page);
        }
    });
}

fn follow_tab(tab: &egui::Response, option: Page, page: &mut Page) {
    if option == *page && option != Page::Games {
        widgets::focus_by_default(tab);
    }
    if tab.clicked() {
        *page = option;
        tab.ctx.request_repaint();
    }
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
