//! Rows of a table: in columns where there is room, and on two lines each where there is not.

use parlour_host::egui::{Align2, Color32, FontId, Rect, Response, Ui, vec2};
use parlour_host::{Figure, Summary, theme};

use crate::parts::{self, ROW_PADDING, paint_line};

const ROW_HEIGHT: f32 = 32.0;
const TWO_LINES: f32 = 54.0;
const NARROWEST_COLUMN: f32 = 106.0;
const WIDEST_COLUMN: f32 = 124.0;
const LEAST_NAME_WIDTH: f32 = 220.0;
/// With less than this there are no columns.
const LEAST_WIDTH: f32 = 660.0;

pub type TableCell = (String, Color32);

pub struct TableRow<'a> {
    pub name: &'a str,
    /// A few words that follow the name.
    pub note: &'a str,
    /// What the columns after the name hold.
    pub cells: Vec<TableCell>,
    /// What stands for them on two lines: beside the name, beneath it, and in the last corner.
    pub brief: [TableCell; 3],
}

pub fn has_columns(ui: &Ui) -> bool {
    ui.available_width() >= LEAST_WIDTH
}

/// `spare` is left free on the right, here and in each row.
pub fn show_headings(ui: &mut Ui, first: &str, others: Vec<String>, spare: f32) {
    let (muted, font) = (theme::palette(ui.ctx()).muted, theme::strong(12.5));
    let others = others.into_iter().filter(|_| has_columns(ui)).map(|text| (text, muted)).collect();
    let (_, row) = ui.allocate_space(vec2(ui.available_width() - spare, ROW_HEIGHT));
    let rest = paint_cells(ui, row.shrink2(vec2(ROW_PADDING, 0.0)), others, &font);
    paint_line(ui, rest, Align2::LEFT_CENTER, first, font, muted);
}

impl TableRow<'_> {
    /// `label` says what a press does.
    pub fn show(self, ui: &mut Ui, label: &str, spare: f32) -> Response {
        let palette = theme::palette(ui.ctx());
        let (columns, small) = (has_columns(ui), theme::body(12.5));
        let row = parts::row(ui, if columns { ROW_HEIGHT } else { TWO_LINES }, label);
        let inner = row.rect.with_max_x(row.rect.right() - spare).shrink2(vec2(ROW_PADDING, 7.0));
        if columns {
            let rest = paint_cells(ui, inner, self.cells, &theme::body(14.0));
            let font = theme::body(14.0);
            let name = paint_line(ui, rest, Align2::LEFT_CENTER, self.name, font, palette.text);
            let rest = rest.with_min_x(name.right() + ROW_PADDING);
            if rest.width() > 40.0 {
                paint_line(ui, rest, Align2::LEFT_CENTER, self.note, small, palette.muted);
            }
            return row;
        }
        let [beside, beneath, corner] = self.brief;
        let (upper, lower) = inner.split_top_bottom_at_fraction(0.55);
        let name = (self.name.to_owned(), palette.text);
        for (line, font, left, right) in
            [(upper, theme::body(14.5), name, beside), (lower, small, beneath, corner)]
        {
            let end = paint_line(ui, line, Align2::RIGHT_CENTER, &right.0, font.clone(), right.1);
            paint_line(
                ui,
                line.with_max_x(end.left() - 8.0),
                Align2::LEFT_CENTER,
                &left.0,
                font,
                left.1,
            );
        }
        row
    }
}

/// Paints from the right, leaves out the cells that do not fit, and returns the room for the name.
fn paint_cells(ui: &Ui, row: Rect, mut cells: Vec<TableCell>, font: &FontId) -> Rect {
    let room = row.width() - LEAST_NAME_WIDTH;
    cells.truncate((room / NARROWEST_COLUMN) as usize);
    let width = (room / cells.len() as f32).min(WIDEST_COLUMN).floor();
    cells.into_iter().rfold(row, |rest, (text, colour)| {
        let (rest, cell) = rest.split_left_right_at_x(rest.right() - width);
        paint_line(ui, cell, Align2::RIGHT_CENTER, &text, font.clone(), colour);
        rest
    })
}

/// The figures that any of these rounds has, even a lost one that counts towards no best.
pub fn reported(figures: &[Figure], total: &Summary) -> Vec<Figure> {
    figures.iter().copied().filter(|&figure| total.total(figure).is_some()).collect()
}

pub fn or_dash(figure: Figure, value: Option<f64>) -> String {
    value.map_or("–".into(), |value| figure.format(value))
}
