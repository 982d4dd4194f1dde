//! The games' pictures, decoded off the main thread.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use parlour_host::egui::{ColorImage, TextureHandle, TextureOptions};
use parlour_host::launcher::Registry;
use parlour_host::prelude::*;

/// egui has no mipmaps, so each picture is kept at these widths at most.
const WIDTHS: [u32; 2] = [480, 1440];

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().add_systems(PreStartup, decode_all);
}

/// Each game's picture at each of [`WIDTHS`], once it is decoded.
#[derive(Resource, Default)]
pub struct Pictures(HashMap<GameId, Arc<OnceLock<[TextureHandle; 2]>>>);

impl Pictures {
    /// The picture that suits a width in pixels.
    pub fn get(&self, id: GameId, width: f32) -> Option<&TextureHandle> {
        let [small, large] = self.0.get(&id)?.get()?;
        Some(if width <= WIDTHS[0] as f32 { small } else { large })
    }
}

fn decode_all(
    mut pictures: ResMut<Pictures>,
    games: Res<Registry>,
    gui: Gui,
    notices: Res<Notices>,
) {
    let with_pictures = games.iter().filter_map(|game| Some((game.id, game.picture?)));
    let jobs: Vec<_> = with_pictures
        .map(|(id, png)| (id, png, pictures.0.entry(id).or_default().clone()))
        .collect();
    let (ctx, notices) = (gui.ctx(), notices.clone());
    std::thread::spawn(move || {
        for (id, png, slot) in jobs {
            match decode(png) {
                Ok(sizes) => {
                    let load = |image| ctx.load_texture(id.as_str(), image, TextureOptions::LINEAR);
                    slot.get_or_init(|| sizes.map(load));
                    ctx.request_repaint();
                }
                Err(error) => {
                    notices.warn(format!("The picture of \"{id}\" is not a PNG file: {error}"))
                }
            }
        }
    });
}

fn decode(png: &[u8]) -> Result<[ColorImage; 2], Box<dyn std::error::Error>> {
    let image = Image::from_buffer(
        png,
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        RenderAssetUsages::MAIN_WORLD,
    )?
    .try_into_dynamic()?;
    Ok(WIDTHS.map(|most| {
        let too_large = image.width().max(image.height()) > most;
        let pixels =
            if too_large { image.thumbnail(most, most).into_rgba8() } else { image.to_rgba8() };
        ColorImage::from_rgba_unmultiplied(
            [pixels.width() as usize, pixels.height() as usize],
            &pixels,
        )
    }))
}
