//! Puts SVG parts together and turns them into pixels.

use bevy::math::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver};

use super::bitmap::Bitmap;

/// A card's size in the units of the drawings.
pub(super) const CARD: Vec2 = Vec2::new(250.0, 350.0);
/// The radius of a card's corners, in the same units.
pub(super) const CORNER: f32 = 17.0;
/// Transparent pixels on each side of a card.
pub(super) const MARGIN: u32 = 2;

macro_rules! asset {
    ($path:literal) => {
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/", $path)
    };
}

pub(super) const SUITS: &str = include_str!(asset!("cards/suits.svg"));
pub(super) const BACKS: &str = include_str!(asset!("cards/backs.svg"));
pub(super) const MARKS: &str = include_str!(asset!("cards/marks.svg"));
pub(super) const FIGURES: [&str; 3] = [
    include_str!(asset!("cards/heads.svg")),
    include_str!(asset!("cards/costumes.svg")),
    include_str!(asset!("cards/courts.svg")),
];
pub(super) const PAINTS: &str = include_str!(asset!("cards/paints.css"));
static INDEX_FONT: &[u8] = include_bytes!(asset!("fonts/RobotoSlab-Bold.otf"));

/// Sets all text in the one face that the pack uses, whatever fonts the system has.
struct IndexFont;

impl FontResolver for IndexFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(INDEX_FONT, 0))
    }
}

/// SVG markup for one card, in card units.
pub(super) struct Drawing {
    card: UVec2,
    markup: String,
}

impl Drawing {
    pub fn new(card: UVec2) -> Drawing {
        Drawing { card, markup: String::new() }
    }

    pub fn add(&mut self, markup: impl AsRef<str>) {
        self.markup.push_str(markup.as_ref());
    }

    /// One pixel, in card units.
    pub fn pixel(&self) -> f32 {
        CARD.x / self.card.x as f32
    }

    /// Adds the card's shape, with an edge that lies inside it and is a whole number of pixels wide.
    pub fn add_shape(&mut self, edge: f32, attributes: &str) {
        let edge = (edge / self.pixel()).round().max(1.0) * self.pixel();
        let Vec2 { x: width, y: height } = (CARD - edge).max(Vec2::ONE);
        let (x, y, radius) = (-width / 2.0, -height / 2.0, (CORNER - edge / 2.0).max(0.0));
        self.add(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" stroke-width="{edge}" {attributes}/>"#
        ));
    }

    pub fn render(&self) -> Bitmap {
        let size = self.card + 2 * MARGIN;
        let (scale, middle) = (self.card.as_vec2() / CARD, size.as_vec2() / 2.0);
        let transform = Transform::from_row(scale.x, 0.0, 0.0, scale.y, middle.x, middle.y);
        rasterise(&self.markup, size, transform)
    }
}

/// Draws markup that this module's callers wrote, and so know to be well formed.
pub(super) fn rasterise(markup: &str, size: UVec2, transform: Transform) -> Bitmap {
    let document =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">{markup}</svg>"#);
    let resolvers = usvg::Resolvers { font: &IndexFont, ..Default::default() };
    let tree = usvg::Tree::from_str(&document, &usvg::Options::default(), &resolvers)
        .expect("the pack's SVG is well formed");
    let mut pixmap = Pixmap::new(size.x, size.y).expect("pictures have a width and a height");
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Bitmap { size, rgba: pixmap.take_demultiplied() }
}

/// A rank as an index spells it, with its capitals 50 units high and centred on the origin.
pub(super) fn rank_text(rank: u8) -> String {
    // Wide ranks are narrowed to the column that a sideways fan leaves in view.
    let (text, width, spacing) = match rank {
        1 => ("A".to_owned(), 0.96, 0.0),
        10 => ("10".to_owned(), 0.84, -5.0),
        11 => ("J".to_owned(), 1.0, 0.0),
        12 => ("Q".to_owned(), 1.0, 0.0),
        13 => ("K".to_owned(), 0.92, 0.0),
        _ => (rank.to_string(), 1.05, 0.0),
    };
    format!(
        r#"<text y="25" font-size="70" text-anchor="middle" letter-spacing="{spacing}" transform="scale({width} 1)">{text}</text>"#
    )
}
