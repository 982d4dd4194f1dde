use super::{Cave, Plan, Walls, between_posts, post_x};

/// How many posts are remembered: more than the widest view holds.
const POSTS: usize = 512;

/// A [`Cave`] with a memory, of fixed size, for the posts last measured.
///
/// It gives the cave's own answers in any order, and is quick when samples are close together.
///
/// ```
/// use parlour_cave_sim::{Cave, Survey};
///
/// let cave = Cave::new(7.into());
/// let mut survey = Survey::new(cave.clone());
/// assert_eq!(survey.walls(123.4), cave.walls(123.4));
/// assert_eq!(survey.post(8), cave.walls(8.0 * Cave::POST_SPACING));
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    cave: Cave,
    /// An even-numbered region and an odd one, since a view may straddle a border.
    plans: [Plan; 2],
    posts: Box<[Option<(i64, Walls)>; POSTS]>,
}

impl Survey {
    /// A survey of `cave`.
    pub fn new(cave: Cave) -> Self {
        let plans = [0, 1].map(|number| Plan::new(&cave, number));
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

    fn measure(&mut self, x: f64) -> Walls {
        let number = self.cave.region_number(x);
        let plan = &mut self.plans[(number % 2) as usize];
        if plan.region.number != number {
            *plan = Plan::new(&self.cave, number);
        }
        plan.walls(&self.cave, x)
    }
}
