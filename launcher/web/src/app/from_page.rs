//! What the page tells the app, between frames.

use std::cell::{OnceCell, RefCell};
use std::path::Path;

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use parlour_host::{Frames, Notices, OpenFile, OpenLink};
use parlour_platform::files::{self, Write};
use parlour_platform::text::printable;
use wasm_bindgen::prelude::*;

/// Outside the player's folder, so a file is kept only if a game copies it there.
const OPENED: &str = "/opened";

thread_local! {
    static WAITING: RefCell<CommandQueue> = RefCell::default();
    static FRAMES: OnceCell<Frames> = const { OnceCell::new() };
}

pub fn plugin(app: &mut App) {
    let frames = app.world().resource::<Frames>().clone();
    FRAMES.with(|cell| drop(cell.set(frames)));
    app.add_systems(First, |world: &mut World| WAITING.take().apply(world));
}

fn in_next_frame(command: impl FnOnce(&mut World) + Send + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push(command));
    wake();
}

/// Draws a frame.
#[wasm_bindgen]
pub fn wake() {
    FRAMES.with(|cell| cell.get().map(Frames::wake));
}

/// Shows the player a message.
#[wasm_bindgen]
pub fn notify(text: &str, warning: bool) {
    let text = printable(text);
    in_next_frame(move |world| match warning {
        true => world.resource::<Notices>().warn(text),
        false => world.resource::<Notices>().info(text),
    });
}

/// Goes to a link, or with an empty one to the launcher.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(link: String) {
    in_next_frame(|world| {
        world.write_message(OpenLink(link));
    });
}

/// Opens a file that the player has dropped or chosen.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: &str, bytes: &[u8]) {
    let path = Path::new(OPENED).join(Path::new(name).file_name().unwrap_or("file".as_ref()));
    files::memory().apply(Write::Replace(&path, bytes));
    in_next_frame(|world| {
        world.write_message(OpenFile(path));
    });
}
