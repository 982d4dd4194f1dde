//! Carries out the player's orders.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use parlour_dark::{DealNumber, Move};
use parlour_host::prelude::*;
use parlour_solver::Verdict;

use super::{Hand, Steer};
use crate::layout::Direction;
use crate::orders::{Order, Request, Requests};
use crate::play::{Assistant, DealId, Dealer, Run, Session, Wish, daily_deal};
use crate::scripts::Scripts;
use crate::settings::SolitaireSettings;
use crate::ui::{Dialog, Panels};
use crate::view::Stage;

/// From this many steps on, a game is worth a question before it is given up.
const WELL_UNDER_WAY: usize = 10;

pub(super) fn obey(actions: Res<Actions>, mut requests: ResMut<Requests>, mut staff: Staff) {
    let pressed = actions.in_order().filter_map(Order::of).map(Request::Order);
    for request in requests.drain(..).chain(pressed) {
        match request {
            Request::Order(order) if staff.needs_confirming(order) => {
                staff.panels.dialog = Some(Dialog::GiveUp(order));
            }
            Request::Order(order) | Request::Confirmed(order) => staff.obey(order),
            Request::Open(name, deal) => staff.open(&name, deal),
            Request::DealAny => Dealer::deal_any(&mut staff.session),
        }
    }
}

/// All who may have a part in an order.
#[derive(SystemParam)]
pub(super) struct Staff<'w> {
    session: ResMut<'w, Session>,
    hand: ResMut<'w, Hand>,
    dealer: ResMut<'w, Dealer>,
    assistant: ResMut<'w, Assistant>,
    panels: ResMut<'w, Panels>,
    settings: ResMut<'w, SolitaireSettings>,
    clipboard: ResMut<'w, EguiClipboard>,
    stage: Res<'w, Stage>,
    scripts: Res<'w, Scripts>,
    notices: Res<'w, Notices>,
}

fn today() -> DealNumber {
    daily_deal(jiff::Zoned::now().date())
}

impl Staff<'_> {
    fn needs_confirming(&self, order: Order) -> bool {
        let game = self.session.game();
        let gives_up = match order {
            Order::Daily => game.deal() != Some(today()),
            _ => matches!(order, Order::NewDeal | Order::Restart),
        };
        let known_lost = self.assistant.is_stuck()
            || self.settings.still_winnable && self.assistant.verdict() == Some(Verdict::Lost);
        gives_up
            && self.settings.confirm
            && game.is_under_way()
            && game.step() >= WELL_UNDER_WAY
            && !known_lost
    }

    fn obey(&mut self, order: Order) {
        let session = &mut *self.session;
        match order {
            Order::Left => self.steer(Steer::Go(Direction::Left)),
            Order::Right => self.steer(Steer::Go(Direction::Right)),
            Order::Up => self.steer(Steer::Go(Direction::Up)),
            Order::Down => self.steer(Steer::Go(Direction::Down)),
            Order::Next => self.steer(Steer::Next),
            Order::Previous => self.steer(Steer::Previous),
            Order::Take if session.is_shuffling() => Dealer::deal_any(session),
            Order::Take if session.game().is_won() => self.new_deal(),
            Order::Take => self.steer(Steer::Take),
            Order::Send => self.steer(Steer::Send),
            Order::PutBack => {
                Hand::interrupts(session);
                self.assistant.withdraw();
                self.hand.put_back();
            }
            Order::Draw if session.variant().piles().all(|pile| pile != Run::STOCK) => {
                session.say("This game has no stock");
            }
            Order::Draw => drop(session.play(Move::TAP_STOCK)),
            Order::Peek => {}
            Order::Undo => session.undo(),
            Order::Redo => session.redo(),
            Order::Collect | Order::Bookmark if !session.is_open() => {}
            Order::Collect => {
                self.hand.drop_all();
                session.collect();
            }
            Order::Hint => self.wish(Wish::Hint),
            Order::Robot => self.wish(Wish::Robot),
            Order::Solve => self.wish(Wish::Solve),
            Order::Rewind => self.wish(Wish::Rewind),
            Order::Bookmark => session.toggle_bookmark(),
            Order::ToBookmark => session.go_to_bookmark(),
            Order::NewDeal => self.new_deal(),
            Order::Restart => session.restart(),
            Order::Daily => self.deal_number(today()),
            Order::ByNumber => self.panels.dialog = Some(Dialog::deal("")),
            Order::CopyId => self.copy_id(),
            Order::PasteId => {
                let text = self.clipboard.get_text().unwrap_or_default();
                self.panels.dialog = Some(Dialog::deal(&text));
            }
            Order::Favourite => {
                self.settings.toggle_favourite(session.source());
                let added = self.settings.favourites.contains(session.source());
                session.say(if added { "Added to favourites" } else { "No longer a favourite" });
            }
            Order::Games => self.panels.dialog = Some(Dialog::Picker(Box::default())),
            Order::Menu => self.panels.dialog = Some(Dialog::Menu),
            Order::Preferences => self.panels.dialog = Some(Dialog::Preferences),
            Order::Rules => self.panels.toggle_rules(),
            Order::PageUp => self.panels.turn_pages(-1.0),
            Order::PageDown => self.panels.turn_pages(1.0),
        }
    }

    fn steer(&mut self, steer: Steer) {
        if let Some(table) = self.stage.table(&self.session) {
            self.hand.steer(steer, &mut self.session, table);
        }
    }

    /// Asking again stops the help that is under way.
    fn wish(&mut self, wish: Wish) {
        self.hand.drop_all();
        let stopped =
            Hand::interrupts(&mut self.session) && matches!(wish, Wish::Robot | Wish::Solve);
        if stopped || self.assistant.wish() == Some(wish) && wish != Wish::Hint {
            self.assistant.withdraw();
        } else {
            self.assistant.ask(wish, &mut self.session);
        }
    }

    fn new_deal(&mut self) {
        if let Err(error) = self.dealer.deal_again(&mut self.session, None, self.settings.deals) {
            self.notices.warn(error.to_string());
        }
    }

    fn deal_number(&mut self, number: DealNumber) {
        let (session, deals) = (&mut *self.session, self.settings.deals);
        if session.game().deal() == Some(number) && session.game().is_under_way() {
            session.say("That deal is on the table already");
        } else if let Err(error) = self.dealer.deal_again(session, Some(number), deals) {
            self.notices.warn(error.to_string());
        }
    }

    fn open(&mut self, name: &str, deal: Option<DealNumber>) {
        if name == self.session.source() {
            return deal.into_iter().for_each(|number| self.deal_number(number));
        }
        self.dealer.suspend(&mut self.session);
        match self.dealer.open(self.scripts.library(), name, deal, self.settings.deals) {
            Ok(session) => *self.session = session,
            Err(error) => self.notices.warn(error.to_string()),
        }
    }

    fn copy_id(&mut self) {
        let session = &mut *self.session;
        match session.game().deal().filter(|_| !session.is_shuffling()) {
            Some(number) => {
                let id = DealId { variant: Some(session.variant().id().to_owned()), number };
                self.clipboard.set_text(&id.to_string());
                session.say(format!("Copied {id}"));
            }
            None => session.say("This game has no deal number"),
        }
    }
}
