//! Decks that can be used.

use base64::Engine;
use glam::UVec2;
use parlour_dark::{Colour, Face, Suit};
use parlour_platform::files;

use super::home::{Home, ace, art, cards, colour_of, kpat_id, middle, size, svg, zipped};
use crate::svg::MARGIN;
use crate::{Bitmap, CardArt, Collection, DeckFile, DrawnDeck, Indices, Picture};

fn assert_whole(deck: DrawnDeck) {
    assert_eq!(deck.lacking(), 0);
    let art = art(deck);
    for face in Face::all().take(52) {
        assert_eq!(middle(&art, Picture::Face(face)), colour_of(face), "{face}");
    }
}

#[test]
fn both_programs_ids_are_read_zipped_or_not() {
    let home = Home::new();
    assert_whole(home.add(svg(&cards(kpat_id, 140))).unwrap());
    let aisleriot = svg(&cards(|rank, suit| format!("{suit}_{rank}"), 140));
    assert_whole(home.add(zipped(aisleriot.as_bytes())).unwrap());
}

#[test]
fn cards_are_found_in_a_scaled_layer_and_among_the_definitions() {
    let (home, cards) = (Home::new(), cards(kpat_id, 140));
    let layer = format!(r#"<g transform="matrix(.5 0 0 .5 -70 900)">{cards}</g>"#);
    assert_whole(home.add(svg(&layer)).unwrap());
    assert_whole(home.add(svg(&format!("<defs>{cards}</defs>"))).unwrap());
}

#[test]
fn a_deck_is_read_as_editors_save_it() {
    let (home, text) =
        (Home::new(), ace("<title>Bob’s</title>", r#"<rect width="99" height="99" fill="RED"/>"#));
    let plain = text.replace("RED", "#f00");
    let utf16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = plain.split('’').map(str::as_bytes).collect::<Vec<_>>().join(&0x92);
    let illustrator =
        r##"<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY st0 "#f00">]>"##;
    let illustrator =
        format!("\u{feff}<?xml version=\"1.0\"?>\r\n{illustrator}{}", text.replace("RED", "&st0;"));
    for file in [utf16, windows, illustrator.into_bytes()] {
        let art = art(home.add(file).unwrap());
        assert_eq!(middle(&art, Picture::Face(Face::new(1, Suit::Clubs))), [255, 0, 0, 255]);
    }
}

#[test]
fn an_embedded_picture_is_drawn() {
    let png = Bitmap::from_fn(UVec2::splat(4), |_| [0, 200, 0, 255]).to_png();
    let data = base64::prelude::BASE64_STANDARD.encode(png);
    let image = format!(r#"<image width="100" height="100" href="data:image/png;base64,{data}"/>"#);
    let art = art(Home::new().add(ace("", &image)).unwrap());
    assert_eq!(middle(&art, Picture::Face(Face::new(1, Suit::Clubs))), [0, 200, 0, 255]);
}

#[test]
fn a_deck_keeps_its_proportions_and_tells_where_its_index_ends() {
    for height in [120, 156, 190] {
        let shape = Home::new().add(svg(&cards(kpat_id, height))).unwrap().shape();
        assert_eq!(shape.height, height as f32 / 100.0);
        assert!((shape.corner - 0.06).abs() < 0.01, "{shape:?}");
        assert!(
            (0.40..0.43).contains(&shape.strip.unwrap()) && shape.rank_on_the_left,
            "{shape:?}"
        );
    }
}

#[test]
fn a_shadow_round_a_card_is_no_part_of_it() {
    let shadow = r#"<rect x="-20" y="-5" width="140" height="150" opacity=".2"/>"#;
    assert!((Home::new().add(ace("", shadow)).unwrap().shape().height - 1.4).abs() < 0.02);
}

#[test]
fn a_wide_card_of_another_shape_is_put_on_a_plain_one() {
    let tabbed = r##"<path id="1_club" fill="#00f" d="M0 0H25V30H100V70H0Z"/>"##;
    let art = art(Home::new().add(svg(tabbed)).unwrap());
    assert!((0.70..0.74).contains(&art.shape().height), "{:?}", art.shape());
    let card = art.render(Picture::Face(Face::new(1, Suit::Clubs)), size(&art));
    assert_eq!(card.pixel(UVec2::new(14, 14)), [0, 0, 255, 255]);
    assert!(card.pixel(UVec2::new(80, 14)).iter().all(|&channel| channel > 240));
}

#[test]
fn what_a_deck_lacks_comes_from_ours() {
    let queen = Face::new(12, Suit::Hearts);
    let text = svg(&cards(kpat_id, 140).replace("queen_heart", "something else"));
    let deck = Home::new().add(text).unwrap();
    assert_eq!((deck.lacking(), deck.has_back()), (1, false));
    let art = art(deck);
    let faces = [queen, Face::JOKER, Face::resolved_joker(3, Colour::Red)].map(Picture::Face);
    for picture in faces.into_iter().chain([Picture::Back, Picture::Labelled(queen)]) {
        let inside = |art: &CardArt| {
            art.render(picture, UVec2::new(100, 140)).cropped(UVec2::splat(10), UVec2::new(84, 124))
        };
        assert!(inside(&art) == inside(&CardArt::default()), "{picture:?}");
    }
}

#[test]
fn a_decks_own_back_and_joker_are_used() {
    let more = r##"<rect id="back" width="100" height="140" fill="#0f0"/>
        <rect id="joker_black" width="100" height="140" fill="#ff0"/>"##;
    let mut art = art(Home::new().add(svg(&(cards(kpat_id, 140) + more))).unwrap());
    assert_eq!(middle(&art, Picture::Back), [0, 255, 0, 255]);
    assert_eq!(middle(&art, Picture::Face(Face::JOKER)), [255, 255, 0, 255]);
    art.back = None;
    assert_ne!(middle(&art, Picture::Back), [0, 255, 0, 255]);
}

#[test]
fn a_label_brings_the_suit_into_a_strip_too_narrow_for_it() {
    let mut art = art(Home::new().add(svg(&cards(kpat_id, 140))).unwrap());
    let strips = |art: &CardArt, picture: fn(Face) -> Picture| {
        let strip = |suit| {
            let card = art.render(picture(Face::new(13, suit)), size(art));
            card.cropped(UVec2::splat(MARGIN), UVec2::new(100, 22)).rgba
        };
        std::collections::HashSet::from(Suit::ALL.map(strip)).len()
    };
    assert_eq!((strips(&art, Picture::Face), strips(&art, Picture::Labelled)), (1, 4));
    let heart = art.render(Picture::Labelled(Face::new(13, Suit::Hearts)), size(&art));
    assert_eq!(heart.pixel(UVec2::new(88, 14) + MARGIN), [255, 0, 0, 255], "the deck's own pip");
    art.style.indices = Indices::LargeAbove;
    assert_eq!(strips(&art, Picture::Labelled), 4);
}

#[test]
fn the_systems_decks_are_listed_by_name_after_the_players() {
    let home = Home::new();
    let kpat = home.write("share/carddecks/svg-x/x.svgz", zipped(ace("", "").as_bytes()));
    home.write(
        "share/carddecks/svg-x/index.desktop",
        "[KDE Backdeck]\r\nName[de]=Nein\r\nName=Zebra\r\n",
    );
    home.write("share/carddecks/svg-x/11.png", "");
    home.write("share/aisleriot/cards/gnome_angelo.svgz", "");
    home.collection.add_deck(&home.write("my Wörter.SVG", ace("", "")), 100).finish().unwrap();
    let decks = home.collection.decks();
    let names: Vec<_> = decks.iter().map(|deck| &deck.name).collect();
    assert_eq!(names, ["My Wörter", "Gnome angelo", "Zebra"]);
    assert_eq!(decks[2].file, DeckFile::System(kpat));
    assert_eq!(home.collection.sample(&decks[2].file).finish().unwrap().shape().height, 1.4);
}

#[test]
fn a_deck_of_the_same_name_replaces_none_and_the_same_deck_is_kept_once() {
    let home = Home::new();
    for text in [ace("", ""), ace("", "<g/>"), ace("", "")] {
        home.add(text).unwrap();
    }
    let decks = home.collection.decks();
    assert_eq!(decks.len(), 2);
    let DeckFile::Added(name) = &decks[0].file else { panic!("{decks:?}") };
    home.collection.remove_deck(name);
    assert_eq!(home.collection.decks(), decks[1..]);
    assert_eq!(files::list(&home.store.cache_dir().join("decks")).len(), 1);
    let gone = home.collection.deck(&decks[0].file, 100).finish();
    assert_eq!(gone.err().unwrap(), "“Deck” is no longer there.");
}

#[test]
fn a_deck_is_drawn_again_only_if_it_must_be_larger_has_changed_or_its_cache_is_damaged() {
    let home = Home::new();
    let file = DeckFile::System(home.write("deck.svg", ace("", "")));
    let load = |collection: &Collection, least_width: Option<u32>| match least_width {
        Some(width) => collection.enlarged(&file, width).finish(),
        None => collection.deck(&file, 200).finish(),
    };
    let is_cached = |width| load(&home.without_jobs(), width).is_ok();
    let draw = |width| load(&home.collection, width).unwrap().width();
    assert!(!is_cached(None));
    assert_eq!(draw(Some(100)), 192);
    assert!(is_cached(None) && is_cached(Some(150)) && !is_cached(Some(160)));
    assert_eq!(draw(Some(2000)), 640);
    assert!(is_cached(Some(100)) && is_cached(Some(2000)));

    home.write("deck.svg", ace("", "<g/>"));
    assert!(!is_cached(None));
    assert_eq!(draw(None), 384);
    let [kept] = &files::list(&home.store.cache_dir().join("decks"))[..] else { panic!() };
    let mut bytes = files::read(kept, u64::MAX).unwrap();
    let half = bytes.len() / 2;
    bytes[half] ^= 1;
    files::write(kept, &bytes).unwrap();
    assert!(!is_cached(None));
    draw(None);
    assert!(is_cached(None));
}
