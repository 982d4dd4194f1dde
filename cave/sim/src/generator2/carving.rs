//! A region's outer walls.

use crate::{
    random::{Noise, Purpose},
    seed::Seed,
    terrain::{Walls, post_before, post_x},
    vector::{Vector, lerp, smooth},
};

const ROCK_WAVELENGTH: f64 = 8.0;

/// The smooth walls at one x. They ease from each section to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct CrossSection {
    pub x: f64,
    pub walls: Walls,
    /// How far the rock strays from them, either way.
    pub roughness: f64,
}

/// A point of rock that grows from a wall.
#[derive(Clone, Copy, Debug)]
struct Spike {
    x: f64,
    height: f64,
    hangs: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Carving {
    sections: Vec<CrossSection>,
    spikes: Vec<Spike>,
    ceiling: Noise,
    floor: Noise,
}

impl Carving {
    /// With a spike out to each of `tips`, from the ceiling if it is paired with `true`.
    pub(super) fn new(seed: Seed, sections: Vec<CrossSection>, tips: &[(Vector, bool)]) -> Self {
        let mut carving = Self {
            sections,
            spikes: Vec::new(),
            ceiling: Noise::new(seed, Purpose::Ceiling, 2),
            floor: Noise::new(seed, Purpose::Floor, 2),
        };
        let spike = |&(tip, hangs): &(Vector, bool)| {
            // On a post, so that the tip is sharp.
            let x = post_x(post_before(tip.x));
            let walls = carving.walls(x);
            let height = if hangs { walls.top - tip.y } else { tip.y - walls.bottom };
            Spike { x, height: height.max(0.0), hangs }
        };
        carving.spikes = tips.iter().map(spike).collect();
        carving
    }

    pub fn walls(&self, x: f64) -> Walls {
        let next = self.sections.partition_point(|section| section.x <= x);
        let next = next.clamp(1, self.sections.len() - 1);
        let (from, to) = (self.sections[next - 1], self.sections[next]);
        let share = smooth((x - from.x) / (to.x - from.x));
        let roughness = lerp(from.roughness, to.roughness, share);
        let rock = |noise: Noise| roughness * noise.bumps(x / ROCK_WAVELENGTH);
        let mut walls = Walls {
            top: lerp(from.walls.top, to.walls.top, share) + rock(self.ceiling),
            bottom: lerp(from.walls.bottom, to.walls.bottom, share) + rock(self.floor),
        };
        for spike in &self.spikes {
            let half_width = 1.7 + 0.25 * spike.height;
            let away = (x - spike.x).abs();
            if away < half_width {
                let nearness = 1.0 - away / half_width;
                let point = spike.height * nearness * lerp(0.4, 1.0, nearness);
                if spike.hangs { walls.top -= point } else { walls.bottom += point }
            }
        }
        walls
    }
}
