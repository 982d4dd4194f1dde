//! Keeps the game's layout fitted to what the panels leave of the window.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use parlour_art::Placeholder;
use parlour_dark::PileId;
use parlour_host::prelude::*;

use crate::bars::Bars;
use crate::layout::{Layout, Table, Viewport};
use crate::settings::SolitaireSettings;
use crate::state::fitted::FittedLayout;
use crate::state::player_art::PlayerArt;
use crate::state::session::{FromSession, SessionState};

/// What each pile shows while it is empty.
#[derive(Resource, Default, Deref)]
pub struct Placeholders(HashMap<PileId, Placeholder>);

pub(super) fn follow_game(
    mut events: MessageReader<FromSession>,
    session: Res<SessionState>,
    mut fitted: ResMut<FittedLayout>,
    mut placeholders: ResMut<Placeholders>,
) {
    let (variant, position) = (session.current().variant(), session.current().position());
    let events: Vec<_> = events.read().collect();
    if events.iter().any(|event| event.changes_game()) {
        let (layout, error) = Layout::of(variant);
        let fault = error.map(|error| error.describe(variant));
        *fitted = FittedLayout { layout: Some(layout), table: None, resized: false, fault };
    }
    if events.iter().any(|event| event.changes_position()) {
        let marked = |pile| (pile, Placeholder::of(variant, position, pile));
        placeholders.0 = variant.piles().map(marked).collect();
    }
}

pub(super) fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut gui: ParamSet<(Gui, Res<GuiState>)>,
    settings: Res<SolitaireSettings>,
    art: Res<PlayerArt>,
    mut fitted: ResMut<FittedLayout>,
) {
    let (mut free, zoom, mirrored) = (gui.p1().free_rect(), gui.p1().zoom(), settings.left_handed);
    if free.size() == window.size() {
        // The bars have yet to be laid out. A good guess lets the art start a frame sooner.
        let [near, far] = Bars::of(&gui.p0().ctx()).margins(mirrored).map(|it| it * zoom);
        free = Rect { min: near, max: (free.max - far).max(near) };
    }
    let scale = window.scale_factor();
    let area = Rect { min: (free.min * scale).round(), max: (free.max * scale).round() };
    let viewport = Viewport { area, scale, mirrored, shape: art.shape() };
    let before = fitted.table.as_ref().map(Table::viewport);
    let resized = before.is_some_and(|before| before.area != area) && !area.is_empty();
    if before != Some(viewport) && !area.is_empty() {
        fitted.table = fitted.layout.as_ref().map(|layout| layout.fit(viewport));
    }
    fitted.reborrow().map_unchanged(|fitted| &mut fitted.resized).set_if_neq(resized);
}
