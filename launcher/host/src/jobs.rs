//! Searches beside the frames.

use bevy::prelude::*;
use parlour_platform::jobs::JobRunner;

use crate::frames::Frames;

pub(crate) fn plugin(app: &mut App) {
    let frames = app.world().resource::<Frames>().clone();
    // A page has brought its workers.
    let given = app.world_mut().remove_resource::<Jobs>();
    let runner = given.map_or_else(JobRunner::on_threads, |jobs| jobs.0);
    app.insert_resource(Jobs(runner.waking(move || frames.wake())));
}

/// Starts [`Job`](parlour_platform::jobs::Job)s, and draws a frame when one has something to say.
#[derive(Resource, Clone, Deref)]
pub struct Jobs(pub JobRunner);
