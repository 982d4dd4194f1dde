//! Asks for a rank, a suit or a card, which then lights up wherever it is in view.

use bevy::prelude::*;
use parlour_dark::Suit;
use parlour_host::prelude::*;

use crate::action::TableAction;
use crate::bars::{self, Bars};
use crate::state::hand::Hand;
use crate::state::session::FromSession;
use crate::state::status::Sought;

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/// The keys that type them.
const RANK_KEYS: &str = "a234567891jqk";
const SUITS: [(Suit, &str, char); 4] = [
    (Suit::Clubs, icons::CLUB, 'c'),
    (Suit::Diamonds, icons::DIAMOND, 'd'),
    (Suit::Hearts, icons::HEART, 'h'),
    (Suit::Spades, icons::SPADE, 's'),
];
const GAP: f32 = 2.0;

fn toggle<T: PartialEq>(choice: &mut Option<T>, value: T) {
    *choice = Some(value).filter(|value| choice.as_ref() != Some(value));
}

fn take_typing(ctx: &egui::Context, sought: &mut Sought) {
    let text = |event: &egui::Event| match event {
        egui::Event::Text(text) => Some(text.to_lowercase().replace('t', "1")),
        _ => None,
    };
    let typed: String = ctx.input(|input| input.events.iter().filter_map(text).collect());
    for letter in typed.chars() {
        if let Some(index) = RANK_KEYS.find(letter) {
            *sought = Sought { rank: Some(index as u8 + 1), suit: None };
        } else if let Some(&(suit, ..)) = SUITS.iter().find(|(.., key)| *key == letter) {
            toggle(&mut sought.suit, suit);
        }
    }
}

/// The cards stay lit until one is picked up or moved.
pub(super) fn forget(
    mut actions: MessageReader<TableAction>,
    mut events: MessageReader<FromSession>,
    hand: Res<Hand>,
    mut sought: ResMut<Sought>,
) {
    let starts_over =
        |action: &&TableAction| matches!(action, TableAction::Find | TableAction::PutBack);
    let moves = events.read().filter(|event| event.changes_position()).count();
    if actions.read().filter(starts_over).count() + moves > 0 || hand.dragged.is_some() {
        sought.set_if_neq(default());
    }
}

/// Says whether it should close.
pub(super) fn show(ctx: &egui::Context, sought: &mut Sought) -> bool {
    take_typing(ctx, sought);
    let (id, size) = (egui::Id::new("find"), egui::Vec2::splat(widgets::target_size(ctx)));
    let frame = theme::card(ctx).inner_margin(4);
    // It lies over the bars, as far as they go, and not over the cards.
    let lift = if Bars::of(ctx) == Bars::Bottom { 0.0 } else { bars::STATUS_HEIGHT / 4.0 };
    let area = egui::Modal::default_area(id).anchor(egui::Align2::CENTER_BOTTOM, [0.0, -lift]);
    let modal = egui::Modal::new(id).area(area).frame(frame);
    let shown = modal.backdrop_color(egui::Color32::TRANSPARENT).show(ctx, |ui| {
        let row = 18.0 * (size.x + GAP);
        let room = ctx.content_rect().width() - 16.0;
        let is_wrapped = room < row;
        ui.set_max_width(if is_wrapped { room.min(7.0 * (size.x + GAP)) } else { row });
        ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        ui.horizontal_wrapped(|ui| {
            let key = |ui: &mut egui::Ui, label: &str, chosen| {
                let label = egui::RichText::new(label).font(theme::strong(17.0));
                ui.add_sized(size, egui::Button::new(label).selected(chosen))
            };
            for (rank, label) in (1..).zip(RANKS) {
                let button = key(ui, label, sought.rank == Some(rank));
                widgets::focus_by_default(&button);
                if button.clicked() {
                    toggle(&mut sought.rank, rank);
                }
            }
            if is_wrapped {
                ui.end_row();
            }
            for (suit, icon, _) in SUITS {
                if key(ui, icon, sought.suit == Some(suit)).on_hover_text(suit.name()).clicked() {
                    toggle(&mut sought.suit, suit);
                }
            }
            key(ui, icons::CHECK, false).on_hover_text("Done").clicked()
        })
        .inner
    });
    shown.inner || shown.should_close()
}
