//! How much work a drawing is, reckoned before any is done.
//!
//! The renderer cannot be interrupted, and a clock would give another verdict on another machine.
//! The unit is the time that one pixel takes to fill.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{ClipPath, Group, Mask, Node, Paint, Path, filter};

use super::error::DeckError;
use super::limits::{MOST_CARD_WORK, MOST_PIXELS};

/// For each point of an outline, apart from the rows that its edge crosses.
const POINT: f32 = 100.0;
/// For each pixel of a layer or a gradient, of a picture, and of a filter's step.
const BLEND: f32 = 4.0;
const PICTURE: f32 = 20.0;
const FILTER: f32 = 40.0;
/// resvg lets a filter's layer be five times as wide and high as the picture.
const FILTER_AREA: f32 = 25.0;

/// The work of drawing a node on a canvas of so many pixels.
pub(super) fn of(node: &Node, transform: Transform, canvas: f32) -> Result<f32, DeckError> {
    let mut meter = Meter { work: 0.0, canvas };
    meter.node(node, transform, canvas)?;
    Ok(meter.work)
}

struct Meter {
    work: f32,
    canvas: f32,
}

type Metered = Result<(), DeckError>;

impl Meter {
    fn spend(&mut self, work: f32) -> Metered {
        self.work += work;
        if self.work <= MOST_CARD_WORK { Ok(()) } else { Err(DeckError::TooSlow) }
    }

    /// `layer` is the number of pixels that it is drawn on.
    fn node(&mut self, node: &Node, transform: Transform, layer: f32) -> Metered {
        self.spend(10.0 * POINT)?;
        match node {
            Node::Group(group) => self.group(group, transform, layer),
            Node::Text(text) => self.group(text.flattened(), transform, layer),
            Node::Path(path) => self.path(path, transform, layer),
            Node::Image(image) => {
                let (width, height) = (image.size().width(), image.size().height());
                let shown = area(Rect::from_xywh(0.0, 0.0, width, height), transform).min(layer);
                self.spend(PICTURE * (allocated(width * height)? + shown))
            }
        }
    }

    fn group(&mut self, group: &Group, transform: Transform, mut layer: f32) -> Metered {
        let transform = transform.pre_concat(group.transform());
        if group.should_isolate() {
            let most = if group.filters().is_empty() { layer } else { FILTER_AREA * self.canvas };
            layer = area(group.layer_bounding_box().map(|it| it.to_rect()), transform).min(most);
            self.spend(4.0 * BLEND * layer)?;
        }
        group.filters().iter().try_for_each(|filter| self.filter(filter, transform, layer))?;
        group.clip_path().map_or(Ok(()), |clip| self.clip(clip, transform, layer))?;
        group.mask().map_or(Ok(()), |mask| self.mask(mask, transform, layer))?;
        group.children().iter().try_for_each(|child| self.node(child, transform, layer))
    }

    fn clip(&mut self, clip: &ClipPath, transform: Transform, layer: f32) -> Metered {
        self.spend(BLEND * layer)?;
        self.group(clip.root(), transform.pre_concat(clip.transform()), layer)?;
        clip.clip_path().map_or(Ok(()), |outer| self.clip(outer, transform, layer))
    }

    fn mask(&mut self, mask: &Mask, transform: Transform, layer: f32) -> Metered {
        self.spend(2.0 * BLEND * layer)?;
        self.group(mask.root(), transform, layer)?;
        mask.mask().map_or(Ok(()), |outer| self.mask(outer, transform, layer))
    }

    fn filter(&mut self, filter: &filter::Filter, transform: Transform, layer: f32) -> Metered {
        for step in filter.nodes() {
            let passes = match &step.primitive {
                Primitive::ConvolveMatrix(matrix) => 1.0 + matrix.kernel.len() as f32 / 4.0,
                Primitive::Turbulence(noise) => 4.0 * noise.num_octaves.max(1) as f32,
                Primitive::Morphology(shape) => {
                    1.0 + (shape.radius_x.abs() + shape.radius_y.abs()) * scale(transform) / 4.0
                }
                Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => 4.0,
                Primitive::Image(root) => self.group(root, transform, layer).map(|()| 1.0)?,
                _ => step.inputs.len().max(1) as f32,
            };
            self.spend(FILTER * passes * layer)?;
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, transform: Transform, layer: f32) -> Metered {
        let points = path.data().points();
        let length: f32 = points.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        let (count, longest) = (points.len() as f32, 2.0 * layer.sqrt());
        let outline = POINT * count + 10.0 * (length * scale(transform)).min(count * longest);
        let pixels = area(Some(path.data().bounds()), transform).min(layer);
        if let Some(fill) = path.fill() {
            self.spend(outline)?;
            self.paint(fill.paint(), transform, pixels)?;
        }
        if let Some(stroke) = path.stroke() {
            let period = |dashes: &[f32]| dashes.iter().sum::<f32>() / dashes.len() as f32;
            let dashes = stroke.dasharray().map_or(0.0, |dashes| length / period(dashes));
            let width = (stroke.width().get() * scale(transform)).min(longest);
            self.spend(4.0 * outline + (count + dashes) * (4.0 * POINT + 20.0 * width))?;
            let reach = (length * scale(transform) + width) * width;
            self.paint(stroke.paint(), transform, reach.min(layer))?;
        }
        Ok(())
    }

    fn paint(&mut self, paint: &Paint, transform: Transform, pixels: f32) -> Metered {
        let gradient = |stops: usize| (pixels + POINT) * (BLEND + stops as f32);
        match paint {
            Paint::Color(_) => self.spend(pixels),
            Paint::LinearGradient(it) => self.spend(gradient(it.stops().len())),
            Paint::RadialGradient(it) => self.spend(gradient(it.stops().len())),
            Paint::Pattern(pattern) => {
                let (x, y) = transform.pre_concat(pattern.transform()).get_scale();
                let tile = allocated(pattern.rect().width() * x * pattern.rect().height() * y)?;
                self.spend(BLEND * tile + PICTURE * pixels)?;
                self.group(pattern.root(), Transform::from_scale(x, y), tile)
            }
        }
    }
}

fn allocated(pixels: f32) -> Result<f32, DeckError> {
    if pixels <= MOST_PIXELS { Ok(pixels) } else { Err(DeckError::PictureSize) }
}

fn area(rect: Option<Rect>, transform: Transform) -> f32 {
    let rect = rect.and_then(|rect| rect.transform(transform));
    rect.map_or(0.0, |rect| (rect.width() + 1.0) * (rect.height() + 1.0))
}

fn scale(transform: Transform) -> f32 {
    let (x, y) = transform.get_scale();
    x.max(y)
}
