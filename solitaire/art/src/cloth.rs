//! The cloth on the table.

use glam::{UVec2, Vec2};

use crate::bitmap::Bitmap;
use crate::photo::Photo;
use crate::style::Felt;

const LAMP: Vec2 = Vec2::new(0.5, 0.4);

/// An opaque cloth, lit from a little above its middle. Its grain also hides banding.
pub fn felt(felt: Felt, size: UVec2) -> Bitmap {
    let size = size.max(UVec2::ONE);
    let [red, green, blue] = felt.colour().map(f32::from);
    let per_pixel = size.as_vec2().recip();
    Bitmap::from_fn(size, |pixel| {
        let from_lamp = (pixel.as_vec2() * per_pixel - LAMP).length_squared();
        let fibres = noise(pixel.x / 3, pixel.y) + noise(pixel.y / 3, !pixel.x);
        let light = (1.1 - 0.72 * from_lamp) * (1.0 + 0.04 * fibres);
        [(red * light) as u8, (green * light) as u8, (blue * light) as u8, 255]
    })
}

/// As much of a player's picture as has the proportions of `size`, to be stretched to that size.
/// It is dimmed, so that the cards and the marks of empty piles stand out.
pub fn photo_cloth(photo: &Photo, size: UVec2) -> Bitmap {
    let shown = photo.bitmap().cropped_like(size.max(UVec2::ONE));
    let shown =
        if shown.size.x > 2 * size.x { shown.resized(2 * size.max(UVec2::ONE)) } else { shown };
    let per_pixel = shown.size.as_vec2().recip();
    Bitmap::from_fn(shown.size, |pixel| {
        let [red, green, blue, _] = shown.pixel(pixel).map(f32::from);
        let from_lamp = (pixel.as_vec2() * per_pixel - LAMP).length_squared();
        let light = (0.85 - 0.4 * from_lamp) * (1.0 - (red + green + blue) / 2400.0);
        [(red * light) as u8, (green * light) as u8, (blue * light) as u8, 255]
    })
}

/// A value from -0.5 to 0.5 that looks unrelated to its neighbours'.
fn noise(x: u32, y: u32) -> f32 {
    let mixed = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae3d);
    (mixed >> 16) as f32 / 65536.0 - 0.5
}
