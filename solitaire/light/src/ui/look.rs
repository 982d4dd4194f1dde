//! The panel in which faces, backs and cloths are chosen, while the table beside it changes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use parlour_art::{
    Back, DECK_EXTENSIONS, DeckFile, Design, Felt, ListedDeck, PHOTO_EXTENSIONS, title,
};
use parlour_host::prelude::*;
use parlour_host::{Abilities, ChooseFile, Pending};

use super::previews::{LookChoice, Previews};
use super::side;
use crate::settings::SolitaireSettings;
use crate::state::player_art::{ArtAdded, PlayerArt, PlayerCollection};

const NARROWEST_TILE: f32 = 100.0;
const GAP: f32 = 8.0;
const SCROLL_BAR: f32 = 8.0;
/// A picture's height, as a share of its width.
const SHAPE: f32 = 0.86;
const CAPTION: f32 = 26.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Faces,
    Backs,
    Cloths,
}

#[derive(SystemParam)]
pub(super) struct LookSources<'w> {
    pub frames: Res<'w, Frames>,
    art: Res<'w, PlayerArt>,
    collection: Res<'w, PlayerCollection>,
    preferences: Res<'w, Preferences>,
    abilities: Res<'w, Abilities>,
    choose_file: MessageWriter<'w, ChooseFile>,
}

#[derive(Default)]
pub struct LookPanel {
    tab: Tab,
    decks: Vec<ListedDeck>,
    photos: Vec<String>,
    is_listed: bool,
    listing: Option<Pending<(Vec<ListedDeck>, Vec<String>)>>,
    previews: Previews,
    /// A picture that has just been added, until the player says what it is for.
    undecided: Option<String>,
    /// What the player has asked to remove, until they say so again.
    removing: Option<LookChoice>,
}

impl LookPanel {
    pub(super) fn asking_about(photo: &str) -> LookPanel {
        LookPanel { tab: Tab::Backs, undecided: Some(photo.to_owned()), ..default() }
    }

    pub(super) fn take_in(&mut self, added: &ArtAdded, settings: &mut SolitaireSettings) {
        self.is_listed = false;
        match (added, self.tab) {
            (ArtAdded::Deck, _) => self.tab = Tab::Faces,
            (ArtAdded::Photo(name), Tab::Faces) => self.undecided = Some(name.clone()),
            (ArtAdded::Photo(name), Tab::Backs) => {
                LookChoice::BackPhoto(name.clone()).apply(settings)
            }
            (ArtAdded::Photo(name), Tab::Cloths) => {
                LookChoice::ClothPhoto(name.clone()).apply(settings)
            }
        }
    }

    /// Says whether it should close.
    pub(super) fn show(
        &mut self,
        ui: &mut egui::Ui,
        settings: &mut SolitaireSettings,
        sources: &mut LookSources,
    ) -> bool {
        if let Some(listed) = Pending::finish(&mut self.listing) {
            (self.decks, self.photos) = listed;
        }
        if !std::mem::replace(&mut self.is_listed, true) {
            let collection = sources.collection.clone();
            self.listing =
                Some(sources.frames.spawn(move || (collection.decks(), collection.photos())));
        }
        let closed = side::beside(ui, "Cards and cloth", 400.0, |ui| {
            ui.set_max_width(ui.available_width() - SCROLL_BAR);
            self.ask_about_photo(ui, settings);
            self.tabs(ui);
            self.addition(ui, sources);
            self.grid(ui, settings, sources);
            self.switch(ui, settings);
            self.removal(ui, settings, sources);
        });
        closed || side::is_dismissed(ui)
    }

    fn ask_about_photo(&mut self, ui: &mut egui::Ui, settings: &mut SolitaireSettings) {
        let Some(name) = self.undecided.clone() else { return };
        ui.label(format!("Use “{}” for", widgets::legible(&title(name.as_ref()))));
        let uses = [
            ("the backs", Tab::Backs, LookChoice::BackPhoto(name.clone())),
            ("the cloth", Tab::Cloths, LookChoice::ClothPhoto(name)),
        ];
        ui.horizontal_wrapped(|ui| {
            for (label, tab, choice) in uses {
                if widgets::primary_button(ui, "", label).clicked() {
                    (self.tab, self.undecided) = (tab, None);
                    choice.apply(settings);
                }
            }
        });
        ui.separator();
    }

    fn tabs(&mut self, ui: &mut egui::Ui) {
        let tabs = [(Tab::Faces, "Faces"), (Tab::Backs, "Backs"), (Tab::Cloths, "Cloths")];
        let size =
            egui::vec2((ui.available_width() - 2.0 * GAP) / 3.0, widgets::target_size(ui.ctx()));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.spacing_mut().button_padding.x = 2.0;
            for (tab, name) in tabs {
                let button = ui
                    .add_sized(size, egui::Button::new(name).truncate().selected(self.tab == tab));
                widgets::reveal(&button);
                if self.tab == tab {
                    widgets::focus_by_default(&button);
                } else if button.clicked() {
                    self.tab = tab;
                }
            }
        });
    }

    fn choices(&self, settings: &SolitaireSettings, has_back: bool) -> Vec<(LookChoice, String)> {
        let photos = |choice: fn(String) -> LookChoice| {
            self.photos.iter().map(move |name| (choice(name.clone()), title(name.as_ref())))
        };
        match self.tab {
            Tab::Faces => {
                let own = Design::ALL.iter().map(|&it| (LookChoice::Design(it), it.name().into()));
                let deck = |it: &ListedDeck| (LookChoice::Deck(it.file.clone()), it.name.clone());
                own.chain(self.decks.iter().map(deck)).collect()
            }
            Tab::Backs => {
                let deck = settings.deck.clone().filter(|_| has_back);
                let of_deck = deck.map(|it| (LookChoice::BackOfDeck(it), "The deck's".into()));
                let own = Back::ALL.iter().map(|&it| (LookChoice::Back(it), it.name().into()));
                of_deck.into_iter().chain(own).chain(photos(LookChoice::BackPhoto)).collect()
            }
            Tab::Cloths => {
                let own = Felt::ALL.iter().map(|&it| (LookChoice::Felt(it), it.name().into()));
                own.chain(photos(LookChoice::ClothPhoto)).collect()
            }
        }
    }

    fn grid(&mut self, ui: &mut egui::Ui, settings: &mut SolitaireSettings, sources: &LookSources) {
        let has_back = sources.art.deck.as_ref().is_some_and(|deck| deck.has_back());
        let in_use = LookChoice::in_use(settings, has_back);
        let columns = ((ui.available_width() + GAP) / (NARROWEST_TILE + GAP)).floor().max(1.0);
        let width = ((ui.available_width() + GAP) / columns - GAP).floor().max(1.0);
        let picture = egui::vec2(width, (width * SHAPE).round());
        let mut visible = Vec::new();
        ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
        for row in self.choices(settings, has_back).chunks(columns as usize) {
            ui.horizontal(|ui| {
                for (choice, name) in row {
                    let tile = self.tile(ui, choice, name, picture, in_use.contains(choice));
                    visible.extend(ui.is_rect_visible(tile.rect).then(|| choice.clone()));
                    if in_use.contains(choice) && sources.art.is_converting {
                        let middle = tile.rect.center_top() + egui::vec2(0.0, picture.y / 2.0);
                        ui.painter().circle_filled(middle, 20.0, theme::palette(ui.ctx()).backdrop);
                        let (font, colour) = (theme::body(22.0), theme::palette(ui.ctx()).accent);
                        ui.painter().text(
                            middle,
                            egui::Align2::CENTER_CENTER,
                            icons::HOURGLASS,
                            font,
                            colour,
                        );
                    }
                    if tile.clicked() {
                        choice.clone().apply(settings);
                    }
                }
            });
        }
        let pixels = (picture * ui.pixels_per_point()).round();
        let printing =
            (settings.style(&sources.preferences), UVec2::new(pixels.x as u32, pixels.y as u32));
        self.previews.draw(ui.ctx(), &visible, printing, &sources.collection, &sources.frames);
    }

    fn tile(
        &self,
        ui: &mut egui::Ui,
        choice: &LookChoice,
        name: &str,
        picture: egui::Vec2,
        is_chosen: bool,
    ) -> egui::Response {
        let palette = theme::palette(ui.ctx());
        let (rect, mut response) =
            ui.allocate_exact_size(picture + egui::vec2(0.0, CAPTION), egui::Sense::click());
        let kind = egui::WidgetType::RadioButton;
        response.widget_info(|| egui::WidgetInfo::selected(kind, true, is_chosen, name));
        widgets::reveal(&response);
        let (above, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION);
        let painter = ui.painter();
        painter.rect_filled(rect, theme::ROUNDING, palette.raised);
        let centred = egui::Align2::CENTER_CENTER;
        match self.previews.get(choice) {
            Some(Ok(texture)) => {
                let corners = egui::CornerRadius { sw: 0, se: 0, ..theme::ROUNDING.into() };
                egui::Image::new((texture.id(), picture))
                    .corner_radius(corners)
                    .paint_at(ui, above);
            }
            Some(Err(reason)) => {
                painter.text(
                    above.center(),
                    centred,
                    icons::WARNING,
                    theme::body(28.0),
                    palette.warning,
                );
                response = response.on_hover_text(widgets::legible(reason));
            }
            None => {}
        }
        let colour = if is_chosen { palette.accent } else { palette.text };
        let mut line = egui::text::LayoutJob::simple_singleline(
            widgets::legible(name),
            theme::body(12.5),
            colour,
        );
        line.wrap = egui::text::TextWrapping::truncate_at_width(caption.width() - GAP);
        let line = painter.layout_job(line);
        painter.galley(caption.center() - line.size() / 2.0, line, colour);
        if is_chosen || response.hovered() {
            let colour = if is_chosen { palette.accent } else { palette.muted };
            painter.rect_stroke(rect, theme::ROUNDING, (2.0, colour), egui::StrokeKind::Inside);
        }
        response
    }

    fn switch(&self, ui: &mut egui::Ui, settings: &mut SolitaireSettings) {
        if self.tab == Tab::Faces && settings.deck.is_none() {
            let help = "Orange diamonds and blue clubs";
            widgets::toggle(ui, "Four colours", help, &mut settings.four_colours);
        } else if self.tab == Tab::Cloths && settings.cloth_photo.is_none() {
            widgets::toggle(ui, "Plain cloth", "One flat colour", &mut settings.plain_cloth);
        }
    }

    fn addition(&self, ui: &mut egui::Ui, sources: &mut LookSources) {
        let (label, extensions, kind) = match self.tab {
            Tab::Faces => ("Add a deck", &DECK_EXTENSIONS[..], "an SVG or SVGZ deck"),
            _ => ("Add a picture", &PHOTO_EXTENSIONS[..], "a picture"),
        };
        if !sources.abilities.choose_files {
            let hint = egui::RichText::new(format!("Drop {kind} on the window to add it."));
            ui.label(hint.font(theme::body(12.5)).color(theme::palette(ui.ctx()).muted));
        } else if widgets::button(ui, icons::PLUS, label).clicked() {
            sources.choose_file.write(ChooseFile(extensions.into()));
            sources.frames.next();
        }
    }

    /// The copy may be the only one, so it takes two clicks.
    fn removal(
        &mut self,
        ui: &mut egui::Ui,
        settings: &mut SolitaireSettings,
        sources: &LookSources,
    ) {
        use LookChoice::{BackPhoto, ClothPhoto, Deck};
        let chosen = LookChoice::in_use(settings, false)[self.tab as usize].clone();
        let (Deck(DeckFile::Added(name)) | BackPhoto(name) | ClothPhoto(name)) = &chosen else {
            return;
        };
        let is_sure = self.removing.as_ref() == Some(&chosen);
        if !widgets::button(ui, icons::TRASH, if is_sure { "Remove for good" } else { "Remove" })
            .clicked()
        {
            return;
        }
        sources.frames.next();
        self.removing = (!is_sure).then(|| chosen.clone());
        if !is_sure {
            return;
        }
        self.is_listed = false;
        if self.tab == Tab::Faces {
            sources.collection.remove_deck(name);
            settings.deck = None;
        } else {
            sources.collection.remove_photo(name);
            settings.cloth_photo.take_if(|cloth| cloth == name);
            if settings.back_photo() == Some(name) {
                settings.other_back = None;
            }
        }
    }
}
