//! A picture of the player's, for the backs or the cloth.

use std::io::Cursor;

use glam::UVec2;
use image::codecs::png::{PngDecoder, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, RgbImage, RgbaImage};
use parlour_platform::text::brief;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::bitmap::Bitmap;
use crate::checksum::checksum;

/// The most bytes that a picture's file may have.
pub(crate) const LARGEST_PHOTO: u64 = 32 << 20;
/// A little more than a telephone's camera makes.
const MOST_PIXELS: u64 = 52_000_000;
/// A picture is kept with no more pixels than this along a side.
const KEPT_SIDE: u32 = 1920;

/// Why a picture cannot be used. It is worded to follow the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PhotoError {
    #[error("is not a PNG, JPEG or WebP picture")]
    Kind,
    #[error("has more than the limit of {} million pixels", MOST_PIXELS / 1_000_000)]
    TooLarge,
    #[error("is damaged: {0}")]
    Damaged(String),
}

fn damaged(error: impl ToString) -> PhotoError {
    PhotoError::Damaged(brief(error.to_string().trim().trim_matches('"')))
}

/// A player's picture: opaque, the right way up, and no larger than a table needs.
pub struct Photo {
    bitmap: Bitmap,
    checksum: u32,
}

impl Photo {
    /// Reads what [`prepare`] wrote.
    pub(crate) fn from_png(png: &[u8]) -> Option<Photo> {
        let size = PngDecoder::new(Cursor::new(png)).ok()?.dimensions();
        let bitmap = Bitmap::from_png(Some(png).filter(|_| size.0.max(size.1) <= KEPT_SIDE)?)?;
        Some(Photo { bitmap, checksum: checksum(png) })
    }

    /// Its pixels.
    pub fn bitmap(&self) -> &Bitmap {
        &self.bitmap
    }
}

impl PartialEq for Photo {
    fn eq(&self, other: &Photo) -> bool {
        self.checksum == other.checksum
    }
}

/// Turns a picture as a camera or a painter saved it into the PNG that Parlour keeps.
pub(crate) fn prepare(file: &[u8]) -> Result<Vec<u8>, PhotoError> {
    let (mut picture, exif) = match image::guess_format(file) {
        Ok(ImageFormat::Png) => png(file)?,
        Ok(ImageFormat::Jpeg) => jpeg(file)?,
        Ok(ImageFormat::WebP) => webp(file)?,
        _ => return Err(PhotoError::Kind),
    };
    if picture.width().max(picture.height()) > KEPT_SIDE {
        picture = picture.thumbnail(KEPT_SIDE, KEPT_SIDE);
    }
    // A camera stores its pixels as the sensor lay, and says apart which way is up.
    let orientation = exif.and_then(|exif| Orientation::from_exif_chunk(&exif));
    picture.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    let picture = Bitmap::from_image(picture.into_rgba8());
    let flat = picture.over(Bitmap::from_fn(picture.size, |_| [255; 4]));
    let rgb = flat.rgba.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let (UVec2 { x: width, y: height }, mut png) = (flat.size, Vec::new());
    let flat = RgbImage::from_raw(width, height, rgb).ok_or(PhotoError::Kind)?;
    flat.write_with_encoder(PngEncoder::new(&mut png)).map_err(damaged)?;
    Ok(png)
}

/// A picture and its Exif data.
type Decoded = Result<(DynamicImage, Option<Vec<u8>>), PhotoError>;

fn check_size((width, height): (u32, u32)) -> Result<(u32, u32), PhotoError> {
    let fits = u64::from(width) * u64::from(height) <= MOST_PIXELS;
    if fits { Ok((width, height)) } else { Err(PhotoError::TooLarge) }
}

fn png(file: &[u8]) -> Decoded {
    let mut decoder = PngDecoder::new(Cursor::new(file)).map_err(damaged)?;
    check_size(decoder.dimensions())?;
    let exif = decoder.exif_metadata().ok().flatten();
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, exif))
}

fn jpeg(file: &[u8]) -> Decoded {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(Cursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().ok_or(PhotoError::Kind)?;
    let (width, height) = check_size((info.width.into(), info.height.into()))?;
    let pixels = decoder.decode().map_err(damaged)?;
    let picture = RgbImage::from_raw(width, height, pixels).ok_or(PhotoError::Kind)?;
    Ok((picture.into(), decoder.exif().cloned()))
}

fn webp(file: &[u8]) -> Decoded {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).map_err(damaged)?;
    let (width, height) = check_size(decoder.dimensions())?;
    let mut pixels = vec![0; decoder.output_buffer_size().ok_or(PhotoError::TooLarge)?];
    decoder.read_image(&mut pixels).map_err(damaged)?;
    let picture = match decoder.has_alpha() {
        true => RgbaImage::from_raw(width, height, pixels).map(DynamicImage::from),
        false => RgbImage::from_raw(width, height, pixels).map(DynamicImage::from),
    };
    decoder.set_memory_limit(LARGEST_PHOTO as usize);
    Ok((picture.ok_or(PhotoError::Kind)?, decoder.exif_metadata().ok().flatten()))
}
