//! Knows when the canvas first shows something.

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use parlour_host::launcher::awaits_shaders;

/// Calls `tell` after the first frame in which no shader was still to come.
pub fn on_first_picture(app: &mut App, tell: fn()) {
    let watch = move |cache: Res<PipelineCache>, mut told: Local<bool>| {
        let started = cache.pipelines().next().is_some();
        if !*told && started && !awaits_shaders(&cache) {
            *told = true;
            tell();
        }
    };
    app.sub_app_mut(RenderApp).add_systems(Render, watch.in_set(RenderSystems::Cleanup));
}
