//! A win: the cards whirl into a wreath under falling confetti, and then all comes to rest.

use std::f32::consts::TAU;

use bevy::prelude::*;
use parlour_art::Picture;

use super::motion::{CardGoal, between, ease_out};
use super::scene::Quad;
use crate::layout::Place;

pub const SECONDS: f32 = 6.0;
const CONFETTI: u16 = 110;
const COLOURS: [[u8; 3]; 5] =
    [[255, 209, 102], [255, 107, 107], [120, 200, 255], [255, 250, 240], [190, 150, 255]];

/// Sends each card to its place in the wreath, so many seconds after the win.
pub fn wreath(goals: &mut [CardGoal], seconds: f32, area: Rect, card: Vec2) {
    let scale = (0.2 * area.size().min_element() / card.y).min(1.0);
    let room = area.half_size() - 0.62 * scale * card.y;
    let radius = room.min(Vec2::splat(1.5 * room.min_element()));
    let spin = 0.75 * ease_out(seconds / SECONDS);
    let count = goals.len();
    // The top cards go first, and each lies on the one before.
    for (turn, goal) in goals.iter_mut().rev().enumerate() {
        let share = turn as f32 / count as f32;
        let flown = (seconds - 1.6 * share) / 0.7;
        if flown > 0.0 {
            let outward = Vec2::from_angle(TAU * (share - spin));
            let degrees = (outward / radius).to_angle().to_degrees() + 90.0;
            let place = Place { centre: area.center() + outward * radius, degrees };
            goal.place = between(goal.place, place, ease_out(flown));
            (goal.layer, goal.face_up, goal.scale, goal.lag) = ((0, turn), true, scale, Some(0.0));
        }
    }
}

/// A value from 0 to 1 that is the same for the same piece and purpose.
fn scatter(piece: u16, purpose: f32) -> f32 {
    ((f32::from(piece) * 12.9898 + purpose * 78.233).sin() * 43_758.547).rem_euclid(1.0)
}

pub fn confetti(seconds: f32, area: Rect, card: Vec2) -> impl Iterator<Item = Quad> {
    (0..CONFETTI).filter_map(move |piece| {
        let [start, pace, across, phase] = [1.0, 2.0, 3.0, 4.0].map(|n| scatter(piece, n));
        let fallen = (seconds - 2.4 * start) / (2.2 + 1.2 * pace);
        let flutter = TAU * phase + seconds * (3.0 + 4.0 * pace);
        let at = Vec2::new(across + 0.015 * flutter.sin(), 1.1 * fallen - 0.05);
        let place = Place { centre: area.min + at * area.size(), degrees: 40.0 * flutter };
        let [red, green, blue] = COLOURS[usize::from(piece) % COLOURS.len()];
        let size = 0.022 * area.size().min_element() / card.y;
        (0.0..1.0).contains(&fallen).then(|| Quad {
            scale: size * Vec2::new((1.7 * flutter).cos().abs().max(0.2), 1.0),
            ..Quad::tinted(Picture::Veil, place, Color::srgb_u8(red, green, blue))
        })
    })
}
