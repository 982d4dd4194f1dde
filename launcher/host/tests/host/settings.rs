//! Settings files, as people edit them.

use parlour_host::prelude::*;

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
