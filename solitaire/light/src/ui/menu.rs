//! The menu, through which any device reaches every action.

use parlour_host::prelude::*;

use super::buttons::ActionButtons;
use super::rules::OpenRules;
use crate::action::TableAction::{self, *};
use crate::bars::{self, Bars};

/// The width of an item with its key, and the least of one without.
const WIDE_ITEM: f32 = 250.0;
const NARROW_ITEM: f32 = 158.0;
const MARGIN: i8 = 8;

const GAME: [TableAction; 11] = [
    Games,
    NewDeal,
    Restart,
    Daily,
    ByNumber,
    SavedGames,
    Favourite,
    Rules,
    Statistics,
    Look,
    Preferences,
];
const PLAY: [TableAction; 11] =
    [Undo, Redo, Collect, Hint, Robot, Solve, Rewind, Bookmark, ToBookmark, Find, Spread];
const SHARE: [TableAction; 6] =
    [TableAction::Share, CopyId, CopyPosition, CopyGame, Paste, OpenFile];

/// An action, or else the host's pause.
type Item = Option<TableAction>;

/// Says whether it should close.
pub(super) fn show(
    ctx: &egui::Context,
    rules: &OpenRules,
    is_favourite: bool,
    buttons: &mut ActionButtons,
    pause: &mut dyn FnMut(),
) -> bool {
    // A gamepad has no buttons to spare for the pages.
    let play = PLAY.into_iter().chain(rules.page_turns()).map(Some).chain([None]).collect();
    let share = SHARE.into_iter().filter(|&action| action != OpenFile || buttons.allows(action));
    let sections: [(&str, Vec<Item>); 3] =
        [("Game", GAME.map(Some).into()), ("Play", play), ("Share", share.map(Some).collect())];
    let (corner, offset) = match Bars::of(ctx) {
        Bars::Top => (egui::Align2::LEFT_TOP, egui::vec2(8.0, bars::TOP_HEIGHT + 4.0)),
        Bars::Bottom => (egui::Align2::CENTER_BOTTOM, egui::vec2(0.0, -bars::THUMB_BAR - 4.0)),
        Bars::Side => (egui::Align2::CENTER_CENTER, egui::Vec2::ZERO),
    };
    let frame = theme::card(ctx).inner_margin(MARGIN);
    let room = ctx.content_rect().size()
        - frame.total_margin().sum()
        - egui::vec2(12.0, 12.0 + offset.y.abs());
    let side_by_side = room.x >= 3.0 * WIDE_ITEM + 16.0 && !widgets::is_short(ctx);
    let columns = if side_by_side { 1 } else { ((room.x / NARROW_ITEM) as usize).clamp(1, 5) };
    let width = if side_by_side { WIDE_ITEM } else { (room.x / columns as f32).floor() };

    let id = egui::Id::new("solitaire menu");
    let dialog = egui::Modal::new(id).area(egui::Modal::default_area(id).anchor(corner, offset));
    let backdrop = egui::Color32::from_black_alpha(if side_by_side { 0 } else { 165 });
    let mut chosen = None;
    let mut section = |ui: &mut egui::Ui, title: &str, items: &[Item]| {
        ui.spacing_mut().item_spacing = egui::vec2(0.0, 1.0);
        widgets::section(ui, title);
        ui.add_space(4.0);
        for row in items.chunks(columns) {
            ui.horizontal(|ui| {
                let clicked = |&&item: &&Item| show_item(ui, item, width, is_favourite, buttons);
                chosen = row.iter().filter(clicked).last().copied().or(chosen);
            });
        }
    };
    let shown = dialog.frame(frame).backdrop_color(backdrop).show(ctx, |ui| {
        let layout = match side_by_side {
            true => egui::Layout::left_to_right(egui::Align::Min),
            false => egui::Layout::top_down(egui::Align::Min),
        };
        egui::ScrollArea::vertical().min_scrolled_height(room.y).max_height(room.y).show(
            ui,
            |ui| {
                ui.with_layout(layout, |ui| {
                    for (title, items) in &sections {
                        ui.vertical(|ui| section(ui, title, items));
                    }
                });
            },
        );
    });
    match chosen {
        Some(Some(action)) => buttons.ask(action),
        Some(None) => pause(),
        None => {}
    }
    chosen.is_some() || shown.should_close()
}

/// Says whether it was chosen. One that is not allowed still takes the focus, or the arrows would
/// leap past it to another column.
fn show_item(
    ui: &mut egui::Ui,
    item: Item,
    width: f32,
    is_favourite: bool,
    buttons: &ActionButtons,
) -> bool {
    let (icon, name, key) = match item {
        None => (icons::PAUSE, "Pause or leave", "Esc".to_owned()),
        Some(Favourite) if is_favourite => {
            (Favourite.icon(), "Unfavourite", buttons.key(Favourite))
        }
        Some(Rewind) => (Rewind.icon(), "Rewind", buttons.key(Rewind)),
        Some(action) => (action.icon(), action.action().name(), buttons.key(action)),
    };
    let key = if width >= WIDE_ITEM { key } else { String::new() };
    let button = egui::Button::new(format!("{icon}  {name}")).frame_when_inactive(false).truncate();
    let button = button.shortcut_text(egui::RichText::new(key).font(theme::body(12.5)));
    let height =
        if widgets::is_touch_sized(ui.ctx()) { widgets::target_size(ui.ctx()) } else { 32.0 };
    let (allowed, opacity) = (item.is_none_or(|action| buttons.allows(action)), ui.opacity());
    ui.multiply_opacity(if allowed { 1.0 } else { ui.visuals().disabled_alpha() });
    ui.spacing_mut().button_padding.x = if width >= WIDE_ITEM { 12.0 } else { 8.0 };
    let response = ui.add_sized([width, height], button);
    ui.set_opacity(opacity);
    widgets::reveal(&response);
    if item == Some(Games) {
        widgets::focus_by_default(&response);
    }
    allowed && response.clicked()
}
