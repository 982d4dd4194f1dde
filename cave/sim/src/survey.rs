use crate::{
    cave::{Cave, RegionPlan},
    terrain::{Medium, Region, RegionContents, Walls, between_posts, post_x},
    vector::Vector,
};

/// How many posts are remembered: more than the widest view holds.
const POSTS: usize = 512;

/// A [`Cave`] with a memory, of fixed size, for the posts last measured.
///
/// It gives the cave's own answers in any order, and is quick when samples are close together.
///
/// ```
/// use parlour_cave_sim::{Cave, Survey};
///
/// let cave = Cave::classic(7.into());
/// let mut survey = Survey::new(cave.clone());
/// assert_eq!(survey.walls(123.4), cave.walls(123.4));
/// assert_eq!(survey.post(8), cave.walls(8.0 * Cave::POST_SPACING));
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    cave: Cave,
    /// An even-numbered region and an odd one, since a view may straddle a border.
    plans: [RegionPlan; 2],
    posts: Box<[Option<(i64, Walls)>; POSTS]>,
}

impl Survey {
    /// A survey of `cave`.
    pub fn new(cave: Cave) -> Self {
        let plans = [0, 1].map(|number| cave.plan(number));
        Self { cave, plans, posts: Box::new([None; POSTS]) }
    }

    /// The cave that is surveyed.
    pub fn cave(&self) -> &Cave {
        &self.cave
    }

    /// The walls at `x`.
    pub fn walls(&mut self, x: f64) -> Walls {
        between_posts(x, |post| self.post(post))
    }

    /// The walls at a post, which stands at `post` times [`Cave::POST_SPACING`].
    #[inline]
    pub fn post(&mut self, post: i64) -> Walls {
        let slot = post.rem_euclid(POSTS as i64) as usize;
        match self.posts[slot] {
            Some((known, walls)) if known == post => walls,
            _ => {
                let walls = self.measure(post_x(post));
                self.posts[slot] = Some((post, walls));
                walls
            }
        }
    }

    /// The region that holds `x`.
    pub fn region(&mut self, x: f64) -> Region {
        self.plan(x).0.region
    }

    /// What the region that holds `x` has between its walls.
    pub fn contents(&mut self, x: f64) -> &RegionContents {
        &self.plan(x).0.contents
    }

    /// Shows `visit` the contents of each region that reaches between two values of x.
    pub fn visit(&mut self, left: f64, right: f64, mut visit: impl FnMut(&RegionContents)) {
        let mut x = left;
        while x <= right {
            let plan = self.plan(x).0;
            visit(&plan.contents);
            x = plan.region.end.max(x) + Cave::POST_SPACING;
        }
    }

    pub(crate) fn medium(&mut self, at: Vector) -> Medium {
        let (plan, cave) = self.plan(at.x);
        plan.contents.medium(at, cave.cruise_speed(at.x))
    }

    fn measure(&mut self, x: f64) -> Walls {
        let (plan, cave) = self.plan(x);
        plan.walls(cave, x)
    }

    fn plan(&mut self, x: f64) -> (&RegionPlan, &Cave) {
        let number = self.cave.region_number(x);
        let plan = &mut self.plans[(number % 2) as usize];
        if plan.region.number != number {
            *plan = self.cave.plan(number);
        }
        (plan, &self.cave)
    }
}
