//! A screenshot.

/// The window's pixels, as red, green and blue.
#[derive(Clone, PartialEq)]
pub struct Shot {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Shot {
    /// The top left of Xvfb's frame buffer, which is an XWD file with 32 bits a pixel.
    pub(super) fn from_frame_buffer(xwd: &[u8], width: usize, height: usize) -> Self {
        let header = |field: usize| u32::from_be_bytes(xwd.as_chunks().0[field]) as usize;
        let (header_size, row_size, colours) = (header(0), header(12), header(19));
        let rows = xwd[header_size + 12 * colours..].chunks(row_size).take(height);
        let pixels = rows.flat_map(|row| &row.as_chunks().0[..width]);
        Self { width, pixels: pixels.map(|&[blue, green, red, _]| [red, green, blue]).collect() }
    }

    pub fn pixel(&self, x: i32, y: i32) -> [u8; 3] {
        self.pixels[y as usize * self.width + x as usize]
    }

    /// The share of pixels that pass a test, from 0 to 1.
    pub fn share(&self, test: impl Fn([u8; 3]) -> bool) -> f32 {
        self.pixels.iter().filter(|&&pixel| test(pixel)).count() as f32 / self.pixels.len() as f32
    }

    /// The share of pixels that differ from another screenshot's, from 0 to 1.
    pub fn difference(&self, other: &Self) -> f32 {
        let differing = self.pixels.iter().zip(&other.pixels).filter(|(one, other)| one != other);
        differing.count() as f32 / self.pixels.len() as f32
    }

    /// As a PPM file.
    pub(super) fn to_ppm(&self) -> Vec<u8> {
        let header = format!("P6 {} {} 255\n", self.width, self.pixels.len() / self.width);
        [header.as_bytes(), self.pixels.as_flattened()].concat()
    }
}
