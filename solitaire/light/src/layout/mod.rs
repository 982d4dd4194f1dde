//! Where piles lie, and so where every card belongs.
//!
//! A [`Layout`] places a variant's piles in slots and knows no window. Fitting it to an area gives
//! a [`Table`], which answers in pixels, with y downwards and angles in degrees clockwise.

mod arrangement;
mod automatic;
mod fan;
mod file;
mod fit;
mod geometry;
mod table;
#[cfg(test)]
mod tests;

use bevy::math::Rect;
use parlour_dark::{DealNumber, PileId, Variant};

use arrangement::{Arrangement, Dealt};
pub use geometry::{Direction, Place};
pub use table::{Hit, Table};

/// How much larger the cards must become before the table leaves its usual arrangement.
const WORTH_REARRANGING: f32 = 1.15;

/// The places of one variant's piles.
#[derive(Clone, Debug)]
pub struct Layout {
    usual: Arrangement,
    /// Another arrangement, for windows whose shape does not suit the usual one.
    tall: Option<Arrangement>,
}

/// Why a layout file cannot be used for a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The text is not a layout.
    #[error("layout, line {line}: {message}")]
    Text {
        /// From 1.
        line: usize,
        /// What is wrong there.
        message: String,
    },
    /// The game has a pile that the layout does not mention.
    #[error("the layout has no place for {0}")]
    Unplaced(PileId),
    /// The layout mentions a pile that the game lacks.
    #[error("the layout names {0}, which this game does not have")]
    NoSuchPile(PileId),
    /// Two entries place one pile.
    #[error("the layout places {0} twice")]
    PlacedTwice(PileId),
    /// Two piles collide.
    #[error("the layout puts {1} over {0} (if that is meant, add `overlapping: true`)")]
    Overlap(PileId, PileId),
}

impl Layout {
    /// The variant's own or inherited layout, or else an automatic one.
    ///
    /// The error says why a file was passed over. That an inherited layout does not suit the
    /// variant's piles is no error.
    pub fn of(variant: &Variant) -> (Layout, Option<LayoutError>) {
        match variant.layout().map(|text| Layout::read(text, variant)) {
            Some(Ok(layout)) => (layout, None),
            Some(Err(error))
                if variant.has_own_layout() || matches!(error, LayoutError::Text { .. }) =>
            {
                (Layout::automatic(variant), Some(error))
            }
            _ => (Layout::automatic(variant), None),
        }
    }

    /// Reads a layout file, which must place each of the variant's piles once.
    pub fn read(text: &str, variant: &Variant) -> Result<Layout, LayoutError> {
        file::read(text, &dealt(variant))
    }

    /// A conventional layout, worked out from the variant's piles and its deal.
    pub fn automatic(variant: &Variant) -> Layout {
        automatic::layout(&dealt(variant))
    }

    /// Lays the table out in an area of physical pixels, with cards as large as will fit.
    pub fn fit(&self, area: Rect, mirrored: bool) -> Table {
        let usual = fit::fit(&self.usual, area, mirrored);
        let width = |table: &Table| table.card_size().x as f32;
        let tall = self.tall.as_ref().map(|tall| fit::fit(tall, area, mirrored));
        tall.filter(|tall| width(tall) > WORTH_REARRANGING * width(&usual)).unwrap_or(usual)
    }

    /// Whether some fan goes left or up, and so shows only its cards' lower corners.
    pub fn fans_backwards(&self, mirrored: bool) -> bool {
        let arrangements = std::iter::once(&self.usual).chain(&self.tall);
        arrangements.flat_map(|arrangement| arrangement.spots(mirrored)).any(|spot| {
            matches!(spot.fan, Some(Direction::Left | Direction::Up)) && spot.show != Some(1)
        })
    }
}

/// The variant's piles, with what a typical deal puts in them.
fn dealt(variant: &Variant) -> Vec<Dealt> {
    // A script whose deal fails still needs a table on which to say so.
    let position = variant.deal(DealNumber::FIRST).ok();
    let describe = |pile: PileId| {
        let cards = position.as_ref().map_or(&[][..], |position| position.pile(pile));
        let face_up = cards.iter().filter(|card| card.is_face_up()).count();
        Dealt { pile, face_up, face_down: cards.len() - face_up, draw: variant.draw_count() }
    };
    variant.piles().map(describe).collect()
}
