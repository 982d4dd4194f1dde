//! What caves are made of, whichever generator makes them.

mod contents;
mod obstacle;
mod polygon;
mod region;
mod walls;

pub(crate) use contents::Medium;
pub use contents::{Fork, Life, RegionContents, Treasure, TreasureKind, Vent};
pub(crate) use obstacle::ObstacleMotion;
pub use obstacle::{Obstacle, ObstacleKind};
pub use polygon::ConvexPolygon;
pub use region::{Region, RegionKind};
pub use walls::Walls;
pub(crate) use walls::{FARTHEST, POST_SPACING, between_posts, post_before, post_x};
