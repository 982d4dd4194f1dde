use std::time::Duration;

use parlour_cave_sim::{Cave, Flight, Pace, Pacer, Thrust};

use crate::flying::varied_run;

#[test]
fn the_same_inputs_give_the_same_run_in_the_same_time_at_any_frame_rate() {
    let (flown, replay) = varied_run(&Cave::classic(4.into()), 600.0);
    let rates: [&[f64]; 5] =
        [&[30.0], &[60.0], &[144.0], &[1000.0], &[17.0, 240.0, 11.0, 59.0, 500.0]];
    for rates in rates {
        let (mut flight, mut inputs) = (Flight::new(replay.cave().clone()), replay.playback());
        let (mut pacer, mut seconds) = (Pacer::default(), 0.0);
        for rate in rates.iter().cycle() {
            let Pace::Ticks(ticks) = pacer.frame(Duration::from_secs_f64(1.0 / rate), Thrust::NONE)
            else {
                panic!("a stall at {rate} frames a second");
            };
            seconds += 1.0 / rate;
            if inputs.by_ref().take(ticks as usize).map(|input| _ = flight.step(input)).count()
                < ticks as usize
            {
                break;
            }
        }
        assert_eq!(flight.summary(), flown.summary());
        assert!((seconds - f64::from(flown.summary().ticks) / 120.0).abs() < 0.1, "{rates:?}");
    }
}

#[test]
fn a_stall_steps_nothing_and_a_slow_machine_gets_slow_motion() {
    let mut pacer = Pacer::default();
    let frames =
        [16, 5000, 9, 300, 300, 300].map(|ms| pacer.frame(Duration::from_millis(ms), Thrust::NONE));
    let slow = Pace::Ticks(12);
    assert_eq!(frames, [Pace::Ticks(1), Pace::Stalled, Pace::Ticks(2), Pace::Stalled, slow, slow]);
}
