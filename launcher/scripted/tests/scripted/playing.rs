//! What a game in Lua gets from the host.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use parlour_host::OpenLink;
use parlour_host::launcher::Controls;
use parlour_host::prelude::*;

use crate::launcher::{Launcher, TOY, toy};

const TAPS: Figure = Figure::new("taps", "Taps");
const WAITS: &str = "start = function() run.wait() end";

#[test]
fn a_run_is_played_heard_counted_and_watched_again() {
    let data = tempfile::tempdir().unwrap();
    let step = "if figures.taps == 2 and not run.over then sound.play('done') run.finish(true) end";
    let mut launcher =
        Launcher::playing(&toy("can_win = true, sounds = { done = {} }", step), data.path());
    launcher.frames(30);
    assert_eq!((launcher.status(), launcher.wants_frame()), ("Toy, seed 7, taps 0, ready", false));
    launcher.tap(KeyCode::Space);
    assert!(launcher.wants_frame());
    launcher.tap(KeyCode::Space);
    launcher.frames(160);
    assert_eq!((launcher.status(), launcher.wants_frame()), ("Toy, seed 7, taps 2, won", false));
    assert_eq!(launcher.sounds().len(), 1);
    let [round] = launcher.rounds(TOY) else { panic!() };
    assert_eq!(
        (round.outcome, round.get(TAPS), round.again.join(" ")),
        (Outcome::Won, Some(2.0), "--seed 7".into())
    );

    launcher.tap(KeyCode::Enter);
    launcher.frames(2);
    assert!(launcher.status().ends_with("taps 0, ready"), "{}", launcher.status());
    launcher.tap(KeyCode::Space);
    for (replay, wanted) in [("best", "taps 2, won"), ("last", "taps 2, won")] {
        launcher.open(TOY, &["--replay", replay]);
        launcher.frames(90);
        assert_eq!(launcher.status(), format!("Toy, replay of seed 7, {wanted}"));
    }
    let outcomes: Vec<_> = launcher.rounds(TOY).iter().map(|round| round.outcome).collect();
    assert_eq!(outcomes, [Outcome::Won, Outcome::Lost]);
}

#[test]
fn a_pause_stops_the_steps_and_a_rebound_key_is_the_one_that_counts() {
    let data = tempfile::tempdir().unwrap();
    let mut launcher = Launcher::playing(&toy("", "figures.taps = run.tick"), data.path());
    let action = Action::from_text("tap", "Tap", &[Binding::key(KeyCode::Space)]);
    launcher.world_mut().resource_mut::<Controls>().rebind(
        TOY,
        action,
        vec![Binding::key(KeyCode::KeyJ)],
    );
    launcher.tap(KeyCode::Space);
    assert!(launcher.status().ends_with("ready"));
    launcher.tap(KeyCode::KeyJ);
    launcher.tap(KeyCode::Escape);
    let paused = launcher.status().to_owned();
    launcher.frames(30);
    assert!(launcher.status() == paused && !paused.ends_with("ready"));
}

#[test]
fn losing_the_focus_pauses_only_a_game_that_is_moving() {
    for (step, wanted) in [("", Pause::Paused), ("run.wait()", Pause::Running)] {
        let data = tempfile::tempdir().unwrap();
        let mut launcher = Launcher::playing(&toy("", step), data.path());
        launcher.tap(KeyCode::Space);
        launcher.focus(false);
        launcher.frames(3);
        assert_eq!(*launcher.world().resource::<State<Pause>>(), wanted);
    }
}

#[test]
fn settings_and_links_reach_the_run() {
    let data = tempfile::tempdir().unwrap();
    Storage::at(data.path()).game(TOY).write_text("settings.ron", "(version: 1, size: 0.7)");
    let fields = "settings = { { id = 'size', range = { 0.5, 2 } } }, \
                  start = function() figures.taps = settings.size == 0.7 and run.seed or 0 end";
    let mut launcher = Launcher::playing(&toy(fields, ""), data.path());
    launcher.world_mut().write_message(OpenLink("#toy/617".into()));
    launcher.frames(4);
    assert_eq!(launcher.status(), "Toy, seed 617, taps 617, ready");
    assert_eq!(launcher.world().resource::<NowPlaying>().address(), "#toy/617");
    launcher.open(TOY, &["--daily"]);
    assert!(launcher.status().starts_with("Toy, daily run"));
}

#[test]
fn the_pointer_is_in_the_canvass_units_at_any_size_of_window() {
    let data = tempfile::tempdir().unwrap();
    let step = "if pointer.released then figures.taps = pointer.x * 10 + pointer.y end run.wait()";
    let mut launcher =
        Launcher::playing(&toy(&format!("pointer = true, {WAITS}"), step), data.path());
    for (size, x) in [(Vec2::new(1280.0, 720.0), 25), (Vec2::new(390.0, 844.0), 75)] {
        launcher.resize(size.x, size.y);
        let [start, end] = [0.0, 1.0].map(|share| launcher.on_canvas(Vec2::splat(share)));
        assert!(
            (end - start).abs_diff_eq(Vec2::splat(size.x.min(size.y - 48.0)), 1.5),
            "{start} {end}"
        );
        let place = launcher.on_canvas(Vec2::new(x as f32 + 0.5, 4.5) / 100.0);
        launcher.click(place);
        launcher.frames(30);
        assert_eq!(
            (launcher.status(), launcher.wants_frame()),
            (&*format!("Toy, seed 7, taps {x}4"), false)
        );
    }
}

#[test]
fn a_tap_within_one_frame_is_a_press_and_a_release() {
    let data = tempfile::tempdir().unwrap();
    let step = "if pointer.pressed or pointer.released then figures.taps = figures.taps + pointer.x end run.wait()";
    let mut launcher =
        Launcher::playing(&toy(&format!("pointer = true, {WAITS}"), step), data.path());
    let place = launcher.on_canvas(Vec2::splat(0.305));
    launcher.touch(1, TouchPhase::Started, place);
    launcher.touch(1, TouchPhase::Ended, place);
    launcher.frames(5);
    assert_eq!(launcher.status(), "Toy, seed 7, taps 60");
}

#[test]
fn a_touch_screen_gets_a_button_that_can_be_held() {
    let data = tempfile::tempdir().unwrap();
    let step = "if input.held('tap') then figures.taps = figures.taps + 100 end";
    let mut launcher = Launcher::playing(&toy("", step), data.path());
    launcher.resize(390.0, 844.0);
    assert_eq!(launcher.target("tap"), None);
    let middle = launcher.on_canvas(Vec2::splat(0.5));
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        launcher.touch(1, phase, middle);
        launcher.frames(4);
    }
    let button = launcher.target("tap").unwrap();
    assert!(button.y > launcher.on_canvas(Vec2::ONE).y);
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        launcher.touch(2, phase, button);
        launcher.frames(5);
    }
    assert_eq!(launcher.status(), "Toy, seed 7, taps 501");
}

#[test]
fn a_game_that_resumes_is_where_it_was_left_and_asks_before_it_is_given_up() {
    let data = tempfile::tempdir().unwrap();
    let mut launcher =
        Launcher::playing(&toy(&format!("resumes = true, {WAITS}"), "run.wait()"), data.path());
    (0..3).for_each(|_| launcher.tap(KeyCode::Space));
    launcher.leave();
    assert_eq!(launcher.world().resource::<Records>().in_progress(TOY), Some("Taps 3"));
    drop(launcher);

    let mut launcher = Launcher::new(data.path());
    launcher.open(TOY, &[]);
    assert_eq!((launcher.status(), launcher.rounds(TOY).len()), ("Toy, seed 7, taps 3", 0));
    for (keys, rounds) in [(&[KeyCode::Enter][..], 0), (&[KeyCode::Tab, KeyCode::Enter], 1)] {
        for &key in [KeyCode::F2].iter().chain(keys) {
            launcher.tap(key);
            launcher.frames(4);
        }
        assert_eq!(launcher.rounds(TOY).len(), rounds);
    }
    launcher.leave();
    assert_eq!(launcher.world().resource::<Records>().in_progress(TOY), None);
}

#[test]
fn a_game_that_hangs_is_stopped_and_the_launcher_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let mut launcher = Launcher::playing(&toy("", "while true do end"), data.path());
    launcher.tap(KeyCode::Space);
    launcher.frames(30);
    assert_eq!(
        (launcher.status(), launcher.wants_frame()),
        ("Toy, seed 7, taps 0, stopped", false)
    );
    launcher.open(GameId::new("maze"), &[]);
    assert_eq!(launcher.status(), "Maze");
}

#[test]
fn every_kind_of_shape_is_painted_at_any_size() {
    let data = tempfile::tempdir().unwrap();
    let draw = "local s = ({ 0, 1e-30, 1, -1, 1e4, 1e300 })[run.tick % 6 + 1] \
        draw.push(50, 50, run.tick, math.abs(s)) \
        draw.rect(0, 0, s, s, nil, s) draw.rect(0, 0, s, s, nil, s, s) draw.gradient(0, 0, s, s, 0, 1) \
        draw.circle(s, s, s) draw.circle(0, 0, s, nil, s) draw.glow(0, 0, s) \
        draw.line(0, 0, s, s, colour.fade(0, 0.5), s) draw.arc(0, 0, 9, 0, s) \
        draw.polygon({ 0, 0, s, 0, 0, s }) draw.polygon({ 0, 0, s, s, s, 0, 0, s }) \
        draw.polygon({ 0, 0, s, 0, 0, s }, nil, s) draw.text('Aé\\n☃', 0, 0, { size = s })";
    let text = toy("", "figures.taps = run.tick").replace("draw.circle(50, 50, 10)", draw);
    let mut launcher = Launcher::playing(&text, data.path());
    launcher.tap(KeyCode::Space);
    launcher.frames(22);
    assert_eq!(launcher.status(), "Toy, seed 7, taps 24");
}
