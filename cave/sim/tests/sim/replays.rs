use parlour_cave_sim::{Cave, Replay, ReplayError, Seed, Thrust, Tuning};
use proptest::prelude::*;

use crate::flying::{any_cave_of_either_generator, second, seeded, varied_run};

/// Written by the first release. Never write it again: it holds later releases to that one.
const FIRST_RELEASE: &str = include_str!("../samples/generator-1.ron");

fn error(text: &str) -> String {
    Replay::read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_replay_of_the_first_release_plays_the_same_to_the_last_bit() {
    let flight = Replay::read(FIRST_RELEASE.as_bytes()).unwrap().play();
    let summary = flight.summary();
    assert_eq!((summary.seed, summary.crashed), (Seed::MAX, true));
    assert_eq!(
        (summary.distance, summary.score, summary.coins, summary.ticks),
        (4088.92735003033, 6713, 123, 20169)
    );
}

#[test]
fn a_replay_plays_under_its_own_tuning() {
    let heavy: Tuning =
        include_str!("../../tuning.ron").replace("gravity: 36.0", "gravity: 38.5").parse().unwrap();
    let (flown, replay) = varied_run(&Cave::with_tuning(2.into(), heavy), 300.0);
    assert_eq!(Replay::read(replay.to_string().as_bytes()).unwrap().play().ship(), flown.ship());
    assert_ne!(varied_run(&Cave::classic(2.into()), 300.0).0.ship(), flown.ship());
}

#[test]
fn a_replay_reads_as_other_programs_save_it() {
    let utf16 = "\u{feff}".encode_utf16().chain(FIRST_RELEASE.encode_utf16());
    for bytes in [
        format!("\u{feff}{}", FIRST_RELEASE.replace('\n', "\r\n")).into_bytes(),
        utf16.clone().flat_map(u16::to_le_bytes).collect(),
        utf16.flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(
            Replay::read(&bytes[..]).unwrap(),
            Replay::read(FIRST_RELEASE.as_bytes()).unwrap()
        );
    }
}

#[test]
fn a_replay_cut_off_anywhere_says_so() {
    let whole = FIRST_RELEASE.trim_end();
    for length in (0..whole.len()).step_by(37).chain([1, whole.len() - 1]) {
        assert!(error(&whole[..length]).contains("cut off"), "at {length}");
    }
}

#[test]
fn a_newer_replay_says_so_whatever_its_layout() {
    assert!(error("(version: 2, flight: [1, 2])").contains("newer Parlour (format 2"));
    assert!(error(&FIRST_RELEASE.replace("generator: 1", "generator: 7")).contains("generator 7"));
}

#[test]
fn an_oversized_replay_says_so_without_being_read_to_its_end() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(1 << 40).unwrap();
    assert!(matches!(Replay::open(huge.path()), Err(ReplayError::TooLarge)));
    assert!(
        error(&FIRST_RELEASE.replace("inputs: \"", "inputs: \"4000000000 U4000000000 "))
            .contains("too large")
    );
}

#[test]
fn a_deeply_nested_replay_says_so_in_a_players_words() {
    let nest = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    for text in [format!("(version: 1, x: {nest})"), format!("(x: {}", "(a: ".repeat(100_000))] {
        let error = error(&text);
        assert!(error.contains("nested too deeply") && !error.contains("serde"), "{error}");
    }
}

#[test]
fn a_replay_of_generator_1_is_written_as_the_first_release_wrote_it() {
    assert_eq!(Replay::read(FIRST_RELEASE.as_bytes()).unwrap().to_string(), FIRST_RELEASE);
}

#[test]
fn only_generator_1_has_a_tuning() {
    assert!(error(&FIRST_RELEASE.replace("generator: 1", "generator: 2")).contains("has a tuning"));
    let plain = Replay::new(second(1)).to_string();
    assert!(error(&plain.replace("generator: 2", "generator: 1")).contains("lacks the tuning"));
}

#[test]
fn the_longest_recording_can_be_read_back() {
    let mut replay = Replay::new(Cave::classic(0.into()));
    (0..Replay::MOST_TICKS + 9).for_each(|tick| replay.record(Thrust::LIFT.when(tick % 16 < 8)));
    let read = Replay::read(replay.to_string().as_bytes()).unwrap();
    assert_eq!(read.playback().count(), Replay::MOST_TICKS as usize);
}

#[test]
fn a_damaged_replay_names_its_fault() {
    for (from, to, fault) in [
        ("inputs: \"", "inputs: \"X5 ", "\"X5\" is not an input"),
        ("inputs: \"", "inputs: \"U0 ", "\"U0\" is not an input"),
        ("inputs: \"", "inputs: \"5 ", "but its inputs last"),
        ("seed: 9007199254740991", "seed: 9007199254740992", "is not a seed"),
        ("gravity: 36.0", "gravity: NaN", "ship.gravity is NaN"),
        ("version: 1", "version: 0", "versions start at 1"),
    ] {
        let error = error(&FIRST_RELEASE.replace(from, to));
        assert!(error.contains(fault), "{error}");
    }
    assert!(error("tableau: 9C").starts_with("not a valid cave replay"));
}

#[test]
fn any_one_wild_value_in_the_tuning_is_refused_or_flown() {
    let tuning = include_str!("../../tuning.ron");
    let is_number = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
    let words: Vec<_> = tuning
        .split(|letter: char| " ,()\n".contains(letter))
        .filter(|word| is_number(word))
        .collect();
    let mut flown = 0;
    for word in words {
        let start = word.as_ptr().addr() - tuning.as_ptr().addr();
        for wild in ["0.0", "-1.0", "0.01", "1.0", "99.0", "1e300", "inf", "NaN"] {
            let text = format!("{}{wild}{}", &tuning[..start], &tuning[start + word.len()..]);
            if let Ok(tuning) = text.parse() {
                let cave = Cave::with_tuning(3.into(), tuning);
                assert!(varied_run(&cave, 60.0).0.camera().position.length().is_finite());
                assert!((0..16).all(|n| cave.walls(f64::from(n) * 430.0).aperture().is_finite()));
                flown += 1;
            }
        }
    }
    assert!(flown > 100);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_written_run_plays_back_the_same(cave in any_cave_of_either_generator(), distance in 1.0..900.0) {
        let (flown, replay) = varied_run(&cave, distance);
        let read = Replay::read(replay.to_string().as_bytes()).unwrap();
        prop_assert_eq!(read.play().summary(), flown.summary());
        prop_assert_eq!(read, replay);
    }
}
