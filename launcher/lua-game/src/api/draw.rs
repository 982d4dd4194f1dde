//! The functions of `draw`.

use std::f64::consts::TAU;

use mlua::Value;
use parlour_platform::text::printable;
use parlour_sandbox::{excerpt, suggestion};

use super::call::{A_COLOUR, Answer, ApiCall, ApiFunction, colour, finite, needs, whole};
use super::context::{ApiContext, Stage};
use crate::colour::CanvasColour;
use crate::drawing::{DrawnShape, TextAlign, TextFont};

const MOST_CORNERS: usize = 256;
const LONGEST_TEXT: usize = 2_000;
/// The sides of a whole circle, where an arc is drawn as a line.
const ARC_STEPS: f64 = 72.0;

const fn drawing(
    name: &'static str,
    parameters: &'static [&'static str],
    run: fn(&mut ApiContext, &ApiCall) -> Answer,
) -> ApiFunction {
    ApiFunction { name, parameters, stage: Some(Stage::Drawing), run }
}

pub(super) static FUNCTIONS: &[ApiFunction] = &[
    drawing("draw.clear", &["colour"], clear),
    drawing("draw.rect", &["x", "y", "width", "height", "colour?", "radius?", "line?"], rect),
    drawing("draw.gradient", &["x", "y", "width", "height", "top", "bottom"], gradient),
    drawing("draw.circle", &["x", "y", "radius", "colour?", "line?"], circle),
    drawing("draw.glow", &["x", "y", "radius", "colour?"], glow),
    drawing("draw.line", &["x1", "y1", "x2", "y2", "colour?", "line?"], line),
    drawing("draw.arc", &["x", "y", "radius", "from", "to", "colour?", "line?"], arc),
    drawing("draw.polygon", &["points", "colour?", "line?"], polygon),
    drawing("draw.sprite", &["name", "x", "y", "style?"], sprite),
    drawing("draw.text", &["text", "x", "y", "style?"], text),
    drawing("draw.push", &["x", "y", "angle?", "scale?"], |context, call| {
        let (angle, scale) = (call.number_or(2, 0.0)?, call.number_or(3, 1.0)?);
        context.canvas.push(call.numbers(0)?, angle, scale).map(nothing)
    }),
    drawing("draw.pop", &[], |context, _| context.canvas.pop().map(nothing)),
    drawing("draw.reduced_motion", &[], |context, _| {
        Ok(Value::Boolean(context.viewer.reduced_motion))
    }),
];

fn nothing((): ()) -> Value {
    Value::Nil
}

fn clear(context: &mut ApiContext, call: &ApiCall) -> Answer {
    context.canvas.drawing.background = call.colour(0)?;
    context.canvas.drawing.commands.clear();
    Ok(Value::Nil)
}

/// The centre and the size of the rectangle that the first four arguments give.
fn area(context: &ApiContext, call: &ApiCall) -> Result<([f64; 2], [f32; 2]), String> {
    let [x, y, width, height] = call.numbers(0)?;
    let size = [width, height].map(|side| context.canvas.placement().length(side.abs()));
    Ok(([x + width / 2.0, y + height / 2.0], size))
}

/// An optional length.
fn length(context: &ApiContext, call: &ApiCall, index: usize) -> Result<Option<f32>, String> {
    Ok(call.optional(index, ApiCall::number)?.map(|it| context.canvas.placement().length(it)))
}

fn rect(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let (centre, size) = area(context, call)?;
    let (radius, line) = (length(context, call, 5)?.unwrap_or(0.0), length(context, call, 6)?);
    let shape = DrawnShape::Rect { size, radius, line };
    context.canvas.add(shape, centre, 0.0, call.ink(4)?).map(nothing)
}

fn gradient(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let ((centre, size), top) = (area(context, call)?, call.colour(4)?);
    let shape = DrawnShape::Gradient { size, bottom: call.colour(5)? };
    context.canvas.add(shape, centre, 0.0, top).map(nothing)
}

fn circle(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let [x, y, radius] = call.numbers(0)?;
    let radius = context.canvas.placement().length(radius);
    let shape = DrawnShape::Circle { radius, line: length(context, call, 4)? };
    context.canvas.add(shape, [x, y], 0.0, call.ink(3)?).map(nothing)
}

fn glow(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let [x, y, radius] = call.numbers(0)?;
    let shape = DrawnShape::Glow { radius: context.canvas.placement().length(radius) };
    context.canvas.add(shape, [x, y], 0.0, call.ink(3)?).map(nothing)
}

/// Draws a line through points, with the colour at this index and the width after it.
fn stroke(
    context: &mut ApiContext,
    call: &ApiCall,
    index: usize,
    points: impl IntoIterator<Item = [f64; 2]>,
) -> Answer {
    let placement = context.canvas.placement();
    let points = points.into_iter().map(|point| placement.point(point)).collect();
    let shape =
        DrawnShape::Line { points, width: placement.length(call.number_or(index + 1, 2.0)?) };
    context.canvas.add_path(shape, call.ink(index)?).map(nothing)
}

fn line(context: &mut ApiContext, call: &ApiCall) -> Answer {
    stroke(context, call, 4, [call.numbers(0)?, call.numbers(2)?])
}

fn arc(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let [x, y, radius, from, to] = call.numbers(0)?;
    let sweep = (to - from).clamp(-TAU, TAU);
    let steps = (sweep.abs() / TAU * ARC_STEPS).ceil().max(1.0);
    let point = |step: u32| {
        let angle = from + sweep * f64::from(step) / steps;
        [x + radius * libm::cos(angle), y + radius * libm::sin(angle)]
    };
    stroke(context, call, 5, (0..=steps as u32).map(point))
}

fn polygon(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let table = call.table(0)?;
    let values = table.sequence_values::<Value>().take(2 * MOST_CORNERS + 1);
    let numbers: Option<Vec<_>> = values.map(|value| finite(&value.ok()?)).collect();
    let (corners, rest) = numbers.as_deref().unwrap_or_default().as_chunks();
    if corners.len() < 3 || !rest.is_empty() {
        let wanted = format!("a list of numbers, x and y for each of 3 to {MOST_CORNERS} corners");
        return Err(format!("`draw.polygon` needs {wanted}"));
    }
    let placement = context.canvas.placement();
    let points = corners.iter().map(|corner| placement.point(*corner)).collect();
    let shape = DrawnShape::Polygon { points, line: length(context, call, 2)? };
    context.canvas.add_path(shape, call.ink(1)?).map(nothing)
}

/// The fields of the `style` that ends a call.
struct DrawStyle<'a, const N: usize> {
    function: &'a str,
    keys: [&'a str; N],
    values: [Value; N],
}

impl<'a, const N: usize> DrawStyle<'a, N> {
    fn of(call: &'a ApiCall, keys: [&'a str; N]) -> Result<Self, String> {
        let (function, mut values) = (call.function.name, [const { Value::Nil }; N]);
        if let Some(table) = call.optional(3, ApiCall::table)? {
            let mut unknown = String::new();
            let read = table.for_each(|key: Value, value: Value| {
                let name = key.as_string().map(|name| name.as_bytes());
                let name = name.as_deref().unwrap_or_default();
                let Some(place) = keys.iter().position(|key| key.as_bytes() == name) else {
                    unknown = excerpt(&String::from_utf8_lossy(name));
                    return Err(mlua::Error::runtime(""));
                };
                values[place] = value;
                Ok(())
            });
            read.map_err(|_| match suggestion(&unknown, keys) {
                hint if hint.is_empty() => {
                    format!("the style of `{function}` takes only {}", keys.join(", "))
                }
                hint => format!("the style of `{function}` has no `{unknown}`{hint}"),
            })?;
        }
        Ok(Self { function, keys, values })
    }

    fn get<T>(
        &self,
        place: usize,
        wanted: &str,
        convert: impl FnOnce(&Value) -> Option<T>,
        default: T,
    ) -> Result<T, String> {
        match &self.values[place] {
            Value::Nil => Ok(default),
            value => {
                convert(value).ok_or_else(|| needs(self.function, wanted, self.keys[place], value))
            }
        }
    }

    /// One of a few words, of which the first is the default.
    fn word<T: Copy>(&self, place: usize, words: [(&str, T); 3]) -> Result<T, String> {
        let value = &self.values[place];
        let is_it = |word: &str| value.is_nil() || value.as_string().is_some_and(|it| it == word);
        let found = words.iter().find(|(word, _)| is_it(word));
        found.map(|(_, meaning)| *meaning).ok_or_else(|| {
            let [first, second, third] = words.map(|(word, _)| word);
            let (function, key) = (self.function, self.keys[place]);
            format!("`{function}` needs \"{first}\", \"{second}\" or \"{third}\" for `{key}`")
        })
    }
}

fn sprite(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let sheets = &context.media.sheets;
    let sheet = sheets.find("picture", &call.name(0)?.as_bytes())?;
    let picture = &sheets.items[sheet as usize];
    let style = DrawStyle::of(call, ["frame", "angle", "scale", "flip", "colour"])?;
    let frame = style.get(0, "a whole number", whole, 1)?;
    if !(1..=picture.frames().into()).contains(&frame) {
        return Err(format!("the picture has no frame {frame}; it has {}", picture.frames()));
    }
    let (angle, scale) =
        (style.get(1, "a number", finite, 0.0)?, style.get(2, "a number", finite, 1.0)?);
    let flip = style.get(3, "true or false", Value::as_boolean, false)?;
    let tint = style.get(4, A_COLOUR, colour, CanvasColour::WHITE)?;
    let placement = context.canvas.placement();
    let [width, height] = picture.frame.map(|side| placement.length(f64::from(side) * scale));
    let size = [if flip { -width } else { width }, height];
    let shape = DrawnShape::Sprite { sheet, frame: frame as u32 - 1, size };
    context.canvas.add(shape, call.numbers(1)?, angle, tint).map(nothing)
}

fn text(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let wanted = format!("a number, or text of up to {LONGEST_TEXT} bytes,");
    let text = call.read(0, &wanted, |value| match value {
        Value::String(text) if text.as_bytes().len() <= LONGEST_TEXT => {
            Some(printable(&text.to_string_lossy()))
        }
        // To two places at most, so that a sum of floats is fit to show.
        _ => whole(value).map(|whole| whole.to_string()).or_else(|| {
            let text = format!("{:.2}", finite(value)?);
            Some(text.trim_end_matches('0').trim_end_matches('.').into())
        }),
    })?;
    let style = DrawStyle::of(call, ["size", "colour", "align", "font"])?;
    let size = context.canvas.placement().length(style.get(0, "a number", finite, 20.0)?);
    let ink = style.get(1, A_COLOUR, colour, CanvasColour::TEXT)?;
    let aligns =
        [("centre", TextAlign::Centre), ("left", TextAlign::Left), ("right", TextAlign::Right)];
    let fonts =
        [("body", TextFont::Body), ("strong", TextFont::Strong), ("title", TextFont::Title)];
    let shape =
        DrawnShape::Text { text, size, align: style.word(2, aligns)?, font: style.word(3, fonts)? };
    context.canvas.add(shape, call.numbers(1)?, 0.0, ink).map(nothing)
}
