//! One run through a cave, a tick at a time.

mod body;
mod coins;
mod collision;
mod score;

use serde::Serialize;

pub use body::Body;
pub use coins::Coin;
pub use collision::Contact;

use crate::{Cave, Input, Seed, Survey, TICK, Vector};

/// How far along its life the ship or a coin is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    /// In play.
    Alive,
    /// Out of play, and this share, from 0 to 1, of the way through its exit.
    Dying(f64),
    /// Gone.
    Dead,
}

impl Life {
    fn aged(self, dying_time: f64) -> Self {
        match self {
            Self::Alive => Self::Alive,
            Self::Dying(share) if share + TICK / dying_time < 1.0 => {
                Self::Dying(share + TICK / dying_time)
            }
            Self::Dying(_) | Self::Dead => Self::Dead,
        }
    }
}

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The ship took the coin at this place.
    CoinTaken(Vector),
    /// The multiplier for skimming rose to this.
    MultiplierRose(u32),
    /// The ship hit a wall here.
    DeathStarted(Contact),
    /// The crash has played out.
    DeathFinished,
}

/// The figures of a run so far.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The cave.
    pub seed: Seed,
    /// Metres flown.
    pub distance: f64,
    /// Points for distance, coins and skimming.
    pub score: u64,
    /// Coins taken.
    pub coins: u32,
    /// Ticks flown, up to any crash.
    pub ticks: u32,
    /// Whether the ship has hit a wall.
    pub crashed: bool,
}

/// A ship in a cave, with its camera, coins and score. Its size does not grow with distance.
///
/// ```
/// use parlour_cave_sim::{Cave, Event, Flight, Input};
///
/// let mut flight = Flight::new(Cave::new(7.into()));
/// while !flight.step(Input::NONE).contains(&Event::DeathFinished) {}
/// assert!(flight.outcome().crashed);
/// assert!(flight.distance() < 50.0);
/// ```
#[derive(Clone, Debug)]
pub struct Flight {
    survey: Survey,
    ship: Body,
    life: Life,
    camera: Body,
    ticks: u32,
    coins: coins::Coins,
    coins_taken: u32,
    skim: Option<Contact>,
    streak: score::Streak,
    events: Vec<Event>,
}

impl Flight {
    /// A ship at the mouth of `cave`.
    pub fn new(cave: Cave) -> Self {
        let tuning = cave.values();
        let position = Vector::new(0.0, cave.walls(0.0).middle());
        let velocity = Vector::new(tuning.ship.least_speed, 0.0);
        let mut coins = coins::Coins::default();
        coins.keep_around(&cave, 0.0);
        Self {
            ship: Body { position, velocity },
            life: Life::Alive,
            camera: Body { position: position + Vector::new(tuning.camera.lead, 0.0), velocity },
            ticks: 0,
            coins,
            coins_taken: 0,
            skim: None,
            streak: score::Streak::default(),
            events: Vec::new(),
            survey: Survey::new(cave),
        }
    }

    /// Advances one tick with `input` held, and returns what happened in it.
    ///
    /// After a crash the input is ignored, while the death plays and the camera comes to rest.
    pub fn step(&mut self, input: Input) -> &[Event] {
        self.events.clear();
        let from = self.ship.position;
        self.coins.age(self.survey.cave(), from.x);
        match self.life {
            Life::Alive => self.fly(input),
            Life::Dying(_) => {
                self.life = self.life.aged(self.cave().values().ship.dying_time);
                self.events.extend((self.life == Life::Dead).then_some(Event::DeathFinished));
            }
            Life::Dead => {}
        }
        let followed = Body { position: from, ..self.ship };
        self.camera.follow(&self.survey.cave().values().camera, followed);
        &self.events
    }

    fn fly(&mut self, input: Input) {
        let from = self.ship.position;
        let tuning = self.survey.cave().values();
        self.ship.fly(tuning, input, self.ticks);
        self.ticks = self.ticks.saturating_add(1);

        let radius = tuning.ship.hitbox_radius;
        let reach = radius + tuning.score.skim_range;
        let nearest = collision::approach(&mut self.survey, from, self.ship.position, reach);
        let crash = nearest.filter(|nearest| nearest.distance < radius).map(|_| {
            let (stop, contact) =
                collision::first_touch(&mut self.survey, from, self.ship.position, radius);
            self.ship = Body { position: stop, velocity: Vector::default() };
            self.life = Life::Dying(0.0);
            Event::DeathStarted(contact)
        });
        let (cave, to) = (self.survey.cave(), self.ship.position);
        self.skim = nearest.filter(|_| crash.is_none()).map(|nearest| nearest.contact(to));

        let multiplier = self.streak.multiplier;
        self.streak.tick(&cave.values().score, self.skim.is_some(), to.x - from.x);
        if self.streak.multiplier > multiplier {
            self.events.push(Event::MultiplierRose(self.streak.multiplier));
        }
        self.coins_taken += self.coins.take(cave, from, to, &mut self.events);
        self.coins.keep_around(cave, to.x);
        self.events.extend(crash);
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

    /// The centre of the view, whose size is [`Tuning::view`](crate::Tuning::view).
    pub fn camera(&self) -> Body {
        self.camera
    }

    /// The coins in and around the view, in order of x.
    pub fn coins(&self) -> impl Iterator<Item = Coin> {
        self.coins.nearby.iter().copied()
    }

    /// The nearest point of a wall, while the ship is close enough to earn the bonus.
    pub fn skim(&self) -> Option<Contact> {
        self.skim
    }

    /// What the bonus for skimming is multiplied by; 0 between streaks.
    pub fn multiplier(&self) -> u32 {
        self.streak.multiplier
    }

    /// The part of the score that skimming has earned.
    pub fn skim_bonus(&self) -> u64 {
        self.streak.bonus as u64
    }

    /// Metres flown.
    pub fn distance(&self) -> f64 {
        self.ship.position.x
    }

    /// The figures so far.
    pub fn outcome(&self) -> Outcome {
        let tuning = &self.cave().values().score;
        let points =
            self.distance() * tuning.per_metre + f64::from(self.coins_taken) * tuning.per_coin;
        Outcome {
            seed: self.cave().seed(),
            distance: self.distance(),
            score: points as u64 + self.skim_bonus(),
            coins: self.coins_taken,
            ticks: self.ticks,
            crashed: !self.is_flying(),
        }
    }
}
