//! The pack and the cloth, drawn at whatever size they are shown.
//!
//! The drawings are the SVG parts in `assets/cards`, on a card of 250 by 350 units whose middle is
//! the origin. Everything here is a pure function that any thread may call.

mod cloth;
mod face;
mod halo;
mod placeholder;
mod style;
mod svg;
#[cfg(test)]
mod tests;
mod thumbnail;

use bevy::math::UVec2;
use parlour_dark::Face;

pub use cloth::felt;
use halo::Halo;
pub use placeholder::Placeholder;
pub use style::{Back, Felt, Inks, Style};
pub use thumbnail::thumbnail;

/// Pixels in sRGB with straight alpha, top row first.
#[derive(Clone, PartialEq, Eq)]
pub struct Bitmap {
    /// The width and height.
    pub size: UVec2,
    /// Four bytes a pixel.
    pub rgba: Vec<u8>,
}

impl Bitmap {
    fn from_fn(size: UVec2, pixel: impl Fn(UVec2) -> [u8; 4]) -> Bitmap {
        let mut rgba = Vec::with_capacity(4 * size.element_product() as usize);
        for y in 0..size.y {
            for x in 0..size.x {
                rgba.extend_from_slice(&pixel(UVec2::new(x, y)));
            }
        }
        Bitmap { size, rgba }
    }

    /// Lays it in the middle of a larger bitmap that is black wherever it is not clear.
    pub fn over_shadow(&self, mut shadow: Bitmap) -> Bitmap {
        let margin = (shadow.size - self.size) / 2;
        let rows = shadow.rgba.as_chunks_mut::<4>().0.chunks_mut(shadow.size.x as usize);
        let own_rows = self.rgba.as_chunks::<4>().0.chunks(self.size.x as usize);
        for (row, own_row) in rows.skip(margin.y as usize).zip(own_rows) {
            for (below, &above) in row[margin.x as usize..].iter_mut().zip(own_row) {
                let cover = u32::from(above[3]);
                let alpha = cover + u32::from(below[3]) * (255 - cover) / 255;
                *below = above.map(|channel| (u32::from(channel) * cover / alpha.max(1)) as u8);
                below[3] = alpha as u8;
            }
        }
        shadow
    }
}

/// Something of a card's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// A card that lies face up.
    Face(Face),
    /// A card that lies face down.
    Back,
    /// The mark on the cloth where a pile is empty.
    Placeholder(Placeholder),
    /// A number printed on the cloth.
    Numeral(u8),
    /// The tight shadow of a card at rest.
    Shadow,
    /// The wide shadow of a card in the air.
    LiftedShadow,
    /// A white halo outside the card's edge, to be tinted.
    Glow,
    /// A crisp white ring round the card, to be tinted.
    Outline,
    /// The card's shape in white, to be tinted.
    Veil,
}

/// Draws a picture for cards of `card` pixels.
///
/// The bitmap shares the card's centre but is larger: its transparent margin holds any blur, and
/// lets the sampler smooth the edges of a rotated card.
pub fn render(picture: Picture, style: Style, card: UVec2) -> Bitmap {
    let card = card.max(UVec2::ONE);
    match picture {
        Picture::Face(face) => face::front(face, style, card).render(),
        Picture::Back => face::back(style, card).render(),
        Picture::Placeholder(placeholder) => placeholder.drawing(style, card).render(),
        Picture::Numeral(number) => placeholder::numeral(number, style, card).render(),
        Picture::Shadow => Halo::Shadow.render(card),
        Picture::LiftedShadow => Halo::LiftedShadow.render(card),
        Picture::Glow => Halo::Glow.render(card),
        Picture::Outline => Halo::Outline.render(card),
        Picture::Veil => Halo::Veil.render(card),
    }
}
