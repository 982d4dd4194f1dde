//! A run as a player has it.

use std::collections::BTreeMap;

use parlour_lua_game::{
    LuaEvent, LuaGame, LuaRound, LuaSession, PlainValue, RunArchive, RunPhase, Viewer,
    play_recording,
};
use parlour_platform::store::Store;
use tempfile::TempDir;

use crate::games::game;

const FRAME: f32 = 1.0 / 60.0;
const TAP: &str = "figures = { 'taps', 'ticks' }, actions = { { id = 'tap', keys = { 'Space' } } }";
const COUNT: &str =
    "figures.ticks = run.tick if input.pressed('tap') then figures.taps = figures.taps + 1 end";

fn archive(data: &TempDir) -> RunArchive {
    RunArchive(Store::at(data.path()).folder("toy"))
}

fn play(game: &LuaGame) -> (LuaSession, TempDir) {
    let data = tempfile::tempdir().unwrap();
    (LuaSession::play(game, archive(&data), 617, BTreeMap::new()), data)
}

fn frames(session: &mut LuaSession, count: usize) {
    (0..count).for_each(|_| session.advance(FRAME));
}

/// A press that ends within its frame, and the frame after.
fn tap(session: &mut LuaSession) {
    session.input().set_actions(0, 1);
    frames(session, 2);
}

fn rounds(session: &mut LuaSession) -> Vec<LuaRound> {
    let round = |event| if let LuaEvent::Round(round) = event { Some(round) } else { None };
    session.take_events().into_iter().filter_map(round).collect()
}

#[test]
fn nothing_moves_until_the_first_press_and_then_sixty_steps_a_second_at_any_frame_rate() {
    for rate in [20_u16, 60, 144, 240] {
        let (mut session, _data) = play(&game(TAP, COUNT, ""));
        frames(&mut session, 5);
        assert_eq!((session.phase(), session.is_moving()), (&RunPhase::Ready, false));
        for frame in 0..=2 * rate {
            session.input().set_actions(0, u32::from(frame % rate == 0 && frame < 2 * rate));
            session.advance(1.0 / f32::from(rate));
        }
        let [taps, ticks] = session.figures() else { panic!() };
        assert!(*taps == 2.0 && (120.0..=121.0).contains(ticks), "{rate}: {taps}, {ticks}");
    }
}

#[test]
fn a_game_that_waits_steps_for_a_press_or_a_drag_but_not_for_a_hover() {
    let step = "figures.ticks = run.tick run.wait() \
                if pointer.pressed then n = pointer.x end \
                if pointer.released then figures.taps = pointer.x - n end";
    let fields = format!("{TAP}, pointer = true, start = function() run.wait() end");
    let (mut session, _data) = play(&game(&fields, step, ""));
    session.input().move_pointer([10.9, 0.0]);
    frames(&mut session, 3);
    assert_eq!((session.figures(), session.is_moving()), (&[0.0, 0.0][..], false));

    // A whole drag within one frame.
    session.input().press_pointer();
    session.input().move_pointer([35.0, 0.0]);
    session.input().release_pointer(true);
    session.input().move_pointer([99.0, 0.0]);
    frames(&mut session, 9);
    assert_eq!((session.figures(), session.is_moving()), (&[25.0, 2.0][..], false));
}

#[test]
fn a_run_is_one_round_and_its_replay_comes_to_the_same() {
    let step =
        format!("{COUNT} n = n + math.random(9) if figures.taps >= 3 then run.finish(true) end");
    let game = game(&format!("{TAP}, can_win = true"), &step, "draw.circle(n, 0, 1)");
    let (mut session, data) = play(&game);
    (0..3).for_each(|_| tap(&mut session));
    assert_eq!(session.phase(), &RunPhase::Running);
    frames(&mut session, 200);
    assert_eq!((session.phase(), session.is_moving()), (&RunPhase::Over, false));
    session.save();
    session.abandon();
    let [round] = &rounds(&mut session)[..] else { panic!() };
    assert_eq!(
        (round.won, round.finished, round.seed, &round.figures[..]),
        (true, true, 617, &[3.0, 5.0][..])
    );

    let last = archive(&data).replay("last").unwrap();
    let report = play_recording(&game, &last, drop).unwrap();
    assert_eq!((report.ticks, report.won), (5, 1));
    let mut replay = LuaSession::watch(&game, last);
    frames(&mut replay, 200);
    [&mut session, &mut replay].into_iter().for_each(|it| it.redraw(&Viewer::default()));
    assert_eq!((replay.drawing(), replay.figures()), (session.drawing(), session.figures()));
    assert_eq!((replay.phase().clone(), rounds(&mut replay)), (RunPhase::Over, Vec::new()));
}

#[test]
fn a_run_that_is_left_counts_under_one_id_and_an_untouched_one_does_not_count() {
    let (mut session, data) = play(&game(TAP, COUNT, ""));
    session.save();
    assert_eq!((rounds(&mut session), data.path().read_dir().unwrap().count()), (Vec::new(), 0));
    tap(&mut session);
    session.save();
    tap(&mut session);
    session.abandon();
    let [first, second] = &rounds(&mut session)[..] else { panic!() };
    assert_eq!(
        (first.id, first.figures[0], second.figures[0], second.finished),
        (second.id, 1.0, 2.0, false)
    );
}

fn turns(more: &str) -> LuaGame {
    let step = format!("{COUNT} n = n + math.random(9) run.wait() {more}");
    game(
        &format!("{TAP}, resumes = true, start = function() run.wait() end"),
        &step,
        "draw.circle(n, 0, 1)",
    )
}

fn resume(game: &LuaGame, data: &TempDir) -> LuaSession {
    let mut session = LuaSession::resume(game, archive(data), archive(data).saved(None).unwrap());
    frames(&mut session, 1);
    session
}

#[test]
fn a_game_of_turns_is_saved_after_each_and_resumes_exactly() {
    let game = turns("if figures.taps == 4 then run.finish() end");
    let (mut first, data) = play(&game);
    (0..3).for_each(|_| tap(&mut first));
    let mut second = resume(&game, &data);
    [&mut first, &mut second].into_iter().for_each(|it| it.redraw(&Viewer::default()));
    assert_eq!((second.drawing(), second.figures()), (first.drawing(), first.figures()));
    assert_eq!((rounds(&mut first), rounds(&mut second)), (Vec::new(), Vec::new()));

    tap(&mut second);
    assert_eq!((rounds(&mut second).len(), archive(&data).saved(None)), (1, None));
}

#[test]
fn a_saved_run_that_a_new_version_cannot_play_is_kept() {
    let (mut first, data) = play(&turns(""));
    tap(&mut first);
    let mut second = resume(&turns("error('new')"), &data);
    assert!(matches!(second.phase(), RunPhase::Stopped(_)) && second.is_of_another_version());
    second.save();
    assert!(archive(&data).saved(Some(617)).is_some());
    second.abandon();
    let saves = archive(&data).0.list_all("saves");
    assert!(matches!(&saves[..], [name] if name.ends_with(".old")), "{saves:?}");
}

#[test]
fn the_store_passes_from_run_to_run_and_a_replay_neither_sees_later_changes_nor_makes_any() {
    let step = "store.runs = (store.runs or 0) + 1 store.list = { 1.5, 'a', yes = true } \
                figures.taps = store.runs run.finish() run.wait()";
    let (game, data) = (game(TAP, step, ""), tempfile::tempdir().unwrap());
    let next_run = || {
        let mut session = LuaSession::play(&game, archive(&data), 1, BTreeMap::new());
        tap(&mut session);
        (session.figures()[0], session.recording().unwrap().clone())
    };
    let ((one, _), (two, second)) = (next_run(), next_run());
    let PlainValue::Table(numbered, named) = second.start.store["list"].clone() else { panic!() };
    assert_eq!(
        (&numbered[&1], &named["yes"]),
        (&PlainValue::Number(1.5), &PlainValue::Boolean(true))
    );
    let mut replay = LuaSession::watch(&game, second);
    frames(&mut replay, 2);
    assert_eq!([one, two, replay.figures()[0], next_run().0], [1.0, 2.0, 2.0, 3.0]);
}

#[test]
fn a_fault_stops_the_game_and_keeps_the_last_good_drawing() {
    let (mut session, _data) =
        play(&game(TAP, COUNT, "draw.circle(run.tick, 0, 1) assert(run.tick < 3)"));
    tap(&mut session);
    session.redraw(&Viewer::default());
    frames(&mut session, 1);
    session.redraw(&Viewer::default());
    assert!(matches!(session.phase(), RunPhase::Stopped(error) if error.line == Some(3)));
    assert_eq!(
        (session.drawing().unwrap().commands[0].at, session.is_moving()),
        ([2.0, 0.0], false)
    );
}

#[test]
fn rounds_are_counted_apart_by_the_settings_that_ask_for_it() {
    let fields = "settings = { 'loud', { id = 'hard', own_statistics = true }, \
                  { id = 'size', choices = { 'Small', 'Big' }, own_statistics = true } }";
    let (game, data) = (game(fields, "", ""), tempfile::tempdir().unwrap());
    let mode = |hard, size: &str| {
        let settings = [
            ("hard".into(), PlainValue::Boolean(hard)),
            ("size".into(), PlainValue::Text(size.into())),
        ];
        LuaSession::play(&game, archive(&data), 1, settings.into()).mode()
    };
    assert_eq!(mode(true, "Big"), ("hard,size=Big".into(), "Hard, Big".into()));
    assert_eq!(mode(false, "Gone"), ("size=Small".into(), "Small".into()));
}
