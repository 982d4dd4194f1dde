//! Paints a game's list of commands with egui.

use std::f32::consts::TAU;

use parlour_host::egui::emath::{Rot2, TSTransform};
use parlour_host::egui::epaint::{CircleShape, RectShape, TextShape, Vertex};
use parlour_host::egui::text::LayoutJob;
use parlour_host::egui::{
    Align, Color32, ColorImage, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureId,
    TextureOptions, Vec2, pos2, vec2,
};
use parlour_host::theme;
use parlour_lua_game::{CanvasColour, DrawCommand, DrawnShape, THEME_COLOURS, TextAlign, TextFont};

use crate::play::CanvasPicture;

/// Letters are drawn at a few sizes and stretched to those between, or a game that changes the size
/// in every frame would fill the atlas. These are the steps in pixels, and the least and the most.
const TEXT_STEP: f32 = 1.09;
const TEXT_PIXELS: [f32; 2] = [6.0, 192.0];
const GLOW_SIDES: u32 = 24;
/// A glow's strength at equal steps from its centre to its edge.
const GLOW_RINGS: [f32; 5] = [1.0, 0.62, 0.27, 0.07, 0.0];

struct CanvasPainter<'a> {
    painter: &'a Painter,
    picture: &'a CanvasPicture,
    theme: [[u8; 3]; THEME_COLOURS.len()],
    corner: Pos2,
    scale: f32,
    shapes: Vec<Shape>,
    /// The triangles since the last shape, which share a texture.
    mesh: Mesh,
}

/// Paints a picture in a rectangle, and gives the colour that is to be behind it.
pub fn canvas(painter: &Painter, picture: &CanvasPicture, place: Rect, scale: f32) -> Color32 {
    let it = theme::palette(painter.ctx());
    let theme = [
        it.backdrop,
        it.surface,
        it.raised,
        it.outline,
        it.text,
        it.muted,
        it.accent,
        it.good,
        it.warning,
        it.bad,
    ];
    let theme = theme.map(|colour| [colour.r(), colour.g(), colour.b()]);
    let (shapes, mesh) = (Vec::new(), Mesh::default());
    let mut canvas =
        CanvasPainter { painter, picture, theme, corner: place.min, scale, shapes, mesh };
    picture.drawing.commands.iter().for_each(|command| canvas.paint(command));
    canvas.end_mesh();
    let background = canvas.colour(picture.drawing.background).to_opaque();
    painter.extend(canvas.shapes);
    background
}

impl CanvasPainter<'_> {
    fn colour(&self, colour: CanvasColour) -> Color32 {
        let [red, green, blue, opacity] = colour.resolve(&self.theme);
        Color32::from_rgba_unmultiplied(red, green, blue, opacity)
    }

    fn point(&self, point: [f32; 2]) -> Pos2 {
        self.corner + Vec2::from(point) * self.scale
    }

    fn end_mesh(&mut self) {
        if !self.mesh.is_empty() {
            self.shapes.push(Shape::mesh(std::mem::take(&mut self.mesh)));
        }
    }

    fn add(&mut self, shape: impl Into<Shape>) {
        self.end_mesh();
        self.shapes.push(shape.into());
    }

    /// The mesh to add triangles of this texture to, and the index of its next vertex.
    fn mesh(&mut self, texture: TextureId) -> (&mut Mesh, u32) {
        if self.mesh.texture_id != texture {
            self.end_mesh();
            self.mesh.texture_id = texture;
        }
        let next = self.mesh.vertices.len() as u32;
        (&mut self.mesh, next)
    }

    fn paint(&mut self, command: &DrawCommand) {
        let (at, angle, colour) =
            (self.point(command.at), command.angle, self.colour(command.colour));
        let scale = self.scale;
        let fill_or_stroke = |line: &Option<f32>| match line {
            Some(line) => (Color32::TRANSPARENT, Stroke::new(line * scale, colour)),
            None => (colour, Stroke::NONE),
        };
        match &command.shape {
            DrawnShape::Rect { size, radius, line } => {
                let (fill, stroke) = fill_or_stroke(line);
                let rect = Rect::from_center_size(at, Vec2::from(*size) * scale);
                let shape = RectShape::new(rect, radius * scale, fill, stroke, StrokeKind::Middle);
                // Square ones are often tiles, which must meet with no seam.
                self.add(
                    shape.with_angle(angle).with_round_to_pixels(*radius == 0.0 && angle == 0.0),
                );
            }
            DrawnShape::Gradient { size, bottom } => {
                let white = Rect::from_pos(parlour_host::egui::epaint::WHITE_UV);
                self.quad(
                    TextureId::default(),
                    command,
                    *size,
                    white,
                    [colour, self.colour(*bottom)],
                );
            }
            DrawnShape::Circle { radius, line } => {
                let (fill, stroke) = fill_or_stroke(line);
                // egui puts a circle's outline outside it.
                let radius = (radius * scale - stroke.width / 2.0).max(0.0);
                self.add(CircleShape { center: at, radius, fill, stroke });
            }
            DrawnShape::Glow { radius } => self.glow(at, radius * scale, colour),
            DrawnShape::Line { points, width } => self.line(points, width * scale, colour),
            DrawnShape::Polygon { points, line: Some(line) } => {
                self.add(Shape::closed_line(self.points(points), (line * scale, colour)));
            }
            DrawnShape::Polygon { points, line: None } => self.polygon(self.points(points), colour),
            DrawnShape::Sprite { sheet, frame, size } => {
                let (texture, source) = self.frame(*sheet as usize, *frame);
                self.quad(texture, command, *size, source, [colour; 2]);
            }
            DrawnShape::Text { text, size, align, font } => {
                self.text(text, size * scale, (*align, *font), command);
            }
        }
    }

    /// Without those that repeat the one before, which have no direction.
    fn points(&self, points: &[[f32; 2]]) -> Vec<Pos2> {
        let mut points: Vec<_> = points.iter().map(|point| self.point(*point)).collect();
        points.dedup();
        points
    }

    fn quad(
        &mut self,
        texture: TextureId,
        command: &DrawCommand,
        size: [f32; 2],
        source: Rect,
        colours: [Color32; 2],
    ) {
        let (at, size) = (self.point(command.at), Vec2::from(size) * self.scale);
        let turn =
            if command.angle == 0.0 { Rot2::IDENTITY } else { Rot2::from_angle(command.angle) };
        let (mesh, first) = self.mesh(texture);
        for corner in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
            let pos = at + turn * ((corner - Vec2::splat(0.5)) * size);
            let (uv, color) = (source.min + corner * source.size(), colours[corner.y as usize]);
            mesh.vertices.push(Vertex { pos, uv, color });
        }
        mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|index| first + index));
    }

    /// A sheet's texture, and the part of it that is one frame.
    fn frame(&self, index: usize, frame: u32) -> (TextureId, Rect) {
        let (sheet, pixel_art) =
            (&self.picture.game.sheets()[index], self.picture.game.declaration().pixel_art);
        let texture = self.picture.textures[index].get_or_init(|| {
            let image = ColorImage::from_rgba_unmultiplied(
                sheet.size.map(|side| side as usize),
                &sheet.pixels,
            );
            let options = if pixel_art { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
            self.painter.ctx().load_texture("lua-sheet", image, options)
        });
        let [corner, size, whole] =
            [sheet.corner(frame), sheet.frame, sheet.size].map(|[x, y]| vec2(x as f32, y as f32));
        // Or the next frame would show at its edge.
        let inset = Vec2::splat(if pixel_art || size == whole { 0.01 } else { 0.5 });
        let (start, end) = ((corner + inset) / whole, (corner + size - inset) / whole);
        (texture.id(), Rect::from_min_max(start.to_pos2(), end.to_pos2()))
    }

    fn glow(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let (mesh, first) = self.mesh(TextureId::default());
        let rings = GLOW_RINGS.len() as u32;
        let sides = if radius > 60.0 { 2 * GLOW_SIDES } else { GLOW_SIDES / 2 };
        for side in 0..sides {
            let step = Vec2::angled(TAU * side as f32 / sides as f32) * radius / (rings - 1) as f32;
            let (here, next) = (first + side * rings, first + (side + 1) % sides * rings);
            for (ring, strength) in (0..).zip(GLOW_RINGS) {
                mesh.colored_vertex(centre + step * ring as f32, colour.gamma_multiply(strength));
                if ring > 0 {
                    mesh.add_triangle(here + ring - 1, here + ring, next + ring);
                    mesh.add_triangle(here + ring - 1, next + ring, next + ring - 1);
                }
            }
        }
    }

    /// Its round ends are half circles, so that a faint line is no darker there.
    fn line(&mut self, points: &[[f32; 2]], width: f32, colour: Color32) {
        let points = self.points(points);
        let ([first, second, ..], [.., before, last]) = (&points[..], &points[..]) else {
            return self.add(CircleShape::filled(points[0], width / 2.0, colour));
        };
        let ends = [(*first, *first - *second), (*last, *last - *before)];
        self.add(Shape::line(points, (width, colour)));
        for (end, outwards) in ends.into_iter().filter(|_| width > 2.5) {
            if colour.is_opaque() {
                self.add(CircleShape::filled(end, width / 2.0, colour));
                continue;
            }
            let rim = |step: u8| {
                end + Vec2::angled(outwards.angle() + TAU * (f32::from(step) / 16.0 - 0.25)) * width
                    / 2.0
            };
            self.add(Shape::convex_polygon((0..=8).map(rim).collect(), colour, Stroke::NONE));
        }
    }

    fn polygon(&mut self, points: Vec<Pos2>, colour: Color32) {
        let corner = |index: usize| points[index % points.len()];
        let turn = |index: usize| {
            let (into, out) =
                (corner(index + 1) - corner(index), corner(index + 2) - corner(index + 1));
            into.x * out.y - into.y * out.x
        };
        let turns = || (0..points.len()).map(turn);
        if turns().all(|turn| turn >= 0.0) || turns().all(|turn| turn <= 0.0) {
            return self.add(Shape::convex_polygon(points, colour, Stroke::NONE));
        }
        let mut triangles: Vec<u32> = Vec::new();
        earcut::Earcut::new().earcut(points.iter().map(|it| [it.x, it.y]), &[], &mut triangles);
        let (mesh, first) = self.mesh(TextureId::default());
        points.iter().for_each(|point| mesh.colored_vertex(*point, colour));
        mesh.indices.extend(triangles.iter().map(|index| first + index));
        // Triangles have hard edges, and a fine line smooths them.
        if colour.is_opaque() {
            self.add(Shape::closed_line(points, (1.0 / self.painter.pixels_per_point(), colour)));
        }
    }

    fn text(
        &mut self,
        text: &str,
        size: f32,
        (align, font): (TextAlign, TextFont),
        command: &DrawCommand,
    ) {
        let density = self.painter.pixels_per_point();
        let pixels = (size * density).clamp(TEXT_PIXELS[0], TEXT_PIXELS[1]);
        let drawn = TEXT_STEP.powf(pixels.log(TEXT_STEP).round()).round() / density;
        // Small letters are kept sharp, at the cost of being a little off their size.
        let stretch =
            if (TEXT_PIXELS[0] + 1.0..32.0).contains(&pixels) { 1.0 } else { size / drawn };
        let font = match font {
            TextFont::Body => theme::body(drawn),
            TextFont::Strong => theme::strong(drawn),
            TextFont::Title => theme::title(drawn),
        };
        let colour = self.colour(command.colour);
        let mut job = LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, f32::INFINITY);
        job.halign = match align {
            TextAlign::Left => Align::LEFT,
            TextAlign::Centre => Align::Center,
            TextAlign::Right => Align::RIGHT,
        };
        let galley = self.painter.layout_job(job);
        let rise = Rot2::from_angle(command.angle) * vec2(0.0, -galley.size().y / 2.0);
        let mut shape =
            TextShape::new(pos2(rise.x, rise.y), galley, colour).with_angle(command.angle);
        let at = self.point(command.at).to_vec2();
        if stretch == 1.0 {
            shape.pos += at;
        } else {
            shape.transform(TSTransform::new(at, stretch));
        }
        self.add(shape);
    }
}
