//! The games' pictures, decoded off the main thread when their tiles first show.

use std::collections::hash_map::{Entry, HashMap};
use std::sync::{Arc, Mutex, OnceLock};

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use parlour_host::egui::{ColorImage, TextureHandle, TextureOptions};
use parlour_host::launcher::Registry;
use parlour_host::prelude::*;

/// egui has no mipmaps, so each picture is kept at these widths at most.
const WIDTHS: [u32; 2] = [480, 1440];

pub fn plugin(app: &mut App) {
    app.init_resource::<TilePictures>()
        .add_systems(Update, follow_games.run_if(resource_changed::<Registry>));
}

#[derive(Resource, Default)]
pub struct TilePictures(HashMap<GameId, TilePicture>);

struct TilePicture {
    png: Arc<[u8]>,
    /// At each of [`WIDTHS`], once it is decoded.
    textures: Arc<OnceLock<[TextureHandle; 2]>>,
    /// Does that, unless it has been begun.
    decode: Mutex<Option<Box<dyn FnOnce() + Send>>>,
}

impl TilePictures {
    /// The picture that suits a width in pixels.
    pub fn get(&self, id: GameId, width: f32) -> Option<&TextureHandle> {
        let picture = self.0.get(&id)?;
        if let Some(decode) = picture.decode.lock().ok()?.take() {
            AsyncComputeTaskPool::get().spawn(async { decode() }).detach();
        }
        let [small, large] = picture.textures.get()?;
        Some(if width <= WIDTHS[0] as f32 { small } else { large })
    }
}

fn follow_games(
    mut pictures: ResMut<TilePictures>,
    games: Res<Registry>,
    gui: Gui,
    notices: Res<Notices>,
    frames: Res<Frames>,
) {
    let wanted = |id| games.find(id).and_then(|game| game.picture.as_ref());
    pictures.0.retain(|&id, picture| wanted(id) == Some(&picture.png));
    for (id, png) in games.iter().filter_map(|game| Some((game.id, game.picture.clone()?))) {
        let Entry::Vacant(place) = pictures.0.entry(id) else { continue };
        let (textures, bytes) = (Arc::new(OnceLock::new()), png.clone());
        let shown = textures.clone();
        let (ctx, notices, frames) = (gui.ctx(), notices.clone(), frames.clone());
        let task = move || match decode(&bytes) {
            Ok(sizes) => {
                let load = |image| ctx.load_texture(id.as_str(), image, TextureOptions::LINEAR);
                textures.get_or_init(|| sizes.map(load));
                frames.wake();
            }
            Err(error) => {
                notices.warn(format!("The picture of \"{id}\" is not a PNG file: {error}"))
            }
        };
        place.insert(TilePicture {
            png,
            textures: shown,
            decode: Mutex::new(Some(Box::new(task))),
        });
    }
}

fn decode(png: &[u8]) -> Result<[ColorImage; 2], Box<dyn std::error::Error>> {
    let image = image_from_png(png)?.try_into_dynamic()?;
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
