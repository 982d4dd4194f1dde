//! Finds the shape of a deck's cards, and where their indices are, by looking at a few of them.

use std::ops::Range;

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::document::DeckDocument;
use super::error::DeckError;
use super::limits::HEIGHTS;
use super::part::DeckPart;
use crate::bitmap::Bitmap;
use crate::shape::CardShape;

/// Cards are measured at one width, so that the shape is the same at every size.
const WIDTH: u32 = 200;
/// The card's edge, which is no part of an index.
const EDGE: u32 = 4;
const LEFT: Range<u32> = EDGE..54;
const MIDDLE: Range<u32> = LEFT.end..RIGHT.start;
const RIGHT: Range<u32> = WIDTH - LEFT.end..WIDTH - EDGE;
/// The rows in which an index is looked for.
const TOP: Range<u32> = EDGE..124;

/// A rectangle on a card, from its top left corner, in card widths.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Patch {
    corner: [f32; 2],
    size: [f32; 2],
}

impl Patch {
    pub fn bottom(self) -> f32 {
        self.corner[1] + self.size[1]
    }

    pub fn is_on_the_left(self) -> bool {
        self.corner[0] < 0.5
    }

    /// With room for a rank of two figures.
    fn widened(self) -> Patch {
        let ([x, y], [width, height]) = (self.corner, self.size);
        Patch { corner: [x - 0.35 * width, y], size: [1.65 * width, 1.08 * height] }
    }

    /// Its corner and its size in pixels, within a card of any size.
    pub fn on(self, card: &Bitmap) -> (UVec2, UVec2) {
        let pixels = |length| (Vec2::from(length) * card.size.x as f32).round().as_uvec2();
        let corner = pixels(self.corner).min(card.size - 1);
        (corner, pixels(self.size).clamp(UVec2::ONE, card.size - corner))
    }

    /// A copy of this part of a card.
    pub fn of(self, card: &Bitmap) -> Bitmap {
        let (corner, size) = self.on(card);
        card.cropped(corner, size)
    }
}

/// Where a deck's Twos show their rank and their suit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct IndexPlaces {
    pub rank: Patch,
    /// A rank at the top right, which may be the same one.
    pub rank_on_the_right: Option<Patch>,
    /// The suit, unless it is level with the rank and so always in view with it.
    pub suit: Option<Patch>,
}

pub(super) fn measure(
    document: &DeckDocument,
) -> Result<(CardShape, Option<IndexPlaces>), DeckError> {
    let cards = DeckPart::all().filter(|part| matches!(part, DeckPart::Card(..)));
    let mut firsts: Vec<_> = cards.filter_map(|part| document.draw(part, WIDTH)).take(3).collect();
    firsts.sort_by(|a, b| a.proportions().total_cmp(&b.proportions()));
    let typical = firsts.get(firsts.len() / 2).ok_or(DeckError::NoCards)?;
    let height = (typical.proportions() * 100.0).round() / 100.0;
    if !HEIGHTS.contains(&height) {
        return Err(DeckError::Proportions);
    }
    let size = UVec2::new(WIDTH, (WIDTH as f32 * height) as u32);
    let draw = |rank, suit| Some(document.draw(DeckPart::Card(rank, suit), WIDTH)?.resized(size));
    let places = index_places(draw);
    let shape = CardShape {
        height,
        corner: corner(&typical.resized(size)),
        strip: places.map(|places| places.suit.unwrap_or(places.rank).bottom()),
        rank_on_the_left: places.is_some_and(|places| places.rank.is_on_the_left()),
    };
    Ok((shape, places))
}

/// The rank is where a Two differs from a Three, and the suit where it differs from another Two.
fn index_places(draw: impl Fn(u8, u8) -> Option<Bitmap>) -> Option<IndexPlaces> {
    let [clubs, diamonds, hearts, spades] = [draw(2, 0)?, draw(2, 1)?, draw(2, 2)?, draw(2, 3)?];
    let three = draw(3, 0)?;
    let [left, right] = [LEFT, RIGHT].map(|side| first_mark(&[(&clubs, &three)], side, TOP));
    let (near, far) = if left.is_some() { (LEFT, RIGHT) } else { (RIGHT, LEFT) };
    let rank = left.or(right.clone())?;
    let suits = [(&clubs, &spades), (&diamonds, &hearts)];
    let under_rank = || first_mark(&suits, near, rank.1.end + 1..TOP.end);
    let suit = match first_mark(&suits, far, TOP.start..rank.1.end) {
        Some(_) => None,
        None => Some(patch(under_rank().or_else(|| first_mark(&suits, MIDDLE, TOP))?, true)),
    };
    let rank_on_the_right = right.map(|mark| patch(mark, false).widened());
    Some(IndexPlaces { rank: patch(rank, false), rank_on_the_right, suit })
}

/// Columns and rows of pixels.
type Area = (Range<u32>, Range<u32>);

/// The highest place within some columns and rows where pairs of cards differ.
fn first_mark(pairs: &[(&Bitmap, &Bitmap)], columns: Range<u32>, rows: Range<u32>) -> Option<Area> {
    /// Shapes that differ at their top and bottom may be alike in between.
    const LONGEST_GAP: u32 = 7;
    const SMALLEST: usize = 8;
    let differs = |x, y| {
        let at = UVec2::new(x, y);
        let apart = |a: [u8; 4], b: [u8; 4]| (0..3).any(|it| a[it].abs_diff(b[it]) > 80);
        pairs.iter().any(|(a, b)| y < a.size.y && apart(a.pixel(at), b.pixel(at)))
    };
    let mut mark: Option<Area> = None;
    for y in rows {
        let found: Vec<_> = columns.clone().filter(|&x| differs(x, y)).collect();
        let [first, .., last] = found[..] else { continue };
        mark = match mark {
            Some((across, down)) if y - down.end < LONGEST_GAP => {
                Some((across.start.min(first)..across.end.max(last + 1), down.start..y + 1))
            }
            Some((_, ref down)) if down.len() >= SMALLEST => break,
            _ => Some((first..last + 1, y..y + 1)),
        };
    }
    mark.filter(|(across, down)| across.len().min(down.len()) >= SMALLEST)
}

/// Pips end alike, in a point or a stem, so theirs is made as high as a pip of its width is.
fn patch((across, down): Area, is_pip: bool) -> Patch {
    const PADDING: f32 = 2.5;
    let (width, height) = (across.len() as f32, down.len() as f32);
    let height = if is_pip { height.clamp(1.08 * width, 1.4 * width) } else { height };
    let corner = Vec2::new(across.start as f32, down.start as f32) - PADDING;
    let size = Vec2::new(width, height) + 2.0 * PADDING;
    Patch { corner: (corner / WIDTH as f32).into(), size: (size / WIDTH as f32).into() }
}

/// The radius of the corners, from the area that they leave clear.
fn corner(card: &Bitmap) -> f32 {
    let square = (0..WIDTH / 4).flat_map(|x| (0..WIDTH / 4).map(move |y| UVec2::new(x, y)));
    let clear = square.filter(|&at| card.pixel(at)[3] < 128).count();
    (clear as f32 / (1.0 - std::f32::consts::FRAC_PI_4)).sqrt() / WIDTH as f32
}
