//! The panels round the table, and the dialogs over it.

mod banners;
mod captions;
mod deal_dialog;
mod foot;
mod menu;
mod picker;
mod rules;
mod side;
mod status;
mod tile;
mod toolbar;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use parlour_host::prelude::*;

use deal_dialog::DealDialog;
use picker::Picker;
use rules::RulesPanel;
pub use status::HEIGHT as STATUS_HEIGHT;
pub use toolbar::HEIGHT as TOOLBAR_HEIGHT;

use crate::input::Hand;
use crate::orders::{Order, Request, Requests};
use crate::play::{Assistant, Clock, Session};
use crate::scripts::Scripts;
use crate::settings::SolitaireSettings;
use crate::view::Stage;
use crate::{SOLITAIRE, Step};

pub fn plugin(app: &mut App) {
    app.init_game_resource::<Panels>(SOLITAIRE)
        .init_game_resource::<captions::Captions>(SOLITAIRE)
        .add_systems(OnEnter(Pause::Paused), close_dialog.run_if(playing(SOLITAIRE)))
        .add_systems(Update, captions::listen.in_set(Step::Show))
        .add_systems(
            EguiPrimaryContextPass,
            (show, captions::show).chain().run_if(playing(SOLITAIRE)),
        );
}

/// What is open.
#[derive(Resource, Default)]
pub struct Panels {
    pub dialog: Option<Dialog>,
    pub rules: Option<RulesPanel>,
}

impl Panels {
    pub fn toggle_rules(&mut self) {
        self.rules = self.rules.take().xor(Some(default()));
    }

    pub fn turn_pages(&mut self, pages: f32) {
        self.rules.iter_mut().for_each(|rules| rules.turn(pages));
    }
}

/// What has the keys and the pad until it is closed.
pub enum Dialog {
    Menu,
    Picker(Box<Picker>),
    Deal(DealDialog),
    Preferences,
    GiveUp(Order),
}

impl Dialog {
    /// Asks for a deal number or a game ID, starting from some text.
    pub fn deal(text: &str) -> Dialog {
        Dialog::Deal(DealDialog::new(text))
    }
}

/// What the panels show, and the way to ask for a change.
#[derive(SystemParam)]
struct Desk<'w> {
    session: Res<'w, Session>,
    assistant: Res<'w, Assistant>,
    scripts: Res<'w, Scripts>,
    stage: Res<'w, Stage>,
    hand: Res<'w, Hand>,
    clock: Res<'w, Clock>,
    records: Res<'w, Records>,
    actions: Res<'w, Actions>,
    frames: Res<'w, Frames>,
    settings: ResMut<'w, SolitaireSettings>,
    requests: ResMut<'w, Requests>,
    pause: ResMut<'w, NextState<Pause>>,
}

impl Desk<'_> {
    fn request(&mut self, request: Request) {
        self.requests.push(request);
        self.frames.next();
    }

    /// Whether an order would do anything now.
    fn allows(&self, order: Order) -> bool {
        let (session, game) = (&self.session, self.session.game());
        match order {
            Order::Undo | Order::Rewind => game.step() > 0,
            Order::Redo => game.can_redo(),
            Order::Restart => game.step() > 0 || game.can_redo(),
            Order::ToBookmark => game.bookmarks().next().is_some(),
            Order::Robot => session.is_open() && self.assistant.robot_has_move(),
            Order::Collect | Order::Hint | Order::Solve | Order::Bookmark => session.is_open(),
            _ => true,
        }
    }

    /// An order's name, with the key that gives it.
    fn tooltip(&self, order: Order) -> String {
        match self.actions.label(order.action()) {
            key if key.is_empty() => order.action().name().to_owned(),
            key => format!("{} ({key})", order.action().name()),
        }
    }

    /// Shows a button that makes a request, greyed while that would do nothing.
    fn offer(
        &mut self,
        ui: &mut egui::Ui,
        request: impl Into<Request>,
        button: impl FnOnce(&mut egui::Ui) -> egui::Response,
    ) {
        let request = request.into();
        let allowed = !matches!(request, Request::Order(order) if !self.allows(order));
        if ui.add_enabled(allowed, button).clicked() {
            self.request(request);
        }
    }

    /// Offers a button that has a name of its own, and tells its key on hovering.
    fn offer_named(
        &mut self,
        ui: &mut egui::Ui,
        request: Request,
        button: impl FnOnce(&mut egui::Ui) -> egui::Response,
    ) {
        let key = match request {
            Request::Order(order) => self.actions.label(order.action()),
            _ => String::new(),
        };
        self.offer(ui, request, |ui| match button(ui) {
            response if key.is_empty() => response,
            response => response.on_hover_text(key),
        });
    }
}

fn close_dialog(mut panels: ResMut<Panels>) {
    panels.dialog = None;
}

fn show(gui: Gui, pause: Res<State<Pause>>, mut panels: ResMut<Panels>, mut desk: Desk) {
    let (ctx, panels) = (gui.ctx(), &mut *panels);
    let mut close = false;
    let table = gui.panels(|ui| {
        // Otherwise the keys of a dialog that is not a modal could wander onto these buttons.
        let inert = *pause == Pause::Paused || matches!(panels.dialog, Some(Dialog::Preferences));
        toolbar::show(ui, inert, &mut desk);
        status::show(ui, inert, &mut desk);
        if matches!(panels.dialog, Some(Dialog::Preferences)) {
            gui.hold_input();
            close = side::preferences(ui, &mut desk);
        } else {
            panels.rules.take_if(|rules| rules.show(ui, desk.session.variant()));
        }
        ui.available_rect_before_wrap()
    });
    banners::fault(&ctx, table, &desk);
    close |= match &mut panels.dialog {
        None if *pause == Pause::Running => {
            banners::outcome(&ctx, table, &mut desk);
            false
        }
        None | Some(Dialog::Preferences) => false,
        Some(Dialog::Menu) => menu::show(&ctx, panels.rules.as_ref(), &mut desk),
        Some(Dialog::Picker(picker)) => picker.show(&ctx, &mut desk),
        Some(Dialog::Deal(dialog)) => dialog.show(&ctx, &mut desk),
        Some(Dialog::GiveUp(order)) => menu::confirm(&ctx, *order, &mut desk),
    };
    if close {
        panels.dialog = None;
        desk.frames.next();
    }
}

/// A dialog in the middle of the window.
fn modal(ctx: &egui::Context, name: &str) -> egui::Modal {
    egui::Modal::new(egui::Id::new((SOLITAIRE, name))).frame(theme::card(ctx))
}

fn heading(ui: &mut egui::Ui, text: &str) {
    ui.add(egui::Label::new(egui::RichText::new(text).font(theme::title(22.0))).truncate());
}
