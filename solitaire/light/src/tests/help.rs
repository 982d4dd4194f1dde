//! What is done for the player: collecting, finishing, verdicts, hints, the robot and the solver.

use bevy::prelude::*;
use parlour_dark::Move;
use parlour_host::{GuiState, Outcome};
use parlour_solver::Verdict;

use super::seat::Seat;
use crate::orders::Order;
use crate::play::{Assistant, Session};
use crate::settings::Collecting;

/// On the seven, 8 7 6 5 4 clears the table. Starting with the six strands the eight.
const FORK: &str = "tableau: 4H 5H; tableau: 6H; tableau: 7S 8H; foundation: * 7H";

fn verdict(seat: &mut Seat) -> Option<Verdict> {
    seat.settle();
    seat.get::<Assistant>().verdict()
}

fn collecting(rule: Collecting, position: &str) -> Seat {
    let mut seat = Seat::at("klondike", position);
    seat.set(|settings| settings.collect = rule);
    seat
}

#[test]
fn safe_collection_leaves_a_card_that_may_be_needed_and_undoes_with_the_move() {
    // The black twos may need the three of hearts.
    let position = "tableau: 3H 2H AH; stock: <*> <9C>";
    for (rule, expected) in [
        (Collecting::Off, "s1"),
        (Collecting::Safe, "s1 t1-f1 t1-f1"),
        (Collecting::All, "s1 t1-f1 t1-f1 t1-f1"),
    ] {
        let mut seat = collecting(rule, position);
        let start = seat.session().position().clone();
        seat.play("s1");
        seat.settle();
        assert_eq!(seat.history(), expected);
        seat.order(Order::Undo);
        seat.settle();
        assert_eq!(seat.session().position(), &start);
    }
}

#[test]
fn nothing_is_collected_while_a_card_is_held() {
    let mut seat = collecting(Collecting::All, "tableau: AH; tableau: 5S; stock: <*> <9C>");
    seat.play("s1");
    seat.hold(seat.spot("5S"), Vec2::new(640.0, 650.0));
    seat.frames(90);
    assert_eq!(seat.history(), "s1");
    seat.let_go();
    seat.settle();
    assert_eq!(seat.history(), "s1 t1-f1");
}

#[test]
fn a_card_taken_off_a_foundation_stays_until_the_next_move() {
    let mut seat = collecting(Collecting::All, "tableau: 3S; foundation: A-2H; stock: <*> <9C>");
    seat.drag("2H", "3S");
    seat.settle();
    assert_eq!(seat.history(), "f1-t1");
    seat.play("s1");
    seat.settle();
    assert_eq!(seat.history(), "f1-t1 s1 t1-f1");
}

#[test]
fn collecting_on_demand_is_one_step() {
    let mut seat = Seat::at("klondike", "tableau: 3H 2H AH; stock: <*>");
    seat.tap(KeyCode::KeyC);
    seat.settle();
    assert_eq!((seat.history().as_str(), seat.game().step()), ("t1-f1 t1-f1 t1-f1", 1));
}

#[test]
fn a_plainly_won_game_finishes_itself_unassisted() {
    let homes = "foundation: A-KC; foundation: A-KD; foundation: A-KH; foundation: A-9S";
    let mut seat = Seat::at("freecell", &format!("tableau: QS JS TS KS; {homes}"));
    seat.set(|settings| settings.finish = true);
    seat.play("t1-c1");
    seat.wait(|seat| seat.game().is_won());
    assert_eq!((seat.rounds()[0].outcome, seat.rounds()[0].assisted), (Outcome::Won, false));
    seat.order(Order::Undo);
    seat.settle();
    assert_eq!(seat.history(), "");
}

#[test]
fn the_verdict_follows_the_moves_and_a_rewind_finds_the_last_winnable_position() {
    for watching in [true, false] {
        let mut seat = Seat::at("golf", FORK);
        seat.set(|settings| settings.still_winnable = watching);
        assert_eq!(verdict(&mut seat), watching.then_some(Verdict::Winnable));
        seat.play("t3-f1 t3-f1");
        assert_eq!(verdict(&mut seat), watching.then_some(Verdict::Winnable));
        seat.order(Order::Undo);
        seat.order(Order::Undo);
        assert!(!seat.game().is_assisted());

        seat.play("t2-f1 t1-f1 t1-f1");
        assert_eq!(verdict(&mut seat), Some(Verdict::Lost));
        assert!(seat.get::<Assistant>().is_stuck());
        seat.tap(KeyCode::KeyW);
        seat.settle();
        assert_eq!((seat.game().step(), seat.game().is_assisted()), (0, true));
    }
}

#[test]
fn following_the_hints_wins_and_counts_as_assisted() {
    let mut seat = Seat::dealt("freecell", 1);
    seat.set(|settings| (settings.power_moves, settings.collect) = (false, Collecting::Safe));
    while !seat.game().is_won() {
        seat.order(Order::Hint);
        seat.wait(|seat| {
            seat.session().hint().is_some() || seat.get::<Assistant>().wish().is_none()
        });
        if let Some(hint) = seat.session().hint() {
            assert_eq!(seat.said(), "This move leads to a win");
            assert!(seat.edit::<Session>().play(hint));
        }
        assert!(seat.game().step() < 300);
    }
    seat.frames(1);
    assert!(seat.rounds()[0].assisted);
}

#[test]
fn a_draw_is_a_hint_too_and_a_hint_owns_up_to_hidden_cards() {
    let mut seat = Seat::at("golf", "tableau: 4H; foundation: * 9H; stock: <5H>");
    seat.tap(KeyCode::KeyH);
    seat.settle();
    assert_eq!(seat.session().hint(), Some(Move::TAP_STOCK));
    assert!(seat.said().contains("cards that you cannot see"), "{}", seat.said());
    assert!(!seat.get::<Assistant>().is_stuck());
}

#[test]
fn turning_a_useless_stock_for_ever_is_stuck_and_gets_no_hint() {
    let piles = "tableau: <*> 3S; tableau: 3C; tableau: 5S; tableau: 5C; tableau: 7S; \
                 tableau: 7C; tableau: 9S; stock: <JS> <JC>";
    let mut seat = Seat::at("klondike", piles);
    seat.order(Order::Hint);
    seat.settle();
    assert!(seat.get::<Assistant>().is_stuck());
    assert_eq!((seat.session().hint(), seat.game().is_assisted()), (None, false));
}

#[test]
fn a_stuck_game_offers_its_ways_out_without_hiding_a_card() {
    // Golf's foundation lies at the foot of the table, where the offer would otherwise be.
    let mut seat = Seat::at("golf", FORK);
    seat.play("t2-f1 t1-f1 t1-f1");
    seat.settle();
    assert!(seat.get::<Assistant>().is_stuck());
    assert!(!seat.get::<GuiState>().covers(seat.spot("f1")));
    seat.click(Vec2::new(1230.0, 706.0));
    seat.frames(2);
    assert_eq!((seat.history().as_str(), seat.rounds().len()), ("", 1), "that was New deal");
}

#[test]
fn solving_can_be_stopped_undone_and_played_to_the_end() {
    let mut seat = Seat::dealt("freecell", 1);
    seat.order(Order::Solve);
    seat.wait(|seat| seat.game().history().count() >= 3);
    seat.click(Vec2::new(20.0, 680.0));
    let stopped_at = seat.history();
    seat.frames(60);
    assert_eq!(seat.history(), stopped_at);
    seat.order(Order::Undo);
    assert_eq!(seat.history(), "");

    seat.set_frame_time(std::time::Duration::from_millis(250));
    seat.order(Order::Solve);
    seat.wait(|seat| !seat.rounds().is_empty());
    assert_eq!((seat.rounds()[0].outcome, seat.rounds()[0].assisted), (Outcome::Won, true));
}

#[test]
fn the_robot_is_offered_only_while_it_has_a_move() {
    let piles = "tableau: <*> 3S AH; tableau: 3C; tableau: 5S; tableau: 5C; tableau: 7S; \
                 tableau: 7C; tableau: 9S";
    let mut seat = Seat::at("klondike", piles);
    assert!(seat.get::<Assistant>().robot_has_move());
    seat.tap(KeyCode::KeyA);
    seat.settle();
    assert_eq!((seat.history().as_str(), seat.game().is_assisted()), ("t1-f1", true));
    assert!(!seat.get::<Assistant>().robot_has_move());
}

#[test]
fn a_move_cancels_the_search_and_the_wish_that_waited_for_it() {
    let mut seat = Seat::dealt("spider", 1);
    seat.world_mut().resource_scope(|world, mut assistant: Mut<Assistant>| {
        let mut session = world.resource_mut::<Session>();
        assistant.ask(crate::play::Wish::Solve, &mut session);
        assistant.attend(&mut session, false, false);
        assert!(assistant.is_busy());
        session.play(Move::TAP_STOCK);
    });
    seat.settle();
    assert_eq!(seat.get::<Assistant>().verdict(), None);
    assert_eq!((seat.history().as_str(), seat.game().is_assisted()), ("s1", false));
}
