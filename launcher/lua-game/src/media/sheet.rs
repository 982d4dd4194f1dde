//! PNG files as sprites.

use std::io::Cursor;

use png::{Decoder, Transformations};

/// What every graphics device that Parlour runs on can hold.
const LARGEST_SIDE: u32 = 2048;

/// A picture, cut into one frame or several.
#[derive(Clone, Debug, PartialEq)]
pub struct SpriteSheet {
    /// Its width and height in pixels.
    pub size: [u32; 2],
    /// Red, green, blue and opacity, row by row from the top.
    pub pixels: Vec<u8>,
    /// The width and height of one frame. Frames go along each row in turn.
    pub frame: [u32; 2],
}

impl SpriteSheet {
    /// Reads a PNG file, and takes its pixels from `room`. An error's words follow the file's name.
    pub(crate) fn decode(png: &[u8], room: &mut u32) -> Result<Self, String> {
        let damaged = |_| "is damaged, or is not a PNG file".to_owned();
        let mut decoder = Decoder::new(Cursor::new(png));
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if width.max(height) > LARGEST_SIDE {
            return Err(format!(
                "is {width} by {height} pixels; the limit is {LARGEST_SIDE} a side"
            ));
        }
        let too_many = "takes the game's pictures past their limit of 16 million pixels";
        *room = room.checked_sub(width * height).ok_or(too_many)?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let samples_per_pixel =
            reader.next_frame(&mut samples).map_err(damaged)?.color_type.samples();
        let widen = |pixel: &[u8]| match *pixel {
            [grey] => [grey, grey, grey, 255],
            [grey, opacity] => [grey, grey, grey, opacity],
            [red, green, blue] => [red, green, blue, 255],
            _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
        };
        let pixels = samples.chunks_exact(samples_per_pixel).flat_map(widen).collect();
        Ok(Self { size: [width, height], pixels, frame: [width, height] })
    }

    pub(crate) fn frames(&self) -> u32 {
        (self.size[0] / self.frame[0]) * (self.size[1] / self.frame[1])
    }

    /// The top left pixel of a frame, counted from 0.
    pub fn corner(&self, frame: u32) -> [u32; 2] {
        let columns = self.size[0] / self.frame[0];
        [frame % columns * self.frame[0], frame / columns * self.frame[1]]
    }
}
