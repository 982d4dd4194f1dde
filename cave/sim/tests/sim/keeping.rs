//! What is kept of runs, and what is never lost.

use std::{fs, path::Path};

use parlour_cave_sim::{
    Cave, Generator, Leaderboard, Mode, ModeKind, Replay, SavedReplays, Seed, Thrust,
};
use tempfile::TempDir;

use crate::{flying::second, player::CavePlayer};

const FIRST_RELEASE: &str = include_str!("../samples/generator-1.ron");

fn board(kind: ModeKind) -> Leaderboard {
    Leaderboard { kind, generator: Generator::Second }
}

fn write(home: &Path, name: &str, text: &str) {
    let path = home.join("cave").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// The scores that the replays of a leaderboard play to, as a new copy of Parlour finds them.
fn replayed_scores(home: &Path, board: Leaderboard) -> Vec<u64> {
    let archive = CavePlayer::at(home, Mode::default()).session.archive;
    archive
        .leaders(board)
        .iter()
        .map(|run| archive.replay(run.id).unwrap().play().score().total())
        .collect()
}

#[test]
fn the_best_run_of_a_cave_is_its_ghost_after_worse_runs_and_a_restart() {
    for cave in [second as fn(u32) -> Cave, |seed| Cave::classic(seed.into())] {
        let home = TempDir::new().unwrap();
        let mut player = CavePlayer::at(home.path(), Mode::Chosen(cave(1)));
        assert_eq!(player.ghost_score(), None);
        let best = player.fly_and_crash(50.0);
        assert!(player.fly_and_crash(0.0).score < best.score);
        player.session.start(Mode::Chosen(cave(2)));
        assert_eq!(player.ghost_score(), None);
        (0..12).for_each(|_| assert!(player.fly_and_crash(130.0).score > 0));

        let mut player = CavePlayer::at(home.path(), Mode::Chosen(cave(1)));
        assert_eq!(
            (player.ghost_score(), player.session.run().best.score),
            (Some(best.score), best.score)
        );
        player.fly_and_crash(100.0);
        assert_eq!(player.session.run().ghost.as_ref().unwrap().tracked.flight.summary(), best);
    }
}

#[test]
fn an_endless_cave_can_be_flown_again_against_its_ghost() {
    let home = TempDir::new().unwrap();
    let mut player = CavePlayer::at(home.path(), Mode::default());
    let first = player.fly_and_crash(30.0);
    player.session.restart();
    assert_eq!(
        (player.session.run().flight().cave().seed(), player.ghost_score()),
        (first.seed, Some(first.score))
    );
}

#[test]
fn each_mode_keeps_its_own_ten_best_and_no_heap_of_others() {
    let home = TempDir::new().unwrap();
    let mut player = CavePlayer::at(home.path(), Mode::default());
    let endless = player.fly_and_crash(0.0).score;
    player.session.start(Mode::Daily(Generator::Second));
    let mut scores = Vec::new();
    for run in 0..25 {
        let score = player.fly_and_crash(f64::from(40 + run * 7 % 25 * 4)).score;
        let rank = 1 + scores.iter().filter(|&&earlier| earlier >= score).count();
        assert_eq!(player.session.result().rank, Some(rank).filter(|&rank| rank <= 10));
        scores.push(score);
    }
    scores.sort_by(|a, b| b.cmp(a));
    assert_eq!(replayed_scores(home.path(), board(ModeKind::Daily)), scores[..10]);
    assert_eq!(replayed_scores(home.path(), board(ModeKind::Endless)), [endless]);
    assert!(fs::read_dir(home.path().join("cave/runs")).unwrap().count() <= 1 + 10 + 1 + 5);
}

#[test]
fn two_copies_lose_no_replay_and_no_coin() {
    let home = TempDir::new().unwrap();
    let mut copies = [1, 2].map(|seed| CavePlayer::at(home.path(), Mode::Chosen(second(seed))));
    let flown = [(0, 70.0), (1, 30.0), (1, 110.0), (0, 0.0)]
        .map(|(copy, metres)| copies[copy].fly_and_crash(metres));
    let mut scores = flown.map(|run| run.score);
    scores.sort_by(|a, b| b.cmp(a));
    assert_eq!(replayed_scores(home.path(), board(ModeKind::Chosen)), scores);
    let coins = CavePlayer::at(home.path(), Mode::default()).session.progress.coins();
    assert_eq!(coins, flown.iter().map(|run| u64::from(run.coins)).sum::<u64>());
    assert!(coins > 0 && copies.iter().all(|copy| copy.notices().is_empty()));
}

#[test]
fn a_paused_run_is_safe_at_once_and_is_one_run_when_it_goes_on() {
    let home = TempDir::new().unwrap();
    let mut player = CavePlayer::at(home.path(), Mode::Chosen(second(1)));
    player.fly(30.0);
    player.session.pause();
    let so_far = player.session.run().flight().score().total();
    assert_eq!(replayed_scores(home.path(), board(ModeKind::Chosen)), [so_far]);

    let flown = player.fly_and_crash(60.0);
    assert_eq!(replayed_scores(home.path(), board(ModeKind::Chosen)), [flown.score]);
    let records = player.session.take_records();
    assert_eq!((records.len(), records[0].id, records[1].score), (2, records[1].id, flown.score));
}

#[test]
fn a_run_that_is_cut_short_without_warning_is_recovered_once() {
    let home = TempDir::new().unwrap();
    let mut player = CavePlayer::at(home.path(), Mode::Chosen(second(1)));
    player.fly(130.0);
    assert!(player.session.take_records().is_empty());
    drop(player);

    let recovered = CavePlayer::at(home.path(), Mode::default()).session.take_records();
    assert!(
        matches!(&recovered[..], [run] if run.distance > 80.0 && !run.crashed),
        "{recovered:?}"
    );
    assert_eq!(replayed_scores(home.path(), board(ModeKind::Chosen)), [recovered[0].score]);
    assert!(CavePlayer::at(home.path(), Mode::default()).session.take_records().is_empty());
}

#[test]
fn a_copy_that_opens_during_anothers_run_takes_nothing_from_it() {
    let home = TempDir::new().unwrap();
    let mut player = CavePlayer::at(home.path(), Mode::Chosen(second(1)));
    player.fly(100.0);
    CavePlayer::at(home.path(), Mode::default());
    let flown = player.fly_and_crash(130.0);
    assert_eq!(replayed_scores(home.path(), board(ModeKind::Chosen)), [flown.score]);
}

#[test]
fn the_first_releases_runs_are_ghosts_and_stay_as_they_are() {
    for name in ["best.ron", "last.ron", "seed-9007199254740991.ron"] {
        let home = TempDir::new().unwrap();
        write(home.path(), &format!("runs/{name}"), FIRST_RELEASE);
        let mut player = CavePlayer::at(home.path(), Mode::Chosen(Cave::classic(Seed::MAX)));
        assert_eq!((player.ghost_score(), player.session.run().best.score), (Some(6713), 6713));
        player.fly_and_crash(0.0);
        assert_eq!(
            fs::read_to_string(home.path().join("cave/runs").join(name)).unwrap(),
            FIRST_RELEASE
        );
        player.session.start(Mode::Chosen(Cave::new(Generator::Second, Seed::MAX)));
        assert_eq!(player.ghost_score(), None);
    }
}

#[test]
fn a_race_under_another_tuning_sets_no_best() {
    let mut replay = Replay::new(Cave::classic(1.into()));
    replay.record(Thrust::NONE);
    let rich =
        Replay::read(replay.to_string().replace("per_metre: 1.0", "per_metre: 900.0").as_bytes())
            .unwrap();
    let home = TempDir::new().unwrap();
    let mut player = CavePlayer::at(home.path(), Mode::Race(rich));
    assert!(player.fly_and_crash(0.0).score > 9000);
    assert!(player.session.take_records()[0].assisted && player.session.result().rank.is_none());
    player.session.start(Mode::Chosen(Cave::classic(1.into())));
    assert_eq!((player.ghost_score(), player.session.run().best.score), (None, 0));
}

#[test]
fn a_kept_file_that_cannot_be_read_is_reported_and_never_overwritten() {
    for name in ["runs/best.ron", "runs/last.ron", "runs/seed-1.ron", "runs.ron", "progress.ron"] {
        for text in ["(version: 1, generator: 1, seed: 1, tun", "(version: 99)"] {
            let home = TempDir::new().unwrap();
            write(home.path(), name, text);
            let mut player = CavePlayer::at(home.path(), Mode::Chosen(Cave::classic(1.into())));
            let flown = player.fly_and_crash(0.0);
            assert!(player.notices().iter().any(|notice| notice.contains(name)), "{name}: {text}");
            let files =
                fs::read_dir(home.path().join("cave").join(name).parent().unwrap()).unwrap();
            assert!(
                files
                    .filter_map(|file| fs::read_to_string(file.unwrap().path()).ok())
                    .any(|held| held.starts_with(text))
            );
            let classic = Leaderboard { kind: ModeKind::Chosen, generator: Generator::Classic };
            assert_eq!(replayed_scores(home.path(), classic), [flown.score]);
        }
    }
}

#[test]
fn saved_replays_are_named_renamed_and_deleted_and_none_replaces_another() {
    let home = TempDir::new().unwrap();
    let mut player = CavePlayer::at(home.path(), Mode::Chosen(second(1)));
    let saved = SavedReplays::open(player.store.folder("cave"));
    let [short, long] = [0.0, 30.0].map(|metres| {
        player.fly_and_crash(metres);
        player.session.replay().unwrap().clone()
    });
    assert_eq!(short.flown_at, Some(1_801_396_800));
    let files = [
        (&short, "Zoë's: best?"),
        (&short, "Zoë's best"),
        (&long, "../Zoë's best"),
        (&long, " . "),
    ];
    let usual = format!("cave-1-score-{}.ron", long.play().score().total());
    assert_eq!(
        files.map(|(replay, name)| saved.save(replay, name)),
        ["Zoë's best.ron", "Zoë's best.ron", "Zoë's best-2.ron", &usual]
    );

    saved.rename("Zoë's best-2.ron", &long, "Long");
    saved.delete(&usual);
    let listed: Vec<_> =
        saved.list().into_iter().map(|file| (file.name(), file.replay.unwrap())).collect();
    assert_eq!(listed, [("Long".into(), long), ("Zoë's best".into(), short)]);
}
