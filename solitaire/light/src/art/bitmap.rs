//! Pixels.

use bevy::math::UVec2;

/// Pixels in sRGB with straight alpha, top row first.
#[derive(Clone, PartialEq, Eq)]
pub struct Bitmap {
    /// The width and height.
    pub size: UVec2,
    /// Four bytes a pixel.
    pub rgba: Vec<u8>,
}

impl Bitmap {
    pub(super) fn from_fn(size: UVec2, pixel: impl Fn(UVec2) -> [u8; 4]) -> Bitmap {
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
