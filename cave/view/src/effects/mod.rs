//! All that moves in the cave for the eye alone. None of it has a say in the run.

mod craft;
mod particles;
mod props;
mod sprites;

use bevy::prelude::*;
use parlour_cave_sim::{Event, Survey, Vector};
use parlour_host::prelude::*;

pub use sprites::{Shape, Sprites};

use self::{craft::Craft, particles::Particles};
use crate::{
    CAVE, Step,
    play::RunStarted,
    run::{Phase, Run},
    scene::{Palette, colour},
    settings::{CaveSettings, Quality},
    stage::to_vector,
};

const SHAKE_TIME: f32 = 0.6;
const FLASH_TIME: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_game_resource::<Effects>(CAVE);
    app.add_systems(Update, react.in_set(Step::React));
}

#[derive(Resource, Default)]
pub struct Effects {
    pub ship: Craft,
    /// From 0 to 1: how hard the ship is skimming, smoothed so that it never blinks.
    pub skim: f32,
    ghost: Craft,
    particles: Particles,
    since_crash: Option<f32>,
    reduced_motion: bool,
}

fn react(
    mut effects: ResMut<Effects>,
    run: Res<Run>,
    mut starts: MessageReader<RunStarted>,
    settings: Res<CaveSettings>,
    preferences: Res<Preferences>,
) {
    if starts.read().count() > 0 {
        *effects = Effects::default();
    }
    effects.reduced_motion = preferences.reduced_motion;
    effects.particles.sparse = settings.quality == Quality::Low;
    effects.advance(&run);
}

impl Effects {
    fn advance(&mut self, run: &Run) {
        let (flight, seconds, place) = (run.flight(), run.frame_time, run.ship_of(&run.own));
        if seconds > 0.0 {
            let flying = run.phase == Phase::Flying;
            self.since_crash = self.since_crash.map(|since| since + seconds);
            self.particles.advance(flight.cave(), seconds);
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
            }
        }
        for event in &run.events {
            match *event {
                Event::CoinTaken(coin) => self.particles.coin_burst(coin),
                Event::DeathStarted(contact) => {
                    self.since_crash = Some(0.0);
                    self.particles.crash(
                        flight.ship().position,
                        contact,
                        self.ship.velocity,
                        self.reduced_motion,
                    );
                }
                _ => {}
            }
        }
    }

    /// Falls from 1 at a crash to 0 after `duration`. It stays 0 under reduced motion.
    fn jolt(&self, duration: f32) -> f32 {
        let since = self.since_crash.filter(|_| !self.reduced_motion);
        since.map_or(0.0, |since| (1.0 - since / duration).max(0.0).powi(2))
    }

    /// How far the camera is thrown, in metres.
    pub fn shake(&self) -> Vector {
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

    pub fn draw(&self, run: &Run, survey: &mut Survey, sprites: &mut Sprites) {
        let flight = run.flight();
        let palette = Palette::at(flight.cave(), run.camera().x);
        if !self.particles.sparse {
            props::draw_motes(sprites, survey, &palette);
        }
        props::draw_best(sprites, run);
        props::draw_coins(sprites, run, self.reduced_motion);
        if let Some(ghost) = &run.ghost {
            let tint = colour(0xa8dcff).extend(0.4);
            self.ghost.draw_trail(sprites, tint);
            if ghost.is_flying() {
                self.ghost.draw_hull(sprites, &ghost.tracked, run.ship_of(&ghost.tracked), tint);
            }
        }
        let heat = (flight.multiplier() as f32 / 4.0).min(1.0);
        self.ship.draw_trail(sprites, palette.lip.lerp(colour(0xffb030), heat).extend(0.9));
        self.particles.draw(sprites);
        if flight.is_flying() {
            let place = run.ship_of(&run.own);
            if let Some(contact) = flight.skim().filter(|_| run.phase == Phase::Flying) {
                let angle = (contact.normal.y.atan2(contact.normal.x)) as f32;
                sprites.add(
                    Shape::Glow,
                    contact.point,
                    Vec2::new(0.9, 2.6),
                    angle,
                    colour(0xffd890).extend(1.4 * self.skim),
                );
            }
            self.ship.draw_flame(sprites, &run.own, place);
            self.ship.draw_hull(sprites, &run.own, place, Vec4::ONE);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use parlour_cave_sim::Input;

    use super::*;
    use crate::course::Course;

    /// The shake and the flash of each frame of a run that falls to the floor.
    fn crash(reduced_motion: bool) -> Vec<(f64, f32)> {
        let course = Course::Seed(1.into());
        let mut run = Run::new(course.clone(), course.cave(), None, default());
        let mut effects = Effects { reduced_motion, ..default() };
        run.launch(Input::NONE);
        let frame = |_| {
            run.advance(Duration::from_millis(10), Input::NONE);
            effects.advance(&run);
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
