//! A small picture of a table, for choosing a game.

use glam::{UVec2, Vec2};
use parlour_dark::Card;
use resvg::tiny_skia::Transform;

use crate::bitmap::Bitmap;
use crate::faces::inks::Hue;
use crate::style::{Felt, Style};
use crate::{assets, svg};

const SPACE: &str =
    r##"<use href="#card" fill-opacity=".15" stroke="#fff" stroke-opacity=".35"/>"##;

/// A table on its cloth, with each card reduced to its suit. Things are laid on it from the lowest
/// to the highest, each by its middle and its clockwise turn in degrees.
pub struct Miniature {
    cloth: Vec2,
    scale: f32,
    markup: String,
}

impl Miniature {
    /// A bare cloth of a size, for cards of a width in the same units.
    pub fn new(felt: Felt, cloth: Vec2, card_width: f32) -> Miniature {
        let [red, green, blue] = felt.colour();
        let markup = format!(
            r#"{}<defs><rect id="card" x="-125" y="-175" width="250" height="350" rx="26" stroke-width="12"/></defs>
               <rect width="{}" height="{}" fill="rgb({red},{green},{blue})"/>"#,
            assets::SUITS,
            cloth.x,
            cloth.y
        );
        Miniature { cloth, scale: card_width / svg::CARD.x, markup }
    }

    /// Marks an empty pile.
    pub fn add_space(&mut self, middle: Vec2, degrees: f32) {
        self.add(SPACE, middle, degrees);
    }

    /// Lays a card. Only one that is on top shows its suit.
    pub fn add_card(&mut self, card: Card, on_top: bool, middle: Vec2, degrees: f32) {
        let paper = r##"<use href="#card" fill="#fefdf9" stroke="#77756f"/>"##;
        let picture = match card.face().suit().filter(|_| on_top) {
            _ if !card.is_face_up() => r##"<use href="#card" fill="#2f5cb8" stroke="#dfe6f5"/>"##,
            Some(suit) => {
                let (shape, style) = (suit.name(), Style::default());
                let ink = Hue::of(card.face(), style).ink(style);
                &format!(r##"{paper}<use href="#{shape}" fill="{ink}" transform="scale(1.6)"/>"##)
            }
            None => paper,
        };
        self.add(picture, middle, degrees);
    }

    fn add(&mut self, picture: &str, Vec2 { x, y }: Vec2, degrees: f32) {
        let scale = self.scale;
        self.markup += &format!(
            r#"<g transform="translate({x} {y}) rotate({degrees}) scale({scale})">{picture}</g>"#
        );
    }

    /// Draws the whole cloth on so many pixels.
    pub fn render(&self, size: UVec2) -> Bitmap {
        let scale = size.as_vec2() / self.cloth;
        svg::rasterise(&self.markup, size, Transform::from_scale(scale.x, scale.y))
    }
}
