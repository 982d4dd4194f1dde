//! Drives a running window from another thread, and tells when it has drawn.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::RenderDevice;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use parlour::prelude::*;

type WorldTask = Box<dyn FnOnce(&mut World) + Send>;

/// A plugin that runs a script beside the app, and ends the process with it.
pub struct Script(pub fn(Remote));

pub struct Remote {
    jobs: Sender<WorldTask>,
    wake: Box<dyn Fn() + Send>,
    /// For each frame, whether it was drawn with all its pipelines ready.
    frames: Receiver<bool>,
}

impl Plugin for Script {
    fn build(&self, app: &mut App) {
        let (jobs, inbox) = mpsc::channel::<WorldTask>();
        let (drawn, frames) = mpsc::channel();
        let inbox = Mutex::new(inbox);
        app.add_systems(First, move |world: &mut World| {
            let jobs: Vec<_> = inbox.lock().unwrap().try_iter().collect();
            jobs.into_iter().for_each(|job| job(world));
        });
        let report = move |cache: Res<PipelineCache>, device: Res<RenderDevice>| {
            // A frame counts when the renderer has finished it, not when it was handed over.
            device.poll(bevy::render::render_resource::PollType::wait_indefinitely()).unwrap();
            let ready =
                cache.pipelines().next().is_some() && cache.waiting_pipelines().next().is_none();
            drawn.send(ready).ok();
        };
        app.sub_app_mut(RenderApp).add_systems(Render, report.in_set(RenderSystems::Cleanup));

        let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
        let wake = Box::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap());
        let script = self.0;
        std::thread::spawn(move || {
            let finished = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                script(Remote { jobs, wake, frames })
            }));
            std::process::exit(i32::from(finished.is_err() || crate::targets::missed()));
        });
    }
}

impl Remote {
    /// Runs `job` at the start of a frame, and returns once that frame is drawn whole.
    pub fn frame<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut World) -> T + Send + 'static,
    ) -> T {
        let (reply, answer) = mpsc::channel();
        let (resume, resumed) = mpsc::channel();
        let job = move |world: &mut World| {
            reply.send(job(world)).unwrap();
            resumed.recv().unwrap()
        };
        self.jobs.send(Box::new(job)).unwrap();
        (self.wake)();
        let answer = answer.recv().unwrap();
        // The app waits while earlier frames are forgotten, so that this one is not among them.
        self.frames_since();
        resume.send(()).unwrap();
        self.whole_frame();
        answer
    }

    /// Waits for a frame that is drawn with all its pipelines ready.
    pub fn whole_frame(&self) {
        while !self.frames.recv().unwrap() {}
    }

    /// Waits until this long passes without a frame, or gives up after many frames.
    pub fn rest(&self, quiet: Duration) {
        std::iter::from_fn(|| self.frames.recv_timeout(quiet).ok()).take(500).for_each(drop);
    }

    /// How many frames were drawn since anyone last looked.
    pub fn frames_since(&self) -> usize {
        self.frames.try_iter().count()
    }
}
