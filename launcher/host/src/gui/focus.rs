//! Which widget has the focus, and whether the player sees it.

use bevy_egui::egui::{self, Response, vec2};

/// Whether the player is steering the focus, and so needs to see it.
#[derive(Clone, Copy, Default)]
struct FocusVisible(bool);

pub(crate) fn focus_visible(ctx: &egui::Context) -> bool {
    ctx.data(|data| data.get_temp(egui::Id::NULL)).is_some_and(|FocusVisible(visible)| visible)
}

pub(crate) fn set_focus_visible(ctx: &egui::Context, visible: bool) {
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, FocusVisible(visible)));
}

/// Scrolls a widget into view when keys or a pad move the focus to it. These widgets do so already.
pub fn reveal(response: &Response) {
    #[derive(Clone, Copy)]
    struct Revealed(egui::Id);

    if response.has_focus() && focus_visible(&response.ctx) {
        let is_new = response.ctx.data_mut(|data| {
            let last = data.get_temp::<Revealed>(egui::Id::NULL);
            data.insert_temp(egui::Id::NULL, Revealed(response.id));
            last.is_none_or(|Revealed(id)| id != response.id)
        });
        if is_new {
            // With room to spare, so that the heading above a row shows too.
            response
                .clone()
                .with_new_rect(response.rect.expand2(vec2(0.0, 48.0)))
                .scroll_to_me(None);
        }
    }
}

/// Gives a widget the focus if nothing has it, so that Enter does the likely thing at once.
pub fn focus_by_default(response: &Response) {
    let ctx = &response.ctx;
    let vacant = ctx.memory(|memory| {
        memory.focused().is_none() && memory.allows_interaction(response.layer_id)
    });
    // Tab passes through a moment with no focus, on its way to the next widget.
    if vacant && !ctx.input(|input| input.key_pressed(egui::Key::Tab)) {
        response.request_focus();
    }
}
