//! Decks that are refused, each with its reason and with nothing kept.

use base64::Engine;
use glam::UVec2;
use parlour_dark::{Face, Suit};
use parlour_platform::files;

use super::home::{Home, ace, art, cards, kpat_id, middle, svg, zipped};
use crate::{Bitmap, Picture};

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, reason: &str) {
    let home = Home::new();
    let Err(message) = home.add(file) else { panic!("it was taken") };
    assert!(message.starts_with("“deck.svg” ") && message.contains(reason), "{message}");
    assert!(home.collection.decks().is_empty() && files::list(&home.store.cache_dir()).is_empty());
}

/// Parts from `p0` up, each of which is made from the one before.
fn chain(count: u32, part: impl Fn(u32, u32) -> String) -> String {
    (1..=count).map(|number| part(number, number - 1)).collect()
}

#[test]
fn a_damaged_file() {
    let whole = svg(&cards(kpat_id, 140));
    assert_refused("", "it is not SVG");
    assert_refused("<html><body/></html>", "it is not SVG");
    assert_refused([0x89, b'P', b'N', b'G', 0, 0xff], "it is not SVG");
    assert_refused(&whole[..whole.len() - "</svg>".len()], "it stops before its end");
    assert_refused(whole.replacen("</g>", "</h>", 1), "is damaged: expected 'g' tag");
    let zip = zipped(whole.as_bytes());
    assert_refused(&zip[..zip.len() / 2], "cannot be unzipped");
}

#[test]
fn a_drawing_that_is_no_deck() {
    assert_refused(svg(r#"<rect id="back" width="9" height="9"/>"#), "has no cards");
    assert_refused(svg(r#"<g id="1_club"/>"#), "has no cards");
    assert_refused(svg(r#"<rect id="1_club" width="10" height="25"/>"#), "twice as long");
}

#[test]
fn a_file_that_is_large_or_swells() {
    assert_refused(vec![b' '; (32 << 20) + 1], "larger than the limit of 32 MB");
    assert_refused(zipped(&vec![b' '; 49 << 20]), "limit of 48 MB");
    let with_entities = |entities: &str, uses: &str| {
        format!("<!DOCTYPE svg [{entities}]>{}", ace("", &format!("<desc>{uses}</desc>")))
    };
    let long = format!(r#"<!ENTITY a "{}">"#, "a".repeat(100_000));
    assert_refused(with_entities(&long, &"&a;".repeat(1000)), "limit of 48 MB");
    assert_refused(with_entities(r#"<!ENTITY a "a"><!ENTITY b "&a;&a;">"#, "&b;"), "plain text");
    assert_refused(ace(&"<g/>".repeat(400_001), ""), "too many elements");
    assert_refused(
        ace("", &format!("<g {}/>", chain(600, |n, _| format!("a{n}='' ")))),
        "attributes",
    );
    let rules = chain(10_000, |number, _| format!(".c{number}{{fill:red}}"));
    assert_refused(
        ace(&format!("<style>{rules}</style>"), &"<g/>".repeat(10_000)),
        "rules of style",
    );
}

#[test]
fn parts_that_multiply() {
    let doubling =
        chain(25, |n, m| format!(r##"<g id="p{n}"><use href="#p{m}"/><use href="#p{m}"/></g>"##));
    assert_refused(ace(&format!(r#"<g id="p0"/>{doubling}"#), ""), "limit of 256 MB");
    let path = format!(r#"<path id="p" d="M0 0{}"/>"#, "h1v1".repeat(100_000));
    assert_refused(ace(&path, &r##"<use href="#p"/>"##.repeat(1000)), "limit of 256 MB");
}

#[test]
fn parts_too_deep_or_in_a_circle() {
    assert_refused(ace("", &("<g>".repeat(50_000) + &"</g>".repeat(50_000))), "64 deep");
    let masks = chain(5000, |n, m| format!(r#"<mask id="p{n}" mask="url(#p{m})"/>"#));
    assert_refused(ace(&masks, r#"<g mask="url(#p5000)"/>"#), "64 deep");
    let clips = chain(200, |n, _| format!(r#"<clipPath id="p{n}"/>"#));
    let rules = chain(200, |n, m| format!("#p{n}{{clip-path:url(#p{m})}}"));
    assert_refused(ace(&format!("<style>{rules}</style>{clips}"), ""), "64 deep");
    assert_refused(ace("", r##"<use href="#1_club"/>"##), "contains itself");
}

#[test]
fn a_drawing_that_is_too_much_work() {
    let filtered = |steps: &str| {
        let filter = format!(r#"<filter id="f">{steps}</filter>"#);
        ace(&filter, r#"<rect width="100" height="140" filter="url(#f)"/>"#)
    };
    assert!(Home::new().add(filtered(r#"<feGaussianBlur stdDeviation="2"/>"#)).is_ok());
    assert_refused(filtered(&r#"<feGaussianBlur stdDeviation="2"/>"#.repeat(200)), "too long");
    assert_refused(filtered(r#"<feTurbulence baseFrequency=".1" numOctaves="99"/>"#), "too long");
    assert_refused(ace("", &r#"<rect width="100" height="140"/>"#.repeat(5000)), "too long");
    let dashed = r##"<path d="M0 0H100" stroke="#000" stroke-dasharray=".00001"/>"##;
    assert_refused(ace("", dashed), "too long");
    let slow = r#"<rect width="100" height="140"/>"#.repeat(1000);
    let each = cards(kpat_id, 140).replace("</g>", r##"<use href="#slow"/></g>"##);
    assert_refused(svg(&format!(r#"<defs><g id="slow">{slow}</g></defs>{each}"#)), "too long");
}

#[test]
fn a_picture_that_would_fill_the_memory() {
    let tile = r#"<pattern id="p" width="9000" height="9000" patternUnits="userSpaceOnUse"><rect width="1" height="1"/></pattern>"#;
    assert_refused(
        ace(tile, r#"<rect width="9" height="9" fill="url(#p)"/>"#),
        "16 million pixels",
    );
    let mut png = Bitmap::from_fn(UVec2::ONE, |_| [0; 4]).to_png();
    png[16..24].copy_from_slice(&[0, 0, 0x40, 0, 0, 0, 0x40, 0]);
    let data = base64::prelude::BASE64_STANDARD.encode(png);
    let image = format!(r#"<image width="9" height="9" href="data:image/png;base64,{data}"/>"#);
    assert_refused(ace("", &image), "16 million pixels");
}

#[test]
fn a_card_that_needs_another_file() {
    let image = |address: &str| format!(r#"<image width="100" height="140" href="{address}"/>"#);
    assert_refused(ace("", &image("art/ace.png")), r#"needs "art/ace.png""#);
    assert_refused(ace("", r#"<use href="pips.svg#club"/>"#), r#"needs "pips.svg#club""#);
    assert_refused(ace("", &image("data:image/svg+xml;base64,AAAA")), r#"kind "image/svg+xml""#);
}

/// Outside the cards, such as a sketch that the artist traced, a link is harmless and is let be.
#[test]
fn no_other_file_is_read() {
    let home = Home::new();
    let green = home.write("green.png", Bitmap::from_fn(UVec2::ONE, |_| [0, 255, 0, 255]).to_png());
    let words = home.write("colour.txt", "#0f0");
    let sketch = format!(
        r#"<image id="sketch" width="100" height="140" href="{}"/></svg>"#,
        green.display()
    );
    let deck = home.add(ace("", "").replace("</svg>", &sketch)).unwrap();
    assert_eq!(middle(&art(deck), Picture::Face(Face::new(1, Suit::Clubs))), [255; 4]);
    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY c SYSTEM "{}">]>"#, words.display());
    assert_refused(entity + &ace("", r#"<rect width="99" height="99" fill="&c;"/>"#), "is damaged");
}

#[test]
fn markers_are_not_drawn() {
    let marker = r#"<marker id="m" overflow="visible"><rect width="90" height="90"/></marker>"#;
    let line = r#"<path d="M5 5H6" style="marker-start:url(#m)!important"/>"#;
    let art = art(Home::new().add(ace(marker, line)).unwrap());
    assert_eq!(middle(&art, Picture::Face(Face::new(1, Suit::Clubs))), [255; 4]);
}
