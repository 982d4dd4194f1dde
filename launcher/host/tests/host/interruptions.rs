//! Kills, full disks and second copies.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use bevy::prelude::*;
use parlour_host::launcher::{Controls, Ledger, Quit, Unsaved};
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;

use crate::toy::*;

const CHILD_DATA: &str = "PARLOUR_TEST_DATA";
/// Long enough that writing it takes several system calls' worth of time.
const SAVE_LENGTH: usize = 2_000;

#[test]
#[ignore = "the other tests here run it as a process of its own"]
fn player() {
    let Some(data) = std::env::var_os(CHILD_DATA) else { return };
    let mut app = TestApp::new(Toy, data.as_ref());
    for number in rounds(&app).len() as u32 + 1.. {
        folder(&app).save("save.ron", &Save(vec![number; SAVE_LENGTH]));
        record(&mut app, Round::new(number.to_string(), Outcome::Won));
        match app.notices().pop() {
            Some(notice) => return println!("\ntold: {notice}"),
            None => println!("\ndone: {number}"),
        }
    }
}

fn start_player(
    data: &Data,
    mut command: Command,
) -> (Child, impl Iterator<Item = String> + use<>) {
    command.args(["--exact", "interruptions::player", "--ignored", "--nocapture"]);
    let mut child = command.env(CHILD_DATA, data.path("")).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    (child, lines.filter(|line| line.starts_with("done: ") || line.starts_with("told: ")))
}

#[test]
fn killed_two_hundred_times_it_loses_at_most_the_move_in_hand() {
    let data = Data::new();
    for kill in 0..200_u64 {
        let (mut child, mut lines) =
            start_player(&data, Command::new(std::env::current_exe().unwrap()));
        let first = lines.next().unwrap();
        // Not a wait for anything: it scatters the kills over the steps of a save.
        std::thread::sleep(Duration::from_micros(kill * 7_919 % 9_001));
        child.kill().unwrap();
        child.wait().unwrap();
        let last = lines.last().unwrap_or(first);
        let done: u32 =
            last.strip_prefix("done: ").and_then(|number| number.parse().ok()).expect(&last);

        let storage = Storage::at(data.path(""));
        let Save(save) = storage.game(TOY).load("save.ron").unwrap();
        assert!([done, done + 1].contains(&save[0]) && save == [save[0]; SAVE_LENGTH]);
        let rounds = Ledger::read(&storage.game(TOY)).rounds;
        assert!([done, done + 1].contains(&(rounds.len() as u32)));
        assert!(rounds.iter().zip(1..).all(|(round, number)| round.variant.parse() == Ok(number)));
        assert_eq!(storage.notices().take(), []);
    }
}

#[test]
#[cfg(unix)]
fn a_round_that_only_half_fits_leaves_the_file_intact() {
    let data = Data::new();
    let mut limited = Command::new("sh");
    // No file may pass 32 kB, which the save never does and the rounds soon do.
    limited
        .args(["-c", "trap '' XFSZ; ulimit -f 64; exec \"$0\" \"$@\""])
        .arg(std::env::current_exe().unwrap());
    let (mut child, lines) = start_player(&data, limited);
    let lines: Vec<_> = lines.collect();
    assert!(child.wait().unwrap().success());
    let (told, done) = lines.split_last().unwrap();
    assert!(told.contains("Cannot save") && told.contains("rounds.ron"), "{told}");

    let mut app = data.start();
    assert_eq!((rounds(&app).len(), app.notices()), (done.len(), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_the_old_file_is_intact_and_saving_resumes() {
    let data = Data::new();
    let mut app = data.start();
    folder(&app).save("save.ron", &Save(vec![1]));
    let old = data.read("toy/save.ron");

    std::os::unix::fs::symlink("/dev/full", data.path("toy/save.ron.tmp")).unwrap();
    folder(&app).save("save.ron", &Save(vec![2]));
    assert!(app.notices()[0].contains("No space left"));
    assert_eq!(data.read("toy/save.ron"), old);
    assert_eq!(folder(&app).load("save.ron"), Some(Save(vec![2])));

    app.frames(1);
    assert_eq!(folder(&data.start()).load("save.ron"), Some(Save(vec![2])));
}

#[test]
fn what_a_folder_refuses_is_saved_once_it_can_be() {
    let data = Data::new();
    let mut app = data.start();
    // Unlike a lack of permission, a file in the folder's place stops root too.
    data.write("toy", "in the way");
    app.set_frame_time(Duration::from_secs(1));
    for variant in ["golf", "yukon"] {
        record(&mut app, Round::new(variant, Outcome::Won));
        app.world_mut().resource_mut::<ToySettings>().lives += 1;
        app.frames(5);
    }
    assert!(reset(&mut app).is_err());
    let notices = app.notices();
    assert!(notices.len() == 1 && notices[0].starts_with("Cannot save"), "{notices:?}");
    assert_eq!(rounds(&app).len(), 2);

    fs::remove_file(data.path("toy")).unwrap();
    app.frames(5);
    assert_eq!(app.notices(), ["Saving works again, and nothing was lost."]);
    let restarted = data.start();
    assert_eq!(rounds(&restarted), rounds(&app));
    assert_eq!(restarted.world().resource::<ToySettings>().lives, 2);
}

#[test]
fn quitting_stops_at_a_write_that_fails_and_can_be_tried_again() {
    let data = Data::new();
    let mut app = data.start();
    data.write("toy", "in the way");
    record(&mut app, Round::new("golf", Outcome::Won));
    let mut quit = || {
        app.world_mut().commands().queue(Quit);
        let exit = (0..5).find_map(|_| {
            app.frames(1);
            app.should_exit()
        });
        (exit, app.world_mut().remove_resource::<Unsaved>().map(|unsaved| unsaved.0))
    };
    assert!(matches!(quit(), (None, Some(reason)) if reason.contains("rounds.ron")));
    fs::remove_file(data.path("toy")).unwrap();
    assert_eq!(quit(), (Some(AppExit::Success), None));
    assert_eq!(rounds(&data.start()).len(), 1);
}

#[test]
fn two_copies_both_save_and_overwrite_nothing_of_each_other() {
    let data = Data::new();
    let [mut first, mut second] = [data.start(), data.start()];
    for (app, action) in [(&mut first, JUMP), (&mut second, LEFT)] {
        assert_eq!(folder(app).load::<Save>("save.ron"), None);
        app.world_mut().resource_mut::<Controls>().rebind(TOY, action, Vec::new());
    }
    first.world_mut().resource_mut::<ToySettings>().lives = 7;
    second.world_mut().resource_mut::<ToySettings>().name = "Ann".into();
    for (app, number) in [(&mut first, 1), (&mut second, 2)] {
        folder(app).save("save.ron", &Save(vec![number]));
        (0..5).for_each(|_| record(app, Round::new("golf", Outcome::Won)));
        app.frames(1);
    }

    let later = data.start();
    assert_eq!(rounds(&later).len(), 10);
    let settings = later.world().resource::<ToySettings>();
    assert_eq!((settings.lives, settings.name.as_str()), (7, "Ann"));
    let controls = later.world().resource::<Controls>();
    assert!([JUMP, LEFT].iter().all(|action| controls.bindings(TOY, *action).is_empty()));
    let folder = folder(&later);
    let saves = ["save.ron", &folder.other_versions("save.ron")[0]].map(|name| folder.load(name));
    assert_eq!(saves, [Some(Save(vec![1])), Some(Save(vec![2]))]);
}
