//! Numbers and colours, which come out the same on every machine.

use mlua::Value;

use super::call::{Answer, ApiCall, ApiFunction};
use super::context::{ApiContext, Stage};
use crate::colour::CanvasColour;
use crate::random::noise;

const fn pure(
    name: &'static str,
    parameters: &'static [&'static str],
    run: fn(&mut ApiContext, &ApiCall) -> Answer,
) -> ApiFunction {
    ApiFunction { name, parameters, stage: None, run }
}

pub(super) static FUNCTIONS: &[ApiFunction] = &[
    pure("math.sin", &["angle"], |_, call| number(libm::sin(call.number(0)?))),
    pure("math.cos", &["angle"], |_, call| number(libm::cos(call.number(0)?))),
    pure("math.tan", &["angle"], |_, call| number(libm::tan(call.number(0)?))),
    pure("math.atan", &["y", "x?"], |_, call| {
        number(libm::atan2(call.number(0)?, call.number_or(1, 1.0)?))
    }),
    pure("math.sqrt", &["x"], |_, call| number(libm::sqrt(call.number(0)?))),
    pure("math.pow", &["x", "power"], |_, call| {
        number(libm::pow(call.number(0)?, call.number(1)?))
    }),
    pure("math.exp", &["x"], |_, call| number(libm::exp(call.number(0)?))),
    pure("math.log", &["x"], |_, call| number(libm::log(call.number(0)?))),
    pure("math.clamp", &["x", "least", "most"], |_, call| {
        // The argument itself, so that an integer stays one.
        let [x, least, most] = call.numbers(0)?;
        let index = if x < least { 1 } else { 2 * usize::from(x > most) };
        Ok(call.value(index).clone())
    }),
    pure("math.lerp", &["from", "to", "share"], |_, call| {
        let [from, to, share] = call.numbers(0)?;
        number(from + (to - from) * share)
    }),
    pure("math.noise", &["x", "y?"], |context, call| {
        if context.stage == Stage::Loading {
            return Err("`math.noise` has no seed until `game.start`".into());
        }
        number(noise(context.seed, call.number(0)?, call.number_or(1, 0.0)?))
    }),
    ApiFunction {
        name: "math.random",
        parameters: &["m?", "n?"],
        stage: Some(Stage::Stepping),
        run: random,
    },
    pure("colour.rgb", &["red", "green", "blue"], |_, call| {
        colour(CanvasColour::from_parts(call.numbers(0)?))
    }),
    pure("colour.hsv", &["hue", "saturation", "value"], |_, call| {
        let [hue, saturation, value] = call.numbers(0)?;
        colour(CanvasColour::from_hue(hue, saturation, value))
    }),
    pure("colour.fade", &["colour", "opacity"], |_, call| {
        colour(call.colour(0)?.faded(call.number(1)?))
    }),
];

fn number(number: f64) -> Answer {
    Ok(Value::Number(number))
}

fn colour(colour: CanvasColour) -> Answer {
    Ok(Value::Integer(colour.0 as i64))
}

fn random(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let (least, most) = match call.values.len() {
        0 => return number(context.numbers.fraction()),
        1 => (1, call.whole(0)?),
        _ => (call.whole(0)?, call.whole(1)?),
    };
    if least > most {
        return Err(format!("`math.random` has nothing to choose from {least} to {most}"));
    }
    Ok(Value::Integer(context.numbers.between(least, most)))
}
