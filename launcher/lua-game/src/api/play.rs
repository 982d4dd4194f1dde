//! The functions of `input`, `sound` and `run`.

use mlua::Value;
use parlour_sandbox::{excerpt, suggestion};

use super::call::{Answer, ApiCall, ApiFunction};
use super::context::{ApiContext, SoundRequest, Stage};

const MOST_SOUNDS: usize = 64;
const MOST_ENDINGS: u32 = 100;

const fn stepping(
    name: &'static str,
    parameters: &'static [&'static str],
    run: fn(&mut ApiContext, &ApiCall) -> Answer,
) -> ApiFunction {
    ApiFunction { name, parameters, stage: Some(Stage::Stepping), run }
}

pub(super) static FUNCTIONS: &[ApiFunction] = &[
    ApiFunction {
        name: "input.held",
        parameters: &["action"],
        stage: None,
        run: |context, call| is_among(context.input.held, context, call),
    },
    stepping("input.pressed", &["action"], |context, call| {
        is_among(context.input.pressed, context, call)
    }),
    ApiFunction {
        name: "input.label",
        parameters: &["action"],
        stage: Some(Stage::Drawing),
        run: |context, call| {
            let index = action(context, call)?;
            let label = context.viewer.labels.get(index);
            let label = label.unwrap_or(&context.declaration.actions[index].keys[0]);
            call.lua.create_string(label).map(Value::String).map_err(|error| error.to_string())
        },
    },
    stepping("sound.play", &["name", "volume?", "speed?"], |context, call| {
        request_sound(context, call, false)
    }),
    stepping("sound.loop", &["name", "volume?", "speed?"], |context, call| {
        request_sound(context, call, true)
    }),
    stepping("run.wait", &[], |context, _| {
        context.waits = true;
        Ok(Value::Nil)
    }),
    stepping("run.finish", &["won?"], finish),
];

fn action(context: &ApiContext, call: &ApiCall) -> Result<usize, String> {
    let (name, actions) = (call.name(0)?, &context.declaration.actions);
    actions.iter().position(|action| name == action.id).ok_or_else(|| {
        let name = name.to_string_lossy();
        let hint = suggestion(&name, actions.iter().map(|action| action.id.as_str()));
        format!("there is no action `{}` in `game.actions`{hint}", excerpt(&name))
    })
}

fn is_among(bits: u32, context: &ApiContext, call: &ApiCall) -> Answer {
    Ok(Value::Boolean(bits >> action(context, call)? & 1 == 1))
}

fn request_sound(context: &mut ApiContext, call: &ApiCall, looping: bool) -> Answer {
    if context.sounds.len() == MOST_SOUNDS {
        return Err(format!("the game plays more than {MOST_SOUNDS} sounds in one step"));
    }
    let sound = context.media.sounds.find("sound", &call.name(0)?.as_bytes())?;
    let volume = call.number_or(1, 1.0)?.clamp(0.0, 1.0) as f32;
    let speed = call.number_or(2, 1.0)?.clamp(0.1, 10.0) as f32;
    context.sounds.push(SoundRequest { sound, volume, speed, looping });
    Ok(Value::Nil)
}

/// Two things often end a run at once, so the first counts and a few more are no fault.
fn finish(context: &mut ApiContext, call: &ApiCall) -> Answer {
    let won =
        call.optional(0, |call, index| call.read(index, "true or false", Value::as_boolean))?;
    context.endings += 1;
    if won == Some(true) && !context.declaration.can_win {
        return Err("`run.finish(true)` needs `can_win = true` in the game".into());
    } else if context.endings > MOST_ENDINGS {
        return Err(format!("the game ends more than {MOST_ENDINGS} rounds in one step"));
    }
    context.ending.get_or_insert(won.unwrap_or(false));
    Ok(Value::Nil)
}
