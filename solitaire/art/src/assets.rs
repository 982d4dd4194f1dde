//! The drawings in `assets/cards`, on a card of 250 by 350 units whose middle is the origin.

macro_rules! asset {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/cards/", $path))
    };
}

pub static INDEX_FONT: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/fonts/RobotoSlab-Bold.otf"));

pub static SUITS: &str = asset!("suits.svg");
pub static BACKS: &str = asset!("backs.svg");
pub static MARKS: &str = asset!("marks.svg");

pub static PARLOUR_PAINTS: &str = asset!("parlour/paints.css");
pub static PARLOUR_FIGURES: [&str; 3] =
    [asset!("parlour/heads.svg"), asset!("parlour/costumes.svg"), asset!("parlour/courts.svg")];

pub static TRADITIONAL_PAINTS: &str = asset!("traditional/paints.css");
pub static TRADITIONAL_ACES: &str = asset!("traditional/aces.svg");
pub static TRADITIONAL_HEADS: &str = asset!("traditional/heads.svg");
pub static TRADITIONAL_JOKER: &str = asset!("traditional/joker.svg");
/// Jacks, Queens and Kings.
pub static TRADITIONAL_COURTS: [&str; 3] = [
    asset!("traditional/jacks.svg"),
    asset!("traditional/queens.svg"),
    asset!("traditional/kings.svg"),
];

pub static MODERN_PAINTS: &str = asset!("modern/paints.css");
pub static MODERN_SIGNS: &str = asset!("modern/signs.svg");
pub static MODERN_COURTS: &str = asset!("modern/courts.svg");
