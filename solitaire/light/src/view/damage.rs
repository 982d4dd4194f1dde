//! Which parts of a picture must be drawn again.

use bevy::math::URect;

/// With more rectangles than this, drawing the scene once for each costs more than it saves.
const MOST: usize = 4;

/// A few rectangles of pixels, none of which overlaps another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Damage(Vec<URect>);

fn pixels(rect: URect) -> u32 {
    rect.size().element_product()
}

impl Damage {
    pub fn rects(&self) -> &[URect] {
        &self.0
    }

    pub fn add(&mut self, mut rect: URect) {
        if rect.is_empty() {
            return;
        }
        while let Some(index) = self.partner_for(rect) {
            rect = rect.union(self.0.swap_remove(index));
        }
        self.0.push(rect);
    }

    /// The rectangle that a new one must join: one that it overlaps or, where there is no room for
    /// another, the one that wastes fewest pixels.
    fn partner_for(&self, rect: URect) -> Option<usize> {
        let overlapping = self.0.iter().position(|other| !other.intersect(rect).is_empty());
        let growth = |&index: &usize| pixels(self.0[index].union(rect)) - pixels(self.0[index]);
        overlapping
            .or_else(|| (0..self.0.len()).min_by_key(growth).filter(|_| self.0.len() == MOST))
    }

    /// Adds where two stacks of things differ, so that all that lies elsewhere is the same in both
    /// and in the same order.
    pub fn add_changes<T: PartialEq>(
        &mut self,
        old: &[T],
        new: &[T],
        bounds: impl Fn(&T) -> URect,
    ) {
        let mut unmatched = old;
        for thing in new {
            match unmatched.iter().position(|other| other == thing) {
                Some(index) => {
                    unmatched[..index].iter().for_each(|gone| self.add(bounds(gone)));
                    unmatched = &unmatched[index + 1..];
                }
                None => self.add(bounds(thing)),
            }
        }
        unmatched.iter().for_each(|gone| self.add(bounds(gone)));
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::UVec2;

    use super::*;

    fn changes(old: &[URect], new: &[URect]) -> Damage {
        let mut damage = Damage::default();
        damage.add_changes(old, new, |&rect| rect);
        damage
    }

    fn covering(rects: &[URect], pixel: UVec2) -> Vec<URect> {
        let covers = |rect: &&URect| pixel.cmpge(rect.min).all() && pixel.cmplt(rect.max).all();
        rects.iter().filter(covers).copied().collect()
    }

    #[test]
    fn only_what_has_moved_is_damaged() {
        let [still, from, to] = [0, 10, 20].map(|x| URect::new(x, 0, x + 5, 7));
        assert_eq!(changes(&[still, from], &[still, from]).rects(), []);
        assert_eq!(changes(&[from, still], &[still, to]).rects(), [from, to]);
    }

    #[test]
    fn every_pixel_whose_stack_differs_is_drawn_exactly_once() {
        let rect = |n: u32| {
            let corner = UVec2::new(n * 7 % 41, n * 13 % 29);
            URect::from_corners(corner, corner + UVec2::new(1 + n % 6, 2 + n % 5))
        };
        let old: Vec<_> = (0..30).map(rect).collect();
        for seed in 0..200 {
            let mut new = old.clone();
            for change in (seed..).step_by(31).take(seed as usize % 9) {
                let moved = new.remove(change as usize % 30);
                let other = if change % 2 == 0 { moved } else { rect(change) };
                new.insert(change as usize * 11 % 30, other);
            }
            let damage = changes(&old, &new);
            assert!(damage.rects().len() <= MOST);
            for pixel in (0..48).flat_map(|x| (0..36).map(move |y| UVec2::new(x, y))) {
                let differs = covering(&old, pixel) != covering(&new, pixel);
                let drawn = covering(damage.rects(), pixel).len();
                assert!((usize::from(differs)..=1).contains(&drawn), "{pixel} with seed {seed}");
            }
        }
    }
}
