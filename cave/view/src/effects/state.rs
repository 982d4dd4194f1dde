use std::collections::VecDeque;

use bevy::prelude::*;
use parlour_cave_sim::{
    CaveRun, CaveRunPhase, Celebration, FlightEvent, ShipLook, Survey, TrailLook, Vector,
};
use parlour_host::prelude::*;

use super::{
    craft::Craft,
    features,
    particles::Particles,
    props,
    sprites::{SpriteBatch, SpriteShape},
};
use crate::{
    colours::{RegionColours, colour},
    id::{CAVE, CaveStep},
    play::ActiveSession,
    settings::{CaveQuality, CaveSettings},
    stage::{CaveStage, to_vector},
};

const SHAKE_TIME: f32 = 0.6;
const FLASH_TIME: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_game_resource::<CaveEffects>(CAVE);
    app.add_systems(
        Update,
        (follow_session, react.run_if(running(CAVE)))
            .chain()
            .after(CaveStep::Fly)
            .before(CaveStep::React)
            .run_if(playing(CAVE)),
    );
}

#[derive(Resource)]
pub struct CaveEffects {
    pub ship: Craft,
    /// From 0 to 1: how hard the ship is skimming, smoothed so that it never blinks.
    pub skim: f32,
    /// The seconds for which the picture has moved.
    pub time: f32,
    /// What is being cheered, in turn, and for how long the first has been.
    pub cheers: VecDeque<Celebration>,
    pub cheer_age: f32,
    /// The cave on show, for all that draws it.
    pub survey: Survey,
    pub reduced_motion: bool,
    ghost: Craft,
    particles: Particles,
    since_crash: Option<f32>,
    /// The session's count of cuts when these were made.
    cut: Option<u64>,
}

impl FromWorld for CaveEffects {
    fn from_world(world: &mut World) -> Self {
        Self::new(world.resource::<ActiveSession>().run())
    }
}

fn follow_session(
    mut effects: ResMut<CaveEffects>,
    session: Res<ActiveSession>,
    settings: Res<CaveSettings>,
    preferences: Res<Preferences>,
) {
    if effects.cut != Some(session.cuts()) {
        *effects = CaveEffects { cut: Some(session.cuts()), ..CaveEffects::new(session.run()) };
    }
    effects.reduced_motion = preferences.reduced_motion;
    effects.particles.sparse = settings.quality == CaveQuality::Low;
}

fn react(mut effects: ResMut<CaveEffects>, session: Res<ActiveSession>) {
    effects.advance(session.run());
}

impl CaveEffects {
    /// The seconds for which each thing is cheered.
    pub const CHEER_TIME: f32 = 2.2;

    fn new(run: &CaveRun) -> Self {
        Self {
            ship: default(),
            skim: 0.0,
            time: 0.0,
            cheers: default(),
            cheer_age: 0.0,
            survey: Survey::new(run.flight().cave().clone()),
            reduced_motion: false,
            ghost: default(),
            particles: default(),
            since_crash: None,
            cut: None,
        }
    }

    fn advance(&mut self, run: &CaveRun) {
        if run.frame_time > 0.0 {
            self.pass_time(run, run.frame_time);
        }
        self.cheers.extend(&run.celebrations);
        let ship = run.flight().ship().position;
        for event in &run.events {
            match *event {
                FlightEvent::CoinTaken(coin) => self.particles.coin_burst(coin),
                FlightEvent::RingTaken(ring) => self.particles.ring_burst(ring),
                FlightEvent::Splashed(place) => {
                    self.particles.spray(14.0, place, self.ship.velocity)
                }
                FlightEvent::Struck(_, x) => {
                    let walls = self.survey.walls(x);
                    let y = if x < ship.x { walls.middle() } else { walls.bottom };
                    self.particles.grit(40.0, Vector::new(x, y), 14.0);
                }
                FlightEvent::DeathStarted(contact) => {
                    self.since_crash = Some(0.0);
                    self.particles.crash(ship, contact, self.ship.velocity, self.reduced_motion);
                }
                _ => {}
            }
        }
    }

    fn pass_time(&mut self, run: &CaveRun, seconds: f32) {
        let (flight, place, flying) =
            (run.flight(), run.ship_of(&run.own), run.phase == CaveRunPhase::Flying);
        self.time += seconds;
        self.cheer_age += seconds;
        if self.cheers.is_empty() || self.cheer_age > Self::CHEER_TIME {
            self.cheers.pop_front();
            self.cheer_age = 0.0;
        }
        self.since_crash = self.since_crash.map(|since| since + seconds);
        self.particles.advance(&mut self.survey, seconds);
        self.ship.advance(&run.own, flying.then_some(place), seconds);
        if let Some(ghost) = &run.ghost {
            let place = ghost.is_flying().then(|| run.ship_of(&ghost.tracked));
            self.ghost.advance(&ghost.tracked, place, seconds);
        }
        let skim = flight.skim().filter(|_| flying);
        self.skim.smooth_nudge(&f32::from(skim.is_some()), 7.0, seconds);
        if let Some(contact) = skim {
            let rate = 110.0 + 25.0 * flight.multiplier() as f32;
            self.particles.sparks(rate * seconds, contact, self.ship.velocity);
        }
        if flying {
            let rate = 60.0 * (self.ship.lift + self.ship.boost.max(0.0));
            let velocity = self.ship.heading() * 2.0 - Vec2::Y * 7.0 * self.ship.lift;
            self.particles.exhaust(rate * seconds, self.ship.nozzle(&run.own, place), velocity);
            if let Some(level) =
                self.survey.contents(place.x).water.filter(|level| place.y < level + 0.5)
            {
                self.particles.spray(
                    70.0 * seconds,
                    Vector::new(place.x, level),
                    self.ship.velocity,
                );
            }
            for shaking in features::shaking(&mut self.survey, place.x) {
                self.particles.grit(30.0 * seconds, shaking, 1.0);
            }
        }
    }

    /// What the window shows of a run, shaken by its crash.
    pub fn stage(&self, window: &Window, run: &CaveRun) -> CaveStage {
        CaveStage::new(window.size(), run.flight().cave().tuning(), run.camera() + self.shake())
    }

    /// Falls from 1 at a crash to 0 after `duration`. It stays 0 under reduced motion.
    fn jolt(&self, duration: f32) -> f32 {
        let since = self.since_crash.filter(|_| !self.reduced_motion);
        since.map_or(0.0, |since| (1.0 - since / duration).max(0.0).powi(2))
    }

    /// How far the camera is thrown, in metres.
    fn shake(&self) -> Vector {
        let time = self.since_crash.unwrap_or_default();
        to_vector(Vec2::new((time * 53.0).sin(), (time * 67.0).cos()) * 0.7 * self.jolt(SHAKE_TIME))
    }

    /// The game's only flash. A run lasts over a second, so there is never more than one in that time.
    pub fn flash(&self) -> f32 {
        0.4 * self.jolt(FLASH_TIME)
    }

    /// The strength of the light that the ship or its wreck throws on the rock.
    pub fn lamp(&self) -> f32 {
        let embers = self.since_crash.map_or(1.0, |since| (1.0 - since / 2.5).max(0.0));
        0.8 * embers + 1.5 * self.jolt(1.0)
    }

    pub fn draw(
        &mut self,
        run: &CaveRun,
        ship: ShipLook,
        trail: TrailLook,
        sprites: &mut SpriteBatch,
    ) {
        let flight = run.flight();
        let palette = RegionColours::at(flight.cave(), run.camera().x);
        if !self.particles.sparse {
            props::draw_motes(sprites, &mut self.survey, &palette);
        }
        let time = if self.reduced_motion { 0.0 } else { self.time };
        features::draw(sprites, &mut self.survey, run.obstacle_x(), time);
        props::draw_flag(sprites, &mut self.survey, run.best.distance);
        props::draw_treasures(sprites, run, self.reduced_motion);
        if let Some(ghost) = &run.ghost {
            let tint = colour(0xa8dcff).extend(0.4);
            self.ghost.draw_trail(sprites, TrailLook::Glow, tint);
            if ghost.is_flying() {
                self.ghost.draw_hull(
                    sprites,
                    &ghost.tracked,
                    run.ship_of(&ghost.tracked),
                    ShipLook::Rocket,
                    tint,
                );
            }
        }
        let heat = (flight.multiplier() as f32 / 4.0).min(1.0);
        self.ship.draw_trail(sprites, trail, palette.lip.lerp(colour(0xffb030), heat).extend(0.9));
        self.particles.draw(sprites);
        if flight.is_flying() {
            let place = run.ship_of(&run.own);
            if let Some(contact) = flight.skim().filter(|_| run.phase == CaveRunPhase::Flying) {
                let angle = (contact.normal.y.atan2(contact.normal.x)) as f32;
                sprites.add(
                    SpriteShape::Glow,
                    contact.point,
                    Vec2::new(0.9, 2.6),
                    angle,
                    colour(0xffd890).extend(1.4 * self.skim),
                );
            }
            self.ship.draw_flame(sprites, &run.own, place);
            self.ship.draw_hull(sprites, &run.own, place, ship, Vec4::ONE);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use parlour_cave_sim::{Cave, CaveSession, Mode, Thrust};

    use super::*;

    /// The shake and the flash of each frame of a run that falls to the floor.
    fn crash(reduced_motion: bool) -> Vec<(f64, f32)> {
        let home = tempfile::tempdir().unwrap();
        let mut session = CaveSession::new(Storage::at(home.path()).game(CAVE));
        session.start(Mode::Chosen(Cave::classic(1.into())));
        let mut effects = CaveEffects { reduced_motion, ..CaveEffects::new(session.run()) };
        session.press(Thrust::NONE);
        let frame = |_| {
            session.advance(Duration::from_millis(10), Thrust::NONE);
            effects.advance(session.run());
            (effects.shake().length(), effects.flash())
        };
        (0..500).map(frame).collect()
    }

    #[test]
    fn a_crash_shakes_and_flashes_once() {
        let frames = crash(false);
        assert!(frames.iter().any(|&(shake, _)| shake > 0.3));
        assert_eq!(frames.windows(2).filter(|pair| pair[1].1 > pair[0].1).count(), 1);
        assert_eq!(frames[499], (0.0, 0.0));
    }

    #[test]
    fn reduced_motion_has_no_shake_and_no_flash() {
        assert!(crash(true).iter().all(|&frame| frame == (0.0, 0.0)));
    }
}
