//! Parlour's own cards.

use std::collections::HashSet;

use glam::UVec2;
use parlour_dark::{Colour, DealNumber, Face, Library, PileKind, Suit};

use crate::svg::MARGIN;
use crate::{Back, Bitmap, CardArt, Design, Indices, Picture, Placeholder, Style};

const CARD: UVec2 = UVec2::new(100, 140);
/// What a fan leaves in view of such a card.
const STRIP: u32 = 28;

fn face(face: Face, style: Style) -> Bitmap {
    CardArt { style, ..CardArt::default() }.render(Picture::Face(face), CARD)
}

fn styles() -> impl Iterator<Item = Style> {
    Design::ALL.iter().map(|&design| Style { design, ..Style::default() })
}

fn pixels(bitmap: &Bitmap, corner: UVec2, size: UVec2) -> Vec<[u8; 4]> {
    bitmap.cropped(corner + MARGIN, size).rgba.as_chunks().0.to_vec()
}

/// The square at a corner given as 0 or 1 on each axis.
fn corner(bitmap: &Bitmap, right: u32, bottom: u32) -> Vec<[u8; 4]> {
    pixels(bitmap, (CARD - STRIP) * UVec2::new(right, bottom), UVec2::splat(STRIP))
}

/// The commonest colour in a Two's corner that is not pale.
fn ink(suit: Suit, style: Style) -> [u8; 4] {
    let two =
        CardArt { style, ..CardArt::default() }.render(Picture::Face(Face::new(2, suit)), 4 * CARD);
    let mut dark = pixels(&two, UVec2::splat(16), UVec2::new(56, 28));
    dark.retain(|pixel| pixel[3] == 255 && pixel[1] < 160);
    dark.sort_unstable();
    dark.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).unwrap()[0]
}

#[test]
fn every_face_and_back_is_different() {
    let faces = styles().flat_map(|style| Face::all().map(move |card| face(card, style).rgba));
    let mut seen: HashSet<_> = faces.collect();
    for &back in Back::ALL {
        let art = CardArt { style: Style { back, ..Style::default() }, ..CardArt::default() };
        seen.insert(art.render(Picture::Back, CARD).rgba);
    }
    assert_eq!(seen.len(), Design::ALL.len() * Face::COUNT + Back::ALL.len());
}

#[test]
fn every_court_and_joker_has_its_figure_with_any_indices() {
    for indices in [Indices::Standard, Indices::LargeAbove, Indices::LargeInCorners] {
        for style in styles().map(|style| Style { indices, ..style }) {
            let courts = Face::all().take(52).filter(|face| face.rank() > Some(10));
            for card in courts.chain([Face::JOKER]) {
                let middle = pixels(&face(card, style), UVec2::new(30, 40), UVec2::new(40, 60));
                let colours = middle.into_iter().collect::<HashSet<_>>().len();
                assert!(colours > 100, "{card} has {colours} colours in {style:?}");
            }
        }
    }
}

#[test]
fn rank_and_suit_show_in_every_fan_direction() {
    let (across, down) = (UVec2::new(CARD.x, STRIP), UVec2::new(STRIP, CARD.y));
    let strips =
        [(UVec2::ZERO, across), (CARD - across, across), (UVec2::ZERO, down), (CARD - down, down)];
    for style in styles() {
        let faces: Vec<_> = Face::all().take(52).map(|card| face(card, style)).collect();
        for (start, size) in strips {
            // Only the two ends of a strip count, and only their shapes, whatever the colours.
            let shape = |bitmap: &Bitmap| -> Vec<bool> {
                let ends = [start, start + size - STRIP];
                let ends = ends.map(|end| pixels(bitmap, end, UVec2::splat(STRIP))).concat();
                ends.into_iter().map(|pixel| pixel[1] < 140).collect()
            };
            let shapes: Vec<_> = faces.iter().map(shape).collect();
            for (a, b) in (0..52).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let differing = shapes[a].iter().zip(&shapes[b]).filter(|(a, b)| a != b).count();
                assert!(differing > 12, "cards {a} and {b} from {start} in {:?}", style.design);
            }
        }
    }
}

#[test]
fn upright_corners_keep_a_six_from_looking_like_a_nine() {
    for style in styles() {
        let six = face(Face::new(6, Suit::Spades), Style { upright_corners: true, ..style });
        let inked =
            |corner| pixels(&six, corner, UVec2::new(16, 26)).into_iter().map(|it| it[1] < 90);
        // An index does not lie in the very middle of its corner, so the likest place counts.
        let lower = || (72..=84).flat_map(|x| (110..=114).map(move |y| inked(UVec2::new(x, y))));
        let upper =
            || inked(UVec2::new(if style.design == Design::Traditional { 0 } else { 6 }, 2));
        let shifted =
            lower().map(|it| it.zip(upper()).filter(|(a, b)| a != b).count()).min().unwrap();
        let turned =
            lower().map(|it| it.rev().zip(upper()).filter(|(a, b)| a != b).count()).min().unwrap();
        assert!(shifted < turned, "{shifted} differ slid, {turned} turned, in {:?}", style.design);
    }
}

/// A game has no say in a style, so these are the colours in every game.
#[test]
fn four_colours_are_the_same_in_every_design_and_keep_red_and_black_apart() {
    for high_contrast in [false, true] {
        for style in styles().map(|style| Style { high_contrast, ..style }) {
            assert_eq!(HashSet::from(Suit::ALL.map(|suit| ink(suit, style))).len(), 2);
            let name = |suit| match ink(suit, Style { four_colours: true, ..style }) {
                [150..=255, 0..=50, 0..=70, _] => "red",
                [150..=255, 80..=130, 0..=20, _] => "orange",
                [0..=50, 0..=50, 0..=70, _] => "black",
                [0..=50, 50..=110, 150..=255, _] => "blue",
                other => panic!("{suit:?} is {other:?} in {style:?}"),
            };
            assert_eq!(Suit::ALL.map(name), ["blue", "orange", "red", "black"], "{style:?}");
        }
    }
}

/// 4.5 to 1 is what the Web Content Accessibility Guidelines ask of ordinary text.
#[test]
fn high_contrast_sets_every_suit_well_apart_from_white() {
    let linear = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    for style in styles().map(|style| Style { high_contrast: true, four_colours: true, ..style }) {
        for suit in Suit::ALL {
            let [red, green, blue, _] = ink(suit, style).map(linear);
            let contrast = 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
            assert!(contrast >= 4.5, "{suit:?} has {contrast} in {:?}", style.design);
            assert!(corner(&face(Face::new(2, suit), style), 0, 0).contains(&[255; 4]));
        }
    }
}

#[test]
fn a_resolved_joker_is_a_faded_card_of_its_colour() {
    let pip = |card| corner(&face(card, Style::default()), 1, 0)[14 * 28 + 14];
    let [red, green, ..] = pip(Face::resolved_joker(7, Colour::Red));
    assert!(red > green + 60 && green > pip(Face::new(7, Suit::Hearts))[1] + 40);
    let [red, green, ..] = pip(Face::resolved_joker(7, Colour::Black));
    assert!(red.abs_diff(green) < 10 && (80..160).contains(&green));
}

#[test]
fn every_picture_has_a_transparent_margin_at_any_size() {
    use Picture::{Glow, LiftedShadow, Outline, Veil};
    let king = Picture::Face(Face::new(13, Suit::Clubs));
    let space = Picture::Placeholder(Placeholder::Recycle);
    let cards = [(2, 2), (30, 42), (60, 44), (300, 420)].map(UVec2::from);
    for (style, card) in styles().flat_map(|style| cards.map(|card| (style, card))) {
        let art = CardArt { style, ..CardArt::default() };
        let pictures = [king, Picture::Back, space, LiftedShadow, Glow, Outline, Veil];
        for bitmap in pictures.map(|it| art.render(it, card)).into_iter().chain([art.shadow(card)])
        {
            let count = |bitmap: &Bitmap| bitmap.rgba.chunks(4).filter(|it| it[3] > 0).count();
            assert!(count(&bitmap) > 0, "one is blank at {card}");
            let inside = bitmap.cropped(UVec2::ONE, bitmap.size - 2);
            assert_eq!(count(&bitmap), count(&inside), "{:?} at {card}", style.design);
            assert_eq!((bitmap.size - card) % 2, UVec2::ZERO, "one is off centre");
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
