use bevy::prelude::*;

use super::player::CaveTester;

const SIZES: [Vec2; 3] =
    [Vec2::new(390.0, 844.0), Vec2::new(844.0, 390.0), Vec2::new(360.0, 640.0)];

/// Nothing lies over another thing or off the screen, but for what `scrolls`, and every button suits a finger.
fn assert_fits(player: &mut CaveTester, size: Vec2, scrolls: bool) {
    let widgets = player.widgets();
    assert!(widgets.iter().filter(|widget| widget.0).count() >= 3, "{widgets:?}");
    for (index, (is_button, words, place)) in widgets.iter().enumerate() {
        let within = place.min.cmpge(Vec2::ZERO).all()
            && place.max.x <= size.x
            && (scrolls || place.max.y <= size.y);
        assert!(within, "{words} at {place:?} in {size}");
        assert!(
            !is_button || place.size().min_element() >= 43.9,
            "{words} is {} in {size}",
            place.size()
        );
        let under = widgets[..index].iter().find(|other| {
            (*is_button || other.0) && other.2.intersect(*place).size().min_element() > 1.0
        });
        assert!(under.is_none(), "{words} lies over {under:?} in {size}");
    }
}

#[test]
fn every_card_and_tab_fits_a_phone() {
    for size in SIZES {
        let mut player = CaveTester::new(&["--daily"]);
        player.resize(size.x, size.y);
        player.frames(5);
        player.fly_and_crash(60.0);
        assert_fits(&mut player, size, false);
        player.press("Same cave");
        assert_fits(&mut player, size, false);
        player.press("Caves");
        assert_fits(&mut player, size, true);
        for label in ["Hangar", "Replays", "Best runs", "More"] {
            player.press(label);
            assert_fits(&mut player, size, true);
        }
        player.press("Watch");
        assert_fits(&mut player, size, false);
    }
}
