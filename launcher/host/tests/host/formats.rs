//! What earlier releases stored still opens whole, and what later ones store is left whole.

use bevy::prelude::*;
use parlour_host::launcher::{Controls, LastRun};
use parlour_host::prelude::*;

use crate::toy::*;

fn assert_reads_samples(encode: impl Fn(&str) -> Vec<u8>) -> Vec<String> {
    let data = Data::new();
    SAMPLES.iter().for_each(|name| data.write(name, encode(&sample(name))));
    let mut app = data.start();
    let world = app.world_mut();
    assert_eq!(world.query::<&Window>().single(world).unwrap().size(), Vec2::new(1000.0, 640.0));
    assert_eq!(world.resource::<LastRun>().last_game.as_deref(), Some("toy"));

    let host = world.resource::<Preferences>();
    assert_eq!([host.zoom, host.volume, host.effects, host.ambience], [1.25, 0.5, 0.75, 0.25]);
    assert!(host.fullscreen && !host.vsync && host.reduced_motion && host.high_contrast);
    let toy = world.resource::<ToySettings>();
    assert_eq!((toy.lives, toy.name.as_str()), (5, "Ann, \"the (bold)\" // really"));
    assert_eq!(toy.favourites, ["golf", "yukon"]);

    let jump = world.resource::<Controls>().bindings(TOY, JUMP).iter().map(Binding::to_string);
    assert_eq!(jump.collect::<Vec<_>>(), ["Ctrl+Alt+Shift+J", "Right click", "Pad Y"]);
    assert_eq!(world.resource::<Records>().in_progress(TOY), Some("Klondike, 34%"));

    let [won, lost, flown] = rounds(&app) else { panic!("{:?}", rounds(&app)) };
    assert_eq!(
        (won.at, won.outcome, won.get(Figure::TIME)),
        (1_798_200_000, Outcome::Won, Some(93.5))
    );
    assert_eq!(won.again, ["klondike", "--deal", "617"]);
    assert_eq!((lost.outcome, lost.assisted), (Outcome::Lost, true));
    assert_eq!((flown.outcome, flown.title.as_str()), (Outcome::Finished, "Endless"));

    record(&mut app, Round::new("golf", Outcome::Won));
    assert_eq!(rounds(&data.start()).len(), 4);
    app.notices()
}

#[test]
fn version_one_opens_whole() {
    assert_eq!(assert_reads_samples(|text| text.into()), [""; 0]);
}

#[test]
fn so_it_does_as_other_editors_save_it() {
    let notices =
        assert_reads_samples(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into());
    assert_eq!(notices, [""; 0]);
    assert_eq!(assert_reads_samples(|text| text.replace('\n', "\r").into()), [""; 0]);
    assert_reads_samples(utf16);
}

#[test]
fn rounds_from_two_machines_can_be_joined() {
    let data = Data::new();
    data.write("toy/rounds.ron", format!("\u{feff}{}", sample("toy/rounds.ron")).repeat(2));
    let mut app = data.start();
    assert_eq!((rounds(&app).len(), app.notices()), (6, vec![]));
}

#[test]
fn an_older_version_is_upgraded() {
    let data = Data::new();
    data.write("toy/save.ron", "(version: 1, data: 7)");
    assert_eq!(folder(&data.start()).load("save.ron"), Some(Save(vec![7])));
}

#[test]
fn files_from_a_newer_version_are_left_whole() {
    let data = Data::new();
    let newer = |name| {
        sample(name)
            .replace("version: 1", "version: 99")
            .replace("version:1", "version:99,mood:Glad(3)")
    };
    SAMPLES.iter().for_each(|name| data.write(name, newer(name)));
    data.write("toy/save.ron", "(version: 3, data: Unheard(of: true))");

    let mut app = data.start();
    app.enter(&[]);
    let world = app.world_mut();
    world.resource_mut::<Preferences>().zoom = 2.0;
    world.resource_mut::<ToySettings>().lives = 1;
    world.resource_mut::<Controls>().reset(TOY);
    world.resource_mut::<Records>().set_continue(TOY, Some("Golf".into()));
    // Never loaded, as under --no-load.
    folder(&app).save("save.ron", &Save(vec![1]));
    record(&mut app, Round::new("golf", Outcome::Won));
    app.leave();

    assert_eq!(data.read("toy/save.ron"), b"(version: 3, data: Unheard(of: true))");
    for name in SAMPLES {
        let text = String::from_utf8(data.read(name)).unwrap();
        let added = text.strip_prefix(&newer(name)).unwrap_or_else(|| panic!("{name} was changed"));
        assert_eq!(added.lines().count(), usize::from(name == "toy/rounds.ron"), "{name}");
    }
    assert_eq!(app.notices().iter().filter(|text| text.contains("newer version")).count(), 7);
    assert_eq!(folder(&app).load("save.ron"), Some(Save(vec![1])), "play goes on from memory");
}

#[test]
fn the_data_of_a_game_that_is_not_installed_is_left_whole() {
    let data = Data::new();
    let names = ["gone/settings.ron", "gone/rounds.ron"];
    names.iter().for_each(|name| data.write(name, "not even RON"));
    let mut app = data.start();
    app.world_mut().resource_mut::<Preferences>().zoom = 2.0;
    app.enter(&[]);
    app.leave();
    assert_eq!(names.map(|name| data.read(name)), [b"not even RON"; 2]);
    assert_eq!(app.notices(), [""; 0]);
}

#[test]
fn file_stems_never_change_and_never_lead_elsewhere() {
    // The hash of nothing is the offset basis of FNV-1a.
    assert_eq!(file_stem("a"), "a");
    assert_eq!(file_stem(""), "_cbf29ce484222325");
    let stems = ["Golf", "golf", "../golf", "/golf", "golf.", "C:\\golf", "nul", "=1+1", "гольф"]
        .map(file_stem);
    for (index, stem) in stems.iter().enumerate() {
        assert!(stem.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_')), "{stem}");
        assert!(stem != "nul" && !stems[..index].contains(stem), "{stem}");
    }
    assert!(file_stem(&"x".repeat(999)).len() < 100);

    let data = Data::new();
    let folder = Storage::at(data.path("")).game(TOY);
    for name in ["../escaped.ron", "/escaped.ron"] {
        assert_eq!(folder.path(name).parent(), Some(&*data.path("toy")));
    }
}
