//! Pictures that a game carries with it.

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;

/// A PNG file as an image, for `Assets<Image>`. With `include_bytes!`, the program needs no file
/// beside it.
///
/// # Errors
/// If it is not a PNG file.
pub fn image_from_png(png: &[u8]) -> Result<Image, TextureError> {
    let (kind, usage) = (ImageType::Extension("png"), RenderAssetUsages::default());
    Image::from_buffer(png, kind, CompressedImageFormats::NONE, true, ImageSampler::Default, usage)
}
