//! Settings files, as people edit them.

use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::{GamepadButton, Vec2};
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;

use crate::toy::*;

/// The volume and the zoom that a file gives, and what the player is told.
fn read(text: &str) -> (f32, f32, String) {
    let data = Data::new();
    data.write("settings.ron", text);
    let mut app = data.start();
    let preferences = app.world().resource::<Preferences>().clone();
    assert_eq!(data.start().world().resource::<Preferences>(), &preferences, "after a restart");
    (preferences.volume, preferences.zoom, app.notices().join("\n"))
}

#[test]
fn a_change_is_saved_and_nothing_is_written_before() {
    let data = Data::new();
    let mut app = data.start();
    assert!(!data.path("toy/settings.ron").exists());
    let changed =
        ToySettings { lives: 9, name: "a\n\"b\", 'c' /* (".into(), favourites: vec![")".into()] };
    app.insert_resource(changed.clone());
    app.frames(1);
    assert_eq!(data.start().world().resource::<ToySettings>(), &changed);
}

#[test]
fn harmless_edits_need_no_notice() {
    for text in [
        "(volume: 0.5, zoom: 2)",
        "// mine (don't touch)\nPreferences(\n  volume: 0.5, // quiet, please\n  /* big: */ zoom: 2.0\n)",
        "(\n  volume: 0.5\n  zoom:\n    2.0\n)",
        "(version: 1, volume: 0.9, volume: 0.5)\nzoom: 2.0\n",
    ] {
        assert_eq!(read(text), (0.5, 2.0, String::new()), "{text}");
    }
}

#[test]
fn one_bad_value_is_named_and_the_rest_is_kept() {
    for bad in [
        "zoom: huge",
        "zoom: \"2\"",
        "zoom: 1.2.3",
        "zoom: ",
        "zoom: 900.0",
        "zoom: NaN",
        "zoom = 2",
        "zoom: \"2",
    ] {
        let (volume, zoom, notice) =
            read(&format!("(\n  vsync: false,\n  {bad},\n  volume: 0.5,\n)"));
        assert_eq!((volume, zoom), (0.5, 1.0), "{bad}");
        assert!(notice.contains(&format!("`{bad}`")), "{notice}");
    }
}

#[test]
fn a_mistake_on_the_first_line_spoils_no_other() {
    let data = Data::new();
    data.write("settings.ron", "// mine\n( // all of it\n  zoom = 2,\n  volume: 0.5,\n)\n");
    let mut app = data.start();
    assert!(app.notices()[0].contains("not used: `zoom = 2`. "));
    let mended = String::from_utf8(data.read("settings.ron")).unwrap();
    assert!(mended.starts_with("// mine\n( // all of it\n"), "{mended}");
    let mut later = data.start();
    assert_eq!((later.world().resource::<Preferences>().volume, later.notices()), (0.5, vec![]));
}

#[test]
fn a_decimal_comma_is_not_read_as_another_number() {
    let (volume, zoom, notice) = read("(\n  volume: 0,5,\n  zoom: 2.0,\n)");
    assert_eq!((volume, zoom), (0.8, 2.0));
    assert!(notice.contains("`volume: 0,5`"), "{notice}");
}

#[test]
fn a_cut_off_file_keeps_the_fields_before_the_cut() {
    let (volume, zoom, notice) = read("(\n  volume: 0.5,\n  zoom: 2");
    assert_eq!((volume, zoom), (0.5, 1.0));
    assert!(notice.contains("cut off"), "{notice}");
}

#[test]
fn an_unknown_key_is_named_and_outlives_a_save() {
    let data = Data::new();
    data.write("settings.ron", "(volume: 0.5, colour: Mauve(1, [2]))");
    let mut app = data.start();
    assert_eq!(app.notices(), ["settings.ron has an unknown key, which is kept: `colour`."]);
    app.world_mut().resource_mut::<Preferences>().zoom = 2.0;
    app.frames(1);
    let text = String::from_utf8(data.read("settings.ron")).unwrap();
    for line in ["volume: 0.5,", "zoom: 2.0,", "colour: Mauve(1, [2]),"] {
        assert!(text.contains(line), "{text}");
    }
}

/// The file after the player has changed the zoom to 2 and turned vsync off.
fn after_a_change(text: &str) -> String {
    let data = Data::new();
    data.write("settings.ron", text);
    let mut app = data.start();
    let mut preferences = app.world_mut().resource_mut::<Preferences>();
    (preferences.zoom, preferences.vsync) = (2.0, false);
    let changed = preferences.clone();
    app.frames(1);
    let mut later = data.start();
    assert_eq!(
        (later.world().resource::<Preferences>().clone(), later.notices()),
        (changed, vec![])
    );
    String::from_utf8(data.read("settings.ron")).unwrap()
}

#[test]
fn a_change_leaves_all_else_as_it_was_typed() {
    let typed = "// mine\n(\n\tversion: 1,\n\tzoom: /* was 3 */ 1.5 , // big\n\t// vsync: false,\n\tvsync: true\n) // end\n";
    let changed = typed.replace("1.5", "2.0").replace("true", "false");
    assert_eq!(after_a_change(typed), changed);
    assert_eq!(after_a_change(&typed.replace('\n', "\r\n")), changed.replace('\n', "\r\n"));
}

#[test]
fn a_key_that_the_file_lacks_is_added_as_ron() {
    for typed in ["()", "(volume: 0.5)", "(\n  volume: 0.5 // quiet\n)", "( // none\n)"] {
        let text = after_a_change(typed);
        assert!(ron::from_str::<ron::Value>(&text).is_ok(), "{text}");
        assert_eq!(text.matches("//").count(), typed.matches("//").count(), "{text}");
    }
}

#[test]
fn mending_keeps_the_comments() {
    let text = after_a_change(
        "// mine\n(\n  // quiet\n  volume: 7, // too\n  what now\n  effects: 0.5,\n)",
    );
    assert!(text.starts_with("// mine\n(\n  // quiet\n  volume: 0.8, // too\n"), "{text}");
    assert!(text.contains("effects: 0.5") && !text.contains("what now"), "{text}");
}

#[test]
fn a_file_past_the_limit_is_left_whole() {
    let keys: String = (0..100_000).map(|number| format!("key_{number}: 1,\n")).collect();
    let (_, _, notice) = read(&format!("({keys})"));
    assert!(notice.contains("left as it is") && notice.contains("limit of 256 KB"), "{notice}");
}

#[test]
fn a_slider_is_saved_when_the_finger_or_the_pad_lets_go() {
    let holds: [fn(&mut TestApp, bool); 2] = [
        |app, down| app.touch(1, if down { Started } else { Ended }, Vec2::ZERO),
        |app, down| app.pad(GamepadButton::DPadRight, down),
    ];
    for hold in holds {
        let data = Data::new();
        let app = &mut data.start();
        hold(app, true);
        for step in 1..=5 {
            app.world_mut().resource_mut::<Preferences>().volume = step as f32 / 10.0;
            app.frames(1);
        }
        assert!(!data.path("settings.ron").exists());
        hold(app, false);
        app.frames(1);
        assert_eq!(data.start().world().resource::<Preferences>().volume, 0.5);
    }
}
