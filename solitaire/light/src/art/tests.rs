use std::collections::HashSet;

use bevy::math::{URect, UVec2};
use parlour_dark::{Colour, DealNumber, Face, Library, PileKind, Suit};

use super::*;
use crate::layout::Layout;

const CARD: UVec2 = UVec2::new(100, 140);

fn face(face: Face, style: Style) -> Bitmap {
    render(Picture::Face(face), style, CARD)
}

fn pixels(bitmap: &Bitmap, area: URect) -> Vec<[u8; 4]> {
    let (all, _) = bitmap.rgba.as_chunks::<4>();
    let row = |y| (area.min.x..area.max.x).map(move |x| all[(y * bitmap.size.x + x) as usize]);
    (area.min.y..area.max.y).flat_map(row).collect()
}

/// A 28-pixel square, which is what a fan leaves in view, at a corner given as 0 or 1 on each axis.
fn corner(bitmap: &Bitmap, right: u32, bottom: u32) -> Vec<[u8; 4]> {
    let min = svg::MARGIN + (CARD - 28) * UVec2::new(right, bottom);
    pixels(bitmap, URect::from_corners(min, min + 28))
}

/// The colour in the middle of the suit at the top right.
fn ink(card: Face, style: Style) -> [u8; 4] {
    corner(&face(card, style), 1, 0)[14 * 28 + 14]
}

#[test]
fn every_face_and_back_is_different() {
    let mut seen: HashSet<_> = Face::all().map(|card| face(card, Style::default()).rgba).collect();
    for &back in Back::ALL {
        seen.insert(render(Picture::Back, Style { back, ..Style::default() }, CARD).rgba);
    }
    assert_eq!(seen.len(), Face::COUNT + Back::ALL.len());
}

/// The rest of each attribute in the drawings that starts with a marker.
fn after(marker: &'static str) -> impl Iterator<Item = &'static str> {
    let drawings = [svg::SUITS, svg::BACKS, svg::MARKS].into_iter().chain(svg::FIGURES);
    drawings.flat_map(move |text| text.split(marker).skip(1)).filter_map(|it| it.split('"').next())
}

/// A renderer draws a faulty path as far as the fault, so a last stroke is the sign of a whole one.
#[test]
fn every_path_is_drawn_to_its_end() {
    for path in after(" d=\"") {
        let markup = format!(r##"<path stroke="#000" stroke-width="2" d="{path}M0 901H1"/>"##);
        let to_last_stroke = resvg::tiny_skia::Transform::from_translate(0.0, -900.0);
        assert_eq!(svg::rasterise(&markup, UVec2::ONE, to_last_stroke).rgba[3], 255, "{path}");
    }
}

#[test]
fn every_part_that_a_drawing_uses_exists() {
    let ids: Vec<_> = after(" id=\"").chain(["pip"]).collect();
    assert_eq!(ids.len(), ids.iter().collect::<HashSet<_>>().len(), "an id is used twice");
    for used in after("href=\"#") {
        assert!(ids.contains(&used), "#{used} is not drawn anywhere");
    }
    for suit in Suit::ALL.map(Suit::name) {
        for id in ["jack", "queen", "king"].map(|title| format!("{title}-{suit}")) {
            assert!(ids.contains(&id.as_str()), "#{id} is not drawn anywhere");
        }
    }
}

#[test]
fn rank_and_suit_show_in_every_fan_direction() {
    let faces = Face::all().take(52).map(|card| face(card, Style::default())).collect::<Vec<_>>();
    let shapes = |right, bottom| {
        let inked = |pixel: [u8; 4]| pixel[3] == 255 && pixel[1] < 90;
        let shape = |bitmap| corner(bitmap, right, bottom).into_iter().map(inked).collect();
        faces.iter().map(shape).collect::<Vec<Vec<bool>>>()
    };
    let differ = |a: &[bool], b: &[bool]| a.iter().zip(b).filter(|(a, b)| a != b).count() > 20;
    // Each edge of the card has one corner of each pair.
    let (ranks, suits) = ([shapes(0, 0), shapes(1, 1)], [shapes(1, 0), shapes(0, 1)]);
    for (a, b) in (0..52).flat_map(|a| (0..a).map(move |b| (a, b))) {
        for end in 0..2 {
            assert!(a / 4 == b / 4 || differ(&ranks[end][a], &ranks[end][b]), "ranks of {a}, {b}");
            assert!(a % 4 == b % 4 || differ(&suits[end][a], &suits[end][b]), "suits of {a}, {b}");
        }
    }
}

#[test]
fn upright_corners_keep_a_six_from_looking_like_a_nine() {
    let six = face(Face::new(6, Suit::Spades), Style { upright_corners: true, ..Style::default() });
    let inked = |right, bottom| corner(&six, right, bottom).into_iter().map(|pixel| pixel[1] < 90);
    let (upper, lower) = (inked(0, 0), inked(1, 1));
    let shifted = upper.clone().zip(lower.clone()).filter(|(a, b)| a != b).count();
    let turned = upper.zip(lower.rev()).filter(|(a, b)| a != b).count();
    assert!(shifted < turned, "{shifted} pixels differ when slid, {turned} when turned");
}

#[test]
fn four_colours_keep_red_and_black_apart_where_building_needs_it() {
    for high_contrast in [false, true] {
        let inks = |four_colours, by_colour| {
            let inks = Inks::choose(four_colours, by_colour);
            let style = Style { inks, high_contrast, ..Style::default() };
            Suit::ALL.map(|suit| ink(Face::new(2, suit), style))
        };
        assert_eq!(HashSet::from(inks(false, true)).len(), 2);
        assert_eq!(HashSet::from(inks(true, false)).len(), 4);
        assert_eq!(HashSet::from(inks(true, true)).len(), 4);
        for (suit, [red, _, blue, _]) in Suit::ALL.into_iter().zip(inks(true, true)) {
            let warm = red > 150 && blue < 60;
            assert!(if suit.colour() == Colour::Red { warm } else { red < 60 }, "{suit:?}");
        }
    }
}

#[test]
fn a_resolved_joker_is_a_faded_card_of_its_colour() {
    let [red, green, ..] = ink(Face::resolved_joker(7, Colour::Red), Style::default());
    assert!(red > green + 60 && green > ink(Face::new(7, Suit::Hearts), Style::default())[1] + 40);
    let [red, green, ..] = ink(Face::resolved_joker(7, Colour::Black), Style::default());
    assert!(red.abs_diff(green) < 10 && (80..160).contains(&green));
}

#[test]
fn every_picture_has_a_transparent_margin_at_any_size() {
    use Picture::{Glow, LiftedShadow, Outline, Shadow, Veil};
    let king = Picture::Face(Face::new(13, Suit::Clubs));
    let space = Picture::Placeholder(Placeholder::Recycle);
    for card in [UVec2::new(2, 2), UVec2::new(30, 42), UVec2::new(300, 420)] {
        for picture in [king, Picture::Back, space, Shadow, LiftedShadow, Glow, Outline, Veil] {
            let bitmap = render(picture, Style::default(), card);
            let count = |area| pixels(&bitmap, area).iter().filter(|pixel| pixel[3] > 0).count();
            let whole = URect::from_corners(UVec2::ZERO, bitmap.size);
            assert!(count(whole) > 0, "{picture:?} is blank at {card}");
            assert_eq!(count(whole), count(whole.inflate(-1)), "{picture:?} at {card}");
            assert_eq!((bitmap.size - card) % 2, UVec2::ZERO, "{picture:?} is off centre");
        }
    }
}

#[test]
fn placeholders_say_what_a_space_takes() {
    let rank = |rank| Placeholder::Takes { rank: Some(rank), suit: None };
    for (id, pile, expected) in [
        ("klondike", "t1", rank(13)),
        ("klondike", "f1", rank(1)),
        ("klondike", "s1", Placeholder::Recycle),
        ("klondike", "w1", Placeholder::Open),
        ("freecell", "t1", Placeholder::Open),
        ("freecell", "c1", Placeholder::Cell),
        ("spider", "s1", Placeholder::Spent),
        ("spider", "d1", Placeholder::Discard),
        ("bakers-dozen", "t1", Placeholder::Closed),
        ("bisley", "f5", rank(13)),
    ] {
        let variant = Library::shipped().load(id).unwrap();
        let position = variant.deal(DealNumber::FIRST).unwrap();
        let found = Placeholder::of(&variant, &position, pile.parse().unwrap());
        assert_eq!(found, expected, "{pile} of {id}");
    }
    let two = Face::new(2, Suit::Hearts);
    assert_eq!(
        Placeholder::new(PileKind::Tableau, [two, Face::JOKER], false),
        Placeholder::Takes { rank: Some(2), suit: Some(Suit::Hearts) }
    );
}

#[test]
fn a_thumbnail_shows_cards_on_the_cloth() {
    let variant = Library::shipped().load("klondike").unwrap();
    let position = variant.deal(DealNumber::FIRST).unwrap();
    let size = UVec2::new(160, 100);
    let picture = thumbnail(&Layout::of(&variant).0, &position, Felt::Wine, size);
    let all = pixels(&picture, URect::from_corners(UVec2::ZERO, size));
    assert_eq!(all[0][..3], Felt::Wine.colour());
    let paper = all.iter().filter(|pixel| pixel.iter().all(|channel| *channel > 230)).count();
    assert!((500..4000).contains(&paper), "seven face-up cards cover {paper} pixels");
}
