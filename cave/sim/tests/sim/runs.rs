//! The rules of a run.

use std::{collections::HashSet, time::Duration};

use parlour_cave_sim::{
    Cave, CaveGoal, CaveRunPhase, Celebration, Generator, Medal, MedalScores, Mode, PilotStyle,
    Price, RegionKind, Thrust, daily_seed,
};
use tempfile::TempDir;

use crate::{
    flying::second,
    player::{CavePlayer, FRAME},
};

fn player(mode: Mode) -> (CavePlayer, TempDir) {
    let home = TempDir::new().unwrap();
    (CavePlayer::at(home.path(), mode), home)
}

#[test]
fn the_daily_cave_changes_at_midnight_in_utc() {
    let seed = |time: &str| daily_seed(time.parse().unwrap()).get();
    assert_eq!(seed("2027-01-31T23:59:59Z"), 20_270_131);
    assert_eq!(seed("2027-02-01T12:59:59+13:00"), 20_270_131);
    assert_eq!(seed("2027-01-31T16:00:00-08:00"), 20_270_201);
}

#[test]
fn todays_seed_is_the_daily_cave_and_days_running_make_a_streak() {
    let (mut player, _home) = player(Mode::Chosen(second(20_270_131)));
    assert_eq!(player.session.run().mode, Mode::Daily(Generator::Second));
    player.fly_and_crash(0.0);
    player.session.restart();
    let best = player.fly_and_crash(40.0);

    player.session.clock = || "2027-02-01T00:00:01Z".parse().unwrap();
    assert_eq!(player.session.daily_streak(), 1);
    player.session.restart();
    assert_eq!(player.session.run().mode, Mode::Chosen(second(20_270_131)));
    player.session.start(Mode::Daily(Generator::Second));
    player.fly_and_crash(0.0);
    let days = player.session.archive.days(Generator::Second);
    assert_eq!((days[1].attempts, days[1].score, days[0].attempts), (2, best.score, 1));
    assert_eq!(player.session.daily_streak(), 2);

    player.session.clock = || "2027-02-03T00:00:01Z".parse().unwrap();
    assert_eq!(player.session.daily_streak(), 0);
}

#[test]
fn each_medal_takes_more_than_the_one_below() {
    for seed in 20_270_101..20_270_106 {
        let medals = MedalScores::of(&second(seed));
        let needed = Medal::ALL.map(|medal| medals.needed(medal));
        assert!(needed[0] >= 500 && needed.is_sorted_by(|a, b| a < b), "{needed:?}");
        let won =
            [needed[0] - 1, needed[0], needed[2] - 1, needed[2]].map(|score| medals.won_by(score));
        assert_eq!(won, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);
    }
}

#[test]
fn a_stall_or_a_pause_moves_nothing_and_counts_down() {
    let (mut player, _home) = player(Mode::default());
    player.fly(5.0);
    let ticks = player.session.run().flight().ticks();
    player.session.advance(Duration::from_secs(20), Thrust::NONE);
    assert_eq!(player.session.run().count(), Some(3));
    player.wait(45);
    player.session.pause();
    player.wait(89);
    assert_eq!(
        (player.session.run().count(), player.session.run().flight().ticks()),
        (Some(1), ticks)
    );
}

#[test]
fn steady_tapping_does_not_run_through_the_result_but_a_fresh_press_flies_again() {
    for frames_between_taps in [6, 15, 25] {
        let (mut player, _home) = player(Mode::default());
        player.session.press(Thrust::NONE);
        while player.session.run().is_at_stake() {
            player.wait(1);
        }
        for _ in 0..150 / frames_between_taps {
            player.wait(frames_between_taps);
            player.session.press(Thrust::LIFT);
            assert!(matches!(player.session.run().phase, CaveRunPhase::Over(_)));
        }
        player.wait(50);
        player.session.press(Thrust::LIFT);
        assert_eq!(
            (player.session.run().phase, player.session.run().flight().ticks()),
            (CaveRunPhase::Flying, 0)
        );
    }
}

#[test]
fn a_players_controls_change_only_on_even_ticks_and_lose_no_tap() {
    let (mut player, _home) = player(Mode::default());
    player.session.press(Thrust::NONE);
    for frame in 0..600 {
        player.session.advance(Duration::from_millis(1), Thrust::BOOST.when(frame % 47 == 5));
    }
    let inputs: Vec<_> = player.session.run().recording.playback().collect();
    assert!(inputs.chunks_exact(2).all(|pair| pair[0] == pair[1]));
    assert_eq!(inputs.iter().filter(|input| input.holds(Thrust::BOOST)).count(), 2 * 13);
}

#[test]
fn a_record_of_score_or_of_distance_is_celebrated_once_and_a_race_shows_the_lead() {
    let (mut player, _home) = player(Mode::Chosen(second(1)));
    let first = player.fly_and_crash(20.0);
    assert!(!player.session.run().has_achieved(Celebration::Score), "there was nothing to beat");
    player.fly(first.distance + 5.0);
    let run = player.session.run();
    assert!(run.has_achieved(Celebration::Distance) && run.celebrations.is_empty());
    assert_eq!(run.lead(), Some(run.flight().score().total() as i64 - first.score as i64));
}

#[test]
fn the_last_seconds_are_shown_again_and_then_the_result() {
    let (mut player, _home) = player(Mode::Chosen(second(1)));
    let flown = player.fly_and_crash(100.0);
    player.session.take_records();
    player.session.review();
    assert_eq!(player.session.run().flight().ticks(), flown.ticks - 480);
    player.wait(470);
    assert!(player.session.is_reviewing() && player.session.run().flight().is_flying());
    player.wait(60);
    assert_eq!(
        (&player.session.run().mode, player.session.run().flight().summary()),
        (&Mode::Chosen(second(1)), flown)
    );
    assert_eq!((player.session.result().rank, player.session.take_records()), (Some(1), vec![]));
}

#[test]
fn a_replay_is_paused_sped_up_and_sought_either_way() {
    let (mut player, _home) = player(Mode::Chosen(second(1)));
    let flown = player.fly_and_crash(100.0);
    let replay = player.session.replay().unwrap().clone();
    player.session.start(Mode::Watch(replay));
    let mut ticks_after = |speed, seek: Option<u32>| {
        player.session.set_speed(speed);
        seek.into_iter().for_each(|tick| player.session.seek(tick));
        (0..10).for_each(|_| player.session.advance(FRAME, Thrust::NONE));
        player.session.run().flight().ticks()
    };
    let ticks = [
        (1.0, None),
        (0.0, None),
        (8.0, None),
        (0.0, Some(500)),
        (0.0, Some(30)),
        (1.0, Some(u32::MAX)),
    ];
    assert_eq!(
        ticks.map(|(speed, seek)| ticks_after(speed, seek)),
        [20, 20, 180, 500, 30, flown.ticks]
    );
    assert_eq!(player.session.run().flight().summary(), flown);
}

#[test]
fn practice_starts_in_its_region_and_like_watching_records_nothing() {
    let modes = RegionKind::ALL.map(Mode::Practice).into_iter().chain([Mode::Autopilot(
        Generator::Second,
        None,
        PilotStyle::Bold,
    )]);
    for mode in modes {
        let (mut player, home) = player(mode.clone());
        let flight = player.session.run().flight();
        assert!(
            !matches!(mode, Mode::Practice(kind) if kind != flight.cave().region(flight.distance()).kind)
        );
        assert_eq!(flight.score().total(), 0);
        player.session.press(Thrust::NONE);
        player.wait(700);
        player.session.keep();
        assert!(
            player.session.run().flight().ticks() > 100 && player.session.take_records().is_empty()
        );
        assert!(!home.path().join("cave").exists());
    }
}

#[test]
fn goals_come_three_at_a_time_and_they_and_the_coins_carry_over() {
    assert!(CaveGoal::ALL.iter().map(ToString::to_string).collect::<HashSet<_>>().len() >= 60);
    let (mut player, home) = player(Mode::Chosen(second(1)));
    let named = |player: &CavePlayer| {
        player.session.run().goals.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(named(&player), ["Fly 150 m", "Take 10 coins", "Get past a falling stalactite"]);
    player.fly(80.0);
    player.session.pause();
    let flown = player.fly_and_crash(152.0);
    assert!(flown.distance < 175.0);

    let mut player = CavePlayer::at(home.path(), Mode::default());
    let progress = &player.session.progress;
    let met = 1 + u32::from(flown.coins >= 10);
    assert_eq!((progress.goals_met(), progress.coins()), (met, flown.coins.into()));
    assert!(
        progress.affords(Price::Goals(met))
            && !progress.affords(Price::Coins(u64::from(flown.coins) + 1))
    );
    assert_eq!(
        RegionKind::ALL.into_iter().filter(|&kind| progress.has_reached(kind)).collect::<Vec<_>>(),
        [second(1).region(0.0).kind]
    );
    assert!(
        named(&player).contains(&"Take the narrow way".to_owned())
            && !named(&player).contains(&"Fly 150 m".to_owned())
    );
    player.session.start(Mode::Chosen(Cave::classic(1.into())));
    assert_eq!(named(&player), [""; 0]);
}
