//! The layout of the game in play, fitted to the window.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use parlour_dark::PileId;
use parlour_host::prelude::*;

use crate::art::{Inks, Placeholder, Style};
use crate::layout::{Layout, Table};
use crate::play::Session;
use crate::scripts::describe_layout_error;
use crate::settings::SolitaireSettings;
use crate::ui;

#[derive(Resource, Default)]
pub struct Stage {
    sitting: u64,
    revision: u64,
    layout: Option<Layout>,
    builds_by_colour: bool,
    table: Option<Table>,
    /// What the panels leave of the window, in physical pixels.
    pub area: Rect,
    mirrored: bool,
    /// Whether the area has changed in this frame.
    pub(super) resized: bool,
    pub placeholders: HashMap<PileId, Placeholder>,
    /// Why the variant's layout file is not in use.
    pub fault: Option<String>,
}

impl Stage {
    /// Nothing until it has been fitted to this game.
    pub fn table(&self, session: &Session) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.sitting == session.sitting())
    }

    pub(super) fn style(&self, settings: &SolitaireSettings, preferences: &Preferences) -> Style {
        Style {
            inks: Inks::choose(settings.four_colours, self.builds_by_colour),
            back: settings.back,
            high_contrast: preferences.high_contrast,
            upright_corners: self.layout.as_ref().is_some_and(|l| l.fans_backwards(self.mirrored)),
        }
    }

    fn follow(&mut self, session: &Session) {
        let (variant, position) = (session.variant(), session.position());
        if std::mem::replace(&mut self.sitting, session.sitting()) != session.sitting() {
            let (layout, error) = Layout::of(variant);
            self.fault = error.map(|error| describe_layout_error(variant, &error));
            (self.layout, self.table) = (Some(layout), None);
            self.builds_by_colour = variant.builds_by_colour();
        }
        if std::mem::replace(&mut self.revision, session.revision()) != session.revision() {
            let marked = |pile| (pile, Placeholder::of(variant, position, pile));
            self.placeholders = variant.piles().map(marked).collect();
        }
    }
}

pub(super) fn fit(
    window: Single<&Window, With<PrimaryWindow>>,
    gui: Res<GuiState>,
    settings: Res<SolitaireSettings>,
    preferences: Res<Preferences>,
    session: Res<Session>,
    mut stage: ResMut<Stage>,
) {
    stage.follow(&session);
    let (mut free, mirrored) = (gui.free_rect(), settings.left_handed);
    if free.min.y == 0.0 {
        // The bars have yet to be laid out. A good guess lets the art start a frame sooner.
        free.min.y += ui::TOOLBAR_HEIGHT * preferences.zoom;
        free.max.y -= ui::STATUS_HEIGHT * preferences.zoom;
    }
    let [min, max] = [free.min, free.max].map(|corner| (corner * window.scale_factor()).round());
    let area = Rect { min, max };

    stage.resized = stage.area != area && !stage.area.is_empty() && !area.is_empty();
    let changed = stage.table.is_none() || (stage.area, stage.mirrored) != (area, mirrored);
    if changed && !area.is_empty() {
        stage.table = stage.layout.as_ref().map(|layout| layout.fit(area, mirrored));
        (stage.area, stage.mirrored) = (area, mirrored);
    }
}
