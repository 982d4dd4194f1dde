//! The art as textures, drawn in the background at the size shown. Until a picture has been drawn
//! anew, its old texture is stretched.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use parlour_art::{Bitmap, CardArt, Felt, Photo, Picture, felt, photo_cloth};
use parlour_host::{Frames, Pending};

use crate::layout::Viewport;
use crate::time_slice::time_slice;

/// The cloth has no detail that is worth more pixels than this.
const LARGEST_CLOTH: UVec2 = UVec2::new(2560, 1600);

/// How the cards are printed, and their size.
#[derive(Clone, PartialEq)]
pub struct Print {
    pub art: CardArt,
    pub card: UVec2,
}

#[derive(Clone, PartialEq)]
pub enum Cloth {
    Felt(Felt),
    Photo(Arc<Photo>),
}

pub struct Texture {
    pub image: Handle<Image>,
    pub size: Vec2,
    pub print: Print,
}

#[derive(Resource, Default)]
pub struct Pictures {
    textures: HashMap<Picture, Texture>,
    printing: Option<Pending<(Print, Vec<(Picture, Bitmap)>)>>,
    cloth: Option<Handle<Image>>,
    /// The cloth that is shown, or is on its way.
    woven: Option<(Cloth, UVec2)>,
    weaving: Option<Pending<Bitmap>>,
}

fn image(bitmap: Bitmap) -> Image {
    let size = Extent3d { width: bitmap.size.x, height: bitmap.size.y, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, bitmap.rgba, format, usage)
}

impl Pictures {
    /// A card whose label has yet to be drawn shows its face, and one with no face its back.
    pub fn get(&self, picture: Picture) -> Option<&Texture> {
        self.textures.get(&picture).or_else(|| match picture {
            Picture::Labelled(face) => self.get(Picture::Face(face)),
            Picture::Face(_) => self.get(Picture::Back),
            _ => None,
        })
    }

    pub fn is_printing(&self) -> bool {
        self.printing.is_some()
    }

    pub fn cloth(&self) -> Option<&Handle<Image>> {
        self.cloth.as_ref()
    }

    /// Takes in what has been drawn, and starts on the first of the lists that lacks something.
    pub fn print(
        &mut self,
        print: Print,
        lists: [Vec<Picture>; 2],
        images: &mut Assets<Image>,
        frames: &Frames,
    ) {
        if let Some((print, bitmaps)) = Pending::finish(&mut self.printing) {
            for (picture, bitmap) in bitmaps {
                let size = bitmap.size.as_vec2();
                let image = images.add(image(bitmap));
                self.textures.insert(picture, Texture { image, size, print: print.clone() });
            }
        }
        let lacking = |list: Vec<Picture>| {
            let mut lacking = Vec::new();
            for picture in list {
                let fresh = self.textures.get(&picture).is_some_and(|old| old.print == print);
                if !fresh && !lacking.contains(&picture) {
                    lacking.push(picture);
                }
            }
            Some(lacking).filter(|lacking| !lacking.is_empty())
        };
        if self.printing.is_none()
            && let Some(pictures) = lists.into_iter().find_map(lacking)
        {
            self.printing = Some(frames.spawn(move || {
                let render = |picture| print.art.render(picture, print.card);
                let shadow = print.art.shadow(print.card);
                let draw = |picture| match picture {
                    // On its own shadow, which saves drawing the two apart.
                    Picture::Face(_) | Picture::Labelled(_) | Picture::Back => {
                        render(picture).over(shadow.clone())
                    }
                    _ => render(picture),
                };
                let drawn =
                    time_slice(pictures.into_iter().map(|picture| (picture, draw(picture))));
                (print, drawn)
            }));
        }
    }

    pub fn remove_cloth(&mut self) {
        (self.cloth, self.woven, self.weaving) = (None, None, None);
    }

    pub fn weave(
        &mut self,
        cloth: Cloth,
        viewport: Viewport,
        images: &mut Assets<Image>,
        frames: &Frames,
    ) {
        if let Some(bitmap) = Pending::finish(&mut self.weaving) {
            // Shown pixel for pixel it needs no filtering, which is half its cost in software.
            let stretched = bitmap.size != viewport.area.size().as_uvec2();
            let sampler = if stretched { ImageSampler::linear() } else { ImageSampler::nearest() };
            self.cloth = Some(images.add(Image { sampler, ..image(bitmap) }));
        }
        // Its grain is a point across, so a phone's cloth is quickly made.
        let size = (viewport.area.size() / viewport.scale.max(1.0)).as_uvec2().min(LARGEST_CLOTH);
        if self.weaving.is_none()
            && self.woven.replace((cloth.clone(), size)) != Some((cloth.clone(), size))
        {
            self.weaving = Some(frames.spawn(move || match cloth {
                Cloth::Felt(colour) => felt(colour, size),
                Cloth::Photo(photo) => photo_cloth(&photo, size),
            }));
        }
    }
}
