//! What a stranger's deck may ask for. Each is several times what any of Debian's decks needs.

/// The most bytes that a deck's file may have.
pub(crate) const LARGEST_DECK: u64 = 32 << 20;
/// The bytes of its text, once unzipped and with its entities written out.
pub(super) const LARGEST_TEXT: usize = 48 << 20;
/// The elements, texts and comments in it.
pub(super) const MOST_NODES: u32 = 400_000;
pub(super) const MOST_ENTITIES: usize = 1000;
/// The attributes of one element, each of which the parser compares with all the others.
pub(super) const MOST_ATTRIBUTES: usize = 500;
/// The rules of its style sheets times its elements, since each is tried on each.
pub(super) const MOST_MATCHES: u64 = 50_000_000;
/// How deeply parts may lie inside each other or refer to each other. The renderer recurses.
pub(super) const DEEPEST: u32 = 64;
/// The bytes that it comes to when each part is written out wherever it is used.
pub(super) const LARGEST_EXPANDED: u64 = 256 << 20;
/// The pixels of an embedded picture, or of a pattern's tile.
pub(super) const MOST_PIXELS: f32 = 16e6;
/// The work of drawing one card at the largest size, in the time that a pixel takes to fill.
pub(super) const MOST_CARD_WORK: f32 = 1e9;
/// The same, for all the cards.
pub(super) const MOST_DECK_WORK: f32 = 15e9;
/// The heights that a card may have, in its widths.
pub(super) const HEIGHTS: std::ops::RangeInclusive<f32> = 0.5..=2.0;
