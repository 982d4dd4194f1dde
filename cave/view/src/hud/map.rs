//! A whole run as a strip: its regions, the way that it went, and where it ended.

use parlour_cave_sim::{CaveRun, Survey, Vector, Walls};
use parlour_host::prelude::{
    egui::{Align2, Color32, Mesh, Rect, Shape, Ui, pos2, vec2},
    *,
};

use super::parts::{GOLD, WHITE, from_linear};
use crate::colours::RegionColours;

const COLUMNS: usize = 240;

/// The map runs on past the end of the run by this share, or to a best that is near enough.
const OVERRUN: (f64, f64) = (1.06, 2.0);

pub struct RunMap {
    start: f64,
    length: f64,
    columns: Vec<(Walls, Color32)>,
    heights: Walls,
    path: Vec<Vector>,
    best: Option<f64>,
}

impl RunMap {
    pub fn of(run: &CaveRun) -> Self {
        let (start, end) = (run.trace[0].x, run.flight().ship().position);
        let flown = end.x - start;
        let best = Some(run.best.distance).filter(|&best| best > 0.0 && best < OVERRUN.1 * flown);
        let length = OVERRUN.0 * flown.max(best.unwrap_or_default()).max(1.0);
        let mut survey = Survey::new(run.flight().cave().clone());
        let column = |column: usize| {
            let x = start + length * column as f64 / COLUMNS as f64;
            (survey.walls(x), from_linear(RegionColours::of(survey.region(x).kind).haze * 0.45))
        };
        let columns: Vec<_> = (0..=COLUMNS).map(column).collect();
        let widen = |all: Walls, (walls, _): &(Walls, _)| Walls {
            top: all.top.max(walls.top),
            bottom: all.bottom.min(walls.bottom),
        };
        let heights = columns.iter().fold(columns[0].0, widen);
        let path = run
            .trace
            .iter()
            .step_by(run.trace.len().div_ceil(COLUMNS))
            .copied()
            .chain([end])
            .collect();
        Self { start, length, columns, heights, path, best }
    }

    pub fn show(&self, ui: &mut Ui, height: f32) {
        let (frame, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), egui::Sense::empty());
        let (painter, inner): (_, Rect) = (ui.painter(), frame.shrink2(vec2(0.0, 5.0)));
        let point = |x: f64, y: f64| {
            let down = (self.heights.top - y) / self.heights.aperture();
            inner.lerp_inside(vec2(((x - self.start) / self.length) as f32, down as f32))
        };
        painter.rect_filled(frame, 6.0, Color32::from_white_alpha(8));
        let mut air = Mesh::default();
        for (index, (walls, colour)) in (0_u32..).zip(&self.columns) {
            let x = self.start + self.length * f64::from(index) / COLUMNS as f64;
            air.colored_vertex(point(x, walls.top), *colour);
            air.colored_vertex(point(x, walls.bottom), *colour);
            if let Some(first) = (2 * index).checked_sub(2) {
                air.add_triangle(first, first + 1, first + 2);
                air.add_triangle(first + 1, first + 2, first + 3);
            }
        }
        painter.add(air);
        // A mesh has hard edges, which a line smooths.
        for height in [|walls: &Walls| walls.top, |walls: &Walls| walls.bottom] {
            let edge = self.columns.iter().enumerate().map(|(index, (walls, _))| {
                point(self.start + self.length * index as f64 / COLUMNS as f64, height(walls))
            });
            painter.add(Shape::line(edge.collect(), (1.0, Color32::from_gray(120))));
        }
        if let Some(x) = self.best.map(|best| point(best, 0.0).x) {
            painter.vline(x, frame.y_range(), (1.0, GOLD));
            painter.text(
                pos2(x - 3.0, frame.top()),
                Align2::LEFT_TOP,
                icons::FLAG_PENNANT,
                theme::body(14.0),
                GOLD,
            );
        }
        let path: Vec<_> = self.path.iter().map(|place| point(place.x, place.y)).collect();
        let end = path[path.len() - 1];
        painter.add(Shape::line(path, (1.3, WHITE)));
        painter.circle(end, 4.0, Color32::from_rgb(255, 92, 60), (1.5, WHITE));
    }
}
