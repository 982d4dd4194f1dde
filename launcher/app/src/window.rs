//! Opens the window.

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::{RenderApp, RenderPlugin};
use parlour_host::Storage;
use parlour_host::launcher::{Access, window_plugin};

use crate::Parlour;
use crate::cli::support::Failure;

/// Bevy panics where a machine lacks something. These are its words, and ours.
const REMEDIES: [(&str, &str); 3] = [
    (
        "Failed to build event loop",
        "there is no display to open a window on; run this from a desktop session, or set DISPLAY \
         or WAYLAND_DISPLAY",
    ),
    (
        "Unable to find a GPU",
        "no graphics adapter was found; install your graphics driver, or a software one (on Debian \
         and Ubuntu: apt install libvulkan1 mesa-vulkan-drivers)",
    ),
    (
        "libxkbcommon",
        "a keyboard library is missing (on Debian and Ubuntu: apt install libxkbcommon-x11-0)",
    ),
];

/// Runs until the player quits. `open_game` goes straight to a game.
pub fn run(
    parlour: Parlour,
    storage: Storage,
    open_game: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    explain_missing_hardware();
    let mut app = App::new();
    app.add_plugins(bevy_plugins());
    Access::claim(&storage);
    parlour.games.install(&mut app, storage);
    app.add_plugins(parlour_menu::MenuPlugin);
    parlour.plugins.into_iter().for_each(|add| add(&mut app));
    open_game(&mut app);
    run_systems_on_one_thread(app.world_mut());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        run_systems_on_one_thread(renderer.world_mut());
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::new("the window closed because of the error above")),
    }
}

fn bevy_plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(window_plugin())
        .set(LogPlugin {
            level: Level::WARN,
            // No sound device, no gamepads and software rendering are all ordinary.
            filter: "wgpu=error,wgpu_hal=off,naga=error,winit=error,gilrs=off,gilrs_core=off,\
                     bevy_gilrs=off,bevy_audio=error,bevy_render::renderer=error,bevy_winit=error"
                .into(),
            ..default()
        })
        // Both make the picture trail the state, which shows when frames stop between inputs.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
        // It would wait for a frame that may never come. Everything is saved as it happens.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// A frame is hundreds of tiny systems, and handing them between threads costs more than it saves.
fn run_systems_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn explain_missing_hardware() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match REMEDIES.iter().find(|(symptom, _)| message.contains(symptom)) {
            Some((_, remedy)) => {
                crate::cli::complain(remedy);
                std::process::exit(1);
            }
            None => usual(panic),
        }
    }));
}
