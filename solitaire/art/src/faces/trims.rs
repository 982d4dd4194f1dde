//! The ornamented bands of the Traditional courts.
//!
//! A band is one path that is stroked again and again, each time narrower or dashed.

/// A paint's class less `-line`, a width, and any other attributes.
type Stroke = (&'static str, f32, &'static str);

const DOTS_5: &str = r#"stroke-linecap="round" stroke-dasharray="0 5.5""#;
const DOTS_9: &str = r#"stroke-linecap="round" stroke-dasharray="0 9""#;
const DOTS_13: &str = r#"stroke-linecap="round" stroke-dasharray="0 13""#;
const SQUARES: &str = r#"stroke-dasharray="4 4""#;
const OTHER_SQUARES: &str = r#"stroke-dasharray="4 4" stroke-dashoffset="4""#;
const RUNGS: &str = r#"stroke-dasharray="1.2 2.8""#;
const TAILS: &str = r#"stroke-dasharray="6 7""#;
const BARS: &str = r#"stroke-dasharray="1.1 11.9" stroke-dashoffset="-4""#;

#[rustfmt::skip]
fn strokes(trim: &str) -> &'static [Stroke] {
    match trim {
        "beads" => &[("black", 19.0, ""), ("gold", 17.0, ""), ("black", 11.0, ""), ("white", 6.5, DOTS_9), ("main", 3.0, DOTS_9)],
        "chequer" => &[("black", 20.0, ""), ("gold", 18.0, ""), ("black", 13.5, ""), ("white", 12.0, SQUARES), ("black", 4.0, ""), ("white", 4.0, OTHER_SQUARES)],
        "cord" => &[("black", 8.0, ""), ("gold", 6.0, ""), ("black", 2.2, DOTS_5)],
        "ermine" => &[("black", 19.0, ""), ("white", 17.0, ""), ("black", 1.3, TAILS), ("black", 4.6, DOTS_13), ("black", 7.0, BARS)],
        "hair" => &[("blue", 15.0, ""), ("hair", 13.0, ""), ("blue", 8.4, ""), ("hair", 6.8, ""), ("blue", 0.8, "")],
        "ladder" => &[("black", 13.0, ""), ("gold", 11.0, ""), ("black", 11.0, RUNGS), ("black", 5.0, ""), ("main", 3.4, "")],
        "pearls" => &[("black", 10.0, ""), ("gold", 8.4, ""), ("black", 5.6, ""), ("white", 3.6, DOTS_5)],
        "rings" => &[("black", 21.0, ""), ("white", 19.0, ""), ("black", 15.6, ""), ("second", 14.0, ""), ("gold", 11.0, DOTS_13), ("black", 7.0, DOTS_13), ("white", 3.6, DOTS_13)],
        "stripes" => &[("black", 18.0, ""), ("gold", 16.0, ""), ("black", 10.6, ""), ("white", 9.0, ""), ("second", 4.6, "")],
        "teeth" => &[("black", 17.0, ""), ("gold", 15.0, ""), ("second", 15.0, SQUARES), ("black", 7.6, ""), ("white", 6.0, ""), ("main", 2.4, "")],
        _ => unreachable!("the drawings name no trim \"{trim}\""),
    }
}

/// Replaces each line of the form `<path data-trim="NAME" d="…"/>` by that trim's strokes.
pub fn expand(drawing: &str) -> String {
    let mut expanded = String::with_capacity(2 * drawing.len());
    for line in drawing.lines() {
        let rest = line.trim().strip_prefix(r#"<path data-trim=""#);
        let Some((trim, path)) = rest.and_then(|rest| rest.split_once('"')) else {
            expanded.extend([line, "\n"]);
            continue;
        };
        for (paint, width, more) in strokes(trim) {
            expanded += &format!(
                r#"<path fill="none" class="{paint}-line" stroke-width="{width}" {more}{path}"#
            );
        }
    }
    expanded
}
