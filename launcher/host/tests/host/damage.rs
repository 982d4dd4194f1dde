//! A file that is empty, cut off or garbage is kept, and what can be read of it survives.

use parlour_host::launcher::Ledger;
use parlour_host::platform::store::{Access, Store};
use parlour_host::prelude::*;

use crate::toy::*;

#[test]
fn every_damaged_file_is_kept_aside_and_reported() {
    for name in SAMPLES {
        let whole = sample(name).into_bytes();
        let cut_off = whole[..whole.len() * 3 / 5].to_vec();
        let mut damages =
            vec![Vec::new(), cut_off, b"\xff\x00\x9c garbage".to_vec(), vec![b'('; 50_000]];
        let data = Data::new();
        // All within a second or so, which a name made of the time alone would not survive.
        for damaged in &damages {
            data.write(name, damaged);
            let notices = data.start().notices();
            assert!(
                notices.iter().any(|text| text.starts_with(name) && text.contains(".bad")),
                "{notices:?}"
            );
        }
        damages.sort();
        assert!(data.kept(".bad") == damages, "{name}");
        assert_eq!(data.start().notices(), [""; 0], "the player is told once");
    }
}

#[test]
fn rounds_cut_off_anywhere_lose_only_the_last() {
    let whole = sample("toy/rounds.ron");
    for length in 0..whole.len() {
        let data = Data::new();
        data.write("toy/rounds.ron", &whole[..length]);
        let complete = whole.match_indices('\n').filter(|(end, _)| *end <= length).count();
        let folder = Storage::at(data.path("")).game(TOY);
        assert_eq!(Ledger::read(&folder).rounds.len(), complete, "{length}");
        assert_eq!(Ledger::read(&folder).rounds.len(), complete, "{length}, once mended");
    }
}

#[test]
fn rounds_on_both_sides_of_garbage_survive() {
    let whole = sample("toy/rounds.ron");
    let [first, second, third] = whole.lines().map(str::as_bytes).collect::<Vec<_>>()[..] else {
        panic!()
    };
    let data = Data::new();
    data.write("toy/rounds.ron", [first, b"\n\xff\xfe?\n", second, b"\n\0\0\0\0", third].concat());
    assert_eq!(rounds(&data.start()).len(), 3);
    assert_eq!(data.read("toy/rounds.ron"), whole.as_bytes());
}

#[test]
fn a_new_round_is_not_joined_to_a_cut_off_one() {
    let data = Data::new();
    let mut app = data.start();
    data.write("toy/rounds.ron", "(version:1,at:17");
    record(&mut app, Round::new("golf", Outcome::Won));
    assert_eq!(rounds(&data.start())[0].variant, "golf");
}

#[test]
fn saving_without_loading_does_not_overwrite_a_damaged_file() {
    let data = Data::new();
    data.write("toy/save.ron", "(version: 2, data: ([1, 2");
    let folder = Storage::at(data.path("")).game(TOY);
    folder.save("save.ron", &Save(vec![9]));
    assert_eq!(data.kept(".bad"), [b"(version: 2, data: ([1, 2"]);
    assert_eq!(folder.list(""), ["save.ron"]);
}

#[test]
fn a_damaged_file_that_cannot_be_copied_yet_is_kept_when_saving_resumes() {
    let data = Data::new();
    data.write("settings.ron", "garbage");
    // Nothing can be written while a folder has the temporary file's name.
    data.write("settings.ron.tmp/in-the-way", "");
    let mut app = data.start();
    assert_eq!(data.read("settings.ron"), b"garbage");

    std::fs::remove_dir_all(data.path("settings.ron.tmp")).unwrap();
    app.world_mut().resource_mut::<Preferences>().zoom = 2.0;
    app.frames(1);
    assert_eq!(data.start().world().resource::<Preferences>().zoom, 2.0);
    assert!(data.kept(".bad").contains(&b"garbage".to_vec()));
}

#[test]
fn with_no_save_nothing_on_disk_changes() {
    let data = Data::new();
    data.write("toy/save.ron", "garbage");
    let no_save = Access { load_games: true, write: false };
    let storage = Storage::new(Store::open(Some(data.path("")), no_save).unwrap());
    let folder = storage.game(TOY);
    assert_eq!(folder.load::<Save>("save.ron"), None);
    folder.save("save.ron", &Save(vec![1]));
    folder.save("saves/other.ron", &Save(vec![2]));

    assert_eq!(folder.load("save.ron"), Some(Save(vec![1])));
    assert_eq!(folder.list("saves"), ["other.ron"]);
    assert_eq!(storage.notices().take().len(), 1);
    assert_eq!(data.read("toy/save.ron"), b"garbage");
    assert_eq!(["", "toy"].map(|name| data.path(name).read_dir().unwrap().count()), [1, 1]);
}
