//! What a game has drawn, as a list for a screen to paint.

use std::hash::Hasher;

use crate::colour::CanvasColour;

/// One picture of the canvas. Lengths are in the canvas's units, and y points down.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// Behind the canvas, and beside it.
    pub background: CanvasColour,
    /// From back to front.
    pub commands: Vec<DrawCommand>,
}

/// A shape at a place.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawCommand {
    /// What it is.
    pub shape: DrawnShape,
    /// Its centre; for text, its anchor; and for a path, the origin of its points.
    pub at: [f32; 2],
    /// How far it is turned about that place, clockwise in radians.
    pub angle: f32,
    /// Its colour, or a sprite's tint.
    pub colour: CanvasColour,
}

/// The kinds of thing that can be drawn. One with a `line` is an outline of that width.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are the arguments of the functions of `draw`")]
pub enum DrawnShape {
    Rect {
        size: [f32; 2],
        radius: f32,
        line: Option<f32>,
    },
    Gradient {
        size: [f32; 2],
        bottom: CanvasColour,
    },
    Circle {
        radius: f32,
        line: Option<f32>,
    },
    Glow {
        radius: f32,
    },
    /// An open line with round ends.
    Line {
        points: Vec<[f32; 2]>,
        width: f32,
    },
    Polygon {
        points: Vec<[f32; 2]>,
        line: Option<f32>,
    },
    /// A frame, from 0, of one of the game's sheets. A negative width mirrors it.
    Sprite {
        sheet: u32,
        frame: u32,
        size: [f32; 2],
    },
    Text {
        text: String,
        size: f32,
        align: TextAlign,
        font: TextFont,
    },
}

/// Which part of each line of a text is at its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum TextAlign {
    Left,
    Centre,
    Right,
}

/// One of the theme's fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the theme's")]
pub enum TextFont {
    Body,
    Strong,
    Title,
}

impl Default for Drawing {
    fn default() -> Self {
        Self { background: CanvasColour::BACKDROP, commands: Vec::new() }
    }
}

impl Drawing {
    /// Adds all of it to a hash, in the same way on every machine.
    pub(crate) fn digest(&self, hash: &mut impl Hasher) {
        hash.write(&self.background.0.to_le_bytes());
        for DrawCommand { shape, at, angle, colour } in &self.commands {
            hash.write(&colour.0.to_le_bytes());
            let mut add = |kind: u8, numbers: &[f32], more: &[u8]| {
                hash.write(&[kind]);
                numbers
                    .iter()
                    .chain(at)
                    .chain([angle])
                    .for_each(|it| hash.write(&it.to_le_bytes()));
                hash.write(more);
            };
            let width = |line: &Option<f32>| line.unwrap_or(-1.0);
            match shape {
                DrawnShape::Rect { size: [w, h], radius, line } => {
                    add(0, &[*w, *h, *radius, width(line)], &[]);
                }
                DrawnShape::Gradient { size, bottom } => add(1, size, &bottom.0.to_le_bytes()),
                DrawnShape::Circle { radius, line } => add(2, &[*radius, width(line)], &[]),
                DrawnShape::Glow { radius } => add(3, &[*radius], &[]),
                DrawnShape::Line { points, width } => {
                    add(4, points.as_flattened(), &width.to_le_bytes());
                }
                DrawnShape::Polygon { points, line } => {
                    add(5, points.as_flattened(), &width(line).to_le_bytes());
                }
                DrawnShape::Sprite { sheet, frame, size } => {
                    add(6, size, [sheet.to_le_bytes(), frame.to_le_bytes()].as_flattened());
                }
                DrawnShape::Text { text, size, align, font } => {
                    add(7 + *align as u8 * 3 + *font as u8, &[*size], text.as_bytes());
                }
            }
        }
    }
}
