//! About how much of the canvas a command paints, which is what a frame's time goes on.

use crate::drawing::{DrawCommand, DrawnShape};

type CanvasPoint = [f32; 2];

pub(super) fn painted_area(command: &DrawCommand, [width, height]: [f32; 2]) -> f32 {
    let ([x, y], longest) = (command.at, width + height);
    let strip =
        |length: f32, across: f32| (length.min(longest) * across.min(longest)).min(width * height);
    let boxed = |w: f32, h: f32| {
        let reach = (w + h) / 2.0;
        let unseen = x < -reach || y < -reach || x > width + reach || y > height + reach;
        if unseen { 0.0 } else { strip(w, h) }
    };
    let length = |[a, b]: [CanvasPoint; 2]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs();
    match &command.shape {
        DrawnShape::Rect { size: [w, h], line: Some(line), .. } => {
            boxed(w + line, h + line).min(2.0 * (w + h + line) * line.max(1.0))
        }
        DrawnShape::Rect { size: [w, h], .. }
        | DrawnShape::Gradient { size: [w, h], .. }
        | DrawnShape::Sprite { size: [w, h], .. } => boxed(w.abs(), *h),
        DrawnShape::Circle { radius, line: Some(line) } => {
            let across = 2.0 * radius + line;
            boxed(across, across).min(4.0 * across * line.max(1.0))
        }
        DrawnShape::Circle { radius, .. } | DrawnShape::Glow { radius } => {
            boxed(2.0 * radius, 2.0 * radius)
        }
        // A line is straight or an arc, so it lies on itself little.
        DrawnShape::Line { points, width } => {
            let parts = sides(points).take(points.len() - 1).map(length);
            strip(parts.sum::<f32>() + width, width.max(1.0))
        }
        DrawnShape::Polygon { points, line: Some(line) } => {
            sides(points).map(|side| strip(length(side) + line, line.max(1.0))).sum()
        }
        DrawnShape::Polygon { points, .. } => {
            let extent = |axis: usize, most: f32| {
                let places = || points.iter().map(|point| point[axis].clamp(0.0, most));
                places().fold(0.0, f32::max) - places().fold(most, f32::min)
            };
            // Where it crosses itself, all its triangles may lie on one another.
            let layers = if crosses_itself(points) { points.len() - 2 } else { 1 };
            extent(0, width) * extent(1, height) * layers as f32
        }
        DrawnShape::Text { text, size, .. } => {
            text.chars().count() as f32 * strip(*size, size / 2.0)
        }
    }
}

/// From each corner to the next, and from the last to the first.
fn sides(points: &[CanvasPoint]) -> impl Iterator<Item = [CanvasPoint; 2]> {
    points.iter().zip(points[1..].iter().chain(points)).map(|(from, to)| [*from, *to])
}

/// Whether two sides cross, or one is repeated.
fn crosses_itself(points: &[CanvasPoint]) -> bool {
    let parts = |[a, b]: [CanvasPoint; 2], ends: [CanvasPoint; 2]| {
        let [one, other] =
            ends.map(|[x, y]| (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]));
        one * other < 0.0
    };
    let meets = |one: [CanvasPoint; 2], other| {
        one == other && one[0] != one[1] || parts(one, other) && parts(other, one)
    };
    sides(points)
        .enumerate()
        .any(|(index, one)| sides(points).take(index).any(|other| meets(one, other)))
}
