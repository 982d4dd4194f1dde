//! Runs in links.

use parlour_cave_sim::{Autopilot, Replay, ReplayError, TICKS_PER_SECOND, Thrust};
use proptest::prelude::*;

use crate::flying::{fly, second, seeded};

const THREE_MINUTES: usize = 180 * TICKS_PER_SECOND as usize;

/// What 2,000 characters leave for the code, after a site's address and the longest seed.
const ROOM: usize =
    2000 - "https://some-user-name.github.io/parlour/#cave/2/9007199254740991/".len();

fn recording(inputs: impl IntoIterator<Item = Thrust>) -> Replay {
    let mut replay = Replay::new(second(1));
    inputs.into_iter().for_each(|input| replay.record(input));
    replay
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_inputs_come_back_from_their_code(holds in prop::collection::vec((any::<[bool; 3]>(), 1..700_usize), 0..80)) {
        let replay = recording(holds.into_iter().flat_map(|([lift, boost, brake], ticks)| {
            vec![Thrust::LIFT.when(lift) | Thrust::BOOST.when(boost) | Thrust::BRAKE.when(brake); ticks]
        }));
        let code = replay.code();
        prop_assert!(code.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)));
        prop_assert_eq!(Replay::from_code(second(1), &code).unwrap(), replay);
    }

    #[test]
    fn three_minutes_of_lift_fit_a_link_even_if_it_is_pressed_at_random(frames in prop::collection::vec(any::<bool>(), THREE_MINUTES / 2)) {
        let code = recording(frames.into_iter().flat_map(|lift| [Thrust::LIFT.when(lift); 2])).code();
        prop_assert!(code.len() <= ROOM, "{}", code.len());
    }

    #[test]
    fn three_minutes_of_quick_tapping_and_boosting_fit_a_link(
        taps in prop::collection::vec(3..12_usize, 4000),
        boosts in prop::collection::vec(30..180_usize, 400),
    ) {
        let alternate = |lengths: Vec<usize>, control: Thrust| {
            lengths.into_iter().enumerate().flat_map(move |(turn, frames)| vec![control.when(turn % 2 == 0); 2 * frames])
        };
        let inputs = alternate(taps, Thrust::LIFT).zip(alternate(boosts, Thrust::BOOST)).map(|(lift, boost)| lift | boost);
        let replay = recording(inputs.take(THREE_MINUTES));
        prop_assert_eq!(replay.ticks() as usize, THREE_MINUTES);
        prop_assert!(replay.code().len() <= ROOM, "{}", replay.code().len());
    }
}

#[test]
fn a_code_that_is_cut_off_or_changed_anywhere_is_refused() {
    let replay = fly(&second(1), Autopilot::default(), 300.0, |_| Thrust::NONE, |_| {}).1;
    let code = replay.code();
    for place in 0..code.len() {
        assert!(matches!(
            Replay::from_code(second(1), &code[..place]),
            Err(ReplayError::DamagedCode)
        ));
        let other = if &code[place..=place] == "A" { "B" } else { "A" };
        let changed = format!("{}{other}{}", &code[..place], &code[place + 1..]);
        // A few bits are padding, and mean nothing.
        assert!(
            Replay::from_code(second(1), &changed).ok().is_none_or(|read| read == replay),
            "at {place}"
        );
    }
}

#[test]
fn a_code_that_unpacks_to_more_than_twelve_hours_is_refused() {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
    for (byte, count) in [(250, 30_000), (0, 17 << 20)] {
        let code = BASE64_URL_SAFE_NO_PAD
            .encode(miniz_oxide::deflate::compress_to_vec_zlib(&vec![byte; count], 1));
        assert!(matches!(Replay::from_code(second(1), &code), Err(ReplayError::TooLarge)));
    }
}
