//! Gathers one picture's commands, within what a frame can paint.

use super::area::painted_area;
use crate::colour::CanvasColour;
use crate::drawing::{DrawCommand, Drawing, DrawnShape};

const MOST_COMMANDS: usize = 20_000;
const MOST_POINTS: usize = 50_000;
const MOST_LETTERS: usize = 10_000;
/// How many times over a picture may paint the canvas.
const MOST_COATS: f32 = 64.0;
const DEEPEST: usize = 64;
/// Beyond this a place or a length is far out of sight, and would only overflow.
const FARTHEST: f64 = 1e6;

/// Where the origin is, and how far things are turned and scaled about it.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    origin: [f64; 2],
    angle: f64,
    scale: f64,
    /// The scale times the cosine and the sine.
    axis: [f64; 2],
}

const UNMOVED: Placement = Placement { origin: [0.0; 2], angle: 0.0, scale: 1.0, axis: [1.0, 0.0] };

fn bounded(number: f64) -> f64 {
    if number.is_nan() { FARTHEST } else { number.clamp(-FARTHEST, FARTHEST) }
}

impl Placement {
    fn place(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let ([left, top], [cos, sin]) = (self.origin, self.axis);
        [left + x * cos - y * sin, top + x * sin + y * cos].map(bounded)
    }

    pub fn point(&self, point: [f64; 2]) -> [f32; 2] {
        self.place(point).map(|part| part as f32)
    }

    pub fn length(&self, length: f64) -> f32 {
        bounded(length.max(0.0) * self.scale) as f32
    }
}

#[derive(Default)]
pub(crate) struct Canvas {
    pub drawing: Drawing,
    size: [f32; 2],
    placements: Vec<Placement>,
    commands: usize,
    points: usize,
    letters: usize,
    area: f32,
}

impl Canvas {
    pub fn new(size: [u16; 2]) -> Self {
        Self { size: size.map(f32::from), ..Self::default() }
    }

    pub(super) fn placement(&self) -> Placement {
        self.placements.last().copied().unwrap_or(UNMOVED)
    }

    pub(super) fn push(&mut self, origin: [f64; 2], angle: f64, scale: f64) -> Result<(), String> {
        if self.placements.len() == DEEPEST {
            return Err(format!("`draw.push` is {DEEPEST} deep: is a `draw.pop` missing?"));
        }
        let outer = self.placement();
        let (angle, scale) = (bounded(outer.angle + angle), bounded(outer.scale * scale.max(0.0)));
        let axis = [scale * libm::cos(angle), scale * libm::sin(angle)];
        self.placements.push(Placement { origin: outer.place(origin), angle, scale, axis });
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Result<(), String> {
        self.placements.pop().map(drop).ok_or_else(|| "`draw.pop` has no `draw.push`".into())
    }

    /// Adds a shape at a place and an angle within the present placement.
    pub(super) fn add(
        &mut self,
        shape: DrawnShape,
        at: [f64; 2],
        angle: f64,
        colour: CanvasColour,
    ) -> Result<(), String> {
        let placement = self.placement();
        let angle = (bounded(placement.angle + angle) % std::f64::consts::TAU) as f32;
        self.add_command(DrawCommand { shape, at: placement.point(at), angle, colour })
    }

    /// Adds a line or a polygon, whose points have been placed already.
    pub(super) fn add_path(
        &mut self,
        shape: DrawnShape,
        colour: CanvasColour,
    ) -> Result<(), String> {
        self.add_command(DrawCommand { shape, at: [0.0; 2], angle: 0.0, colour })
    }

    fn add_command(&mut self, command: DrawCommand) -> Result<(), String> {
        self.commands += 1;
        match &command.shape {
            DrawnShape::Line { points, .. } | DrawnShape::Polygon { points, .. } => {
                self.points += points.len();
            }
            DrawnShape::Text { text, .. } => self.letters += text.chars().count(),
            _ => {}
        }
        self.area += painted_area(&command, self.size);
        let excess = if self.commands > MOST_COMMANDS {
            format!("more than {MOST_COMMANDS} things")
        } else if self.points > MOST_POINTS {
            format!("more than {MOST_POINTS} points of lines and polygons")
        } else if self.letters > MOST_LETTERS {
            format!("more than {MOST_LETTERS} letters")
        } else if self.area > MOST_COATS * self.size[0] * self.size[1] {
            format!("over the whole canvas more than {MOST_COATS} times")
        } else {
            self.drawing.commands.push(command);
            return Ok(());
        };
        Err(format!("the game draws {excess} in one frame"))
    }
}
