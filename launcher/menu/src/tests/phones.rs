//! Every screen on a phone, by touch alone.

use bevy::prelude::*;
use parlour_host::launcher::{Controls, HelpRequested, Unsaved};
use parlour_host::prelude::*;

use super::user::{DUCK, MenuUser, id};

const PHONES: [Vec2; 3] =
    [Vec2::new(390.0, 844.0), Vec2::new(844.0, 390.0), Vec2::new(360.0, 640.0)];

#[track_caller]
fn assert_fits(player: &mut MenuUser, screen: &str) {
    player.frames(10);
    let (size, targets) = (player.size, player.targets());
    assert!(!targets.is_empty(), "{screen} has nothing to press");
    for (label, place) in targets {
        let what = format!("{label:?} in {screen} at {size}: {place:?}");
        assert!(place.size().min_element() >= 44.0, "too small: {what}");
        assert!(place.min.x >= 0.0 && place.max.x <= size.x, "off the side: {what}");
    }
}

#[test]
fn every_screen_fits_and_has_targets_for_a_finger() {
    let walk = [
        &["Statistics", "Game 2", "Reset statistics…", "Cancel"][..],
        &["Settings", "Your data", "Import…", "Cancel"],
        &["Controls", "Jump", "Add", "Cancel", "Done"],
        &["Games", "Game 2"],
    ];
    for size in PHONES {
        let mut player = MenuUser::on_phone(size, 2).with_rounds();
        assert_fits(&mut player, "the first page");
        for label in walk.concat() {
            player.choose(label);
            if **player.get::<State<Screen>>() == Screen::Launcher {
                assert_fits(&mut player, label);
            }
        }
        player.world_mut().resource_mut::<NextState<Pause>>().set(Pause::Paused);
        assert_fits(&mut player, "the pause menu");
        for label in ["Statistics", "Back", "Settings", "Back", "Controls", "Back"] {
            player.choose(label);
            assert_fits(&mut player, label);
        }
        player.world_mut().write_message(HelpRequested);
        assert_fits(&mut player, "help");
        player.choose("Close");
        player.choose("Back to the launcher");
        player.insert_resource(Unsaved(format!("Cannot save {}.", "/a long path".repeat(20))));
        assert_fits(&mut player, "the question on quitting");
        player.choose("Keep playing");
        assert!(!player.sees("Quit anyway"));
    }
}

#[test]
fn swipes_reach_the_last_of_many_games_and_open_none_on_the_way() {
    for size in PHONES {
        let mut player = MenuUser::on_phone(size, 12);
        player.choose("Game 12");
        assert_eq!(**player.get::<State<Screen>>(), id(12).screen());
    }
}

#[test]
fn a_swipe_from_a_slider_scrolls_the_page_and_only_a_sideways_one_moves_it() {
    for size in PHONES {
        let mut player = MenuUser::on_phone(size, 1);
        player.choose("Settings");
        let on_rail = |row: Rect| Vec2::new(row.max.x - 150.0, row.max.y - 24.0);
        let before = player.reach("Volume");
        player.swipe(on_rail(before), Vec2::new(-8.0, -60.0));
        assert_eq!(player.get::<Preferences>().volume, Preferences::default().volume);
        let row = player.reach("Volume");
        assert!(row != before || size.y > 800.0, "it did not scroll at {size}");

        player.swipe(on_rail(row), Vec2::new(140.0, -10.0));
        assert_eq!(player.get::<Preferences>().volume, 1.0, "{size}");
    }
}

#[test]
fn a_tap_on_the_target_binds_a_tap() {
    let mut player = MenuUser::on_phone(PHONES[0], 1);
    for label in ["Controls", "Duck", "Add"] {
        player.choose(label);
    }
    player.swipe(PHONES[0] / 2.0, Vec2::ZERO);
    let bindings = player.get::<Controls>().bindings(id(1), DUCK);
    assert_eq!(bindings[2..], [Binding::mouse(MouseButton::Left)]);
}

#[test]
fn a_page_has_no_quit() {
    let mut player = MenuUser::on_phone(PHONES[0], 1);
    assert!(player.sees("Quit"));
    player.insert_resource(Abilities::PAGE);
    player.frames(2);
    assert!(!player.sees("Quit"));
    player.choose("Game 1");
    player.world_mut().resource_mut::<NextState<Pause>>().set(Pause::Paused);
    player.frames(5);
    assert!(player.sees("Resume") && !player.sees("Quit"));
}
