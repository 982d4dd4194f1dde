use super::{
    body::Body,
    collision,
    event::{Contact, FlightEvent},
    landmarks,
    score::{FlightSummary, Score},
    skim::SkimStreak,
    treasures::Treasures,
};
use crate::{
    cave::Cave,
    generator::Generator,
    survey::Survey,
    terrain::{ConvexPolygon, Life, ObstacleKind, Treasure},
    thrust::Thrust,
    time::TICK,
    vector::Vector,
};

const PER_RING: u64 = 100;

/// The points in generator 2 for each metre by which a ship outruns the cruising speed.
const PER_METRE_GAINED: f64 = 8.0;

/// A ship in a cave, with its camera, treasures and score. Its size does not grow with distance.
///
/// ```
/// use parlour_cave_sim::{Cave, Flight, FlightEvent, Thrust};
///
/// let mut flight = Flight::new(Cave::classic(7.into()));
/// while !flight.step(Thrust::NONE).contains(&FlightEvent::DeathFinished) {}
/// assert!(flight.summary().crashed);
/// assert!(flight.distance() < 50.0);
/// ```
#[derive(Clone, Debug)]
pub struct Flight {
    survey: Survey,
    start: f64,
    ship: Body,
    life: Life,
    camera: Body,
    ticks: u32,
    treasures: Treasures,
    skim: Option<Contact>,
    crash: Option<Contact>,
    streak: SkimStreak,
    metres_gained: f64,
    shapes: Vec<(ObstacleKind, ConvexPolygon)>,
    events: Vec<FlightEvent>,
}

impl Flight {
    /// A ship at the mouth of `cave`.
    pub fn new(cave: Cave) -> Self {
        Self::starting_at(cave, 0.0)
    }

    /// A ship in the middle of `cave` at `x`, which should be the start of a region.
    pub fn starting_at(cave: Cave, x: f64) -> Self {
        let mut treasures = Treasures::default();
        treasures.keep_around(&cave, x);
        let mut survey = Survey::new(cave);
        let position = Vector::new(x, survey.walls(x).middle());
        let tuning = survey.cave().values();
        let velocity = Vector::new(tuning.ship.least_speed, 0.0);
        Self {
            start: x,
            ship: Body { position, velocity },
            life: Life::Alive,
            camera: Body { position: position + Vector::new(tuning.camera.lead, 0.0), velocity },
            ticks: 0,
            treasures,
            skim: None,
            crash: None,
            streak: SkimStreak::default(),
            metres_gained: 0.0,
            shapes: Vec::new(),
            events: Vec::new(),
            survey,
        }
    }

    /// Advances one tick with `input` held, and returns what happened in it.
    ///
    /// After a crash the input is ignored, while the death plays and the camera comes to rest.
    pub fn step(&mut self, input: Thrust) -> &[FlightEvent] {
        self.events.clear();
        let from = self.ship.position;
        self.treasures.age(self.survey.cave(), from.x);
        match self.life {
            Life::Alive => self.fly(input),
            Life::Dying(_) => {
                self.life = self.life.aged(self.cave().values().ship.dying_time);
                self.events.extend((self.life == Life::Dead).then_some(FlightEvent::DeathFinished));
            }
            Life::Dead => {}
        }
        let followed = Body { position: from, ..self.ship };
        self.camera.follow(&self.survey.cave().values().camera, followed);
        &self.events
    }

    fn fly(&mut self, input: Thrust) {
        let from = self.ship.position;
        let mut medium = self.survey.medium(from);
        medium.push += self.cave().gust(from.x);
        self.ship.fly(&self.survey.cave().values().ship, medium, input, self.ticks);
        self.ticks = self.ticks.saturating_add(1);
        self.collide(from);

        let (cave, to) = (self.survey.cave(), self.ship.position);
        let multiplier = self.streak.multiplier;
        self.streak.tick(&cave.values().score, self.skim.is_some(), to.x - from.x);
        if self.streak.multiplier > multiplier {
            self.events.push(FlightEvent::MultiplierRose(self.streak.multiplier));
        }
        if cave.generator() != Generator::Classic {
            self.metres_gained += (self.ship.velocity.x - medium.cruise_speed).max(0.0) * TICK;
        }
        self.treasures.take(cave, from, to, &mut self.events);
        self.treasures.keep_around(cave, to.x);
        landmarks::note(&mut self.survey, from, to, &mut self.events);
        self.events.extend(self.crash.map(FlightEvent::DeathStarted));
    }

    /// Stops the ship where its move from `from` hits the rock, or notes what it skims.
    fn collide(&mut self, from: Vector) {
        let (tuning, to) = (self.survey.cave().values(), self.ship.position);
        let radius = tuning.ship.hitbox_radius;
        let reach = radius + tuning.score.skim_range;
        let near = self.survey.contents(to.x).obstacles_between(from.x - reach, to.x + reach);
        self.shapes.clear();
        self.shapes.extend(near.map(|obstacle| (obstacle.kind, obstacle.shape(to.x))));

        let nearest = collision::approach(&mut self.survey, &self.shapes, from, to, reach);
        self.skim = nearest.map(|nearest| nearest.contact(to));
        if nearest.is_some_and(|nearest| nearest.distance < radius) {
            let (stop, contact) =
                collision::first_touch(&mut self.survey, &self.shapes, from, to, radius);
            self.ship = Body { position: stop, velocity: Vector::default() };
            (self.life, self.skim, self.crash) = (Life::Dying(0.0), None, Some(contact));
        }
    }

    /// The cave that is flown.
    pub fn cave(&self) -> &Cave {
        self.survey.cave()
    }

    /// The ship.
    pub fn ship(&self) -> Body {
        self.ship
    }

    /// Whether the ship is flying, crashing or gone.
    pub fn life(&self) -> Life {
        self.life
    }

    /// Whether the ship has yet to crash.
    pub fn is_flying(&self) -> bool {
        self.life == Life::Alive
    }

    /// What the ship hit.
    pub fn crash(&self) -> Option<Contact> {
        self.crash
    }

    /// The centre of the view, whose size is [`Tuning::view`](crate::Tuning::view).
    pub fn camera(&self) -> Body {
        self.camera
    }

    /// The coins and rings in and around the view, in order of x.
    pub fn treasures(&self) -> impl Iterator<Item = Treasure> {
        self.treasures.nearby.iter().copied()
    }

    /// The nearest point of the rock, while the ship is close enough to earn the bonus.
    pub fn skim(&self) -> Option<Contact> {
        self.skim
    }

    /// What the bonus for skimming is multiplied by; 0 between streaks.
    pub fn multiplier(&self) -> u32 {
        self.streak.multiplier
    }

    /// Metres from the mouth.
    pub fn distance(&self) -> f64 {
        self.ship.position.x
    }

    /// Ticks flown, up to any crash.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The points so far.
    pub fn score(&self) -> Score {
        let tuning = &self.cave().values().score;
        let for_distance = (self.distance() - self.start) * tuning.per_metre;
        // These two are rounded as one, since a tuning may give a fraction for a coin.
        let both = (for_distance + f64::from(self.treasures.coins) * tuning.per_coin) as u64;
        Score {
            distance: for_distance as u64,
            coins: both - for_distance as u64,
            rings: u64::from(self.treasures.rings) * PER_RING,
            skimming: self.streak.bonus as u64,
            boosting: (self.metres_gained * PER_METRE_GAINED) as u64,
        }
    }

    /// The figures so far.
    pub fn summary(&self) -> FlightSummary {
        FlightSummary {
            seed: self.cave().seed(),
            distance: self.distance(),
            score: self.score().total(),
            coins: self.treasures.coins,
            ticks: self.ticks,
            crashed: !self.is_flying(),
            generator: self.cave().generator(),
            rings: self.treasures.rings,
        }
    }
}
