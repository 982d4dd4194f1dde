//! One game in the picker, with a small picture of its table.

use std::collections::HashMap;

use bevy::math::{Rect, UVec2, Vec2};
use parlour_art::{Bitmap, Felt, Miniature};
use parlour_dark::{DealNumber, Library, Listing};
use parlour_host::Pending;
use parlour_host::prelude::*;

use crate::layout::{Layout, Viewport};
use crate::time_slice::time_slice;

/// The picture's height, as a share of its width.
const SHAPE: f32 = 0.6;
const CAPTION: f32 = 46.0;
/// With more than this many pictures, those out of sight are let go.
const MOST_KEPT: usize = 150;

/// A game whose script fails has no picture.
#[derive(Default)]
pub(super) struct Thumbnails {
    textures: HashMap<String, Option<egui::TextureHandle>>,
    drawing: Option<Pending<Vec<(String, Option<Bitmap>)>>>,
}

fn thumbnail(library: &Library, id: &str, felt: Felt, size: UVec2) -> Option<Bitmap> {
    let variant = library.load(id).ok()?;
    let position = variant.deal(DealNumber::FIRST).ok()?;
    // The table is fitted this many times larger, since whole pixels would coarsen so small a one.
    const FINENESS: f32 = 8.0;
    let size = size.max(UVec2::ONE);
    let cloth = size.as_vec2() * FINENESS;
    let area = Rect::from_corners(Vec2::ZERO, cloth).inflate(-0.03 * cloth.min_element());
    let table = Layout::of(&variant).0.fit(Viewport::new(area));
    let mut miniature = Miniature::new(felt, cloth, table.card_size().x as f32);
    for pile in table.piles() {
        let (cards, base) = (position.pile(pile), table.base(pile));
        if cards.is_empty() && table.has_placeholder(pile) {
            miniature.add_space(base.centre, base.degrees);
        }
        for (card, place) in table.exposed(pile, cards) {
            miniature.add_card(card, cards.last() == Some(&card), place.centre, place.degrees);
        }
    }
    Some(miniature.render(size))
}

pub(super) fn texture(ctx: &egui::Context, name: &str, bitmap: &Bitmap) -> egui::TextureHandle {
    let size = [bitmap.size.x as usize, bitmap.size.y as usize];
    let image = egui::ColorImage::from_rgba_unmultiplied(size, &bitmap.rgba);
    ctx.load_texture(name, image, egui::TextureOptions::LINEAR)
}

impl Thumbnails {
    pub fn get(&self, id: &str) -> Option<egui::TextureId> {
        Some(self.textures.get(id)?.as_ref()?.id())
    }

    /// Takes in the pictures that have been drawn, and starts on the next that are in sight.
    pub fn draw(
        &mut self,
        ctx: &egui::Context,
        visible: &[&str],
        width: f32,
        library: &Library,
        felt: Felt,
        frames: &Frames,
    ) {
        for (id, bitmap) in Pending::finish(&mut self.drawing).unwrap_or_default() {
            let texture = bitmap.map(|bitmap| texture(ctx, &id, &bitmap));
            self.textures.insert(id, texture);
            frames.next();
        }
        if self.textures.len() > MOST_KEPT {
            self.textures.retain(|id, _| visible.contains(&id.as_str()));
        }
        let lacking = visible.iter().filter(|&&id| !self.textures.contains_key(id));
        let ids: Vec<_> = lacking.map(|&id| id.to_owned()).collect();
        if self.drawing.is_none() && !ids.is_empty() {
            let library = library.clone();
            let size = egui::vec2(width, (width * SHAPE).round()) * ctx.pixels_per_point();
            let size = UVec2::new(size.x.round() as u32, size.y.round() as u32);
            let draw = move |id: String| (id.clone(), thumbnail(&library, &id, felt, size));
            self.drawing = Some(frames.spawn(|| time_slice(ids.into_iter().map(draw))));
        }
    }
}

pub(super) struct VariantTile<'a> {
    pub game: &'a Listing,
    pub thumbnail: Option<egui::TextureId>,
    pub summary: Summary,
    pub favourite: bool,
    pub current: bool,
}

impl VariantTile<'_> {
    pub fn size(width: f32) -> egui::Vec2 {
        egui::vec2(width, (width * SHAPE).round() + CAPTION)
    }

    /// Says whether its star was clicked.
    pub fn paint(&self, ui: &egui::Ui, rect: egui::Rect, response: &egui::Response) -> bool {
        let (palette, painter) = (theme::palette(ui.ctx()), ui.painter());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &self.game.name)
        });
        let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION);
        painter.rect_filled(rect, theme::ROUNDING, palette.raised);
        if let Some(texture) = self.thumbnail {
            let corners = egui::CornerRadius { sw: 0, se: 0, ..theme::ROUNDING.into() };
            egui::Image::new((texture, picture.size()))
                .corner_radius(corners)
                .paint_at(ui, picture);
        }
        if self.current || response.contains_pointer() {
            let colour = if self.current { palette.accent } else { palette.muted };
            painter.rect_stroke(rect, theme::ROUNDING, (2.0, colour), egui::StrokeKind::Inside);
        }
        let record = match self.summary.played {
            0 => widgets::legible(&self.game.group),
            played => format!("Won {} of {played}", self.summary.won),
        };
        let lines = [
            (widgets::legible(&self.game.name), theme::strong(14.0), palette.text, 6.0, 16.0),
            (record, theme::body(12.0), palette.muted, 25.0, 44.0),
        ];
        for (text, font, colour, top, margin) in lines {
            let mut line = egui::text::LayoutJob::simple_singleline(text, font, colour);
            line.wrap = egui::text::TextWrapping::truncate_at_width(caption.width() - margin);
            painter.galley(caption.min + egui::vec2(10.0, top), painter.layout_job(line), colour);
        }
        self.star(
            ui,
            response,
            egui::Rect::from_min_max(
                rect.max - egui::Vec2::splat(widgets::target_size(ui.ctx())),
                rect.max,
            ),
        )
    }

    /// It takes no focus, so that the arrow keys go from game to game.
    fn star(&self, ui: &egui::Ui, tile: &egui::Response, rect: egui::Rect) -> bool {
        let palette = theme::palette(ui.ctx());
        let star = ui.interact(rect, tile.id.with("star"), egui::Sense::CLICK);
        let (symbol, colour) = match (self.favourite, star.hovered()) {
            (true, _) => ("★", palette.accent),
            (false, true) => ("☆", palette.text),
            (false, false) => ("☆", palette.muted),
        };
        ui.painter().text(
            rect.max - egui::vec2(17.0, 14.0),
            egui::Align2::CENTER_CENTER,
            symbol,
            theme::body(15.0),
            colour,
        );
        star.on_hover_text("Favourite").clicked()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thumbnail_shows_cards_on_the_cloth() {
        let size = UVec2::new(160, 100);
        let picture = thumbnail(&Library::shipped(), "klondike", Felt::Wine, size).unwrap();
        assert_eq!(picture.rgba[..3], Felt::Wine.colour());
        let paper = picture.rgba.chunks(4).filter(|pixel| pixel.iter().all(|&it| it > 230)).count();
        assert!((500..4000).contains(&paper), "seven face-up cards cover {paper} pixels");
    }
}
