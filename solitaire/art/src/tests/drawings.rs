//! The SVG in `assets/cards`.

use std::collections::HashSet;

use glam::UVec2;
use resvg::tiny_skia::Transform;

use crate::assets::*;
use crate::svg;

/// The drawings that are put together in one document.
fn sets() -> [Vec<&'static str>; 5] {
    let traditional = [SUITS, TRADITIONAL_ACES, TRADITIONAL_HEADS, TRADITIONAL_JOKER];
    [
        vec![BACKS],
        vec![SUITS, MARKS],
        [&[SUITS][..], &PARLOUR_FIGURES].concat(),
        [&traditional[..], &TRADITIONAL_COURTS].concat(),
        vec![MODERN_SIGNS, MODERN_COURTS],
    ]
}

/// The rest of each attribute in some drawings that starts with a marker.
fn after<'a>(drawings: &[&'a str], marker: &str) -> Vec<&'a str> {
    let rests = drawings.iter().flat_map(|text| text.split(marker).skip(1));
    rests.filter_map(|rest| rest.split(['"', ')']).next()).collect()
}

/// A renderer draws a faulty path as far as the fault, so a last stroke is the sign of a whole one.
#[test]
fn every_path_is_drawn_to_its_end() {
    for path in after(&sets().concat(), " d=\"") {
        let markup = format!(r##"<path stroke="#000" stroke-width="2" d="{path}M0 901H1"/>"##);
        let to_last_stroke = Transform::from_translate(0.0, -900.0);
        assert_eq!(svg::rasterise(&markup, UVec2::ONE, to_last_stroke).rgba[3], 255, "{path}");
    }
}

#[test]
fn every_part_that_a_drawing_uses_exists() {
    for set in sets() {
        let ids = [after(&set, " id=\""), vec!["pip"]].concat();
        assert_eq!(ids.len(), ids.iter().collect::<HashSet<_>>().len(), "an id is used twice");
        for used in [after(&set, "href=\"#"), after(&set, "url(#")].concat() {
            assert!(ids.contains(&used), "#{used} is not drawn anywhere");
        }
    }
}
