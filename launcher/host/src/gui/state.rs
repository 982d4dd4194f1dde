//! The egui context, and what it covers of the window.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, egui};

use super::theme;
use crate::frames::Frames;

pub(crate) fn plugin(app: &mut App) {
    let ctx = egui::Context::default();
    theme::install_fonts(&ctx);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    let frames = app.world().resource::<Frames>().clone();
    ctx.set_request_repaint_callback(move |request| frames.after(request.delay));
    let state = GuiState {
        ctx,
        zoom: 1.0,
        window: Vec2::ZERO,
        margins: [Vec2::ZERO; 2],
        holds_input: false,
    };
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(super::system_fonts::plugin);
    // Bindless textures gain nothing with so few, and cost software renderers dearly.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None, ..default() })
        .insert_resource(state)
        .add_plugins(super::first_touch::plugin)
        // Or a glyph that is new to the atlas is missing from the frame that first uses it.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems),
        )
        .add_systems(PostUpdate, review_pass.after(EguiPostUpdateSet::EndPass));
}

/// A system parameter for drawing, in [`EguiPrimaryContextPass`](crate::EguiPrimaryContextPass).
///
/// egui may run that schedule twice in a frame. It gets keys only while a dialog has the input.
///
/// ```
/// # use parlour_host::prelude::*;
/// fn toolbar(gui: Gui) {
///     gui.panels(|ui| {
///         egui::Panel::top("toolbar").show(ui, |ui| widgets::button(ui, icons::PLUS, "New"));
///     });
/// }
/// ```
#[derive(SystemParam)]
pub struct Gui<'w> {
    // Mutable so that no two systems draw at once.
    state: ResMut<'w, GuiState>,
}

/// What the systems that draw have asked for so far in one pass.
#[derive(Clone, Default)]
struct Pass {
    number: u64,
    roots: u32,
    free: Option<egui::Rect>,
    holds_input: bool,
}

impl Pass {
    fn with<R>(ctx: &egui::Context, number: u64, access: impl FnOnce(&mut Self) -> R) -> R {
        ctx.data_mut(|data| {
            let pass = data.get_temp_mut_or_default::<Self>(egui::Id::NULL);
            if pass.number != number {
                *pass = Self { number, ..Self::default() };
            }
            access(pass)
        })
    }
}

impl Gui<'_> {
    /// The context, for areas, windows, modals and painters.
    pub fn ctx(&self) -> egui::Context {
        self.state.ctx.clone()
    }

    /// Runs `show` on what earlier panels have left of the window, to add panels to it.
    pub fn panels<R>(&self, show: impl FnOnce(&mut egui::Ui) -> R) -> R {
        let ctx = self.ctx();
        let number = ctx.cumulative_pass_nr();
        let before = Pass::with(&ctx, number, |pass| pass.clone());
        let builder = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(before.free.unwrap_or_else(|| ctx.viewport_rect()));
        let mut ui = egui::Ui::new(ctx.clone(), egui::Id::new(("panels", before.roots)), builder);
        let result = show(&mut ui);
        let free = ui.available_rect_before_wrap();
        Pass::with(&ctx, number, |pass| (pass.roots, pass.free) = (pass.roots + 1, Some(free)));
        result
    }

    /// What the panels of the last frame left of the window, in egui's points.
    pub fn free_rect(&self) -> egui::Rect {
        let Rect { min, max } = self.state.free_rect();
        egui::Rect::from_min_max(min.to_array().into(), max.to_array().into()) / self.state.zoom
    }

    /// Gives keys and pad to egui, and silences the game's actions. Call it in every frame that a
    /// dialog is open. A modal, an open popup and a focused text field do so by themselves.
    pub fn hold_input(&self) {
        let ctx = &self.state.ctx;
        Pass::with(ctx, ctx.cumulative_pass_nr(), |pass| pass.holds_input = true);
    }
}

/// Where egui was in the last frame. Positions are in logical pixels from the window's top left.
#[derive(Resource)]
pub struct GuiState {
    pub(crate) ctx: egui::Context,
    zoom: f32,
    window: Vec2,
    /// What panels take from the top left, and from the bottom right.
    margins: [Vec2; 2],
    holds_input: bool,
}

impl GuiState {
    /// Whether a panel, a window or an interactable area is at this place.
    pub fn covers(&self, window_position: Vec2) -> bool {
        let point = egui::Pos2::from((window_position / self.zoom).to_array());
        let floating =
            self.ctx.layer_id_at(point).is_some_and(|layer| layer.order != egui::Order::Background);
        floating || !self.free_rect().contains(window_position)
    }

    /// Whether a dialog or a menu has the keys and the pad.
    pub fn holds_input(&self) -> bool {
        self.holds_input
    }

    /// What the panels leave of the window.
    pub fn free_rect(&self) -> Rect {
        let [near, far] = self.margins;
        Rect { min: near, max: (self.window - far).max(near) }
    }

    /// Logical pixels to one of egui's points.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Returns whether anything has changed.
    pub(crate) fn fit(&mut self, window: Vec2, zoom: f32) -> bool {
        let changed = (self.window, self.zoom) != (window, zoom);
        (self.window, self.zoom) = (window, zoom);
        self.ctx.set_zoom_factor(zoom);
        changed
    }
}

fn review_pass(mut state: ResMut<GuiState>, frames: Res<Frames>) {
    let ctx = state.ctx.clone();
    let pass = Pass::with(&ctx, ctx.cumulative_pass_nr().saturating_sub(1), |pass| pass.clone());
    let whole = ctx.viewport_rect();
    let free = pass.free.unwrap_or(whole);
    // Rounded down, so that no line of pixels lies between a panel and what a game draws beside it.
    let margins = [free.min - whole.min, whole.max - free.max]
        .map(|margin| (Vec2::new(margin.x, margin.y) * state.zoom + 0.01).floor());
    let holds_input = pass.holds_input
        || ctx.memory(|memory| memory.top_modal_layer().is_some())
        || egui::Popup::is_any_open(&ctx)
        || ctx.text_edit_focused();
    if (state.margins, state.holds_input) != (margins, holds_input) {
        (state.margins, state.holds_input) = (margins, holds_input);
        frames.next();
    }
}
