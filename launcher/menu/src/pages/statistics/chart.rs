//! Progress over time.

use egui_plot::{GridInput, GridMark, Line, Plot, PlotTransform, Points};
use parlour_host::egui::{Align2, RichText, Sense, Ui, pos2, vec2};
use parlour_host::launcher::{Description, Ledger};
use parlour_host::prelude::*;

use super::dates::date;
use super::selection::RoundSelection;
use crate::parts;

/// More points than this show nothing more.
const MOST_POINTS: usize = 300;
const WIN_RATE: Figure = Figure::new("", "Win rate").unit("%");

#[derive(Default)]
pub struct Chart {
    figure: Option<Figure>,
    series: Option<Series>,
}

/// x is a round's place in the selection.
#[derive(Debug, PartialEq)]
struct Series {
    figure: Figure,
    unassisted: Vec<[f64; 2]>,
    assisted: Vec<[f64; 2]>,
    /// The mean of the last `window` values.
    trend: Vec<[f64; 2]>,
    window: usize,
}

impl Series {
    fn new<'a>(figure: Figure, rounds: impl Iterator<Item = &'a Round>) -> Self {
        let value = |round: &Round| match round.outcome {
            Outcome::Won if figure == WIN_RATE => Some(100.0),
            Outcome::Lost if figure == WIN_RATE => Some(0.0),
            outcome => {
                round.get(figure).filter(|value| value.is_finite() && figure.counts(outcome))
            }
        };
        let values: Vec<_> = rounds
            .enumerate()
            .filter_map(|(x, round)| Some(([x as f64, value(round)?], round.assisted)))
            .collect();
        let window = (values.len() / 20).max(if figure == WIN_RATE { 20 } else { 10 });
        let step = values.len().div_ceil(MOST_POINTS).max(1);
        let mut series = Self {
            figure,
            unassisted: Vec::new(),
            assisted: Vec::new(),
            trend: Vec::new(),
            window,
        };
        let mut sum = 0.0;
        for (index, &([x, y], assisted)) in values.iter().enumerate() {
            sum += y - index.checked_sub(window).map_or(0.0, |old| values[old].0[1]);
            // Counted from the end, so that the newest round always shows.
            if (values.len() - 1 - index) % step == 0 {
                series.trend.push([x, sum / window.min(index + 1) as f64]);
                if figure != WIN_RATE {
                    if assisted { &mut series.assisted } else { &mut series.unassisted }
                        .push([x, y]);
                }
            }
        }
        series
    }

    /// The point of the line that is nearest across.
    fn nearest(&self, x: f64) -> Option<[f64; 2]> {
        self.trend.iter().copied().min_by(|a, b| (a[0] - x).abs().total_cmp(&(b[0] - x).abs()))
    }

    /// A point of the line, and its round, in words.
    fn reading(&self, [_, mean]: [f64; 2], round: &Round) -> String {
        let (day, mean) = (date(round, "%-d %b %Y"), self.figure.format(mean));
        match round.get(self.figure) {
            Some(value) => format!("{day}: {}, average {mean}", self.figure.format(value)),
            None => format!("{day}: {mean}"),
        }
    }
}

impl Chart {
    pub fn forget(&mut self) {
        self.series = None;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Description,
        selection: &RoundSelection,
        ledger: &Ledger,
    ) {
        let measured = game.figures.iter().copied().filter(|&figure| {
            let mut rounds = selection.rounds.iter().map(|&place| &ledger.rounds[place]);
            // Whether any round has it is known at once, but not whether one counts.
            selection.total.total(figure).is_some()
                && (selection.total.average(figure).is_some()
                    || rounds.any(|it| figure.counts(it.outcome) && it.get(figure).is_some()))
        });
        let figures: Vec<_> =
            selection.total.win_rate().map(|_| WIN_RATE).into_iter().chain(measured).collect();
        let Some(mut figure) =
            self.figure.filter(|chosen| figures.contains(chosen)).or(figures.first().copied())
        else {
            return;
        };
        parts::tabs(ui, &mut figure, figures.iter().map(|&figure| (figure, figure.name())));
        self.figure = Some(figure);
        self.series.take_if(|series| series.figure != figure);
        let rounds = selection.rounds.iter().map(|&place| &ledger.rounds[place]);
        let series = self.series.get_or_insert_with(|| Series::new(figure, rounds));

        let round_at = |x: f64| {
            selection
                .rounds
                .get(x.round() as usize)
                .filter(|_| x >= 0.0)
                .map(|&place| &ledger.rounds[place])
        };
        egui::Frame::new().inner_margin(egui::Margin::symmetric(12, 4)).show(ui, |ui| {
            plot(ui, series, selection.rounds.len(), round_at);
            let dots = match (series.unassisted.is_empty(), series.assisted.is_empty()) {
                (true, true) => "",
                (_, true) => " Dots are rounds.",
                (_, false) => " Dots are rounds, hollow if assisted.",
            };
            let key =
                format!("The line is the average of the last {} rounds.{dots}", series.window);
            ui.label(RichText::new(key).small().weak());
        });
    }
}

fn plot<'a>(
    ui: &mut Ui,
    series: &Series,
    rounds: usize,
    round_at: impl Fn(f64) -> Option<&'a Round>,
) {
    let palette = theme::palette(ui.ctx());
    let figure = series.figure;
    let last = (rounds - 1) as f64;
    let span = round_at(last)
        .zip(round_at(0.0))
        .map_or(0, |(last, first)| last.at.saturating_sub(first.at));
    let pattern = match span / 86_400 {
        ..1 => "%H:%M",
        1..300 => "%-d %b",
        _ => "%b %Y",
    };
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, theme::body(12.5));
    let dates = f64::from(ui.available_width() / 130.0).clamp(2.0, 5.0).floor();
    let shown = Plot::new(("chart", figure.id()))
        .height(200.0)
        .sense(Sense::hover())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .show_grid([false, true])
        .grid_color(palette.outline)
        .grid_spacing(8.0..=40.0)
        .set_margin_fraction(egui::vec2(0.03, 0.06))
        .include_x(0.0)
        .include_x(last)
        .include_y(0.0)
        .include_y(if figure == WIN_RATE { 100.0 } else { 1.0 })
        .x_grid_spacer(|input| marks(&input, (last / dates).ceil()))
        .y_grid_spacer(|input| {
            marks(&input, round_step((input.bounds.1 - input.bounds.0) / 5.0, figure))
        })
        .x_axis_formatter(|mark, _| {
            round_at(mark.value).map(|round| date(round, pattern)).unwrap_or_default()
        })
        .y_axis_formatter(|mark, _| figure.format(mark.value))
        .show_x(false)
        .show_y(false)
        .show(ui, |plot| {
            plot.line(
                Line::new("", series.trend.clone())
                    .color(palette.accent)
                    .width(2.5)
                    .fill(0.0)
                    .fill_alpha(0.08),
            );
            for (points, filled) in [(&series.unassisted, true), (&series.assisted, false)] {
                plot.points(
                    Points::new("", points.clone()).color(palette.muted).radius(2.5).filled(filled),
                );
            }
        });
    let pointer = ui.ctx().pointer_latest_pos().filter(|_| shown.response.contains_pointer());
    if let Some(point) =
        pointer.and_then(|at| series.nearest(shown.transform.value_from_position(at).x))
        && let Some(round) = round_at(point[0])
    {
        paint_reading(ui, &shown.transform, point, &series.reading(point, round));
    }
}

/// Marks a point of the line, and writes along the top, where a finger does not hide it.
fn paint_reading(ui: &Ui, plot: &PlotTransform, point: [f64; 2], text: &str) {
    let (palette, frame) = (theme::palette(ui.ctx()), *plot.frame());
    let spot = plot.position_from_point(&point.into());
    ui.painter().vline(spot.x, frame.y_range(), (1.0, palette.muted));
    ui.painter().circle(spot, 4.5, palette.accent, (2.0, palette.surface));
    let words = parts::fitted(ui, text, theme::strong(12.5), frame.width() - 16.0, 2);
    let size = words.size() + vec2(16.0, 10.0);
    let x = (spot.x - size.x / 2.0).min(frame.right() - size.x).max(frame.left());
    let label = Align2::LEFT_TOP.anchor_size(pos2(x, frame.top()), size);
    ui.painter().rect_filled(label, 6, palette.raised);
    ui.painter().galley(label.center() - words.size() / 2.0, words, palette.text);
}

fn marks(input: &GridInput, step: f64) -> Vec<GridMark> {
    let (first, last) =
        ((input.bounds.0 / step).ceil() as i64, (input.bounds.1 / step).floor() as i64);
    (first..=last)
        .take(20)
        .map(|index| GridMark { value: index as f64 * step, step_size: step })
        .collect()
}

/// The least round number, or of a time the least round number of minutes, that is no less.
fn round_step(rough: f64, figure: Figure) -> f64 {
    let unit = if figure == Figure::TIME && rough > 20.0 { 60.0 } else { 1.0 };
    let power = 10_f64.powf((rough / unit).max(0.1).log10().floor()) * unit;
    [1.0, 2.0, 2.5, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|step| *step >= rough)
        .unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_win_rate_follows_the_last_twenty_rounds() {
        let outcomes = [[Outcome::Lost; 20], [Outcome::Won; 20]];
        let rounds: Vec<_> =
            outcomes.as_flattened().iter().map(|&outcome| Round::new("a", outcome)).collect();
        let trend = Series::new(WIN_RATE, rounds.iter()).trend;
        assert_eq!([trend[19], trend[29], trend[39]], [[19.0, 0.0], [29.0, 50.0], [39.0, 100.0]]);
    }

    #[test]
    fn the_pointer_reads_the_nearest_round_and_the_average_up_to_it() {
        let round = |time| Round::new("a", Outcome::Won).figure(Figure::TIME, time);
        let rounds = [60.0, 120.0, 600.0].map(round);
        let series = Series::new(Figure::TIME, rounds.iter());
        let reading = series.reading(series.nearest(1.4).unwrap(), &rounds[1]);
        assert!(reading.ends_with(": 2:00, average 1:30"), "{reading}");
    }

    #[test]
    fn a_long_history_is_thinned_but_ends_with_the_newest_round() {
        let round =
            |score| Round::new("a", Outcome::Finished).figure(Figure::SCORE, f64::from(score));
        let rounds: Vec<_> = (0..10_001).map(round).collect();
        let series = Series::new(Figure::SCORE, rounds.iter());
        assert!(series.unassisted.len() <= MOST_POINTS);
        assert_eq!(series.unassisted.last(), Some(&[10_000.0, 10_000.0]));
    }
}
