//! The colours of each kind of region.

use bevy::prelude::*;
use parlour_cave_sim::{Cave, RegionKind};

/// The colours change over this many metres, in the calm around a border.
const BLEND_LENGTH: f64 = 60.0;

/// Linear colours.
#[derive(Clone, Copy)]
pub struct RegionColours {
    /// The light in the depths.
    pub haze: Vec3,
    /// The air where that light does not reach.
    pub gloom: Vec3,
    pub stone: Vec3,
    pub crystal: Vec3,
    pub lip: Vec3,
}

/// A linear colour from `0xRRGGBB` in sRGB.
pub fn colour(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue).to_linear().to_vec3()
}

impl RegionColours {
    pub fn of(kind: RegionKind) -> Self {
        let [haze, gloom, stone, crystal, lip] = match kind {
            RegionKind::Embers => [0xd4502a, 0x2c0a20, 0x5c2c38, 0xff6a24, 0xffc078],
            RegionKind::Tides => [0x2fb4e0, 0x071a3c, 0x24406e, 0x35c8ff, 0x8ff0ff],
            RegionKind::Steps => [0xc052d8, 0x1c0f42, 0x44307a, 0xd060ff, 0xffa8f0],
            RegionKind::Deeps => [0x36bf8c, 0x052428, 0x1f4f4c, 0x5cf08a, 0xc8ff9a],
            RegionKind::Dark => [0x44508c, 0x080a18, 0x4a506c, 0x5cffdc, 0xd0e0ff],
            RegionKind::Lake => [0x86b4b0, 0x0e2428, 0x34504e, 0x48e0c8, 0xdcfff0],
            RegionKind::Vents => [0x8c9c2c, 0x161a08, 0x504826, 0xe0f038, 0xfaffa8],
            RegionKind::Pillars => [0x8c94d0, 0x14162e, 0x70645c, 0xffd49a, 0xfff0d8],
            RegionKind::Throat => [0xb81c48, 0x20030e, 0x6c2440, 0xff4878, 0xffb4c8],
        }
        .map(colour);
        Self { haze, gloom, stone, crystal, lip }
    }

    pub fn at(cave: &Cave, x: f64) -> Self {
        let ahead = cave.region(x + BLEND_LENGTH / 2.0);
        let (from, to) = (Self::of(cave.region(x - BLEND_LENGTH / 2.0).kind), Self::of(ahead.kind));
        let share = ((x - ahead.start) / BLEND_LENGTH + 0.5).clamp(0.0, 1.0) as f32;
        Self {
            haze: from.haze.lerp(to.haze, share),
            gloom: from.gloom.lerp(to.gloom, share),
            stone: from.stone.lerp(to.stone, share),
            crystal: from.crystal.lerp(to.crystal, share),
            lip: from.lip.lerp(to.lip, share),
        }
    }
}
