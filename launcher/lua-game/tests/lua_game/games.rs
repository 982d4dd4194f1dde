//! Small games for the tests.

use parlour_lua_game::{DrawCommand, LuaGame, LuaRun, RunStart, ScriptError, TickInput, Viewer};

/// A game whose first line declares `fields`, and whose second and third are its step and its draw.
pub fn text(fields: &str, step: &str, draw: &str) -> String {
    format!(
        "local game = {{ id = 'toy', name = 'Toy', {fields} }} local n = 0\n\
         function game.step() {step} end\n\
         function game.draw() {draw} end\n\
         return game"
    )
}

pub fn load(text: &str, others: &[(&str, &[u8])]) -> Result<LuaGame, ScriptError> {
    let files = [("game.lua", text.as_bytes())].into_iter().chain(others.iter().copied());
    LuaGame::load(&files.map(|(name, bytes)| (name.into(), bytes.into())).collect(), "toy")
}

pub fn game(fields: &str, step: &str, draw: &str) -> LuaGame {
    load(&text(fields, step, draw), &[]).unwrap()
}

/// What a game draws after one step.
pub fn drawn(game: &LuaGame) -> Result<Vec<DrawCommand>, ScriptError> {
    let mut run = LuaRun::start(game, &RunStart::new(1))?;
    run.step(TickInput::default())?;
    Ok(run.draw(&Viewer::default())?.commands)
}

/// The error of one step and one draw.
pub fn fault(fields: &str, step: &str, draw: &str) -> String {
    load(&text(fields, step, draw), &[]).and_then(|game| drawn(&game)).unwrap_err().to_string()
}

pub fn png(width: u32, height: u32, colour: png::ColorType, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    file
}

pub fn blank_png(width: u32, height: u32) -> Vec<u8> {
    png(width, height, png::ColorType::Grayscale, &vec![0; (width * height) as usize])
}
