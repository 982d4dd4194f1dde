//! A Bevy page with Parlour's features and nothing in it: what a start costs at the least.

#[path = "../src/app/first_picture.rs"]
mod first_picture;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = firstFrameDrawn)]
    fn first_frame_drawn();
}

fn main() {
    parlour_web::report_panics();
    let window = Window { fit_canvas_to_parent: true, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let mut app = App::new();
    app.add_plugins(plugins).world_mut().spawn((Camera2d, Msaa::Off));
    first_picture::on_first_picture(&mut app, first_frame_drawn);
    app.run();
}
