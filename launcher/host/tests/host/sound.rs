//! What a loudspeaker would get.

use std::f32::consts::TAU;

use bevy::prelude::*;
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;

use crate::toy::*;

/// A sixtieth of a second.
const FRAME: usize = 735;

fn loud_toy(data: &Data) -> TestApp {
    let mut app = data.start();
    app.world_mut().resource_mut::<Preferences>().volume = 1.0;
    app.enter(&[]);
    app
}

/// Makes a request, runs a frame, and gives that frame's sound.
fn hear(app: &mut TestApp, request: impl FnOnce(&mut Sounds)) -> Vec<f32> {
    request(&mut app.world_mut().resource_mut());
    app.frames(1);
    app.listen(FRAME)
}

fn loudest(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

#[test]
fn an_effect_starts_in_the_frame_that_asks_for_it_and_plays_once() {
    let data = Data::new();
    let app = &mut loud_toy(&data);
    let click = Sound::synth(0.01, |t| 0.5 - t);
    let heard = hear(app, |sounds| sounds.play(&click));
    assert_eq!(&heard[..441], click.samples());
    assert_eq!(loudest(&heard[441..]), 0.0);
    assert!(matches!(&app.sounds()[..], [only] if only.is(&click)));
}

#[test]
fn the_pitch_of_a_loop_follows_from_one_frame_to_the_next() {
    let data = Data::new();
    let app = &mut loud_toy(&data);
    // Ten waves in a frame, at the speed that it was made.
    let engine = Sound::synth(1.0, |t| (TAU * 600.0 * t).cos());
    for speed in [1.0, 2.0, 0.5, 3.0, 1.0] {
        let heard = hear(app, |sounds| sounds.sustain(&engine, 1.0, speed));
        let waves = heard.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert_eq!(waves as f32, 10.0 * speed);
    }
    assert_eq!(app.sounds().len(), 1);
}

#[test]
fn a_loop_ends_when_it_is_not_renewed_or_the_game_is_paused_or_left() {
    let hum = Sound::synth(0.1, |_| 0.5);
    let endings: [fn(&mut TestApp); 3] =
        [|_| (), |app| app.tap(KeyCode::Escape), |app| app.leave()];
    for (index, end) in endings.into_iter().enumerate() {
        let data = Data::new();
        let app = &mut loud_toy(&data);
        assert!(loudest(&hear(app, |sounds| sounds.sustain(&hum, 1.0, 1.0))) > 0.4);
        end(app);
        let renew = |sounds: &mut Sounds| (index == 1).then(|| sounds.sustain(&hum, 1.0, 1.0));
        let heard: Vec<_> = (0..5).map(|_| hear(app, |sounds| _ = renew(sounds))).collect();
        assert_eq!(loudest(&heard[4]), 0.0, "{index}");
    }
}

#[test]
fn sounds_do_not_pile_up_and_none_outlasts_the_game() {
    let data = Data::new();
    let app = &mut loud_toy(&data);
    let quiet = Sound::synth(9.0, |_| 1.0 / 64.0);
    let heard = hear(app, |sounds| (0..500).for_each(|_| sounds.play(&quiet)));
    assert_eq!(heard[0], 24.0 / 64.0);
    app.leave();
    assert_eq!(loudest(&app.listen(FRAME)), 0.0);
}

#[test]
fn empty_sounds_and_senseless_numbers_are_harmless() {
    let data = Data::new();
    let app = &mut loud_toy(&data);
    let [empty, hum] = [0.0, 0.1].map(|seconds| Sound::synth(seconds, |_| 0.5));
    for number in [f32::NAN, f32::INFINITY, -1.0] {
        let heard = hear(app, |sounds| {
            sounds.sustain(&empty, 1.0, 1.0);
            sounds.sustain(&hum, number, number);
            sounds.play_with(&hum, number, number);
        });
        assert!(heard.iter().all(|sample| (-1.0..=1.0).contains(sample)), "{number}");
    }
}
