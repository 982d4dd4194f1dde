//! Shadows and highlights. Each is a function of the distance to the card's edge, which is far
//! quicker than blurring.

use glam::{UVec2, Vec2};

use crate::bitmap::Bitmap;
use crate::shape::CardShape;
use crate::svg::MARGIN;

#[derive(Clone, Copy)]
pub(crate) enum Halo {
    Shadow,
    LiftedShadow,
    Glow,
    Outline,
    Veil,
}

impl Halo {
    pub fn render(self, card: UVec2, shape: CardShape) -> Bitmap {
        let width = card.x as f32;
        // The shade, then how far the halo reaches and how far it drops, in card widths.
        let (shade, reach, drop) = match self {
            Halo::Shadow => (0, 0.04, 0.01),
            Halo::LiftedShadow => (0, 0.13, 0.0),
            Halo::Glow => (255, 0.09, 0.0),
            Halo::Outline => (255, 0.035, 0.0),
            Halo::Veil => (255, 0.0, 0.0),
        };
        let (reach, drop) = ((reach * width).round().max(2.0), drop * width);
        let size = card + 2 * ((reach + drop).ceil() as u32 + MARGIN);
        let middle = size.as_vec2() / 2.0 + Vec2::Y * drop;
        let radius = shape.corner * width;
        let straight = card.as_vec2() / 2.0 - radius;
        Bitmap::from_fn(size, |pixel| {
            let beyond = (pixel.as_vec2() + 0.5 - middle).abs() - straight;
            let distance = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius;
            [shade, shade, shade, (self.alpha(distance, reach) * 255.0).round() as u8]
        })
    }

    /// The opacity at a distance in pixels from the card's edge, negative inside.
    fn alpha(self, distance: f32, reach: f32) -> f32 {
        let within = |edge: f32| (edge - distance + 0.5).clamp(0.0, 1.0);
        let fade = |from: f32| {
            let left = ((reach - distance) / (reach - from)).clamp(0.0, 1.0);
            left * left * (3.0 - 2.0 * left)
        };
        match self {
            Halo::Shadow => 0.7 * fade(-reach),
            Halo::LiftedShadow => 0.65 * fade(-reach),
            Halo::Glow => fade(0.0).powi(2) * (1.0 - within(-1.0)),
            Halo::Outline => within(reach) * (1.0 - within(-1.0)),
            Halo::Veil => within(0.0),
        }
    }
}
