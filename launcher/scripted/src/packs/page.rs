//! The launcher's Packs page.

use std::collections::HashMap;
use std::path::PathBuf;

use bevy::prelude::*;
use parlour_host::egui::{
    Align, Align2, ColorImage, Label, Layout, RichText, Sense, TextureHandle, Ui, vec2,
};
use parlour_host::prelude::*;
use parlour_host::{ChooseFile, LauncherPage, LauncherPages};
use parlour_packs::{EXTENSION, Pack, PackKind, PackListing, is_game_path};
use parlour_platform::files;
use parlour_platform::text::brief;

use super::examples::examples;
use super::installing::{PackQueue, offer, remove};
use crate::library::LuaLibrary;

const THUMBNAIL: egui::Vec2 = vec2(112.0, 63.0);
const MOST_DOWNLOADS: usize = 20;

pub fn plugin(app: &mut App) {
    let page = LauncherPage { icon: icons::PACKAGE, name: "Packs", show };
    app.world_mut().resource_mut::<LauncherPages>().0.push(page);
    app.init_resource::<PacksPage>();
}

/// What the page shows, which is read when it opens and when the packs change.
#[derive(Resource, Default)]
struct PacksPage {
    /// egui's pass in which it was last drawn, and the packs as they were then.
    drawn: Option<(u64, Vec<PackListing>)>,
    installed: Vec<PackListing>,
    examples: Vec<Pack>,
    /// The packs among the downloads, since not every desktop lets a file be dropped.
    downloads: Vec<PathBuf>,
    thumbnails: HashMap<String, Option<TextureHandle>>,
    removing: Option<PackListing>,
}

impl PacksPage {
    fn refresh(&mut self, library: &LuaLibrary, pass: u64) {
        let is_current =
            |(last, listings): &(u64, _)| last + 1 >= pass && *listings == library.listings;
        if let Some((last, _)) = self.drawn.as_mut().filter(|drawn| is_current(drawn)) {
            return *last = pass;
        }
        self.drawn = Some((pass, library.listings.clone()));
        self.installed = library.packs.list();
        self.thumbnails.clear();
        if self.examples.is_empty() {
            self.examples = examples(&library.packs);
        }
        let downloads =
            files::downloads_folder().map(|folder| files::list(&folder)).into_iter().flatten();
        let packs = downloads.filter(|path| files::is_file(path) && is_game_path(path));
        self.downloads = packs.take(MOST_DOWNLOADS).collect();
    }
}

fn show(world: &mut World, ui: &mut Ui) {
    world.resource_scope(|world, mut page: Mut<PacksPage>| {
        page.refresh(world.resource(), ui.ctx().cumulative_pass_nr());
        show_invitation(ui, world);
        show_installed(ui, &mut page, world);
        show_offers(ui, &mut page, world);
        confirm_removal(ui.ctx(), &mut page, world);
    });
}

fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    theme::card(ui.ctx()).inner_margin(if widgets::is_narrow(ui.ctx()) { 12 } else { 16 }).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        },
    );
}

fn show_invitation(ui: &mut Ui, world: &mut World) {
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.label(RichText::new("More to play").heading().color(theme::palette(ui.ctx()).text));
        ui.weak(format!(
            "A pack is one .{EXTENSION} file, with a game in it or more for a game that you have. \
             Drop one here to install it. What is in it cannot reach your files, the network or \
             the records of other games."
        ));
        if world.resource::<Abilities>().choose_files
            && widgets::button(ui, icons::FOLDER_OPEN, "Choose a file").clicked()
        {
            world.write_message(ChooseFile(vec![EXTENSION]));
        }
    });
}

fn show_installed(ui: &mut Ui, page: &mut PacksPage, world: &mut World) {
    if page.installed.is_empty() {
        return;
    }
    widgets::section(ui, "Installed");
    let packs = &world.resource::<LuaLibrary>().packs;
    card(ui, |ui| {
        for listing in &page.installed {
            let tile = || packs.tile(&listing.id);
            if pack_row(ui, listing, &mut page.thumbnails, tile, (icons::TRASH, "Remove")) {
                page.removing = Some(listing.clone());
            }
        }
    });
}

fn show_offers(ui: &mut Ui, page: &mut PacksPage, world: &mut World) {
    let install = (icons::DOWNLOAD_SIMPLE, "Install");
    let offered = page.examples.iter().filter(|pack| !page.installed.contains(&pack.listing));
    let offered: Vec<_> = offered.collect();
    if !offered.is_empty() {
        widgets::section(ui, "Examples");
        card(ui, |ui| {
            for pack in offered {
                let tile = || Some(pack.game.as_ref()?.tile()?.to_vec());
                if pack_row(ui, &pack.listing, &mut page.thumbnails, tile, install) {
                    let pack = pack.clone();
                    world.commands().queue(move |world: &mut World| offer(world, pack));
                }
            }
        });
    }
    if !page.downloads.is_empty() {
        widgets::section(ui, "In your downloads");
        card(ui, |ui| {
            for path in &page.downloads {
                let name = brief(&path.file_name().unwrap_or_default().to_string_lossy());
                if row(ui, install, &name, |ui| drop(ui.add(Label::new(&name).truncate()))) {
                    world.resource_mut::<PackQueue>().files.push_back(path.clone());
                    ui.ctx().request_repaint();
                }
            }
        });
    }
}

/// A row with a button at its end. Returns whether that was pressed.
fn row(
    ui: &mut Ui,
    (icon, verb): (&str, &str),
    name: &str,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let size = vec2(ui.available_width(), THUMBNAIL.y);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let label = format!("{verb} {name}");
        let button = match widgets::is_narrow(ui.ctx()) {
            true => widgets::icon_button(ui, icon, &label),
            false => widgets::button(ui, icon, verb),
        };
        button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &label));
        ui.with_layout(Layout::left_to_right(Align::Center), contents);
        button.clicked()
    });
    row.inner
}

fn pack_row(
    ui: &mut Ui,
    listing: &PackListing,
    thumbnails: &mut HashMap<String, Option<TextureHandle>>,
    tile: impl FnOnce() -> Option<Vec<u8>>,
    button: (&str, &str),
) -> bool {
    let palette = theme::palette(ui.ctx());
    row(ui, button, &listing.name, |ui| {
        let width = if widgets::is_narrow(ui.ctx()) { THUMBNAIL.y } else { THUMBNAIL.x };
        let (place, _) = ui.allocate_exact_size(vec2(width, THUMBNAIL.y), Sense::hover());
        if ui.is_rect_visible(place) {
            let texture =
                thumbnails.entry(listing.title()).or_insert_with(|| thumbnail(ui.ctx(), &tile()?));
            paint_thumbnail(ui, place, texture.as_ref(), &listing.kind);
        }
        ui.add_space(6.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(2.0);
            let mut line = |text: &str, font, colour| {
                ui.add(
                    Label::new(RichText::new(widgets::legible(text)).font(font).color(colour))
                        .truncate(),
                );
            };
            line(&listing.name, theme::strong(16.0), palette.text);
            let version =
                (!listing.version.is_empty()).then(|| format!("Version {}", listing.version));
            let author = (!listing.author.is_empty()).then(|| format!("by {}", listing.author));
            let credit: Vec<_> = version.into_iter().chain(author).collect();
            if !credit.is_empty() {
                line(&credit.join(", "), theme::body(13.0), palette.muted);
            }
            let is_broken = matches!(listing.kind, PackKind::Unusable(_));
            line(
                listing.summary(),
                theme::body(13.0),
                if is_broken { palette.bad } else { palette.muted },
            );
        });
    })
}

fn thumbnail(ctx: &egui::Context, png: &[u8]) -> Option<TextureHandle> {
    let most = (THUMBNAIL.x * ctx.pixels_per_point()) as u32 * 2;
    let pixels =
        image_from_png(png).ok()?.try_into_dynamic().ok()?.thumbnail(most, most).into_rgba8();
    let size = [pixels.width() as usize, pixels.height() as usize];
    Some(ctx.load_texture("pack", ColorImage::from_rgba_unmultiplied(size, &pixels), default()))
}

fn paint_thumbnail(ui: &Ui, place: egui::Rect, texture: Option<&TextureHandle>, kind: &PackKind) {
    let palette = theme::palette(ui.ctx());
    if let Some(texture) = texture {
        let scale = place.size() / texture.size_vec2();
        let shown = egui::Rect::from_center_size(egui::pos2(0.5, 0.5), scale / scale.max_elem());
        return egui::Image::new(texture)
            .uv(shown)
            .corner_radius(theme::ROUNDING)
            .paint_at(ui, place);
    }
    let icon = match kind {
        PackKind::Game(_) => icons::JOYSTICK,
        PackKind::AddOns { .. } | PackKind::Single { .. } => icons::PUZZLE_PIECE,
        PackKind::Unusable(_) => icons::WARNING_CIRCLE,
    };
    ui.painter().rect_filled(place, theme::ROUNDING, palette.raised);
    ui.painter().text(
        place.center(),
        Align2::CENTER_CENTER,
        icon,
        theme::body(28.0),
        palette.muted,
    );
}

fn confirm_removal(ctx: &egui::Context, page: &mut PacksPage, world: &mut World) {
    let Some(listing) = page.removing.clone() else { return };
    let (mut removes, mut keeps) = (false, false);
    let dismissed = widgets::dialog(
        ctx,
        "remove-pack",
        &format!("Remove {}?", listing.name),
        380.0,
        |ui| {
            ui.weak(match listing.kind {
            PackKind::Single { .. } => "Its files are renamed to end in .old, and your statistics stay.",
            _ => "Your statistics, settings and saved games stay, for when it is installed again.",
        });
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                let keep = widgets::primary_button(ui, "", "Cancel");
                widgets::focus_by_default(&keep);
                (keeps, removes) = (keep.clicked(), widgets::button(ui, "", "Remove").clicked());
            });
        },
    );
    if removes {
        world.commands().queue(move |world: &mut World| remove(world, &listing));
        page.drawn = None;
    }
    if removes || keeps || dismissed {
        page.removing = None;
        ctx.request_repaint();
    }
}
